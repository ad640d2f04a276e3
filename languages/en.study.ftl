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

## How each captain plays. About 58 columns fit beside the name in a terminal.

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
# To one player, who has found the code.
coach-well-done = Well done!

## Buttons of the screens below

button-next = Next
button-done = Done
button-cancel = Cancel
button-take-back = Take back
# Starts a match against a captain.
button-play = Play
button-send = Send
button-copy = Copy

## The lesson

lesson-title = How to play, { $number } of { $count }
lesson-try-this = Try this: { $orders }
lesson-while-you-wait = It takes a minute. It closes by itself when your game is here.
lesson-offer = Take the lesson?
# OK is a mark on the board, and is the same in every language.
lesson-aim-here = Aim at OK, and press Enter.
lesson-sail-here =
    { $way ->
        [U] Sail up, to OK.
        [D] Sail down, to OK.
        [L] Sail left, to OK.
       *[R] Sail right, to OK.
    }
lesson-try-again = Try again.
lesson-how-to-sail = Sail with an arrow key, or click a square beside your ship.
# Missile is a button: key-missile.
lesson-how-to-fire = Press M, aim with the arrow keys, and launch with Enter. Or click Missile, and then the sea.
lesson-skip = Skip
lesson-step = Lesson { $step } of { $steps }
lesson-short-title = Lesson
lesson-working = One moment…
lesson-now-play = Now play!
lesson-ring = Try the square with the green ring.
lesson-ring-at = It is { $square }.

## Any problem: in the lesson, a puzzle or a review

# A heading, and what belongs under it.
study-labelled = { $label }: { $words }
study-turn = It is { $ship }'s turn, with { $orders ->
        [one] { $orders } order
       *[other] { $orders } orders
    } left.
study-missiles = { $ship } has { $own ->
        [one] { $own } missile
       *[other] { $own } missiles
    }, and { $other } has { $others }.
# An order, which plain mode takes as it is written here.
study-order-sail =
    { $way ->
        [U] sail up
        [D] sail down
        [L] sail left
       *[R] sail right
    }
# An order, as it is typed.
study-order-launch = launch { $row } { $column }
# An order whose target the board shows.
study-order-fire = fire
# Two orders.
study-orders = { $first }, then { $second }
study-order-twice =
    { $order ->
        [U] sail up twice
        [D] sail down twice
        [L] sail left twice
        [R] sail right twice
       *[fire] fire twice
    }
# This and the next six are headings for a turn.
study-label-wrong = Not the best
study-label-solved = Well done
study-label-found = Well found
study-label-best = Best
study-label-own = You played
study-label-played = Played
study-label-worse = Worse
study-dice-same = Example dice, same for both.
study-dice = The dice are an example.
study-wrong = Not the best.
study-start-again = Try again from the start.
study-explained = { $label }: { $orders }. { $reason }
study-idea-told = The idea: { $title }.
study-ship-at = { $ship } is at { $square }.
study-closes = That closes { $square }.
study-orders-given =
    { $is_rest ->
        [true] You have { $orders ->
            [one] { $orders } order
           *[other] { $orders } orders
        } left.
       *[false] You have { $orders ->
            [one] { $orders } order
           *[other] { $orders } orders
        }.
    }
# $ways is like "up, down or left".
study-sail-ways =
    { $has_missile ->
        [true] Sail { $ways }, or press M for a missile.
       *[false] Sail { $ways }.
    }
study-watch = Watch what follows.
study-step-or-play = Press → to see what follows, or Space to play it.
study-play-button =
    { $is_playing ->
        [true] Pause
       *[false] Watch
    }
# It follows the ship's letter, as does the next. At most 26 columns.
study-ship =
    { $is_own ->
        [true] your ship
       *[false] the other
    }
study-ship-armed =
    { $is_own ->
        [true] your ship, { $missiles ->
            [one] { $missiles } missile
           *[other] { $missiles } missiles
        }
       *[false] the other, { $missiles ->
            [one] { $missiles } missile
           *[other] { $missiles } missiles
        }
    }
study-second-order =
    { $order ->
        [U] First you sail up.
        [D] First you sail down.
        [L] First you sail left.
        [R] First you sail right.
       *[fire] First you fire.
    } Now your second order.
study-idea = Idea: { $title }
study-right = Yes!
study-sights = The sights are at { $square }.
study-sailed =
    { $is_second ->
        [true] { $way ->
            [U] Then it sailed up.
            [D] Then it sailed down.
            [L] Then it sailed left.
           *[R] Then it sailed right.
        }
       *[false] { $way ->
            [U] The ship sailed up.
            [D] The ship sailed down.
            [L] The ship sailed left.
           *[R] The ship sailed right.
        }
    }
study-launched =
    { $is_second ->
        [true] Then it launched at { $square }.
       *[false] The ship launched at { $square }.
    }
# Two share a line on a phone.
study-supplies =
    { $is_armed ->
        [true] { $ship }: { $moves } to go, { $missiles ->
            [one] { $missiles } missile
           *[other] { $missiles } missiles
        }
       *[false] { $ship }: { $moves } to go
    }
study-orders-kept = Your orders are kept.
study-waiting = Waiting for the server…
study-only-ways = You can only sail { $ways }.
study-how-to-sail = Press an arrow to sail.
# Launch is a button.
study-how-to-fire = To fire, press the missile, the water, then Launch.
study-ask-again = Ask again
study-you-are = You are ship { $ship }.
study-before-turn = Before the turn.
study-give-second = Now give your second order.
study-best = The best turn.
study-worse = Not so good.
study-as-played = That is what was played.
study-better = Better, but not the best.
study-show-again = Show it again
study-show-me = Show me
study-tab-worse = A worse turn
study-tab-best = The best turn
study-tab-own = What you played
study-tab-better = The better turn
study-tab-played = What was played
study-tab-obvious = The obvious turn

## Playing on from a problem

practice-about = Practice against the computer. It counts for nothing.
practice-over = The practice is over, and the board is back as it was.
practice-title = Playing on
practice-short-title = Practice
practice-won = You win the level!
practice-free = Practice counts for nothing.
practice-again = Play it again
practice-skip = Skip ahead
practice-play-on = Play on
practice-from-here = Play on from here

## A problem in plain mode

# where, look, targets and aim are typed.
typed-questions = where, look, targets, and aim with a row and a column tell you about the sea.
# play, play worse and skip are typed.
typed-linger =
    { $is_puzzle ->
        [true] Enter: another puzzle.
       *[false] Enter: go on.
    } Or type play or play worse, to play on from that turn; or skip.
# launch, back, play, answer, board and skip are typed.
typed-orders = Type U, D, L or R, or launch and a row and a column; { $has_first ->
        [true] { $may_play ->
            [true] or back, play, answer, board or skip.
           *[false] or back, answer, board or skip.
        }
       *[false] { $may_play ->
            [true] or play, answer, board or skip.
           *[false] or answer, board or skip.
        }
    }
# launch, board and stop are typed.
typed-practice = Type U, D, L or R, or launch and a row and a column; or board or stop.
typed-turn-over = This turn is over.
# launch is typed.
typed-square = Give a row and a column, like launch 5 4.
typed-not-an-order = That is not an order. Give one at a time.

## Puzzles

puzzle-weekday =
    { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
puzzle-own-game =
    { $days ->
        [0] From your own game, today
        [one] From your own game, { $days } day ago
       *[other] From your own game, { $days } days ago
    }
# It is also the last line of a result that is shared.
puzzle-streak = Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
puzzle-working = Making the puzzle
puzzle-impossible = That puzzle cannot be made.
puzzle-past =
    { $mark ->
        [solved] { $weekday }, difficulty { $grade } of { $grades }, solved
        [tried] { $weekday }, difficulty { $grade } of { $grades }, tried
       *[new] { $weekday }, difficulty { $grade } of { $grades }
    }
puzzle-past-tip = Mondays are easy, and Sundays are hard.
puzzle-daily-title = The puzzle of { $date }
# $name is like 3-17.
puzzle-title = Puzzle { $name }
puzzle-unrated = This one is not rated.
puzzle-rating-stays = Your rating stays { $rating }.
puzzle-rating = Your rating is { $rating }.
puzzle-rating-up = Your rating is { $rating }, up { $gain }.
puzzle-rating-down = Your rating is { $rating }, down { $loss }.
puzzle-streak-now = Your streak is { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
puzzle-streak-lost = The answer was shown, so today does not count.
puzzle-to-share = To share:
puzzle-show-answer = Show the answer?
puzzle-has-grade = It has difficulty { $grade } of { $grades }.
puzzle-copied-maybe = Copied, if your terminal allows it.
puzzle-past-days = Past days
puzzle-month-earlier = Earlier month
puzzle-month-later = Later month
puzzle-calendar-key = ✓ solved, • tried. Monday's is the easiest, and Sunday's the hardest.
puzzle-only-today = Only today's puzzle counts for your streak.
puzzle-day =
    { $mark ->
        [solved] { $date }, solved
        [tried] { $date }, tried
       *[new] { $date }
    }
puzzle-skip = Skip this one
puzzle-finding-any = Finding a puzzle for you…
puzzle-not-out = That day's puzzle is not out yet.
puzzle-share = Share
puzzle-more = More puzzles
puzzle-answer-cost = That ends your streak of { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. You may try as often as you like.
puzzle-keep-trying = Keep trying
puzzle-yes-show = Yes, show me
puzzle-grade = Difficulty { $grade } of { $grades }.
puzzle-rating-short = Your rating: { $rating }
puzzle-not-saved = This browser is not saving it.
puzzle-tried = You have tried this one.
puzzle-known =
    { $is_solved ->
        [true] You have solved this one.
       *[false] You have seen this one.
    }
puzzle-no-streak = No streak today
puzzle-copied = Copied.
puzzle-copy-by-hand = It is selected. Copy it by hand.
puzzle-not-sent = It could not be sent. Copy it instead.
puzzle-share-title = Share your result
puzzle-result = Your result
puzzle-no-spoiler = It does not give the answer away.

## The review of a match

review-tip-told = { $title }. { $tip }
review-nothing = No turn cost enough to be worth showing.
review-tip =
    { $is_you ->
        [true] A tip for you: { $title }
       *[false] A tip for { $name }: { $title }
    }
review-level-chances = Level { $level }: between { $low }% and { $high }%, and { $last }% at its end.
review-chances = { $name }'s chance to win the match:
review-working = Reviewing the match
review-saving-results = Reviewing the games and saving the results
review-record-late = The server did not send the record.
review-results-at = The results are at { $url }
# A colon and the cause follow.
review-record-unreadable = The server's record cannot be read
# A heading for one turn of the match. It is $turn in the next three.
review-turn =
    { $is_you ->
        [true] You, level { $level }
       *[false] { $name }, level { $level }
    }
review-turn-title = { $number } of { $count }: { $turn }
review-turn-found = { $turn }: well found!
review-turn-cost = { $turn }: the chance fell from { $before }% to { $after }%.
review-prompt =
    { $is_you ->
        [true] You had a better turn here.
       *[false] { $name } had a better turn here.
    } Can you find it?
review-ship-quality = { $name }, ship { $ship }, played { $quality } out of 100{ $luck ->
        [bad] , with unlucky dice.
        [good] , with lucky dice.
       *[even] { "." }
    }
review-ship-unscored = { $name }, ship { $ship }, had too few choices to be scored.
review-turns = The turns to look at:
review-in-match = In the match: { $orders }.
review-out-of = { $quality } out of 100
review-help = The graph shows who was more likely to win the match, from the first throw to the last. Each number under it is a turn in the list. Open one to try it again, see what it led to, or play on from there.
review-quality =
    { $is_you ->
        [true] You played { $quality } out of 100
       *[false] { $name } played { $quality } out of 100
    }{ $luck ->
        [bad] , with unlucky dice.
        [good] , with lucky dice.
       *[even] { "." }
    }
review-unscored =
    { $is_you ->
        [true] You had too few choices to be scored.
       *[false] { $name } had too few choices to be scored.
    }
# It follows review-turn-cost on the same line, if there is room.
review-costliest = The costliest!
# This and the next two are labels on a graph.
review-graph-wins = { $ship } wins
review-graph-even = even
review-graph-level = level { $level }
review-graph-began = { $chance }% as level { $level } began
# $levels is a list of review-graph-began.
review-graph-told = { $name }'s chance to win: { $levels }, { $last }% at the end.
review-going-over = The computer is going over the match…
# A tip follows.
review-tip-lead =
    { $is_you ->
        [true] For next time
       *[false] For { $name }
    }
review-graph-title = Who was winning
review-graph-key = The higher the line, the better for { $name }.
review-turns-title = Turns that mattered
review-replay = Replay the match
review-no-score = Too few choices to give a score.
review-lucky = Lucky dice
review-unlucky = Unlucky dice
review-found = Well found!
review-cost = The chance to win fell from { $before }% to { $after }%.
# $label is own-try or own-see.
review-open-turn = { $label }: turn { $turn }
review-turn-of = Turn { $turn } of { $turns }
review-who-played =
    { $is_you ->
        [true] You were ship { $ship }.
       *[false] { $name } was ship { $ship }.
    } The ✗ squares were played.
review-find-better = Find a better turn.

## The voyage

voyage-start = Ten captains to beat. The first is { $name }.
voyage-so-far = { $beaten } of { $all } beaten, { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }. Next is { $name }.
voyage-over = You have beaten all ten captains, with { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }!
# It follows a captain's name. Some captains are women, so avoid words that have a gender.
voyage-state =
    { $has_star ->
        [true] beaten, with the star
       *[false] beaten, but no star yet
    }
voyage-star-earned = You beat { $name }, and earned the star!
voyage-star-missed = You beat { $name }! Win with no hints, on one device, to earn the star.
voyage-star-kept = You beat { $name }, and keep your star.
voyage-locked = Beat { $name } first.
voyage-how-to-star = Win with no hints to earn a star.
voyage-working = Finding the captains…
voyage-all-beaten = You have beaten them all!
voyage-about = Beat a captain to meet the next. Use no hints to earn the star.
voyage-star = Star earned.
voyage-no-star = No star yet.
voyage-again = Again

## Progress

progress-no-rating = Try a puzzle, and your rating starts here.
progress-no-play = Play Islands with no hints, then open the review. Each review adds to this.
progress-help-rating = Your rating rises when you solve a puzzle at the first try, and most for a hard one.
progress-help-play = Your play is a mark out of 100 for each match that you reviewed. Luck does not move it.
progress-help-merge = Saved progress can be merged on another device, or in a browser. Merging twice does no harm.
progress-rating = Puzzle rating
# How well you play.
progress-play = Your play
# "Settling": the rating is not to be trusted yet.
progress-solved =
    { $is_settled ->
        [true] { $solved } of { $tried } solved.
       *[false] { $solved } of { $tried } solved. Still settling.
    }
progress-reviewed = From { $reviews ->
        [one] { $reviews } review
       *[other] { $reviews } reviews
    }. Your best is { $best }.
progress-rating-was = It was { $was }, { $ago ->
        [one] { $ago } puzzle
       *[other] { $ago } puzzles
    } ago.
progress-play-was = It was { $was }, { $ago ->
        [one] { $ago } review
       *[other] { $ago } reviews
    } ago.
progress-last-play = { $quality } out of 100 last time.
progress-work-on = Work on this
progress-due = Endless puzzles will bring back { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } from your own games.
progress-streak = Puzzle streak
progress-streak-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
# "One" is a friend.
progress-no-friends = Play one, and your score is kept here.
progress-code =
    { $is_classic ->
        [true] Mastermind, classic
       *[false] Mastermind, difficulty { $difficulty }
    }
# It follows the heading above.
progress-code-best = your best is { $best ->
        [one] { $best } turn
       *[other] { $best } turns
    }.
# The numbers of matches.
progress-score =
    { $drawn ->
        [0] { $won } won, { $lost } lost.
       *[other] { $won } won, { $lost } lost, { $drawn } drawn.
    }
progress-title = Your progress
progress-unreadable =
    { $has_more ->
        [true] Kept but not counted, as damaged or newer: { $facts } and more.
       *[false] Kept but not counted, as damaged or newer: { $facts }.
    }
progress-none = None yet.
progress-against-friends = Against friends
progress-bests = Bests in Mastermind
progress-past-games = Past games on this page
progress-replay-file = Replay a saved record
progress-review-file = Review a saved record
progress-matches-won = Matches won
progress-captains = Captains beaten, { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
progress-no-report = Your rating and your play cannot be shown for now.
progress-working = Working out your rating…
progress-trend = It began at { $first } on { $date }, and is now { $last }.

## Saving and merging progress

# $things is a list of the next three.
transfer-added = Added { $things }.
transfer-puzzles =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    }
transfer-others =
    { $is_alone ->
        [true] { $others ->
            [one] { $others } thing
           *[other] { $others } things
        }
       *[false] { $others ->
            [one] { $others } other thing
           *[other] { $others } other things
        }
    }
transfer-nothing-new = Nothing in that file is new here.
transfer-ask-save = Which file should your progress be saved in?
transfer-ask-merge = Which file of progress should be added to yours?
transfer-no-name = Type the file's name, or drag the file here.
transfer-saved = Saved in { $path }
# This and the next five are causes, for the two messages after them.
transfer-too-large = it is over 64 MB, which is too large for progress
transfer-not-progress = it is not a file of Missile Crisis progress
transfer-damaged = it is damaged or cut off
transfer-name-taken = something else has that name, so choose another
transfer-unopened = it cannot be opened
transfer-no-room = this browser's storage is blocked, or has no room for it
transfer-cannot-save = Cannot save { $path }: { $why }.
transfer-cannot-merge = Cannot merge { $path }: { $why }.
# save and merge are typed, here and in the next.
transfer-words = The words are save and merge.
transfer-offer = Type save to put this in a file, merge to add another device's, or Enter to go back.
transfer-usual = { $question } Enter for { $path }
transfer-title = Take it with you
transfer-about = Save it here, and merge the file on another device or in the terminal.
transfer-save = Save my progress
transfer-merge = Merge saved progress
transfer-not-merged = Cannot merge that file: { $why }. Your progress is as it was.

## Mastermind

# $answer is coach-answer, here and in the next two.
code-row-answer = Row { $row }: { $answer }.
code-row = Row { $row }, { $code }: { $answer }.
code-turn-row = Turn { $turn }, { $code }: { $answer }.
code-answer-key = An answer counts the right numbers: how many are in the right place, and how many are in the wrong place. It never says which.
code-place-empty = Place { $place } has no number left, so bring one back.
code-place-certain = Place { $place } can only be { $number }.
code-place-open = Place { $place } can be { $numbers }.
code-hints-used =
    { $hints ->
        [0] You used no hints.
        [one] You used { $hints } hint.
       *[other] You used { $hints } hints.
    }
code-guess-empty = A guess is a row of numbers, such as 1 2 3 4.
code-not-a-number = "{ $typed }" is not a number from 1 to 10.
code-new-best = A new best! The old one was { $best ->
        [one] { $best } turn
       *[other] { $best } turns
    }.
code-best = Your best is { $best ->
        [one] { $best } turn
       *[other] { $best } turns
    }.
code-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
# $terms is like "4 numbers from 1 to 6", here and below.
code-task =
    { $is_you ->
        [true] Find the code, in { $turns ->
            [one] { $turns } turn
           *[other] { $turns } turns
        }:
       *[false] { $name } must find the code, in { $turns ->
            [one] { $turns } turn
           *[other] { $turns } turns
        }:
    } { $terms }.
code-coach-on = The coach is on.
code-turn-of = Turn { $turn } of { $turns }.
code-send-anyway = Enter sends it anyway, or type another guess.
# $turn is code-turn-of, here and in the next two. coach and hint are typed.
code-ask-first = { $turn } Your guess? You can also type coach or hint.
code-ask = { $turn } Your guess?
code-ask-crossed = { $turn } You have crossed out { $numbers }. Your guess?
code-wait = Wait a moment.
code-no-coach = This game has no coach.
code-coach-off = The coach is off.
# hint is typed.
code-no-die = There is no die in this game. Type hint for help with a guess.
code-type = Type { $terms }.
# help is typed.
code-not-a-guess = That is not a guess. Type { $terms }, or help.
# hint, coach, cross, in, grid, fill, board, resign and quit are typed.
code-plain-help = Type a guess as 1234, 1 2 3 4 or 1,2,3,4. Ten is 0, or 10 between spaces. Words: hint gives a hint, a step at a time. coach counts the codes that are still possible and checks your guesses. cross 5 crosses out the 5, or brings it back, and cross 5 in 2 does so in place 2 alone. grid says what is left in each place, and fill has the coach fill it in. board repeats every row, resign gives up, and quit leaves.
code-was = The code was { $code }.
# hint is typed.
code-hint-more = Type hint again for more.
code-places = The places go from 1 to { $length }.
# cross is typed.
code-cross-how = Type cross and a number, such as cross 1.
code-crossed-none = Nothing is crossed out.
# cross is typed.
code-crossed-all = Every number is crossed out. Type cross and a number to bring it back.
code-crossed = Crossed out: { $numbers }. That leaves { $left }.
# The variants are those of coach-title.
code-chapter = Row { $row }, { $code }: { $kind ->
        [cracked] cracked!
        [nothing] nothing new.
        [last] the last clue.
        [biggest] the biggest step.
        [clever] a clever test.
        [useful] a useful test.
        [missed] a missed clue.
        [opening] the opening.
        [lucky] a lucky answer.
        [strong] a strong guess.
        [unlucky] an unlucky answer.
       *[closer] closing in.
    } { $text }
# This and the next head narrow columns. Each is two words of at most 5 letters, one above the other. A second word that both share may have 12.
code-right-place = right place
code-wrong-place = wrong place
code-full = The guess is full. Enter sends it, and Backspace rubs out.
code-help = The coach knows only what you have been told. It counts the codes that are still possible, and shows which row a guess goes against. A hint says where to look, then what is there, and only then offers a guess. X and a number crosses that number out. P opens a grid of what each place can be.
code-no-last-guess = There is no guess to bring back yet.
code-grid-title = What can each place be?
code-fill = Coach, fill it in
code-grid-how = Cross out a number where it cannot be. Do it again to bring it back.
# The heading of a column for a place in the code. At most 3 columns.
code-place-ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# A title, which the next follows in smaller letters.
code-turn = Turn { $turn }
code-of-turns = of { $turns }
code-player-state =
    { $is_away ->
        [true] { $name } is away
       *[false] { $name } is playing
    }
code-thinking = Let me think...
code-which-number = Which number? Type it or click it, to cross it out or bring it back.
code-change-or-send = Change it, or Enter sends it anyway.
code-press-enter = Press Enter to guess.
code-type-or-click = Type or click { $terms }.
code-ten = Type 0 for 10.
# A button: a verb.
code-guess = Guess
code-rub-out = Rub out
code-cross-out = Cross out
code-hint-next = Tell me more
code-hint-use = Use that guess
code-turn-off = Turn off
code-turn-on = Turn on
code-cracked = Cracked!
code-good-try = Good try
code-next = Next code
code-story = The story of the game
code-earlier = Earlier
code-cell =
    { $is_out ->
        [true] { $number } in place { $place }, crossed out
       *[false] { $number } in place { $place }
    }
code-draft =
    { $numbers ->
        [0] This guess: empty
       *[other] This guess: { $code }
    }
# The name of the board's list of rows, for a screen reader.
code-guesses = Guesses
code-no-hint = There is no hint for now.
code-find =
    { $is_you ->
        [true] Find { $terms }.
       *[false] { $name } must find { $terms }.
    } An answer says how many are right, but never which.
# Guess is a button: code-guess.
code-full-buttons = Your guess is full. Press Guess, or take a number back.
code-too-short = A guess needs { $length ->
        [one] { $length } number
       *[other] { $length } numbers
    }. Add { $missing } more.
code-number-crossed = { $number }, crossed out
# "It" is the coach's guess. Five buttons share a row on a phone.
code-hint-use-short = Use it
code-grid = Grid
code-story-working = Going through the game…
# The pegs follow.
code-was-heading = The code was
