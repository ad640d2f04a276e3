## Why the server refused something in a game

refusal-launch-on-land = A missile must land on water.
refusal-launch-closed = That water is already closed.
refusal-launch-strait = The strait always stays open.
refusal-launch-ship = A missile cannot hit a ship.
refusal-launch-harbour = A missile cannot hit a harbour.
refusal-launch-last-way = That would leave a ship with no way to its goal.
refusal-newer-rules = This game's rules need a newer Missile Crisis.
refusal-no-missiles-left = You have no missiles left. Sail instead.
refusal-no-fuel = Your fuel is gone, so you may only sail nearer to the goal. Pick another way.
refusal-watching = You are watching this game.
refusal-claim-in-tournament = In a tournament only the clock decides.
refusal-claim-by-days = In a game by days only the clock decides.
refusal-claim-too-soon = You have not waited a minute for the other player to come back and move.
refusal-claim-alone = Nobody else plays here.
refusal-game-ended = That game has ended. Ask for a new invite.
refusal-game-full = That game has all its players, but you can watch.
refusal-terms-not-now = Terms are agreed once both players are here, before play.
refusal-other-turn = It is the other player's turn.
refusal-without-missiles = This game is played without missiles.
refusal-throw-first = Throw the die first.
refusal-move-first = You have a six: move first.
refusal-order-first = You have an order to give: sail or launch first.
refusal-not-in-play = The game is not being played right now.
refusal-hint-needs-computer = Hints are only for games against the computer.
refusal-hint-needs-order = A hint needs an order to give.
refusal-failed = The server failed to work that out.
refusal-lesson-not-now = The lesson is for while the terms are being agreed.
refusal-rematch-not-now = A rematch follows a match that has finished.
refusal-no-offer = You have no offer of a rematch to take back.
refusal-too-much-talk = That is a lot of talk. Wait a moment.
# $fault is one of the whole sentences above.
refusal-launch = { $fault } Pick another square.
refusal-guess-length =
    { $length ->
        [one] A guess needs { $length } number, and this one has { $given }.
       *[other] A guess needs { $length } numbers, and this one has { $given }.
    }
refusal-guess-numbers =
    { $symbols ->
        [1] The only number in this game is 1.
       *[other] The numbers in this game go from 1 to { $symbols }.
    }
refusal-stale = The room is at event { $event }.

## Why a game cannot be made or entered

refusal-levels-reversed = The first level cannot come after the last.
refusal-two-clocks = A game by days has no other clock: choose days, or seconds and a bank.
refusal-name-empty = A name needs at least one letter.
refusal-name-long = A name can have at most 24 letters.
refusal-name-control = A name cannot hold control characters.
refusal-name-invisible = That name shows nothing, so type a letter or two.
refusal-client-too-old = That game has rules that a player's client does not know, so it needs a newer one.
refusal-days-need-two = A game by days is for two people, each on their own device.
refusal-days-too-many = This server does not keep a game for that many days. Choose a shorter clock.
refusal-code-of-game = That code is a game's, not a tournament's.
refusal-watchers-full = That game has all the watchers it can hold.
refusal-host-gone = The player who was waiting has gone.
refusal-seat-lost = That seat is no longer yours.
refusal-unknown-rules = This server does not know those rules.
refusal-no-such-game = No game has that code. It is mistyped, or its game has expired.
refusal-game-damaged = The server's copy of that game is damaged. Other games still work.
refusal-cannot-read = The server cannot read its saved games right now. Try again soon.
refusal-cannot-save = The server cannot save right now, so that was not done. Try again soon.
refusal-game-newer = That game was made by a newer server than this one, which cannot referee it.
refusal-seat-empty = A seat of this game is empty, so it cannot be played again.
refusal-server-silent = The server of that game does not answer. Try again soon.
refusal-server-full = The server has no space for another game. Try again soon.
refusal-server-fault = The server has had a fault in that game. Try again.
refusal-many-seeking = Many are looking for a game at once. Try again soon.
refusal-invited-only = This link is only for the game that you were invited to. Ask the host for its invite.

## Why the server refused something in a tournament

refusal-rehearsal = That is a rehearsal with pretend children. Ask the organiser for the real code.
refusal-door-closed = The organiser has closed the door to new players. Ask them to open it.
refusal-tournament-full = That tournament has all the 4,000 players it can hold.
refusal-finish-first = Finish your game first.
refusal-changed-too-often = This tournament has been changed as often as one can be.
refusal-not-started = The tournament has not started.
refusal-pretend-child = That is a pretend child, who has no device.
refusal-token-used = That token has been used before. Give the place back anew.
refusal-time-just-added = Time has just been added.
refusal-rehearsal-too-long = A rehearsal lasts 15 minutes at most.
refusal-time-too-long = Time is added in whole seconds, up to 4 hours for the whole tournament.
refusal-player-gone = That player is not in the tournament.
refusal-tournament-ended = That tournament has ended.
refusal-tournament-length = A tournament lasts from 10 seconds to 4 hours (14400 seconds).
refusal-title-empty = A title needs at least one letter.
refusal-title-long = A title can have at most 80 letters.
refusal-title-control = A title cannot hold control characters.
refusal-rehearsal-too-late = Pretend children join only before the start, and before anyone else. Make a new tournament to rehearse.
refusal-tournament-watchers-full = That tournament has all the watchers it can hold.
refusal-place-moved = The organiser has moved that place in the tournament to another device.
refusal-not-organiser = That is not the organiser's link to this tournament.
refusal-place-lost = That place in the tournament is no longer yours.
refusal-workbook-failed = The server failed to write the workbook.

## Why a record cannot be given, replayed or reviewed

refusal-code-of-tournament = That code is a tournament's. Each of its games has a record.
refusal-record-too-large = That record is larger than this server hands out.
refusal-busy-with-records = The server is busy sending other records. Try again soon.
refusal-no-such-puzzle = There is no puzzle of that name.
refusal-replay-too-large = That game's record is over 1 MiB, and too large to replay.
refusal-replay-called-off = That game was called off before it began, so there is nothing to replay.
refusal-replay-unfinished = That game has not finished, or its record is cut off, so it cannot be replayed.
refusal-replay-newer = That game needs a newer Missile Crisis.
refusal-replay-unfair = That record does not follow the rules and the dice, so it cannot be replayed.
refusal-file-too-large = That file was cut off, or is over 1 MiB and too large to review or replay.
# $why is one of the clauses below.
refusal-cannot-review = That file cannot be reviewed: { $why }.
refusal-cannot-replay = That file cannot be replayed: { $why }.
refusal-record-empty = it is empty
refusal-record-huge = it is larger than any record ({ $mebibytes } MiB)
refusal-record-no-header = line { $line } is not the header of a Missile Crisis record
refusal-record-bad-header = the header in line { $line } is damaged: { $why }
refusal-record-newer = it has format { $format }, which needs a newer Missile Crisis
refusal-record-cut-off = it is cut off in line { $line }
refusal-record-not-json = line { $line } is not JSON
refusal-record-bad-event = line { $line } is not an event: { $why }

## Limits

refusal-too-many-connections = Too many connections from your address.
refusal-no-more-connections = The server is full.
refusal-too-many-codes = Too many wrong codes were tried from here. Wait a little.
refusal-too-many-games = Too many games were made from here. Wait a little.
refusal-too-many-pairings = Too many games were begun from here. Wait a little.
refusal-too-many-tournaments = Too many tournaments were made from here. Wait a few minutes.
refusal-too-many-records = Too many records were asked for from here. Wait a little.
refusal-too-many-reviews = Too many reviews were asked for from here. Wait a little.
refusal-too-many-questions = The computer was asked too much from here. Wait a little.
refusal-too-much-play = Too much has been played through this link today. Wait a little.
refusal-too-many-messages = Too many messages. Slow down a little.
refusal-busy-with-work = The server is busy with other work. Try again soon.
refusal-upload-too-slow = That took too long to arrive.
refusal-too-many-files = Too many files are on their way here. Wait a little.
refusal-busy-with-files = The server is busy with other files. Try again soon.

## A mistyped pass

refusal-pass-length = A pass has 10 letters and digits.
refusal-pass-letters = A pass has no vowels, and none of S, Y, Z, 0, 1, 5 and 8. Look at it again.

## What shows that a game was not fair

common-foul-other-game = The terms are those of another game.
common-foul-no-cause = Nothing could have caused this.
common-foul-other-secret = The secret is not the one that was committed to.
common-foul-after-end = The game had already finished.
common-foul-not-over = The game was not over yet.
common-foul-order = Event { $due } should come here, not event { $found }.
common-foul-die = Throw { $throw } shows { $die }, but the committed dice give { $fair }.
common-foul-event = The rules give { $event }
common-foul-level = Level { $level } does not start as the rules, the commitment and the salts say.

## Names that the game makes up. Each list must have nothing for `other`.

# From Pip Puddle on, these are the captains of the voyage, in at most 17 letters. Each keeps its first name.
common-name-whole =
    { $name ->
        [Sailor] Sailor
        [Player] Player
        [Friend] Friend
        [Computer] Computer
        [Easy_computer] Easy computer
        [Hard_computer] Hard computer
        [Expert_computer] Expert computer
        [Albatross] Albatross
        [Barracuda] Barracuda
        [Pip_Puddle] Pip Puddle
        [Dozy_Dot] Dozy Dot
        [Bosun_Bo] Bosun Bo
        [Fizz_Firecracker] Fizz Firecracker
        [Marlo_Mast] Marlo Mast
        [Watchful_Wren] Watchful Wren
        [Crafty_Kit] Crafty Kit
        [Tully_Tide] Tully Tide
        [Commodore_Isla] Commodore Isla
        [Admiral_Nova] Admiral Nova
       *[other] { "" }
    }
# A child in a rehearsal.
common-name-pretend = Pretend { $name }
# $mark is a number or a letter that tells two of one name apart.
common-name-marked = { $name } { $mark }
# A child's name in a tournament, in at most 21 letters. Any quality must suit any animal, so choose words that need
# no agreement. They need not mean the same as the English, but each must be kind and differ from the others.
common-name-made-up = { $quality } { $animal }
common-name-quality =
    { $word ->
        [Amber] Amber
        [Bold] Bold
        [Brave] Brave
        [Bright] Bright
        [Calm] Calm
        [Cheery] Cheery
        [Clever] Clever
        [Cosmic] Cosmic
        [Daring] Daring
        [Eager] Eager
        [Gallant] Gallant
        [Gentle] Gentle
        [Golden] Golden
        [Happy] Happy
        [Jolly] Jolly
        [Keen] Keen
        [Kind] Kind
        [Lively] Lively
        [Lucky] Lucky
        [Merry] Merry
        [Mighty] Mighty
        [Nimble] Nimble
        [Noble] Noble
        [Plucky] Plucky
        [Rapid] Rapid
        [Silver] Silver
        [Snowy] Snowy
        [Steady] Steady
        [Sunny] Sunny
        [Swift] Swift
        [Wise] Wise
       *[other] { "" }
    }
common-name-animal =
    { $word ->
        [Albatross] Albatross
        [Badger] Badger
        [Condor] Condor
        [Crane] Crane
        [Dolphin] Dolphin
        [Eagle] Eagle
        [Falcon] Falcon
        [Fox] Fox
        [Gecko] Gecko
        [Heron] Heron
        [Jaguar] Jaguar
        [Koala] Koala
        [Lynx] Lynx
        [Manta] Manta
        [Marlin] Marlin
        [Narwhal] Narwhal
        [Octopus] Octopus
        [Orca] Orca
        [Osprey] Osprey
        [Otter] Otter
        [Owl] Owl
        [Panda] Panda
        [Pelican] Pelican
        [Penguin] Penguin
        [Puffin] Puffin
        [Robin] Robin
        [Salmon] Salmon
        [Seahorse] Seahorse
        [Seal] Seal
        [Starfish] Starfish
        [Tiger] Tiger
        [Turtle] Turtle
       *[other] { "" }
    }
