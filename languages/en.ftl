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
