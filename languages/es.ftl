## The language itself

language-name = Español
language-direction = ltr
