## Players

# $ship is a ship's letter, A or B, wherever it occurs.
player-unnamed = Player { $ship }
player-is-away = { $name } is away.
player-claim-in =
    In { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    } you can claim the win.
player-taking-lesson = { $name } is taking the lesson.
player-arrived = { $name } is here.
# $style is a sentence on how that captain plays.
player-habit = { $name }: { $style }
pair-question = Who is playing? Type two names.
# The two names may also be parted by a comma.
pair-incomplete = Type both names, such as Ada and Bo.
player-you = { $name } (you)
player-joined =
    { $is_you ->
        [true] You joined.
       *[false] { $name } joined.
    }
player-is-back = { $name } is back.
player-has-gone = { $name } has gone.
player-back-from-lesson = { $name } is back from the lesson.
player-new-name = Player { $ship } is now called { $name }.
player-connected-again = Connected again.

## The rules

# The name of a rule set, in a menu.
rules-title =
    { $rules ->
        [missiles] With missiles
        [islands] Islands
       *[classic] Classic
    }
# The name of a rule set, as it is typed and inside a sentence. At most 14 columns.
rules-name =
    { $rules ->
        [missiles] missiles
        [islands] islands
       *[classic] classic
    }
rules-brief-classic = Take turns to throw the die. A six lets you sail one square: up, down, left or right, on water. The first carrier to reach the goal wins the level. Win more levels to win the match.
# An order is what a captain gives: one move or one launch.
rules-brief-missiles = Race to the goal! Each throw gives you one or two orders. An order sails one square, or launches a missile that closes one square of water. You cannot hit a ship, a harbour or the strait, or close a ship's last way through. The very first throw of a level gives one order less.
rules-brief-islands = Race to the goal, round islands that are the same for both of you. Each throw gives one or two orders. An order sails one square, or launches a missile that closes one: block the other ship, or guard your own way. A ship's last way cannot be closed. After 20 moves your fuel is gone, and you may only sail nearer.
rules-throws = Throw 1 or 2: one order. Throw 3, 4, 5 or 6: two orders.
rules-mastermind = The computer hides a code of numbers, and you have ten turns to find it. A number may be in it more than once. After each guess you learn how many numbers are right and in place, and how many are right but in the wrong place. You are not told which ones!
rules-claim = After a minute of waiting for an absent player, you may claim the win.
rules-clock =
    The clock gives { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    } for each throw or move. If it runs out, that player loses the match.
rules-bank = Your time bank runs down while it is your turn. If it runs out, you lose the match.

## Waiting for a game

waiting-guest-gone = Your friend has gone. The invite still works.
waiting-found-listed = You have the free seat of a game from the list.
waiting-host-passed-over = That host did not answer, so the search goes on.
waiting-listed = It is listed: anyone on this server can join or watch.
# "It" is the invite.
waiting-also-a-link = It opens in a browser too.
# $rules is rules-name.
waiting-other-game = Somebody is waiting to play by the { $rules } rules.
newcomer-question = New to this game?
newcomer-lesson-is-free = It takes a minute, and the match waits.
newcomer-lesson-can-wait = The lesson can wait.
waiting-getting-ready = Getting ready...
waiting-calling = Calling { $address }...
waiting-finding = Finding the game…
# In plain mode.
waiting-seeking-said = Looking for someone to play.
waiting-seeking = Looking for someone to play...
waiting-switch-key = Press S to switch to it.
waiting-switch-word = Type switch to play that.
# A button. $rules is rules-name.
waiting-switch-button = Switch to { $rules }
waiting-computer-key = Nobody yet. Press C to play the computer instead, or wait.
waiting-computer-word = Nobody yet. Type computer to play the computer instead, or wait.
waiting-computer-button = Play the computer instead
waiting-for-friend =
    { $is_you ->
        [true] Waiting for a friend to join.
       *[false] { $name } is waiting for a friend to join.
    }
waiting-invites-you = { $name } invites you
waiting-invite-title = Invite a friend
# Join is an item of the menu.
waiting-send-link = Send your friend this link. It opens in a browser, or with Join.
waiting-send-link-title = Send this link to a friend
# Join is an item of the menu. The invite follows.
waiting-tell-friend = Tell your friend to choose Join, and type:
waiting-or-browser = Or open this in a browser:
waiting-copy-link = Copy the link
waiting-help-key = Press ? for help.
waiting-free-seat = Free seat
waiting-take-seat = Take the free seat
waiting-or-watch = Or stay here to watch.
waiting-you-play = You play { $name }.
waiting-paired-with = { $host } is paired with { $guest }.
waiting-about-to-begin = The game is about to begin…
waiting-resumed = This is your saved game, where you left it.
waiting-seat-free-again = The guest has gone, and the seat is free again.
newcomer-type-lesson = Type lesson first.
newcomer-invitation = New to this game? The lesson takes a minute, and the match waits for you.
newcomer-take-lesson = Take the lesson
demo-no-answer = The demo's own server did not answer

## The terms

# These are joined with commas: "levels 4 to 6 with missiles, first to reach the strait, 30 seconds a turn". The first letter is made a capital where they stand alone.
terms-levels =
    { $count ->
        [1] level { $from }
       *[other] levels { $from } to { $to }
    }
terms-levels-and-rules =
    { $rules ->
        [missiles] { $levels } with missiles
        [islands] { $levels } with islands
       *[classic] { $levels }
    }
terms-first-to =
    { $is_crossing ->
        [true] first to cross the strait
       *[false] first to reach the strait
    }
# $time is a length of time, such as "30 seconds".
terms-each-turn = { $time } a turn
terms-each-bank = { $time } each for the match
# The size of Mastermind's code.
terms-code =
    { $symbols ->
        [1]
            { $length ->
                [1] just the number 1
               *[other] { $length } numbers from 1 to 1
            }
       *[other]
            { $length ->
                [one] { $length } number
               *[other] { $length } numbers
            } from 1 to { $symbols }
    }
# $code is terms-code.
terms-code-repeating = { $code }, which may repeat
terms-difficulty = Difficulty { $number }
terms-code-count =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }

## Choosing the terms

# A choice of goal. At most 26 columns.
terms-goal =
    { $is_crossing ->
        [true] cross the strait
       *[false] reach the strait
    }
terms-rematch = A rematch, with the seats swapped.
terms-own-ship = You are { $ship } now.
# The names of the rows.
terms-first-level = First level
terms-last-level = Last level
terms-rules-row = Rules
terms-goal-row = Goal
terms-clock-row = Turn clock
terms-bank-row = Time bank
terms-days-row = Days a turn
# No clock, no bank or no days. This and the next two have at most 8 columns.
terms-none = none
terms-short-minutes = { $count } min
terms-short-seconds = { $count } s
# Buttons.
terms-accept = Accept
terms-start = Start
terms-ready = I am ready
# What a player is doing, under their name.
terms-state =
    { $state ->
        [away] away
        [lesson] taking the lesson
        [ready] ready!
        [other] ready for other terms
        [coming] coming
       *[choosing] choosing
    }
terms-players-choosing = The players are choosing the levels.
terms-both-choosing = { $host } and { $guest } are choosing the levels.
terms-choose = Choose your game.
terms-accept-key = Press Enter to accept, or change them with the arrows.
terms-waiting = Waiting for { $name } to accept.
terms-waiting-by-days = { $name } can accept at any time, even if you leave.
terms-start-key = { $name } wants these. Press Enter to start!
# $terms is a description such as "levels 1 to 3, first to reach the strait", wherever it occurs.
terms-wanted =
    { $is_you ->
        [true] You want { $terms }.
       *[false] { $name } wants { $terms }.
    }
# It follows terms-wanted.
terms-do-you = Do you?
terms-offer-key = Enter offers yours instead.
terms-chosen =
    { $is_you ->
        [true] You chose { $terms }.
       *[false] { $name } chose { $terms }.
    }
terms-ship-of = { $name } is { $ship } now.
# strait and crossing are typed, and so is each of $rules.
terms-prompt = Play { $terms }? Enter accepts. Or type other levels, like 2-5, or strait, crossing, { $rules }.
terms-days-refused = Days are for a game against a person who is elsewhere.
terms-not-understood = The match has not begun. Enter accepts the terms, and help says more.
terms-new-invite = Those are other terms, so here is a new invite.

## What a player did

# $direction is common-direction, wherever it occurs. In the terminal's log, these have 25 columns with a name of one letter.
deed-threw =
    { $is_you ->
        [true] You threw { $die }.
       *[false] { $name } threw { $die }.
    }
deed-sailed =
    { $is_you ->
        [true] You sailed { $direction }.
       *[false] { $name } sailed { $direction }.
    }
deed-fired =
    { $is_you ->
        [true] You fired a missile.
       *[false] { $name } fired a missile.
    }
deed-won-level =
    { $is_you ->
        [true] You won level { $level }!
       *[false] { $name } won level { $level }!
    }
deed-wins-level =
    { $is_you ->
        [true] You win level { $level }!
       *[false] { $name } wins level { $level }!
    }
deed-threw-orders =
    { $is_you ->
        [true]
            You threw { $die }: { $orders ->
                [one] { $orders } order
               *[other] { $orders } orders
            }.
       *[false]
            { $name } threw { $die }: { $orders ->
                [one] { $orders } order
               *[other] { $orders } orders
            }.
    }
deed-threw-six =
    { $is_you ->
        [true] You threw a six!
       *[false] { $name } threw a six!
    }
deed-no-six =
    { $count ->
        [one] { $count } throw
       *[other] { $count } throws
    } with no six.
# $square is board-square, wherever it occurs.
deed-launched-at =
    { $is_you ->
        [true] You launched a missile, and closed { $square }.
       *[false] { $name } launched a missile, and closed { $square }.
    }
deed-sailed-to =
    { $is_you ->
        [true] You sailed { $direction } to { $square }.
       *[false] { $name } sailed { $direction } to { $square }.
    }
deed-level-begins = Level { $level } begins.
deed-none-yet = No ship has moved yet.

## Whose turn it is

turn-whose =
    { $is_you ->
        [true] Your turn
       *[false] { $name }'s turn
    }
turn-against = Your turn against { $name }.
# The window's title, in each part of a game.
headline-lost = Connection lost
headline-waiting = Waiting for a player
# A tournament has found the player an opponent.
headline-paired = Paired
headline-agreeing = Choosing the terms
headline-wins =
    { $is_you ->
        [true] You win
       *[false] { $name } wins
    }
# From here on, a line of more than 80 columns covers the terminal's last row of the board, so keep to that if you can.
turn-sailing-home = No missile can matter now, so it is a race home. Sailing for you...
turn-fuel-low =
    Fuel is low! After { $count ->
        [one] { $count } more move
       *[other] { $count } more moves
    } you can only take a shortest way to the goal.
turn-fuel-gone = Your fuel is gone. You can still sail, but only by a shortest way to the goal.
# $directions is a list such as "up, down or left", wherever it occurs.
turn-cannot-sail =
    { $has_fuel ->
        [true] There is no water that way, so go { $directions }.
       *[false] With no fuel you may only sail nearer, so go { $directions }.
    }
headline-friend-here = Your friend is here
headline-rematch = Play again?
turn-no-link = Waiting for the connection…
turn-throw-key = Press Space to throw.
turn-first-throw-key = Press Space to throw for orders. Going first gives you one at most.
# rules-throws follows.
turn-space-key = Press Space.
turn-click-die = Click the die to throw.
turn-throw =
    { $is_you ->
        [true] Your turn. Throw the die!
       *[false] { $name }, throw the die!
    }
turn-throw-word =
    { $is_you ->
        [true] Your throw: Enter, or auto.
       *[false] { $name }'s throw: Enter, or auto.
    }
turn-throwing-for =
    { $is_you ->
        [true] Throwing for you...
       *[false] Throwing for { $name }...
    }
turn-sailing-home-for = No missile can matter now. Sailing home for { $name }...
turn-six = A six!
turn-orders =
    { $has_fuel ->
        [true]
            You have { $count ->
                [one] { $count } order
               *[other] { $count } orders
            }.
       *[false]
            You have { $count ->
                [one] { $count } order
               *[other] { $count } orders
            } and no fuel.
    }
turn-going-first = Going first gives one order.
# $directions may be only one.
turn-sail = Sail { $directions }.
turn-sail-or-key = Sail { $directions }, or press M for a missile.
turn-sail-or-missile = Sail { $directions }, or use a missile.
turn-sail-no-fuel =
    Your fuel is gone, so only nearer will do. { $can_launch ->
        [true] Sail { $directions }, or press M.
       *[false] Sail { $directions }.
    }
turn-may-go = You may go { $directions }.
turn-or-launch = Or launch, like launch { $row } { $column }.
turn-teach-order = An order sails one square. Or press M to block the other ship with a missile.
turn-teach-missile = A missile closes water for both ships, but never the last way through.
turn-how-to-click =
    { $can_launch ->
        [true] Click a square beside your ship to sail, or click Missile to aim.
       *[false] Click a square beside your ship to sail.
    }
turn-no-missile = You have no missile to launch now, so sail.
turn-no-order = There is no order to give now.
turn-other-throws = { $name } to throw.
turn-other-orders = { $name } is giving orders.
turn-other-six = { $name } has a six!
turn-still-away = The other player is still away.
turn-claim-key = Press C to claim the win, or wait.
turn-claim-word = Type claim to win, or wait.
turn-claim-soon =
    In under { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    } you can claim the win.
turn-banks = Banks: { $first } { $first_time }, { $second } { $second_time }.
hint-coming = Thinking of a hint…
hint-launch-key = Enter launches here.
hint-launch-here = Launch here.
# $order is a direction or a launch, and $reason a whole sentence.
hint-said = Hint: { $order }. { $reason }
hint-shortest = The shortest way is { $direction }.
hint-too-soon = There is no move to make yet.
hint-declined = No hint, then. It is still your order.
refusal-no-way =
    { $has_missiles ->
        [true] There is no open water that way. You keep your order: pick another way.
       *[false] There is no water that way. You keep your six: pick another way.
    }

## Aiming a missile

aim-level-over = This level is over.
aim-same-way =
    { $ship } still needs { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
aim-longer-way =
    { $ship } needs { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, not { $before }.
aim-how-keys = Aim with the mouse or the arrows, up or down from the strait.
aim-how-touch = Point at the water to close, then launch.
# $effect is two whole sentences.
aim-here = If you launch here: { $effect }
aim-there = If you launch there: { $effect }
aim-at = At { $square }: { $effect }
aim-cannot-hit = You cannot hit { $square }.
aim-no-missiles = This game has no missiles.
aim-cannot-launch = You cannot launch now.
# $columns is a list such as "3, 4 or 6".
aim-targets = Row { $row }: column { $columns }.

## Beside the board

# In the terminal this column is 25 wide, so all of these must be short.
side-level = Level { $level }
side-level-range = ({ $from } to { $to })
# At most 14 columns.
side-threw = { $ship } threw { $die }
side-orders-left =
    { $count ->
        [one] { $count } order
       *[other] { $count } orders
    } left
# $moves is a number of moves, or two as in "7 → 9". This and the fuel share 20 columns.
side-to-go = { $moves } to go
side-fuel = fuel { $count }
side-away = away { $time }
side-bank = bank { $time }
side-auto = Auto throw
side-on = ON
side-series = Matches A { $first }, B { $second }
side-watching = { $count } watching
# The invite follows.
side-watching-at = { $count } watching, at
# Small labels beside a figure, on a player's card. On a phone, to go, fuel, missiles and won share about 22 letters.
card-turn = turn
card-bank = bank
card-throws = throws
card-to-go = to go
card-fuel = fuel
card-missiles =
    { $count ->
        [one] missile
       *[other] missiles
    }
card-levels-won =
    { $count ->
        [one] level won
       *[other] levels won
    }
# The same as card-levels-won, where there is less room.
card-won = won
odds-title = Odds
# Between the two ships' chances. The short ones have at most 12 columns, and the long ones 19.
odds-label =
    { $is_exact ->
        [true] to win the level
       *[false] to win, estimated
    }
odds-label-short =
    { $is_exact ->
        [true] to win
       *[false] estimated
    }
odds-said =
    { $is_exact ->
        [true] { $name }'s chance is { $chance }%.
       *[false] { $name }'s chance is an estimated { $chance }%.
    }
odds-graph = { $name }'s chance began at { $first }%, and has been from { $least }% to { $most }%.
odds-none = No odds yet.
# Beside the letter of the player's own ship.
card-you = (you)

## The board in words

board-square = row { $row }, column { $column }
board-guess = { $code }: { $exact } in the right place, { $misplaced } in the wrong place.
board-standing =
    Level { $level }. { $first } sails A, and has { $first_wins ->
        [one] { $first_wins } win
       *[other] { $first_wins } wins
    }. { $second } sails B, and has { $second_wins ->
        [one] { $second_wins } win
       *[other] { $second_wins } wins
    }.
board-missiles-left = Missiles left: A { $first }, B { $second }. Closed water is X.
board-how-to-hear = Type where or look to hear the board in words.
# $offsets is one or two of board-offset, joined by "and": "You are 2 squares above and 1 square left of the goal."
board-position =
    { $is_you ->
        [true] You are { $offsets } the goal.
       *[false] { $name } is { $offsets } the goal.
    }
board-offset =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    } { $side ->
        [U] above
        [D] below
        [L] left of
       *[R] right of
    }
# $legs is a list of board-leg: "down 2, left 1".
board-way =
    { $ship } has { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } to go: { $legs }.
board-leg = { $direction } { $count }
board-fuel = Fuel { $count }.
board-ship-at =
    { $is_you ->
        [true] Your ship { $ship } is at { $square }.
       *[false] Ship { $ship } is at { $square }.
    }
board-goal = The goal is the strait, at { $square }.
board-goals = The strait is at { $square }. A's goal is { $first }. B's goal is { $second }.
# $neighbours is a list of board-neighbour.
board-round-ship = Next to ship { $ship }, at { $square }: { $neighbours }.
# $contents is board-contents: "up is water".
board-neighbour = { $direction } is { $contents }
# $terrain is board-terrain.
board-contents =
    { $ships ->
        [both] { $terrain } with both ships
        [A] { $terrain } with ship A
        [B] { $terrain } with ship B
       *[none] { $terrain }
    }
board-terrain =
    { $terrain ->
        [strait] the strait
        [harbour] { $ship }'s harbour
        [goal] { $ship }'s goal
        [water] water
        [closed] closed water
        [island] an island
       *[land] land
    }
board-ocean = { $ship }'s ocean is rows { $first } to { $last }.
# $squares is a list of board-square.
board-islands =
    { $count ->
        [0] No islands.
        [one] { $count } island: { $squares }.
       *[other] { $count } islands: { $squares }.
    }
board-closed =
    { $count ->
        [0] No closed water.
        [one] { $count } closed square: { $squares }.
       *[other] { $count } closed squares: { $squares }.
    }
board-look = Row { $row }, column { $column } is { $contents }. Next to it: { $neighbours }.
board-row-span = The sea in this row runs from column { $first } to { $last }.
board-row-narrow = The sea in this row is only column { $column }.
board-beyond = The board has rows 0 to { $row }, and columns 0 to { $column }.
board-give-square =
    { $command ->
        [aim] Give a row and a column, like aim 5 4.
       *[look] Give a row and a column, like look 5 4.
    }
board-size =
    A sea of { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }.
board-ship-of =
    { $is_you ->
        [true] Your ship
       *[false] { $name }'s ship
    }
# $ship names a ship, as board-ship-of does. $goal is board-square.
board-ship-and-star = { $ship } is at { $square }, with its star at { $goal }.
board-ship-and-way =
    { $ship } is at { $square }, with its star at { $goal }, { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } away.

## Talk

# In plain mode these are typed after "say". The six share one row of 80 columns.
talk-hello = Hello!
talk-good-luck = Good luck!
talk-nice-move = Nice move!
talk-wow = Wow!
talk-hooray = Hooray!
talk-good-game = Good game!
talk-said = { $name }: { $phrase }
talk-watcher-said = A watcher: { $phrase }
talk-muting =
    { $is_muted ->
        [true] You will not see what others say.
       *[false] You will see what others say.
    }
talk-title = Say something
talk-hide = Hide what others say
# $phrases is a list of the six.
talk-choices = You can say { $phrases }.
talk-offline = You can talk once the connection is back.

## Buttons and questions at a table

ask-claim-cost = The match ends now, and the other player loses it.
ask-call-off-cost = You give up your seat, and cannot come back to it.
ask-answer-cost = Today's puzzle will not count, so your streak will end.
# Buttons. Those beside the terminal's die have at most 10 columns: Throw, Missile, Put away and Claim win.
control-throw = Throw
control-missile = Missile
control-put-away = Put away
control-claim = Claim win
# A verb.
control-launch = Launch
control-hint = Hint
control-put-missile-away = Put the missile away
control-arrow =
    { $is_aiming ->
        [true] Aim { $direction }
       *[false] Sail { $direction }
    }
control-claim-the-win = Claim the win
# A phone shows five of these in a row.
tool-auto = Auto
tool-coach = Coach
tool-talk = Talk
tool-invite = Invite
tool-give-up = Give up
tool-call-off = Call off
tool-other-device = Another device
tool-leave = Leave
tool-own-seat = Play here as { $name }
tool-invite-title = Ask friends to watch
ask-keep-playing = Keep playing
ask-stay = Stay
ask-hint = Take a hint?
ask-hint-cost = A win with hints opens the next captain, but only a win without them earns the star.
ask-hint-yes = Yes, a hint
ask-give-up = Give up?
ask-give-up-and-lose = Give up and lose?
ask-give-up-cost = You will lose this game.
ask-give-up-shared = Whoever has the turn will lose.
ask-give-up-turn = It is { $loser }'s turn, so { $winner } will win the match.
ask-give-up-code =
    { $has_wait ->
        [true] You will see the code, and wait 30 seconds for the next.
       *[false] You will see the code.
    }
ask-give-up-yes = Yes, give up
ask-claim = Claim the win?
ask-claim-no = Keep waiting
ask-claim-yes = Yes, claim it
ask-call-off = Call the game off?
ask-call-off-offline = You can do this once the connection is back.
# "It" is the game.
ask-call-off-no = Keep it
ask-call-off-yes = Yes, call it off
ask-leave = Leave the game?
ask-leave-clock-soon = If the game has begun by then, your clock will run.
ask-leave-claim = You can come back to it. Once the other player has waited a minute for you, they may claim the win.
ask-leave-waits = You can come back to it.
ask-leave-yes = Yes, leave

## Games by days

# Resume is an item of the menu.
days-rule = In a game by days you need not be here together. Leave whenever you like, and Resume in the menu brings you back. Whoever lets their days run out loses.
days-hosting = Your friend can move only while this game is open here. Otherwise the days stand still. To avoid that, play on missile-crisis-server --internet.
# Two lengths of time, as in "2 days 4 hours".
days-two-units = { $large } { $small }
# $time is a length of time, or a clock such as 4:59.
time-left = { $time } left
# Rows of the list of saved games. $left is time-left.
days-own-turn-timed =
    { $has_name ->
        [true] Your turn, { $left }, against { $name } ({ $code })
       *[false] Your turn, { $left }, ({ $code })
    }
days-own-turn =
    { $has_name ->
        [true] Your turn against { $name } ({ $code })
       *[false] Your turn ({ $code })
    }
days-other-turn = { $name }'s turn ({ $code })
days-ended = Ended: { $game }
# One turn that was missed. $deeds is a list of days-deed: "Ada threw 3, sailed up and fired a missile."
days-missed-turn =
    { $is_you ->
        [true] You { $deeds }.
       *[false] { $name } { $deeds }.
    }
# $value is the die, the direction or the level. English has the same verbs for you and for another player.
days-deed =
    { $is_you ->
        [true]
            { $deed ->
                [threw] threw { $value }
                [sailed] sailed { $value }
                [fired] fired a missile
               *[won] won level { $value }
            }
       *[false]
            { $deed ->
                [threw] threw { $value }
                [sailed] sailed { $value }
                [fired] fired a missile
               *[won] won level { $value }
            }
    }
days-closing-temporary = This address will not last. Before you go, save your link from “Another device”.
days-closing-hosted = You can close this page, and come back while your friend has the game open.
days-closing = You can close this page, and come back for your turn.
days-rule-page = Take your turn when it suits you, and close the page in between. If a turn is not finished in time, that player loses the match.
days-free-to-go = This game is by days, so you can leave. Resume in the menu brings you back.
days-may-close = You can close this page: the game stays on its first screen.
days-may-quit = Nothing awaits you now. You can quit, and resume later.
days-may-cancel = Or cancel calls it off.
days-may-leave = You can leave, and come back later.
days-keep-open = They can move only while this is open.
# $turn is turn-whose, and $left is time-left.
days-deadline = { $turn }: { $left }
# Sentences follow.
days-since = Since you were here:

## Moving a seat

moving-lacks-salt = These terms must be accepted on your other device.
moving-giving-back = You get a pass for their new device. Their old one stops working.
moving-title = Private: move your seat
moving-warning = Whoever has this link plays as you, so show it to nobody.
# Join is an item of the menu.
moving-how = Open it on your other device, in a browser or with Join.
moving-keep-open = Keep this window open, as it runs the game.
moving-no-star = A match that moves earns no star.
# A pass is a short code that gives a player their place in a tournament back.
moving-pass-title = Private: a pass for { $name }
moving-pass-warning = Whoever has this pass plays as { $name }, so keep it off the projector.
moving-pass-how = They open its link, or type it at the door. In a terminal they type it after the invite.
moving-pass-is = The pass is { $pass }
moving-this-computer = It works on this computer only.
moving-this-network = It works on this network only.
moving-moved =
    { $is_host ->
        [true] Your seat is on another device. Keep this open, as it runs the game.
       *[false] Your seat is on another device, and the game goes on there.
    }
# A title or a description, said as a sentence of its own.
sentence-of = { $words }.
moving-too-soon = Your seat can move once you have accepted the terms, in a game that is on a network.
moving-button = Move to another device
moving-how-page = Open it on your other device.
moving-link-label = Private link
moving-code-label = QR code of the private link
moving-code-coming = Drawing the QR code…
moving-code-too-big = Make the window bigger to see the QR code.
moving-clock-running = Your clock is running!
moving-accept-there = Accept this game on your other device
moving-accept-there-why = It began there, and only that device can seal its dice. Then you can play here.
moving-back-word = Type back to play here.
moving-is-elsewhere = Your seat is on another device.
moving-back-offline = You can take it back once the connection is back.
moving-arrival =
    { $kind ->
        [seat] This private link holds a player's seat in game { $code }.
       *[place] This private link holds a player's place in tournament { $code }.
    } If that is you, go on here.
moving-play-here = Play here
moving-play-here-instead = Play here instead
moving-opened-elsewhere = This game was opened somewhere else, and goes on there.
moving-resume-takes-back = Resume in the menu takes it back.
moving-link-cut-off = That private link is cut off. Copy the whole of it, and try again.
moving-link-newer = That private link is from a newer version of the game, which this page cannot read.
moving-link-dead = That private link leads to no seat, so make a new one on the device that has the game.
moving-new-link-button = The game has a new link?
moving-new-link-title = The game has a new link
moving-new-link-how = If the host has sent you a new link, paste it here. Your seat goes with you, so use only theirs.
moving-new-link-field = Their link
moving-new-link-bad = That has no address in it. Paste the whole link.
moving-new-link-go = Go there

## Losing a seat or a game

trouble-busy = The server is busy. Trying again…
trouble-wrong-store =
    { $what ->
        [tournament] This server does not have your tournament.
       *[game] This server does not have your game.
    } Was it started from another folder? This browser keeps your place, and goes on when the right server is back.
trouble-cannot-save = This browser cannot save the game, so keep this page open.
trouble-seat-kept = This server does not have your game, and may have been started from another folder. Your seat is kept: Resume in the menu tries again, or forgets it.
trouble-new-beside-kept = This server does not have your saved game, so this is a new one. Resume in the menu still has the old seat.
trouble-seat-freed = You were away for too long and your seat was freed, so join again.
trouble-seat-freed-watching = You were away for too long, so your seat was freed.
trouble-full = That game has all its players, so you are watching.
trouble-expired = That game has expired, and its server has deleted it.
trouble-out-of-order = The server lost count of the game, so join again to catch up.
trouble-out-of-order-page = The server lost count of the game. Load the page again to catch up.
trouble-moved-to-rematch = The players have moved to a rematch.
called-off-by-you = You have called the game off.
called-off-because =
    { $cause ->
        [you_left] You left, so the game was called off.
        [host_left] The host has left, so the game was called off.
        [other_left] The other player has left, so the game was called off.
        [you_silent] You were away for too long, so the game was called off.
        [other_silent] The other player was away for too long, so the game was called off.
        [not_agreed] The terms were not agreed in time, so the game was called off.
       *[unknown] The game was called off before it began.
    }
called-off-rematch =
    { $cause ->
        [you_left] You left, so there is no rematch.
        [other_left] The other player has left, so there is no rematch.
        [you_silent] You were away for too long, so there is no rematch.
        [other_silent] The other player was away for too long, so there is no rematch.
        [not_agreed] The terms were not agreed in time, so there is no rematch.
       *[unknown] The game was called off, so there is no rematch.
    }
called-off-unaccepted = That match was called off before you accepted it.
called-off-search-goes-on = That match did not start, so the search goes on.
called-off-new-invite = Your friend has gone, so here is a new invite.
called-off-you-missed = You were away, so that game did not begin and does not count.
called-off-other-missed = The other player was not there, so that game did not begin and does not count.
called-off-not-counted = That game was called off, and does not count.

## The end of a game

ending-unfinished = The game is unfinished.
ending-found-code =
    { $is_you ->
        [true]
            You found the code in { $count ->
                [one] { $count } turn
               *[other] { $count } turns
            }!
       *[false]
            { $name } found the code in { $count ->
                [one] { $count } turn
               *[other] { $count } turns
            }!
    }
ending-out-of-turns =
    { $is_you ->
        [true] You ran out of turns.
       *[false] { $name } ran out of turns.
    }
ending-gave-up =
    { $is_you ->
        [true] You gave up.
       *[false] { $name } gave up.
    }
ending-out-of-bank =
    { $is_you ->
        [true] You used up the whole bank of time.
       *[false] { $name } used up the whole bank of time.
    }
ending-out-of-time =
    { $is_you ->
        [true] You ran out of time.
       *[false] { $name } ran out of time.
    }
ending-left-tournament =
    { $is_you ->
        [true] You stayed away or left the tournament.
       *[false] { $name } stayed away or left the tournament.
    }
ending-stayed-away =
    { $is_you ->
        [true] You stayed away.
       *[false] { $name } stayed away.
    }
ending-wins-match =
    { $is_you ->
        [true] You win the match.
       *[false] { $name } wins the match.
    }
# $won and $lost are the score in levels.
ending-wins-by =
    { $is_you ->
        [true] You win the match, { $won } to { $lost }.
       *[false] { $name } wins the match, { $won } to { $lost }.
    }
ending-wins-early =
    { $is_you ->
        [true]
            You win the match, { $won } to { $lost }, with { $spare ->
                [one] { $spare } level
               *[other] { $spare } levels
            } to spare.
       *[false]
            { $name } wins the match, { $won } to { $lost }, with { $spare ->
                [one] { $spare } level
               *[other] { $spare } levels
            } to spare.
    }
ending-draw = It is a draw, { $score } all.
ending-called-off = The game was called off.
ending-over = The game is over.
ending-title-over = Game over
ending-series = Matches won: { $first } { $first_wins }, { $second } { $second_wins }.
ending-sixes =
    { $name }: { $sixes ->
        [one] { $sixes } six
       *[other] { $sixes } sixes
    } in { $throws ->
        [one] { $throws } throw
       *[other] { $throws } throws
    }; chance gives { $expected }.
# Titles in large letters. At most 14 letters, besides a name.
ending-title-wins =
    { $is_you ->
        [true] You win!
       *[false] { $name } wins!
    }
ending-title-lost = Good game
ending-title-draw = A draw
ending-title-foul = Not fair!
ending-best =
    Your best: { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }.
ending-star-earned = No hints, so you earned the star!
ending-star-kept = You keep your star.
ending-star-missed = Win with no hints, on one device, to earn the star.
# Buttons. A phone shows four in a row.
ending-play-again = Play again
ending-take-back = Take it back
ending-review = Review
ending-next-game = Next game
ending-voyage = Voyage
ending-menu = Menu
ending-save-record = Save the record
ending-keys =
    { $choice ->
        [voyage] Press R for the review, or Enter for the voyage.
        [both] Press P to play again, or R for the review.
        [review] Press R for the review.
       *[rematch] Press P to play again.
    }
ending-review-word = Type review to see what luck and play did.
ending-review-question = Review the match?
ending-another-question = Another game? Type yes, no, a difficulty, or review.
rematch-question = Play again? Yes or no.
rematch-wanted = { $name } wants to play again.
rematch-key = Press P!
rematch-waiting = Waiting for the other player to say yes.
rematch-withdraw-word = Type withdraw to take it back.
rematch-lapsed = The offer to play again no longer stands.
rematch-needs-both = A rematch needs you both here.
rematch-other-gone = The other player has gone.
# All matches against this friend.
ending-in-all =
    { $drawn ->
        [0] In all, you have won { $won }, lost { $lost }.
       *[other] In all, you have won { $won }, lost { $lost }, drew { $drawn }.
    }

## Fairness

verdict-checking = Checking...
verdict-fair =
    { $is_code ->
        [true] Checked: the code never changed.
       *[false] Every throw was checked: the dice were fair.
    }
verdict-consistent =
    { $is_code ->
        [true] Every answer adds up, but this device did not see the start.
       *[false] Every throw adds up, but this device did not see the start.
    }
# $why is a whole sentence.
verdict-foul = WARNING: THIS GAME WAS NOT FAIR. { $why }
verdict-unchecked = WARNING: this game could not be checked, as its record is missing or too new.
foul-tampered = WARNING: the server changed what fixes the dice, so this game is not fair and you have left it.
foul-false-board = WARNING: the server sent a false board, so this game is not fair and you have left it.
foul-salt = A salt is not the one that was pledged.
foul-commitments = What fixes the dice was changed.
foul-throw = Throw { $number } was not what the committed dice give.
foul-throw-missing = Throw { $number } was left out.
foul-thrower = Throw { $number } went to the wrong player.
foul-board = Level { $level } had a false board.
foul-code = The code is not the one that was committed to.
foul-answer = An answer was not what the committed code gives.
foul-event = Event { $number } was told in two different ways.
foul-record = The record is not of the game that was played.
foul-no-secret = The record does not show the secret.

## Replays

replay-title-level = Replay: level { $level }
replay-coming = Going over the game…
replay-begins = The game begins.
replay-how-keys = Press → to step, or Space to play.
replay-how-words = Enter goes on, back goes back a move, board shows the board, review reviews a race, quit leaves.
replay-not-understood = Type Enter, back, board, review or quit.
replay-step-of = Step { $step } of { $count }
# A noun: the slider's name.
replay-step = Step
replay-first = First step
replay-back = Step back
replay-forward = Step forward
replay-last = Last step
# Sets the replay going. At most 10 columns.
replay-play = Play
replay-pause = Pause
# At most 25 columns.
replay-wrong = THIS RECORD IS WRONG
# verify is a command of the shell, and stays as it is.
replay-wrong-where = THIS RECORD IS WRONG. The verify command says where.
replay-skipped = This event is damaged or too new, so it is skipped.

## Watching

watch-looking = Looking for the best game…
watch-none = No listed game is being played now. The next one will show here.
watch-still = Nobody is moving in the listed games. The next to go on will show here.
watch-invited-only = Games here are by invitation.
watch-go-home = Go to the start

## Typed commands, in plain mode

command-auto =
    { $is_on ->
        [true] Automatic throwing is on.
       *[false] Automatic throwing is off.
    }
command-throw-first = Throw first, with Enter. Type help for more.
command-which-way = Type U, D, L or R, or help.
command-not-your-turn = It is not your turn yet. Type help for more.
command-not-begun = The match has not begun. Type quit to leave.
command-no-sea = There is no sea until the match begins.
command-no-claim = You cannot claim the win now.
command-no-claim-in-tournament = A tournament's games cannot be claimed.
command-no-lesson = The lesson is for a guest who has not yet accepted a game with missiles. The menu has it too.
command-watching = You are watching. Type board, help or quit.
command-game-over = That game is over. Enter goes on.
command-no-such-answer = That is not one of the answers.
# Each of these names the words that can be typed.
commands-race = Enter throws. U, D, L or R sails. Words: auto turns throwing for you on or off, board shows the board, hint gives the shortest way, say sends a friendly phrase, mute hides them, resign gives up, claim takes the win when that is offered, move gives a private link for another device, quit leaves.
commands-missiles = launch 5 4 closes row 5, column 4, as numbered on the board, from 0. aim 5 4 says what that would do, and targets says where you may launch. On the board X is closed water, ^ is an island, and dots are the shortest ways. Against the computer, hint gives the best order and its reason.
commands-looking = where says where the ships and the goal are. look says what is next to each ship, and lists the islands and closed water. look 5 4 says what is at row 5, column 4, and round it.
commands-before-play = Before play, clock 30 offers 30 seconds a turn, bank 3m offers 3 minutes each for the whole match, days 3 offers 3 days a turn, and list or unlist shows or hides your game in the lobby.
commands-guest-lesson = lesson teaches the game in a minute, while the match waits.
commands-spectator = You are watching. board shows the game, where and look put a race into words, say sends a cheer, mute hides them, and quit leaves.
commands-picture = On the board # is land, ~ is water, A and B are the carriers, and a and b their paths, or + where both have been.

## Help

help-menu = Click a row, or choose it with the arrows and press Enter.
# "Far away" is a choice of where the friend is.
help-far-away = Far away, a service (usually srv.us) carries the game and can read it.
help-same-network = If your friend cannot connect, check that you are on the same Wi-Fi, and let this program through the firewall (TCP, port 1962 unless the invite shows another).
help-other-network = For a friend on another network, choose Far away when you host. Your computer then calls srv.us, or localhost.run if that fails, and gets a link that works anywhere. That service carries the game and can read it.
help-kiosk = Friends can come in as you did and type a game's code, or open its link in a browser.
# The last "A" is a key.
help-classic-screen = The star is the goal, and each carrier leaves a wake. Most throws are not sixes, so the game throws for you, and waits whenever you get a six. A turns that off and on.
# The last "A" is a key.
help-missiles-screen = The dots are each ship's shortest way to the star. While you aim, they show what the launch would do. The game throws for you, and sails home once no missile can matter. A turns that off and on.
# Auto is tool-auto.
help-classic-page = The star is the goal. Most throws are not sixes, so while Auto is on the game throws for you. It waits whenever you have a choice.
help-missiles-page = The dots and diamonds show each ship's shortest way to its star. Win more levels to win the match.
help-cross-out = When you are sure that a number is not in the code, cross it out. In the grid you can cross it out of one place.
help-coach-page = The coach knows only what you have been told. It shows which row a guess goes against. A hint says where to look, then what is there, and only then offers a guess.
help-islands-page = Going first gives one order at most. The match ends when nobody can catch up.
