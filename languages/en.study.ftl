## What is good about a turn. "This" is the turn. $ship is the ship that takes it and $other is its rival: A or B.

advice-goal = This reaches the goal.
# $threat is advice-threat.
advice-trap = This sets a trap: now { $threat }.
advice-trap-start = This starts a trap, by closing water in { $other }'s ocean.
advice-closes = This closes water in { $other }'s ocean.
advice-block = This blocks { $other }, who must sail { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } more.
advice-block-twice = This blocks { $other } with two missiles, so { $other } must sail { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } more.
# With $is_second, it follows another sentence on the same turn. $safety is advice-safety.
advice-guard =
    { $is_second ->
        [true] It also guards { $ship }: { $safety }.
       *[false] This guards { $ship }: { $safety }.
    }
advice-guard-start =
    { $is_second ->
        [true] It also starts a guard, by closing water in { $ship }'s own ocean.
       *[false] This starts a guard, by closing water in { $ship }'s own ocean.
    }
advice-closes-own =
    { $is_second ->
        [true] It also closes water in { $ship }'s own ocean.
       *[false] This closes water in { $ship }'s own ocean.
    }
advice-escape = This sails out of danger: { $safety }.
advice-way-round = This goes another way round, so { $ship } has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go.
advice-keeps = This sails on, and keeps { $missiles ->
        [one] { $missiles } missile
       *[other] { $missiles } missiles
    } for later.
advice-shortest = This takes a shortest way, so { $ship } has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go.
# A whole statement that follows a colon. The other message gives its full stop.
advice-threat =
    { $missiles ->
        [0] { $shooter } has no missiles
        [1] { $moves ->
            [0] { $shooter }'s last missile cannot slow { $victim }
           *[other] { $shooter }'s last missile can slow { $victim } by { $moves ->
                [one] { $moves } move
               *[other] { $moves } moves
            }
        }
       *[other] { $moves ->
            [0] { $shooter }'s next two missiles cannot slow { $victim }
           *[other] { $shooter }'s next two missiles can slow { $victim } by { $moves ->
                [one] { $moves } move
               *[other] { $moves } moves
            }
        }
    }
# It follows a colon. $threat is advice-threat, which ends in $moves moves if that is not 0. $was is the number of moves before.
advice-safety =
    { $moves ->
        [0] now { $threat }
       *[other] now { $threat }, not { $was }
    }

## What is wrong with a turn

advice-missed-goal = { $ship } could have reached the goal.
advice-wrong-turn = This is a wrong turn, which leaves { $ship } { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go.
advice-own-way-longer = This makes { $ship }'s own way { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } longer.
advice-wasted-guard = This spends a missile and a move on { $ship }'s own ocean, and leaves { $ship } { $left ->
        [0] no missiles
        [one] { $left } missile
       *[other] { $left } missiles
    }.
advice-wasted-block = This does not slow { $other } at all, and leaves { $ship } { $left ->
        [0] no missiles
        [one] { $left } missile
       *[other] { $left } missiles
    }.
advice-wasted-second = This uses two missiles to slow { $other } by { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, and one is enough for that.
advice-too-soon =
    { $is_big ->
        [true] This fires too soon, even for a big block.
       *[false] This fires too soon.
    } It slows { $other } by { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, and leaves { $ship } { $left ->
        [0] no missiles
        [one] { $left } missile
       *[other] { $left } missiles
    }.
advice-no-block = This lets { $other } sail on, when a block could slow { $other } by { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
# $better is a number of moves.
advice-small-block = This slows { $other } by { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, when a better block could make it { $better }.
advice-leaves-way-round = This leaves { $other } a way round: { $threat }.
advice-no-trap = This sets no trap, and { $other } has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go.
advice-wrong-water = This closes the wrong water, and { $other } has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go.
advice-way-open = This leaves { $ship }'s way open: { $threat }.
advice-danger = This sails into danger: { $threat }.
advice-no-guard = This leaves { $ship } with no guard, while { $other } has { $missiles ->
        [0] no missiles
        [one] { $missiles } missile
       *[other] { $missiles } missiles
    }.
advice-guard-gap = This guard leaves a gap, while { $other } has { $missiles ->
        [0] no missiles
        [one] { $missiles } missile
       *[other] { $missiles } missiles
    }.
advice-riskier = This goes the riskier way, while { $other } has { $missiles ->
        [0] no missiles
        [one] { $missiles } missile
       *[other] { $missiles } missiles
    }.
advice-sequel = In the game shown, { $shooter } then slows { $victim } by { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.

## A line: the turns that the board plays out

# $deeds is a list of the five messages below, as in "A throws 4, sails up and fires into B's ocean." Their subject is always a ship's letter.
advice-turn = { $ship } { $deeds }.
advice-deed-throw = throws { $die }
advice-deed-sail =
    { $is_twice ->
        [true] { $way ->
            [U] sails up twice
            [D] sails down twice
            [L] sails left twice
           *[R] sails right twice
        }
       *[false] { $way ->
            [U] sails up
            [D] sails down
            [L] sails left
           *[R] sails right
        }
    }
advice-deed-fire =
    { $is_twice ->
        [true] fires twice into { $other }'s ocean
       *[false] fires into { $other }'s ocean
    }
advice-deed-block =
    { $is_twice ->
        [true] fires twice to slow { $other } by { $moves ->
            [one] { $moves } move
           *[other] { $moves } moves
        }
       *[false] fires to slow { $other } by { $moves ->
            [one] { $moves } move
           *[other] { $moves } moves
        }
    }
advice-deed-guard =
    { $is_twice ->
        [true] fires twice into its own ocean
       *[false] fires into its own ocean
    }
advice-sail-on = The ships sail on.
advice-line-won = { $ship } wins the level.
advice-line-end = Now A has { $a ->
        [one] { $a } move
       *[other] { $a } moves
    } to go, and B has { $b }.

## Tips

# A heading, with no full stop.
advice-tip-title =
    { $idea ->
        [sail] Take the shortest way
        [block] Block when it hurts
        [hold] Hold your missile
        [waste] Waste no missile
        [trap] Set a trap
        [guard] Guard your way
       *[dodge] Choose the safe way
    }
advice-tip =
    { $idea ->
        [sail] A move that brings you no nearer gives two moves away.
        [block] Aim at the other ship's way every turn. Fire if it adds 4 moves, or if that ship has only 4 to go.
        [hold] Wait for a block that adds 4 moves or more. Once the other ship has only 4 to go, take any block.
        [waste] A launch costs you a missile and a move. If it slows nobody and guards nothing, sail instead.
        [trap] Look at how the other ship would get round. Close that way too, and your block sends it much further.
        [guard] Close your own long way round. A last way can never be closed, so then your short way is safe.
       *[dodge] Before you sail into a narrow place, see how far back a missile could send you.
    }

## The sentence that opens a review

# It stands for a name, when both players have the same one.
advice-ship-name = Ship { $ship }
advice-called-off = The match was called off, so nobody won.
advice-draw-better = It was a draw, though { $name } played better.
advice-draw = It was a draw, and neither played much better than the other.
# $slip is advice-slip, here and below.
advice-won-resigned =
    { $has_slip ->
        [true] { $winner } won because { $loser } gave up, and what cost { $loser } most was { $slip }.
       *[false] { $winner } won because { $loser } gave up.
    }
advice-won-timeout = { $winner } won because { $loser } ran out of time.
advice-won-forfeit = { $winner } won because { $loser } stayed away.
advice-won-both =
    { $has_slip ->
        [true] { $winner } won with better play and luckier dice, and what cost { $loser } most was { $slip }.
       *[false] { $winner } won with better play and luckier dice.
    }
advice-won-better =
    { $has_slip ->
        [true] { $winner } won by playing better, and what cost { $loser } most was { $slip }.
       *[false] { $winner } won by playing better.
    }
advice-won-worse = { $loser } played better, but the dice gave { $winner } the match.
advice-won-lucky =
    { $has_slip ->
        [true] { $winner } won with the luckier dice, and what cost { $loser } most was { $slip }.
       *[false] { $winner } won with the luckier dice.
    }
advice-won-narrowly =
    { $has_slip ->
        [true] { $winner } won by doing better in the turns that mattered, and what cost { $loser } most was { $slip }.
       *[false] { $winner } won by doing better in the turns that mattered.
    }
# The name of a kind of mistake, as a noun.
advice-slip =
    { $idea ->
        [sail] taking wrong turns
        [block] missing big blocks
        [hold] firing too soon
        [waste] wasting missiles
        [trap] leaving a way round
        [guard] not guarding
       *[dodge] sailing into danger
    }
# For a teacher, about one child.
advice-costliest =
    { $did ->
        [sail] On turn { $turn } they sailed, and their chance in level { $level } fell from { $before }% to { $after }%.
        [launch] On turn { $turn } they launched, and their chance in level { $level } fell from { $before }% to { $after }%.
       *[both] On turn { $turn } they sailed and launched, and their chance in level { $level } fell from { $before }% to { $after }%.
    } It came of { $slip }.

## Why there is no review or verdict

advice-review-unfinished = That match has not finished, so it cannot be reviewed yet.
advice-review-no-race = No race was played in that game, so there is nothing to review.
advice-review-too-long = That match has more than { $events } events, which is too long to review.
advice-review-newer = That match needs a newer Missile Crisis.
advice-review-unsound = That record does not follow the rules and the dice, so it cannot be reviewed.
advice-no-more-orders = This turn has no more orders.
advice-cannot-rate = The computer cannot rate that position.

## The lesson's three problems, each with what is said once it is solved

advice-lesson-sail = You are ship A. The first ship on the star wins. Sail there!
advice-lesson-sailed = You won the level. Each throw of the die gives you one or two orders like that.
advice-lesson-block = B is nearer than you. Fire a missile at the water in front of B, to block it.
advice-lesson-blocked = That water is closed, so B must sail 2 moves more. A missile can never close a ship's last way.
advice-lesson-guard = B could block you too. Guard your short way: fire at your own long way round, on the right.
advice-lesson-guarded = Now the short way is your last way, and a last way can never be closed.

## How each captain plays. At most 57 columns fit beside the name in a terminal.

captain-pip = Never fires, and sometimes takes a wrong turn.
captain-dot = Sails well, and now and then wakes up to fire.
captain-bo = Sees only the square in front of your ship.
captain-fizz = Never waits, but fires at the first chance to slow you.
captain-marlo = Tries to wait for a good shot, but gets impatient.
captain-wren = Nearly always waits for the right moment to fire.
captain-kit = Times every shot well, but never guards the way home.
captain-tully = Knows how to guard, but often forgets.
captain-isla = Blocks and guards well, but plans one turn at a time.
captain-nova = The expert. Looks ahead, and hardly ever slips.

## The Mastermind coach. A row is a guess with its answer, and a place is a position in the code.

coach-start =
    { $codes ->
        [1] There is only one code.
       *[other] It could be any of { $codes ->
            [one] { $codes } code
           *[other] { $codes } codes
        }.
    }
coach-remaining =
    { $codes ->
        [one] Only { $codes } code is still possible.
       *[other] { $codes } codes are still possible.
    }
# It follows a colon, and has no full stop. It says how many, in words that cannot be taken for places.
coach-answer =
    { $exact ->
        [0] { $misplaced ->
            [0] none of these numbers is in the code
            [one] { $misplaced } number is right, but in the wrong place
           *[other] { $misplaced } numbers are right, but in the wrong place
        }
        [one] { $misplaced ->
            [0] { $exact } number is in the right place
           *[other] { $exact } number is in the right place, and { $misplaced } more in the wrong place
        }
       *[other] { $misplaced ->
            [0] { $exact } numbers are in the right place
           *[other] { $exact } numbers are in the right place, and { $misplaced } more in the wrong place
        }
    }
# With $is_draft, it is about a guess that has not been sent. Otherwise it is about row $last.
coach-objection-same =
    { $is_draft ->
        [true] Row { $row } is the same as this guess.
       *[false] Row { $row } is the same as row { $last }.
    }
coach-objection-right =
    { $is_draft ->
        [true] Row { $row } rules this guess out:
       *[false] Row { $row } rules row { $last } out:
    } { $right ->
        [0] none of its numbers is right,
        [one] { $right } of its numbers is right,
       *[other] { $right } of its numbers are right,
    } { $is_draft ->
        [true] but this guess uses
       *[false] but row { $last } uses
    } { $used ->
        [0] none of them.
       *[other] { $is_fewer ->
            [true] only { $used } of them.
           *[false] { $used } of them.
        }
    }
coach-objection-place =
    { $is_draft ->
        [true] Row { $row } rules this guess out:
       *[false] Row { $row } rules row { $last } out:
    } { $right ->
        [0] none of its numbers is in the right place,
        [one] { $right } of its numbers is in the right place,
       *[other] { $right } of its numbers are in the right place,
    } { $is_draft ->
        [true] but this guess leaves
       *[false] but row { $last } leaves
    } { $kept ->
        [0] none of them in place.
       *[other] { $is_fewer ->
            [true] only { $kept } of them in place.
           *[false] { $kept } of them in place.
        }
    }

## The coach's hints. $rows is a list of $count row numbers.

coach-look-number =
    { $count ->
        [one] Look at row { $rows }. What does it tell you about the number { $number }?
       *[other] Look at rows { $rows }. What do they tell you about the number { $number }?
    }
coach-look-place =
    { $count ->
        [one] Look at row { $rows }. What does it tell you about place { $place }?
       *[other] Look at rows { $rows }. What do they tell you about place { $place }?
    }
# $fact is one of the four statements below.
coach-shows =
    { $count ->
        [one] Row { $rows } shows that { $fact }.
       *[other] Rows { $rows } show that { $fact }.
    }
# $numbers is one number, or a list such as "2, 3 or 5".
coach-fact-absent = there is no { $numbers }
coach-fact-present =
    { $number ->
        [8] there is an { $number }
       *[other] there is a { $number }
    }
coach-fact-at =
    { $number ->
        [8] place { $place } is an { $number }
       *[other] place { $place } is a { $number }
    }
coach-fact-not-at =
    { $number ->
        [8] place { $place } is not an { $number }
       *[other] place { $place } is not a { $number }
    }
coach-bring-back = You have crossed { $number } out, so bring it back.
# $count is how many answers.
coach-tried-absent = No code with { $number ->
        [8] an { $number }
       *[other] a { $number }
    } would get { $count ->
        [one] that answer
       *[other] those answers
    }.
coach-tried-present = No code without { $number ->
        [8] an { $number }
       *[other] a { $number }
    } would get { $count ->
        [one] that answer
       *[other] those answers
    }.
coach-tried-at = No code with another number there would get { $count ->
        [one] that answer
       *[other] those answers
    }.
coach-tried-not-at = No code with { $number ->
        [8] an { $number }
       *[other] a { $number }
    } there would get { $count ->
        [one] that answer
       *[other] those answers
    }.
# "It" is the row, here and in the next five.
coach-how-none-right = None of its numbers is right, in any place.
coach-how-all-right = All of its numbers are right, and only their order is wrong.
coach-how-only-number = It has no other number, and it got { $right } right.
coach-how-too-few = It got { $right } right, and without its { $number }s it has only { $left ->
        [one] { $left } number
       *[other] { $left } numbers
    }.
coach-how-none-placed = None of its numbers is in the right place.
coach-how-none-misplaced = If it were, the row would have { $number ->
        [8] an { $number }
       *[other] a { $number }
    } in the wrong place, and it has none.
coach-how-cross-out = Nothing in row { $empty } is right. Cross its numbers out of row { $row }, and see what is left.
coach-how-share-none = They share no number, and between them they got { $right } right: the whole code.
coach-how-one-more = Only place { $place } differs, and row { $row } has one more in the right place.
coach-how-no-more = Only place { $place } differs, and neither has more in the right place.
coach-no-clues = There are no clues yet, so no guess is a mistake. Its answer will be your first clue.
coach-test = A guess need not be the code to be useful. Which numbers or places do you know least about?
coach-pretend = Pretend that your next guess is the code. Would row { $row } still get its answer?
coach-untried = None of your rows has tried { $numbers } yet.
coach-try-first = Try { $code }. It is a good start.
coach-try-test = Try { $code }. It cannot be the code, but its answer will tell you a lot.
coach-try = Try { $code }. { $codes ->
        [1] It is the only code that fits every row.
       *[other] It is one of the { $codes ->
            [one] { $codes } code
           *[other] { $codes } codes
        } that fit every row.
    }

## The coach's story of a finished game

coach-opening =
    { $codes ->
        [1] There was only one code that it could be.
       *[other] At the start, it could have been any of { $codes ->
            [one] { $codes } code
           *[other] { $codes } codes
        }.
    }
# The heading of a row. At most 24 columns.
coach-title =
    { $kind ->
        [cracked] Cracked!
        [nothing] Nothing new
        [last] The last clue
        [biggest] The biggest step
        [clever] A clever test
        [useful] A useful test
        [missed] A missed clue
        [opening] The opening
        [lucky] A lucky answer
        [strong] A strong guess
        [unlucky] An unlucky answer
       *[closer] Closing in
    }
coach-win-certain = Only one code was possible, and this was it.
coach-win-likely = It had to be one of { $codes } codes, and this was the one.
coach-win-lucky = It could still have been any of { $codes } codes, so that was lucky!
coach-left-all = Its answer ruled out no more codes.
coach-left-one = Of { $before } codes, its answer left just one.
coach-left-few = Its answer cut { $before } codes down to { $after }.
coach-left-many = Its answer left { $after } of the { $before } codes.
# $fact and $second are coach-fact-… statements.
coach-learned = Now it was certain that { $fact }.
coach-learned-two = Now it was certain that { $fact }, and that { $second }.
coach-only-possible = Only { $code } was possible.
coach-agrees = The coach would have picked it too.
coach-would-try = The coach would have tried { $code }, which usually rules out more.
coach-no-guess = No guess was made.
coach-found-early = The code was found before it was certain.
coach-found-at-once = The code was found as soon as it could be known.
coach-enough-clues = After row { $row }, the clues were enough to work the code out.
coach-still-possible = At the end, { $codes } codes were still possible.
coach-all-fitted = Every guess fitted the rows above it.
coach-all-taught = Every guess taught something new.
coach-next-time = Next time, check each guess against the rows above it: that would have helped in { $count ->
        [one] row { $rows }
       *[other] rows { $rows }
    }.
coach-well-done = Well done!
