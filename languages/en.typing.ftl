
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
