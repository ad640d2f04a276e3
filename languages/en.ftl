### Every sentence that a player, a spectator or a teacher sees, in the terminal, in plain mode and on the page.
### CONTRIBUTING.md says how to add a sentence or a language. Keys are the same letters in every language, and a word
### that is to be typed must be one of `typed-words`.

## The language itself

# What its speakers call it.
language-name = English
# ltr or rtl. A language that runs from right to left is offered only on the page.
language-direction = ltr

## Numbers and lists

# The mark between thousands, as in 1,296.
number-thousands = ,
number-decimal = { $whole }.{ $tenths }
list-comma = { $first }, { $next }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
# Two whole sentences.
list-sentences = { $first } { $next }

## Words that many screens use

# It stands alone, or in a list such as "up, down or left".
common-direction =
    { $way ->
        [U] up
        [D] down
        [L] left
       *[R] right
    }
common-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
common-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
common-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
common-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

## The page before it starts

page-description = Two ships, one strait. Who gets there first?
page-needs-script = Missile Crisis needs JavaScript, in a browser from 2023 or later.
download-no-answer = The server does not answer.
download-busy = The server is busy.
download-intercepted = Something between you and the game answered instead (HTTP { $status }).

## The names of keys

keyboard-enter = Enter
keyboard-space = Space
keyboard-escape = Esc
keyboard-delete = Del
keyboard-tab = Tab
keyboard-home-end = Home End
keyboard-any = Any key
# The letters are keys, which are alike in every language. A translation may give only the arrows.
keyboard-arrows-or-letters = ↑↓←→ or UDLR

## Around every screen of the terminal

# Rows above or below those that a list shows.
screen-rows-beyond = { $count } more
screen-too-small = This window is too small. Make it bigger: 80 by 24 fits it all.
screen-help = Help
# There is more help to scroll to.
screen-more = more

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
# Heads the choice among the games.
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

## Tournaments: typed commands. Their words are those of `typed-words`.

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
# Small labels beside a figure, on a player's card. On a phone, to go, fuel, missiles and won share about 20 letters.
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

## What is good about a turn. "This" is the turn. $ship is the ship that takes it and $other is its rival: A or B.

praise-goal = This reaches the goal.
# $threat is praise-threat.
praise-trap = This sets a trap: now { $threat }.
praise-trap-start = This starts a trap, by closing water in { $other }'s ocean.
praise-closes = This closes water in { $other }'s ocean.
praise-block = This blocks { $other }, who must sail { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } more.
praise-block-twice = This blocks { $other } with two missiles, so { $other } must sail { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } more.
# With $is_second, it follows another sentence on the same turn. $safety is praise-safety.
praise-guard =
    { $is_second ->
        [true] It also guards { $ship }: { $safety }.
       *[false] This guards { $ship }: { $safety }.
    }
praise-guard-start =
    { $is_second ->
        [true] It also starts a guard, by closing water in { $ship }'s own ocean.
       *[false] This starts a guard, by closing water in { $ship }'s own ocean.
    }
praise-closes-own =
    { $is_second ->
        [true] It also closes water in { $ship }'s own ocean.
       *[false] This closes water in { $ship }'s own ocean.
    }
praise-escape = This sails out of danger: { $safety }.
praise-way-round = This goes another way round, so { $ship } has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go.
praise-keeps = This sails on, and keeps { $missiles ->
        [one] { $missiles } missile
       *[other] { $missiles } missiles
    } for later.
praise-shortest = This takes a shortest way, so { $ship } has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go.
# A whole statement that follows a colon. The other message gives its full stop.
praise-threat =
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
# It follows a colon. $threat is praise-threat, which ends in $moves moves if that is not 0. $was is the number of moves before.
praise-safety =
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

## Files that cannot be used. $why comes from the system, or is one of the lower-case clauses here.

file-unreadable = Cannot read { $path }: { $why }.
file-disk-hangs = the disk does not answer
file-fault-in = In { $path }, { $why }.
# In these three, $why is a whole sentence.
file-seat-unused = A saved game cannot be resumed. { $why }
file-progress-unused = Your progress is not used. { $why }
file-settings-unused = Your settings are not used. { $why }
file-progress-unsaved = Your progress cannot be saved: { $why }.
file-settings-unsaved = Your settings cannot be saved in { $path }: { $why }.
# true and false are typed in the file as they are.
file-setting-fault =
    { $fault ->
        [format] The setting { $key } is not 1, so some settings may need a newer Missile Crisis.
        [name] The setting { $key } is not used, as a name is 1 to 24 letters in quotes.
        [servers] The setting { $key } is not used whole, as it must be a list of addresses.
        [switch] The setting { $key } is not used, as it must be true or false.
        [language] The setting { $key } is not used, as the terminal does not have that language.
       *[unknown] The setting { $key } is not used, as this version does not know it.
    } It is in { $path }.

## Why a server cannot be reached. $server is its address.

link-unknown-host = No computer is called { $server }, so check the spelling of the invite.
link-refused = No game is running at { $server }, so check the invite and that the host has started.
link-unreachable = { $server } cannot be reached, so check that you are both on the same network.
link-timed-out = { $server } does not answer, so check the invite, the network and the host's firewall.
link-busy = { $server } is busy or restarting, so try again in a minute.
link-unknown-protocol = What answers at { $server } is not a Missile Crisis server that this version knows, so check the invite.
link-outdated = The server at { $server } is too old for this Missile Crisis, so ask its owner to update it.
link-lost = The connection to { $server } was lost, so check the network and try again.
link-untrusted = Nobody vouches for { $server }, so ask its owner for the certificate and give it with --certificate.
link-wrong-name = The certificate of { $server } is for another name, so check the invite.
link-expired = The certificate of { $server } is out of date, so check this computer's clock and tell its owner.
link-not-encrypted = { $server } offers no encryption that this program knows, so check the start of the invite.
link-only-encrypted = { $server } takes only encrypted connections, so use its https:// link.
link-confined = Only games at { $server } can be reached from here, so if it is one of those, type just its code.
link-this-computer = this computer

## What is wrong with an invite

invite-fault-incomplete = An invite is an address and then a code, like 192.168.1.5/KQ7M2X.
invite-fault-host = That is not a computer's address: it should look like 192.168.1.5 or games.example.org.
invite-fault-port = The port after the colon must be a number from 1 to 65535.
invite-fault-path = The path after the address is not one that a server can have, like /games/.
invite-fault-code = The code after the address is a few letters and digits, like KQ7M2X.
invite-fault-long = That is much too long to be an invite.
invite-fault-token = That organiser's link is not whole, so copy it again.
invite-fault-cut = That private link is not whole, so copy it again.
invite-fault-newer = That private link is of another version, so it needs a newer Missile Crisis.
invite-fault-pass = A pass is 10 letters and digits, like KQ7M2 XB3GK, so check it with the organiser.
invite-fault-stray = No game has the code { $code }. A code never has { $stray } in it, so check it with whoever invited you.
invite-fault-length = No game has the code { $code }. A code has { $whole } letters and digits, not { $length }, so check it with whoever invited you.

## The tunnel that gives a link for the internet. $service is its name, and $said is the last line of its program.

tunnel-own = Your own tunnel
tunnel-disclosure = { $service } carries the game, and can read it.
tunnel-fault-dropped = The line has dropped.
tunnel-fault-own-missing = The program that your tunnel command names is not installed.
tunnel-fault-own-no-address = Your own tunnel has printed no https:// address. Check the tunnel command.
tunnel-fault-own-ended = Your own tunnel ended with "{ $said }". Check the tunnel command.
tunnel-fault-no-ssh = This computer has no ssh program. Install the OpenSSH client.
tunnel-fault-key = The tunnel's key cannot be stored: { $why }.
tunnel-fault-no-address = { $service } gives no address, so it may be down. Try later.
tunnel-fault-unknown = { $service } cannot be found. Check that this computer is online.
tunnel-fault-unreachable = There is no way to { $service }. Check that this computer is online.
tunnel-fault-silent = { $service } does not answer on port 22, which some networks block. Try another, such as a phone's hotspot.
tunnel-fault-refused = { $service } refuses port 22: it is down, or this network blocks it. Try later, or another network.
tunnel-fault-other-key = { $service } has another key than last time, so it is not trusted. Try another network, or delete tunnel/known_hosts in the game's folder.
tunnel-fault-ended = ssh to { $service } ended with "{ $said }". Try later.
tunnel-command-port = a tunnel command needs { "{port}" } where the game's port goes
tunnel-command-quotes = a tunnel command's quotes must come in pairs

## Records, saved games and a kiosk

file-seat-in-use = That game is open in another window.
file-newer = it needs a newer Missile Crisis
kiosk-full = Every place here is taken, so try again in a few minutes.
kiosk-plain = The game will be in lines of text.
kiosk-pass-unknown = That pass is not known here. It may be mistyped, or too old.
kiosk-pass-malformed = A pass is twelve letters and digits, like the one above.
kiosk-no-game = No game was started.
kiosk-replaced = You have come in from another window.
file-cannot-replay = Cannot replay { $path }: { $why }.
file-events-skipped =
    { $more ->
        [0] The event in line { $line } is damaged or too new, so it is skipped.
       *[other] The event in line { $line } and { $more } more are damaged or too new, so they are skipped.
    }
file-event-out-of-order = The event in line { $line } is out of order, so the record ends before it.
file-record-not-whole = The record is not whole: { $why }.
file-seat-unforgotten = That game cannot be forgotten: { $why }.
file-review-needs-whole = Only a whole record can be reviewed. { $why }
# BEGIN CERTIFICATE is in the file as it is.
file-certificate-empty = { $path } holds no certificate: it should have a line with BEGIN CERTIFICATE.
file-certificate-unreadable = The certificate { $path } cannot be read: { $why }.
puzzle-date-not-out = The puzzle of { $date } is not out yet.
puzzle-misnamed = A puzzle is a date, like 2026-12-25, or a grade from 1 to 7 and a number, like 3-17.
kiosk-welcome =
    Welcome to Missile Crisis.

    Your pass is { $pass }
    Note it down, and keep it to yourself. It brings you back to your games.
    For a screen reader, type plain first.
kiosk-question = Press Enter to start, or type the pass of an earlier visit.
kiosk-goodbye = Goodbye.
# $time is like 30m.
kiosk-idle = No key was pressed for { $time }.
# $reason is a whole sentence.
kiosk-come-back = { $reason } To come back to your games, use your pass: { $pass }

## What a key does, in the terminal's bottom line. These must be short.

key-a-minute-more = a minute more
key-accept = accept
key-aim = aim
key-answer = answer
key-at-one-sitting = at one sitting
key-auto = auto
key-back = back
key-by-days = by days
key-by-move = by move
key-call-off = call off
key-change = change
key-choose = choose
key-claim-the-win = claim the win
key-close = close
key-close-door = close door
key-coach = coach
key-compare = compare
key-copy-the-link = copy the link
key-cross-out = cross out
key-done = done
key-end = end
key-ends = ends
key-fill-in = fill in
key-follow = follow
key-forget = forget
key-game = game
key-give-back = give back
key-give-up = give up
key-go = go
key-go-back = go back
key-go-on = go on
key-grid = grid
key-guess = guess
key-hear-talk = hear talk
key-help = help
key-hide-it = hide it
key-hint = hint
key-how-to-play = how to play
key-in-every-place = in every place
key-invite-only = invite only
key-last = last
key-launch = launch
key-leave-at-once = leave at once
key-link-as-text = link as text
key-list-it-for-anyone = list it for anyone
key-look-at-this-turn = look at this turn
key-make-up-names = make up names
key-menu = menu
key-merge-a-file = merge a file
key-missile = missile
key-move = move
key-new-game = new game
key-next = next
key-next-game = next game
key-next-puzzle = next puzzle
key-next-turn = next turn
key-no = no
key-off-on = off, on
key-open = open
key-open-door = open door
key-other-device = other device
key-other-game = other game
key-other-servers = other servers
key-page = page
key-pause = pause
# Starts a match.
key-play = play
key-play-again = play again
# Sets a replay going.
key-play-back = play
key-play-here-again = play here again
key-play-on = play on
key-play-the-computer = play the computer
key-players = players
key-put-away = put away
key-puzzle = puzzle
key-qr-code = QR code
key-quit = quit
key-rehearse = rehearse
key-remove = remove
key-rename = rename
key-resume = resume
key-review = review
key-row = row
key-rub-out = rub out
key-sail = sail
key-save-the-results = save the results
key-save-to-a-file = save to a file
key-scroll = scroll
key-send-away = send away
key-share = share
key-silence-talk = silence talk
key-skip-the-lesson = skip the lesson
key-standings = standings
key-start = start
key-step = step
key-stop = stop
key-switch-game = switch game
key-take-back = take back
key-take-it-back = take it back
key-talk = talk
key-throw = throw
key-try-again = try again
key-undo = undo
key-voyage = voyage
key-watch = watch
key-yes = yes
key-your-link = your link

## What to type instead. Words to type are those of `typed-words`.

mistyped-levels = Levels go from 1 to 10, so type something like 1-3, or 4 for one level.
mistyped-goal = The goal is strait or crossing.
mistyped-strength = The computer is easy, normal, hard or expert.
mistyped-square = Give a row and a column, like launch 5 4, or type targets.
mistyped-clock = A clock is from 1 to 3600 seconds, or 0 for none.
mistyped-bank = A bank is up to 7200 seconds, like 180 or 3m, or 0 for none.
mistyped-days = A turn can have from 1 to 14 days, or 0 for none.
mistyped-difficulty = The difficulty is from 1 to 10, or classic.
mistyped-levels-reversed = The lower level comes first, so type { $lower }-{ $higher }.
mistyped-rules = The rules are { $names }.
mistyped-minutes = Give a whole number of minutes, from 1 to { $most }.

## Questions in plain mode. $question is a whole sentence.

question-help = Answer the question and press Enter, or type quit to leave.
question-leave = Leave?
question-yes-or-no = Type yes or no.
question-with-usual = { $question } Enter for { $usual }.
question-to-confirm = { $question } Yes or no?

## Commands in plain mode

# Each line has a word that plain mode reads, and then the words that stand for it in this language, with commas between.
# A sentence names the first. English always works too, so none may be another of these English words, nor a single letter
# that English uses: U, D, L, R, Y, N, B, C, S, M or X. The words for and, to and in may be letters, as they never open a line.
# Accents are optional for whoever types.
typed-words =
    yes: yes
    no: no
    help: help
    quit: quit
    plain: plain
    more: more
    forget: forget
    new: new
    watch: watch
    resume: resume
    save: save
    merge: merge
    and: and
    islands: islands
    missiles: missiles
    classic: classic
    strait: strait
    crossing: crossing
    easy: easy
    normal: normal
    hard: hard
    expert: expert
    difficulty: difficulty
    levels: levels
    to: to
    clock: clock
    bank: bank
    seconds: seconds
    minutes: minutes
    day: day
    days: days
    off: off
    lesson: lesson
    computer: computer
    switch: switch
    list: list
    unlist: unlist
    cancel: cancel
    sail: sail
    up: up
    down: down
    left: left
    right: right
    throw: throw
    launch: launch
    auto: auto
    hint: hint
    board: board
    where: where
    look: look
    targets: targets
    aim: aim
    row: row
    column: column
    say: say
    mute: mute
    resign: resign
    claim: claim
    move: move
    back: back
    withdraw: withdraw
    again: again
    next: next
    review: review
    skip: skip
    answer: answer
    play: play
    play worse: play worse
    stop: stop
    coach: coach
    cross: cross
    in: in
    grid: grid
    fill: fill
    standings: standings
    time: time
    invite: invite
    puzzle: puzzle
    key: key
    start: start
    pause: pause
    close: close
    open: open
    rehearse: rehearse
    dismiss: dismiss
    end: end
    names: names
    add: add
    remove: remove
    pass: pass
    rename: rename

## The organiser's workbook. Children, Games and Notes name its sheets, in at most 31 letters. The notes name its columns.

workbook-out-of-guesses = Ran out of guesses.
workbook-gave-up = Gave up.
workbook-unfinished = Did not finish.
workbook-note-names = Name is what the child typed, with a number after it if it was taken. Shown as is what the class saw. A child who was removed has no rows, and as an opponent is called Player and a number.
workbook-note-record = The game's code. It ends the game's link, and names its file in the games folder that a terminal saves.
workbook-note-race-quality = From 0 to 100: how near the child's turns came to the best that the computer finds, whatever the dice did. Turns with more at stake count for more. The weakest computer captain gets about 40, and the strongest 100. It is empty when too few choices mattered.
workbook-note-race-roughness = One game's figure is off by about 12, and that of four games by about 6. So take children within 10 of each other as alike. It is a way to start a conversation, and not a mark.
workbook-note-idea = The idea that lost the child most over all their games. The tip is in words for the child.
workbook-note-race-points = A win is 2 and a draw is 1. Luck counts in them, so the ranks and the quality can disagree.
workbook-note-code-quality = From 0 to 100: the share of guesses, after each code's first, that fitted all the clues so far.
workbook-note-code-roughness = A code has only a few guesses, so one slip can move its figure by 20 or more. It is not a mark.
workbook-note-clue = A guess that could not have been the code, given the earlier pegs. It is usually a slip, but a strong player may make one on purpose, to learn more.
workbook-note-code-points = Each code that was found is 1 point.
workbook-rehearsal = This was a rehearsal with pretend children.
workbook-not-ended = The tournament had not ended.
workbook-no-game = No game was finished.
workbook-left-out = Not every game could be reviewed: see Games reviewed. All count in the points.
workbook-rough = Quality is from 0 to 100, and rough for a few games: see Notes.
workbook-no-quality = Too few choices mattered to give anyone a quality.
workbook-names = Names
workbook-record = Record
workbook-quality = Quality
workbook-how-rough-it-is = How rough it is
workbook-most-missed-idea = Most missed idea
workbook-points = Points
workbook-against-a-clue = Against a clue
workbook-about = About
workbook-what-it-means = What it means
workbook-children = Children
workbook-notes = Notes
workbook-name = Name
workbook-shown-as = Shown as
workbook-turns-judged = Turns judged
workbook-rank = Rank
workbook-games-reviewed = Games reviewed
workbook-tip = Tip
workbook-opponent = Opponent
workbook-first-guess-against-a-clue = First guess against a clue
workbook-costliest-mistake = Costliest mistake
workbook-result = Result
workbook-how-it-went = How it went
workbook-not-reviewed = Not reviewed.
workbook-none-was-found = None was found.
workbook-cut-short = Each child's list stops at game { $last }.
workbook-code-found = Found the code on guess { $row }.
workbook-against-clue = Guess { $row } ({ $guess }) could not be the code, as guess { $earlier_row } ({ $earlier }) had { $exact } in place and { $misplaced } elsewhere.
workbook-clue-idea = Use every clue
workbook-clue-tip = Before you guess, pretend that your guess is the code. Would each earlier row have got its pegs?
# Heads the number of each of a child's games.
workbook-game = Game
