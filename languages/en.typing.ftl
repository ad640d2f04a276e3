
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

typed-words =
    yes: yes
    no: no
    help: help
    quit: quit
    up: up
    down: down
    left: left
    right: right
    rename: rename
