### Spanish for both Spain and Latin America. Everyone is "tú", and no word gives a player a gender. The past is the simple
### past ("ganaste"). Buttons and typed commands are infinitives or nouns.
###
### ship barco, strait estrecho, harbour puerto, goal meta, square casilla, throw tirar, order orden, sail navegar,
### a move paso, launch lanzar, fire disparar, block bloquear, guard proteger, trap trampa, fuel combustible (tanque or gas on a
### gauge), level nivel, match partida, terms condiciones, time bank reserva, seat asiento, invite invitación, host
### anfitrión, watch ver, the computer la máquina, a computer equipo, review repaso, replay repetición, record registro,
### puzzle reto, streak racha, rating puntuación, voyage travesía, hint pista, talk frases, call off cancelar.
### Mastermind: code clave, guess intento, place lugar, clue dato, coach guía, grid tabla.
### Tournaments: code código, organiser quien organiza, standings clasificación, rank puesto, place lugar, pass pase.

language-name = Español
language-direction = ltr
number-thousands = { "\u00A0" }
number-decimal = { $whole },{ $tenths }
list-comma = { $first }, { $next }
list-and = { $first } y { $last }
list-or =
    { $last ->
        [8] { $first } u { $last }
        [11] { $first } u { $last }
       *[other] { $first } o { $last }
    }
list-sentences = { $first } { $next }
common-direction =
    { $way ->
        [U] arriba
        [D] abajo
        [L] a la izquierda
       *[R] a la derecha
    }
common-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
common-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
common-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
common-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
page-description = Dos barcos, un estrecho. ¿Quién llegará primero?
page-needs-script = Missile Crisis necesita JavaScript y un navegador de 2023 o posterior.
download-no-answer = El servidor no responde.
download-busy = El servidor está ocupado.
download-intercepted = En vez del juego, respondió otra cosa por el camino (HTTP { $status }).
keyboard-enter = Enter
keyboard-space = Espacio
keyboard-escape = Esc
keyboard-delete = Supr
keyboard-tab = Tab
keyboard-home-end = Inicio Fin
keyboard-any = Cualquier tecla
keyboard-arrows-or-letters = ↑↓←→
screen-rows-beyond = { $count } más
screen-too-small = Esta ventana es muy pequeña. Agrándala: en 80 por 24 cabe todo.
screen-help = Ayuda
screen-more = más
