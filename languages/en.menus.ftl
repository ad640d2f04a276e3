## The menu

# A game's name.
game-islands = Islands
game-islands-about = A new sea each time. Sail, block and guard.
game-classic = 1962 classic
game-classic-about = Throw a six to sail. The luckiest ship wins.
# The menu's titles are at most 16 columns on the eight cards, and their descriptions two lines of 18. This one is a verb.
menu-host = Host
menu-host-about = Start a game and invite a friend.
menu-join = Join
menu-join-about = Play a friend who has an invite for you.
menu-watch = Watch
menu-watch-about = See a game that others are playing.
game-mastermind = Mastermind
game-mastermind-about = Find the hidden code.
menu-demo = Demo
menu-demo-about = See two computers play, right now.
menu-computer = Play the computer
menu-computer-about = It needs no network.
menu-computer-captains = One match, or ten captains to beat.
menu-keyboard = Two at one keyboard
menu-keyboard-about = Take turns with a friend who is here.
menu-quick = Quick match
menu-quick-about = Play whoever else is waiting on a server.
menu-find = Find a game
menu-find-about = See the games on a server, to join or to watch.
menu-server = Host on a server
menu-server-about = Start a game on a server that stays on.
menu-name = Change name
menu-name-about = Choose what others call you.
menu-name-current = Others see you as { $name }.
menu-quit = Quit
menu-quit-about = Leave Missile Crisis.
# Goes on with a saved game or a paused tournament. Many sentences name this item of the menu.
menu-resume = Resume
menu-resume-about = Go back to a game that you left.
menu-past-games = Past games
menu-past-games-about = Play a game back, or review it.
menu-voyage = The voyage
menu-voyage-about = Beat ten captains at Islands, one by one.
menu-puzzle = Today's puzzle
menu-puzzle-about = Find the best turn.
menu-lesson = How to play
menu-lesson-about = Learn Islands in a minute.
menu-progress = Progress
menu-progress-about = Your rating, your stars and your scores.
menu-settings = Settings
menu-settings-about = Name, bell, mouse and animations.
menu-tournament = Run a tournament
menu-tournament-about = One link for a whole class or club.
menu-endless = Endless puzzles
menu-endless-about = As many as you like.
menu-endless-rating = As many as you like. Your rating is { $rating }.
menu-past-puzzles = Past puzzles
menu-past-puzzles-about = The puzzle of a day gone by.
menu-friend = Play a friend
menu-friend-about = Next to you, or far away.
menu-watching-about = Two computers, or other people.
menu-puzzles = Puzzles
menu-puzzles-about = Today's, and as many as you like.
menu-more = More
menu-more-about = Past games, progress, lesson.
menu-puzzle-solved =
    { $days ->
        [one] Solved! Your streak is { $days } day.
       *[other] Solved! Your streak is { $days } days.
    }
menu-puzzle-streak =
    { $days ->
        [one] Keep your streak of { $days } day.
       *[other] Keep your streak of { $days } days.
    }

## The page's first screen

home-progress = Progress and reviews
home-strength = Strength and terms
# The tiles have a title and a line under it, and half of a phone's width.
home-friend = New game
home-quick-about = Play whoever is here
home-voyage-about = Beat the captains
home-voyage-beaten =
    { $beaten ->
        [one] { $beaten } captain beaten
       *[other] { $beaten } captains beaten
    }
home-pair = Two at one device
home-pair-about = Take turns
home-tournament-about = For a whole class
home-watch-about = The best live game
home-puzzle = Daily puzzle
home-puzzle-tomorrow = A new one tomorrow
home-puzzle-solved = Solved. Streak: { $streak }
home-puzzle-new = New! Streak: { $streak }
home-puzzles-about = At your level
home-by-invitation = Games here are by invitation. Open your friend's link, or type its code.
storage-blocked = This browser is not saving your games or progress, so they end with this page. Its storage is blocked or full.
# It closes a dialog.
page-close = Close
page-back = Back
page-reload = Reload
page-try-again = Try again
page-loading = Loading…

## Settings

settings-tip = Each change is saved at once.
settings-pass = Your pass is { $pass }
settings-throws = Automatic throws
settings-throws-about = The die is thrown for you.
settings-animations = Animations
settings-animations-about = Dice tumble, ships glide, missiles fly.
settings-bell = Bell
settings-bell-about = Rings for a friend, and for your turn.
settings-mouse = Mouse
settings-mouse-about = Click to choose. Off, it selects text.
# Silence is a verb.
settings-mute = Silence talk
settings-mute-about = Hides what other people say.
# A switch's state.
settings-on = on
settings-off = off
language-setting = Language
language-of-system = The system's language
language-of-browser = The browser's language
# $name is the language's own name for itself.
language-chosen = The language is now { $name }.
language-needs-cookies = This browser blocks cookies, so it cannot keep a language. Allow them, or change the browser's own language.
settings-sound = Sound

## Lists in the menu

menu-heading = Missile Crisis. The menu:
menu-game =
    { $is_chosen ->
        [true] { $title }: { $about } This game is chosen.
       *[false] { $title }: { $about } Type { $word } for it.
    }
pick-row = { $title }: { $about }
pick-heading = { $title }:
menu-unknown = The menu has no such number or word.
menu-ask = Type a number.
# $game is like "Your turn against Bo (KQ7M2X)".
menu-type-resume = { $game }. Type resume.
# The words forget and more are typed.
pick-ask =
    { $may_forget ->
        [true] { $has_more ->
            [true] Type a number, forget and a number, more for older ones, or Enter to go back.
           *[false] Type a number, forget and a number, or Enter to go back.
        }
       *[false] { $has_more ->
            [true] Type a number, more for older ones, or Enter to go back.
           *[false] Type a number, or Enter to go back.
        }
    }
pick-out-of-range = The numbers go from 1 to { $last }.
pick-not-saved = That is not a saved game.
working-title = One moment
pick-empty = There is nothing here yet.

## Names, invites and servers

ask-name = What is your name?
ask-pair-usual = Enter for { $names }.
ask-invite-like = Type the invite, like { $example }.
ask-server-known = You have used { $servers }.
ask-server-address = Type the server's address.
full-watch-it = That game has all its players. Watch it?
# The word watch is a command of the program, and stays as it is.
full-use-watch = That game is full, but `watch` with the same invite shows it.
full-question = Watch this game?
full-reason = It has all its players already.
# A sailor's greeting, in large letters.
ask-name-title = Ahoy!
ask-name-skip = Or just press Enter, and be a Sailor.
ask-pair-skip = Or just press Enter, for { $names }.
ask-invite-title = Come aboard
ask-invite = Type the invite
ask-invite-example = The host's screen shows it, like { $example }
ask-server-title = Set sail
ask-server = Which server?
ask-server-example = Its address, like games.example.org
# The titles of the questions for a file of progress. Both are verbs.
ask-file-save = Save
ask-file-merge = Merge
ask-file-tip = Ctrl-U erases the name. You can drag a file here.
ask-too-long = That is too long to fit here.
ask-done = OK
ask-code = Got a code?
# The button beside the code. At most 8 letters.
ask-code-find = Find
address-unknown = Nothing is at this address.
address-advice = A code has six letters and digits, and no vowel. Check yours, and try again.
ask-name-label = Your name

## Setting up a game

# How well the computer plays.
strength-easy = Easy
strength-easy-about = One match, to learn on.
strength-normal = Normal
strength-normal-about = One match, with a fair chance.
strength-hard = Hard
strength-hard-about = One match, in which mistakes cost.
strength-expert = Expert
strength-expert-about = One match against the best that there is.
strength-last = Last time you played { $strength }.
# The word classic is typed.
ask-difficulty = Which difficulty, from 1 to 10, or classic?
ask-levels = Which levels, from 1 to 10?
difficulty-question = How hard should it be?
# The fewest turns in which the player has found a code. It must be short.
difficulty-best = best { $turns }
setup-game = Game
# A verb, before a choice such as "Together, now" or "Islands".
setup-play = Play
setup-together = Together, now
setup-days =
    { $days ->
        [one] { $days } day a turn
       *[other] { $days } days a turn
    }
setup-days-about = Each of you takes a turn when it suits. A late turn loses the match.
setup-together-about = Or take days, if you are not free at the same hour.
setup-who-joins = Who can join
setup-who-watches = Who can watch
setup-friends = Friends
setup-friends-about = Only those with your link.
setup-anyone = Anyone
setup-anyone-about = It will be in the list of games.
setup-strength = Strength
setup-terms-next = You choose the levels and clocks next.
setup-difficulty = Difficulty
# $terms is like "4 numbers from 1 to 6".
setup-code =
    { $turns ->
        [one] Find { $terms }, in { $turns } turn.
       *[other] Find { $terms }, in { $turns } turns.
    }
setup-best =
    { $best ->
        [one] Your best: { $best } turn.
       *[other] Your best: { $best } turns.
    }
setup-first-player = First player
setup-second-player = Second player
setup-pair-about = Your score runs on for as long as you play again.
# The button that starts a game.
setup-go = Go
# No time bank.
setup-no-bank = None

## A server's list of games

lobby-join = Join { $names }
lobby-watch = Watch { $names }
# $levels is like "levels 1 to 3".
lobby-rules-and-levels =
    { $rules ->
        [islands] islands, { $levels }
       *[other] { $rules }, { $levels }
    }
lobby-title = Games
lobby-title-paged = Games: page { $number }
lobby-following = Waiting for the next match...
lobby-looking = Looking...
lobby-empty-press = No game is listed yet. Press N to start one.
lobby-empty = No game is listed yet.
# The words watch, more and new are typed.
lobby-ask =
    { $has_more ->
        [true] Type a number, watch and a number, more for the next page, new to start a game, or Enter to look again.
       *[false] Type a number, watch and a number, new to start a game, or Enter to look again.
    }
lobby-last-page = This is the last page.
lobby-nothing-to-pick = There is no game to pick.
lobby-next-match = Waiting for the next match.
lobby-here = Games here
lobby-empty-start = None yet. Start one!
lobby-more = More games
lobby-gone = No longer in the list.
search-waited = The search waited until you were back.

## Hosting, and who can use an invite

where-friend = Where is your friend?
where-class = Where are they?
where-here = Here
where-here-about = On the same Wi-Fi or network.
where-far = Far away
where-far-about = Anywhere, by a link over the internet.
hosting-no-tunnel-port = The tunnel cannot have a port
hosting-no-port = This computer does not let the game open a port
hosting-port-in-use = Port { $port } is in use, so close the other game or program that has it and try again.
hosting-cannot-listen = This computer cannot listen on { $address } ({ $why }), so try another address.
invite-copied-perhaps = The link is copied, if your terminal lets programs copy.
invite-this-computer = This invite works on this computer only.
invite-this-network = This invite works on this network only.
invite-anywhere = The link works anywhere.
tunnel-dialling = Getting its link...
tunnel-temporary = This link will not last.
tunnel-send-again = An earlier link has stopped working, so send this one to anyone who had it.
# $why is a whole sentence.
tunnel-trouble =
    { $had_link ->
        [true] The internet link is down. { $why } Dialling again...
       *[false] There is no internet link. { $why } Dialling again...
    }
tunnel-up = The internet link is up: { $link }
# --internet is a flag, and stays as it is.
invite-same-network = This link works only on the same Wi-Fi or network. For someone far away, the host starts the game with --internet.
invite-code = Game code
invite-link = Link to this game
invite-copied = The link is copied.
invite-not-copied = Copy the link from its box.
invite-send = Send it
invite-not-sent = The link could not be sent. Copy it instead.
invite-qr = QR code of the link for players

## The connection, and leaving a game

connection-stopped = The server has stopped. The game is saved, and will resume when it is back.
connection-other-store = This is not the server that holds the game. Was it started from another folder? Waiting for the right one...
connection-no-host = The host is not there yet. Still trying...
connection-lost = The connection is lost. Trying again...
connection-lost-clock = The connection is lost, and the clock may still be running. Trying again...
connection-lost-claim = The connection is lost. After a minute the win can be claimed. Trying again...
connection-lost-safe = The connection is lost. The game is safe. Trying again...
# $why is a whole sentence.
connection-retrying = { $why } Trying again...
connection-needed-to-resign = You can give up once the connection is back.
leaving-host-of-moved = You are the host, so the game stops on every device. Resume in the menu brings it back.
leaving-rematch = The rematch will be called off.
leaving-bot = A game against your bot is not kept, so leaving ends it.
leaving-invite = The game will be called off, and its invite will stop working.
leaving-unsaved = This game could not be saved, so you may not be able to come back to it.
leaving-clock = The clock keeps running, so you may lose the match while you are away.
leaving-claim = Resume in the menu brings you back. After a minute the other player may claim the win.
leaving-host = You are the host, so the match pauses for everyone. Resume in the menu brings it back.
leaving-saved = The game is saved. Resume in the menu brings it back.
connection-no-server = The server is not there yet. Still trying...

## Saved games

saved-title = Resume a game
saved-tip = A game may have ended since you left.
saved-unreadable = A game that cannot be read
saving-elsewhere = This game is saved in another folder. { $why }
saving-impossible = This game cannot be saved, so it ends if you leave. { $why }
saving-in-use = Another window has this game's files open, so close it and try again.
saving-disk-silent = { $folder }: the disk does not answer
saving-stuck = This game waits, as it cannot be saved: the disk is full or stuck, or the game's folder is gone.
saving-replaced = Your saved game cannot be opened, so this is a new one. { $why }
saving-failed =
    { $is_tournament ->
        [true] This tournament cannot be saved on this computer: { $why }.
       *[false] This game cannot be saved on this computer: { $why }.
    }
saved-untitled = A tournament
saved-results = The results of { $title } ({ $code })
saved-as-organiser = { $title }, as its organiser ({ $code })
saved-as-player = { $title }, as a player ({ $code })
# $terms is like "4 numbers from 1 to 6".
saved-mastermind = Mastermind, { $terms } ({ $code })
saved-match = { $name } against { $opponent } ({ $code })
saved-waiting = { $name }, waiting for a friend ({ $code })
saved-your-turn = Your turn
# What follows "Your turn" on a card. $left is like "2 days left".
saved-awaiting =
    { $has_limit ->
        [true] { $left }, against { $opponent } ({ $code })
       *[false] against { $opponent } ({ $code })
    }
saved-forget-question = Forget this game?
saved-forget-cost = You cannot come back to it.
saved-resume = Resume { $game }
own-games = Your games
own-games-all =
    { $count ->
        [one] Your { $count } game
       *[other] All your { $count } games
    }
own-last-game = Your last game
own-level = At level { $level }
own-unfinished = Unfinished
own-nobody = Nobody has come yet
own-turn-to-agree =
    { $is_you ->
        [true] Your turn to say yes
       *[false] { $name }'s turn to say yes
    }
own-score = Level { $level }, { $own }–{ $other }
own-against = Against { $opponent }
own-game-with-code = { $title }, game { $code }
own-remove-question = Remove this game?
# $title is a game's or a tournament's, and $cost is a whole sentence.
own-cost = { $title }. { $cost }
answer-remove = Yes, remove
own-damaged = It is damaged, or needs a newer page.
own-see = See it
own-try = Try it
own-go-on = Go on
own-expired = Expired, and deleted
own-elsewhere = Not on this server
own-unreadable = Cannot be read
own-invitation = An invitation
own-waiting = Waiting for a friend
own-tournaments = Your tournaments
own-older-tournaments = Older tournaments
own-role =
    { $role ->
        [organiser] You organise it.
       *[player] You entered.
    } Code { $code }
organiser-forget-cost = Only a copy of your own link can bring the controls back.
own-forget-places = Nobody who entered it on this device can come back to their place.
own-forget-tournament = Forget this tournament?
answer-forget = Yes, forget it
own-open = Open
own-open-as =
    { $role ->
        [organiser] Open: { $title }, as organiser
       *[player] Open: { $title }, as player
    }
own-forget-as =
    { $role ->
        [organiser] Forget: { $title }, as organiser
       *[player] Forget: { $title }, as player
    }

## Past games

past-unreadable = Cannot be read: { $file }
# How a game ended for its player, alone in a column.
past-won = Won
past-lost = Lost
past-drew = Drew
past-foul = (NOT FAIR) { $summary }
past-mastermind = Mastermind, { $terms }
past-against = against { $opponent }
past-players = { $first } against { $second }
# In these, $players is like "against Bo" or "Ada against Bo".
past-no-result = No result can be read, { $players }
past-score = { $own } to { $other } { $players }
past-called-off = Called off, { $players }
past-loser =
    { $is_you ->
        [true] { $how ->
            [resigned] You gave up
            [timeout] You ran out of time
           *[forfeit] You stayed away
        }
       *[false] { $how ->
            [resigned] { $name } gave up
            [timeout] { $name } ran out of time
           *[forfeit] { $name } stayed away
        }
    }
past-totals =
    { $is_part ->
        [true] { $won } won, { $lost } lost, { $drawn } drawn of the last { $most }
       *[false] { $won } won, { $lost } lost, { $drawn } drawn
    }
past-ending =
    { $ending ->
        [won] You won.
        [lost] You lost.
        [drawn] A draw.
        [unplayed] Called off before it began.
       *[over] It is over.
    }
past-in-tournament = In a tournament
# A button that plays a game back.
past-replay = Replay

## Tournaments: setting one up

tournament-name = Tournament
tournament-which-game = Which game will everyone play?
contest-islands-about = Sail, block and guard. Skill decides.
contest-classic-about = Throw a six to sail. Anyone can win.
contest-mastermind-about = A race to find the most codes.
tournament-how-long = How long? The time runs once you start it.
# The game of 1962, or Mastermind with four numbers from 1 to 6.
contest-classic = Classic
# The title of a tournament whose organiser typed none.
common-title-usual =
    { $game ->
        [islands] Islands tournament
        [classic] Classic tournament
       *[mastermind] Mastermind tournament
    }
tournament-new = New tournament
tournament-title = Title
# The number of minutes follows.
tournament-lasts = Lasts
tournament-each-game = Each game
# The length of each game.
tournament-short = Short
tournament-long = Long
tournament-make = Make the tournament

## Tournaments: the way in

tournament-race-rules = Players are paired again and again until the time is up. A win is 2 points and a draw 1. Ties go to more levels won, and then to whoever's opponents have more points.
tournament-code-rules = In Mastermind, each player finds codes of their own until the time is up. A code is 1 point. Ties go to fewer guesses on the codes found, and then to more guesses tried on the others.
tournament-nobody-yet = Nobody has entered yet.
door-closed = The door is closed to new players.
door-open = The door is open to new players.
tournament-codes = codes of { $terms }
# $levels is like "levels 1 to 3", and $bank is like 3:00.
tournament-levels-and-bank = { $levels }, { $bank } each for a match
door-too-late = Time is up, so a new player would get no game.
door-invite = The invite is { $invite }
door-link = In a browser, open { $link }
# $length is like "15 minutes", and $terms is like "level 6, first to reach the strait".
tournament-welcome = { $title }: { $length } of { $terms }.
pass-malformed = A pass has ten letters and digits, and no vowel. Check yours, and try again.
# $terms is like "Level 6, first to reach the strait".
contest-race = { $terms }. A win is 2 points, and a draw 1.
contest-code = Mastermind with { $terms }. Each code found is 1 point.
door-controls = Open the controls
door-ended = This tournament has ended.
door-made-up = Only the organiser will see it. You will play under a made-up name.
door-enter = Enter the tournament
door-someone-else = Someone else?
# A pass is a secret code that gives a player their place back.
pass-offer = I have a pass
pass-label = Your pass
# "It" is the pass.
pass-use = Use it
door-go-on =
    { $is_named ->
        [true] Go on as { $name }
       *[false] Go on as before
    }
door-see-result =
    { $is_named ->
        [true] See your result as { $name }
       *[false] See your result as before
    }
door-no-controls = This browser does not have the controls. Open the organiser's own link.

## Tournaments: how it stands

# These four go beside a game, and must be short. $left is like 4:59.
caption-playing = Tournament: { $left } left
caption-paused = Tournament paused
caption-closing = Finish within { $left }!
caption-over = Tournament over
tournament-calling = Calling the tournament...
tournament-offline = The connection is lost. The points are safe. Trying again...
tournament-waiting = The tournament has not started yet.
tournament-playing = The tournament is under way.
common-title-rehearsal = Rehearsal: { $title }
rehearsal-waiting = This is a rehearsal. The pretend children wait for the start.
rehearsal-playing = The rehearsal is under way.
tournament-paused = The tournament is paused. The clocks stand still, and no new game begins.
# $length is like "2 minutes".
tournament-longer = The tournament is { $length } longer.
tournament-closing = Time is up. The last games have a little longer to finish.
tournament-no-winner = The tournament is over, and nobody scored.
tournament-winner = The tournament is over. { $name } wins!
tournament-winners = The tournament is over. { $names } share first place!
tournament-many-winners = The tournament is over, and first place is shared.
tournament-gone = That tournament is no longer on its server.
# $state is a whole sentence, and $left is like 4:59.
tournament-state-and-time = { $state } { $left } left.
news-entered = { $name } is in.
news-renamed =
    { $is_named ->
        [true] { $old } is now { $name }.
       *[false] A player is now { $name }.
    }
news-scored =
    { $points ->
        [one] { $name } has { $points } point, and is { $place }.
       *[other] { $name } has { $points } points, and is { $place }.
    }
news-removed =
    { $is_named ->
        [true] { $name } was removed.
       *[false] A player was removed.
    }
live-none = No game is in play just now.
live-guess = { $first }, turn { $turn }: { $exact } in place, { $misplaced } in the wrong place.
live-new-code = { $first } has a new code.
# $a and $b are the two players' chances to win.
live-chances = The chances: { $first } { $a }%, { $second } { $b }%.
live-players = { $first } plays { $second }.
timer-finished = Finished
timer-waiting = Not started
timer-playing = Time left
timer-closing = Time is up. Last games
caption-clocks-stopped = Paused: the clocks stand still
caption-time-up = Time is up
tournament-making = Making the tournament…

## Tournaments: a player

player-rank =
    { $is_over ->
        [true] { $is_shared ->
            [true] You finished joint { $place } of { $entrants }
           *[false] You finished { $place } of { $entrants }
        }
       *[false] { $is_shared ->
            [true] You are joint { $place } of { $entrants }
           *[false] You are { $place } of { $entrants }
        }
    }, with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
player-leaving = You keep your points. Resume in the menu brings you back.
player-away = You seem to be away, so you get no game until you press Enter.
player-in = You are in. Your first game comes when the organiser starts.
player-next-code-in =
    { $seconds ->
        [one] Your next code comes in { $seconds } second.
       *[other] Your next code comes in { $seconds } seconds.
    }
player-next-code = Your next code is coming.
player-unpaired = Waiting for someone to play. Your game starts by itself.
player-game-paused = The tournament is paused. The clocks stand still, and this game still counts.
player-game-resumed = The tournament goes on.
player-game-closing = Time is up. This game counts if it ends soon.
player-removed = The organiser has removed you from the tournament.
player-place-gone = Your place is no longer here, or has moved to another device. Ask the organiser.
player-game-cut-short = The tournament ended during your game, so that game does not count.
player-place-kept = This server does not have your tournament, and may have been started from another folder. Your place is kept: Resume in the menu tries again, or forgets it.
player-replaced = Your place in the tournament was opened somewhere else, and goes on there. Unless the organiser has given it a pass, Resume in the menu takes it back.
player-dead-link = That link or pass leads to no place in the tournament. Check it, or ask the organiser for a pass.
player-renamed = The organiser has changed your name to { $name }.
player-game-here = Your next game is here.
player-name = You play as { $name }.
tournament-leave-question = Leave the tournament?
player-someone-else = Someone else on this device
player-elsewhere = Your place has moved to another tab or device, and you play on there.
player-missed = Are you there? You get no game until you go on.
player-no-more-codes = Time will be up before your next code.
player-no-game = You finished no game.
player-last-uncounted = Your last game was not played to its end, so it did not count.
player-last-found = You found your last code.
player-last-missed = You did not find your last code.
player-last-game =
    { $points ->
        [0] You lost your last game.
        [1] You drew your last game.
       *[2] You won your last game.
    }
player-last-game-against =
    { $points ->
        [0] You lost your last game against { $opponent }.
        [1] You drew your last game against { $opponent }.
       *[2] You won your last game against { $opponent }.
    }
player-watch = Watch a game
player-stop-watching = Stop watching
player-puzzle = Solve a puzzle
player-gain =
    { $points ->
        [one] +{ $points } point.
       *[other] +{ $points } points.
    }
player-going-on = Going on in { $seconds }…
player-there = Are you there?
player-name-now = Your name here is now { $name }.
player-unsaved = This browser cannot save your place, so keep this page open.
player-last-foul = Your last game was not fair. { $why }

## Tournaments: the standings

standings-title = Standings
standings-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
standings-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
standings-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
standings-record =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } from { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
# A player who is not connected.
standings-away = away
# A place in the standings. Other messages take it as $place.
standings-ordinal =
    { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }st
        [two] { $rank }nd
        [few] { $rank }rd
       *[other] { $rank }th
    }
# $facts is a list, like "4 points from 3 games, 2 levels".
standings-row = { $place }: { $name }, { $facts }.
# The headings of columns are at most 8 columns wide.
standings-points-heading = points
tiebreak-levels-heading = levels
# The points of a player's opponents.
tiebreak-opponents-heading = opp.
tiebreak-guesses-heading = guesses
tiebreak-tries-heading = tries
# Levels won.
tiebreak-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
tiebreak-opponents =
    { $count ->
        [one] opponents with { $count } point
       *[other] opponents with { $count } points
    }
# The same in at most 12 columns. The number comes first, where it cannot be cut.
tiebreak-opponents-brief = { $count } opp. pts
tiebreak-guesses =
    { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
# Guesses at codes that were not found.
tiebreak-tries =
    { $count ->
        [one] { $count } other try
       *[other] { $count } other tries
    }
tiebreak-code-order = Ties go to fewer guesses on codes found, then to more guesses tried on others.
tiebreak-race-order =
    { $has_levels ->
        [true] Ties go to more levels won, then to the player whose opponents have more points.
       *[false] Ties go to the player whose opponents have more points.
    }
# A screen reader says it after the number.
standings-points-unit =
    { $points ->
        [one] point
       *[other] points
    }

## Tournaments: the organiser

organiser-offline = That can be done once the connection is back.
organiser-help = The first screen is fit for a projector. The list of players is not: it shows the names that they gave, and your own link. For a projector of its own, run missile-crisis watch with the invite.
organiser-link-about = It brings the controls back, in a browser or with missile-crisis join. Whoever has it can run the tournament, so keep it off the projector.
organiser-end-question = End the tournament?
organiser-end-cost = Games in play will not count, and it cannot be started again.
organiser-remove-question = Remove { $name }?
organiser-remove-cost = They leave the standings, and lose a game that is in play.
organiser-dismiss-question = Send the pretend class away?
organiser-dismiss-cost = They leave the standings. Once a rehearsal has started, a real class needs a new tournament.
organiser-names-question = Make up names?
organiser-names-cost = Everyone gets a name such as Brave Otter. You still see who is who.
organiser-give-back-question = Give { $name } their place back?
organiser-leaving-unsaved = The results and your report are not all saved. Resume in the menu brings them back.
organiser-leaving-links = You are the host, so the links stop working. What you have saved stays.
organiser-leaving-host = You are the host, so it stops for everyone. Resume in the menu brings it back.
organiser-leaving = It goes on without you. Resume in the menu brings the controls back.
organiser-pass-in-doubt = The connection was lost before the place was given back, so do that again.
organiser-rename = Rename
organiser-rename-question = What should this player be called?
organiser-rename-tip = Ctrl-U erases the old name.
organiser-start = Start the tournament
organiser-save = Save the results
organiser-players = Players
organiser-players-tip = This list is for you, and not for the projector.
organiser-link = Your own link
organiser-unsaved = This browser cannot remember the controls, so copy your own link.
# It stands before a tournament's code. At most 6 letters.
tournament-code = Code
organiser-add-time = Add 2 minutes
organiser-close-door = Close the door
organiser-open-door = Open the door
organiser-names = Make up names
organiser-names-done = Names made up
organiser-players-link = Link for players
organiser-end = End the tournament
organiser-projector = Open the projector
organiser-projector-tip = Open the projector to show the code. Players appear here as they enter.
organiser-search = Find a name
organiser-not-found = Nobody has that name.
organiser-entered-as = entered as { $name }
organiser-change = Change
organiser-change-player = Change { $name }
answer-no = No
organiser-end-yes = Yes, end it
organiser-names-yes = Yes, make them up
organiser-dismiss-yes = Yes, send them away
organiser-remove-open = They can enter afresh while the door is open.
organiser-give-back-effect = You get a pass with which they go on, with their points, on another device. Their old device is shut out.
organiser-give-back-yes = Yes, make a pass
organiser-pass = Pass for { $name }
organiser-pass-warning = Show it to this player only.
# It names the button pass-offer.
organiser-pass-how = They scan it, or choose “I have a pass” at the door.
organiser-pass-offline = Keep this open until the connection is back.
organiser-forget-question = Forget the controls?
organiser-forget-yes = Yes, forget them
organiser-new-name = New name
organiser-remove = Remove
organiser-give-back = Give their place back on another device
organiser-link-warning = It brings these controls back on any device. Whoever has it can run the tournament, so keep it from the class.
organiser-link-label = Organiser's link
organiser-forget = Forget it on this device
rehearsal-start = Rehearse with a pretend class
# Start is the button terms-start.
rehearsal-advice =
    This is a rehearsal with pretend children. { $is_waiting ->
        [true] Choose Start to see them play.
       *[false] For a real class, make a new tournament.
    }
rehearsal-dismiss = Send the pretend class away

## Tournaments: the projector

live-turn = turn { $turn }
projector-get-ready = Get ready!
projector-address = Go to this address, and give the code:
projector-link = Open the link. The code is:
tournament-paused-title = Paused
# No game is in play just now. It is in large letters.
projector-stand-by = Stand by
projector-join-at = Join at { $link }
projector-stopped = The timer has stopped.
projector-scan = Scan to join
# The address follows, on the next line.
projector-scan-or-go = Scan, or go to
projector-some-players =
    { $entrants ->
        [one] { $entrants } player
       *[other] { $entrants } players
    }, of whom { $shown } are shown
projector-first = Who will be first?
# More players than the standings show.
projector-more = And { $count } more.

## Tournaments: the results

results-not-sent = The server did not send the results, so try again.
results-no-answer = The server did not answer.
# The arguments are the names of files.
results-saved = The results are in { $sheet } and your report is { $report }.
results-without-report = The results are in { $sheet } but your report is not saved. { $why }
results-records = The records are in { $folder }.
results-lack-records = The folder { $folder } lacks { $missing } of the records.
results-not-written = The results cannot be saved in { $file }: { $why }.
podium-end = The end
# To all the players of a tournament.
podium-cheer = Well done!
# It ends a list of names.
standings-more = and { $count } more
results-download-report = Download your report
results-report-about = A workbook of how each child played, with the names that they gave.
results-reviewing = Reviewing the games. This can take up to a minute…
results-downloaded = Look in your downloads for { $file }
results-button = Results and reviews
podium-title = Podium
podium-empty = Nobody scored a point.
# A code that a player did not find, and one that they did.
results-missed = Missed
results-found = Found
# $outcome is Won, Lost or Drew. It must be short.
results-against = { $outcome } v { $opponent }
results-title = Results
results-fetching = Fetching the results…
results-tip = Choose a game for its review, or ► for its replay.
results-rest = The spreadsheet has the rest.
results-download = Download for a spreadsheet
results-replay = Replay game { $code }

## Tournaments: typed commands, whose words stay in English here

commands-for-anyone = standings lists the players, time says what is left, invite gives the link, watch turns a live game on or off, board shows that game, and quit leaves.
commands-for-players = lesson teaches missiles and puzzle gives today's puzzle, until your next game begins. move gives a private link for another device.
commands-for-organiser = start, pause, resume and end run the tournament, and add 5 gives 5 more minutes. rename Ada to Bo and remove Ada act on one player, pass Ada gives them their place back on another device, and names makes up a name for everyone. close and open are for the door. save writes the results, your report on each child and the games' records. rehearse fills an empty tournament with pretend children, and dismiss sends them away. key gives your own link, which is a secret.
commands-watching-on = Watching is on.
commands-watching-off = Watching is off.
commands-no-place = You have no place to move.
commands-key = Keep this link to yourself, as it brings the controls back: { $link }
commands-no-game = You have no game just now. Type help for more.
commands-only-watching = You are watching. Type standings, help or quit.
commands-rename-like = Type it like rename Ada to Bo.
commands-unknown = That is not one of the controls. Type help for them.
commands-no-such-player = No player has that name. Type standings to hear them.
commands-no-results = There are no results yet.
commands-after-lesson = Your game starts by itself.
commands-puzzle-waits = The puzzle can wait.
commands-at-end = Type standings to hear them, or save for a spreadsheet and your report.
commands-at-start = Type start when everyone is here, or help.
commands-help = Type help for the controls.
commands-between-games = Between games you can type standings, watch, puzzle or help.
commands-watching = You can type standings, watch or help.
commands-lesson = Type lesson while you wait.
commands-watch-first = Type watch first.
