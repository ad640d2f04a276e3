### Spanish for both Spain and Latin America. Everyone is "tú", and no word gives a player a gender. The past is the simple
### past ("ganaste"). Buttons and typed commands are infinitives or nouns.
###
### ship barco, strait estrecho, harbour puerto, goal meta, square casilla, throw tirar, order orden, sail navegar,
### a move paso, launch lanzar, fire disparar, block bloquear, guard proteger, trap trampa, fuel combustible (comb. on a
### gauge), level nivel, match partida, terms condiciones, time bank reserva, seat asiento, invite invitación, host
### anfitrión, watch ver, the computer la máquina, a computer equipo, review repaso, replay repetición, record registro,
### puzzle reto, streak racha, rating puntuación, voyage travesía, hint pista, talk frases, call off cancelar.
### Mastermind: code clave, guess intento, place lugar, clue dato, coach guía, grid tabla.
### Tournaments: code código, organiser quien organiza, standings clasificación, rank puesto, place lugar, pass pase.

## The language itself

language-name = Español
language-direction = ltr

## Numbers and lists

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

## Words that many screens use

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

## The page before it starts

page-description = Dos barcos, un estrecho. ¿Quién llegará primero?
page-needs-script = Missile Crisis necesita JavaScript y un navegador de 2023 o posterior.
download-no-answer = El servidor no responde.
download-busy = El servidor está ocupado.
download-intercepted = En vez del juego, respondió otra cosa por el camino (HTTP { $status }).

## The names of keys

keyboard-enter = Enter
keyboard-space = Espacio
keyboard-escape = Esc
keyboard-delete = Supr
keyboard-tab = Tab
keyboard-home-end = Inicio Fin
keyboard-any = Cualquier tecla
keyboard-arrows-or-letters = ↑↓←→

## Around every screen of the terminal

screen-rows-beyond = { $count } más
screen-too-small = Esta ventana es muy pequeña. Agrándala: en 80 por 24 cabe todo.
screen-help = Ayuda
screen-more = más

## The menu

game-islands = Islas
game-islands-about = Siempre un mar nuevo. Navega, bloquea y protege.
game-classic = Clásico 1962
game-classic-about = Saca un seis para navegar. Gana la suerte.
menu-host = Invitar
menu-host-about = Crea una partida e invita a alguien.
menu-join = Unirse
menu-join-about = Juega con quien te dio una invitación.
menu-watch = Ver
menu-watch-about = Mira una partida de otras personas.
game-mastermind = Mastermind
game-mastermind-about = Descubre la clave oculta.
menu-demo = Demo
menu-demo-about = Mira jugar a dos máquinas, ahora mismo.
menu-computer = Contra la máquina
menu-computer-about = No necesita red.
menu-computer-captains = Una partida, o diez capitanes.
menu-keyboard = Dos en un teclado
menu-keyboard-about = Juega por turnos con quien está contigo.
menu-quick = Partida rápida
menu-quick-about = Juega con quien espere en un servidor.
menu-find = Buscar partida
menu-find-about = Las partidas de un servidor, para jugar o ver.
menu-server = Crear en un servidor
menu-server-about = Invita desde un servidor que no se apaga.
menu-name = Cambiar nombre
menu-name-about = Elige cómo te llaman los demás.
menu-name-current = Los demás te ven como { $name }.
menu-quit = Salir
menu-quit-about = Cierra Missile Crisis.
menu-resume = Continuar
menu-resume-about = Vuelve a una partida que dejaste.
menu-past-games = Historial
menu-past-games-about = Vuelve a ver una partida, o repásala.
menu-voyage = La travesía
menu-voyage-about = Vence a diez capitanes en Islas, uno a uno.
menu-puzzle = Reto de hoy
menu-puzzle-about = Encuentra el mejor turno.
menu-lesson = Cómo jugar
menu-lesson-about = Aprende Islas en un minuto.
menu-progress = Progreso
menu-progress-about = Tu puntuación, tus estrellas y tus marcas.
menu-settings = Ajustes
menu-settings-about = Nombre, idioma, campana y ratón.
menu-tournament = Crear un torneo
menu-tournament-about = Un enlace para toda la clase.
menu-endless = Retos sin fin
menu-endless-about = Todos los que quieras.
menu-endless-rating = Todos los que quieras. Tu puntuación: { $rating }.
menu-past-puzzles = Retos pasados
menu-past-puzzles-about = El reto de otro día.
menu-friend = Con alguien
menu-friend-about = A tu lado, o muy lejos.
menu-watching-about = A dos máquinas, o a otras personas.
menu-puzzles = Retos
menu-puzzles-about = El de hoy, y todos los que quieras.
menu-more = Más
menu-more-about = Historial, lección, progreso.
menu-puzzle-solved =
    ¡Resuelto! Tu racha es de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
menu-puzzle-streak =
    Mantén tu racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.

## The page's first screen

home-progress = Progreso y repasos
home-strength = Fuerza y reglas
home-friend = Nueva partida
home-quick-about = Con quien esté aquí
home-voyage-about = Vence a los capitanes
home-voyage-beaten =
    { $beaten ->
        [one] { $beaten } capitán vencido
       *[other] { $beaten } capitanes vencidos
    }
home-pair = Dos en una pantalla
home-pair-about = Por turnos
home-tournament-about = Para toda la clase
home-watch-about = Lo mejor en vivo
home-puzzle = Reto del día
home-puzzle-tomorrow = Mañana hay otro
home-puzzle-solved = Resuelto. Racha: { $streak }
home-puzzle-new = ¡Nuevo! Racha: { $streak }
home-puzzles-about = A tu medida
home-by-invitation = Aquí se juega con invitación. Abre el enlace que te enviaron o escribe su código.
storage-blocked = Este navegador no guarda tus partidas ni tu progreso, y se perderán al cerrar la página. Su almacenamiento está bloqueado o lleno.
page-close = Cerrar
page-back = Volver
page-reload = Recargar
page-try-again = Reintentar
page-loading = Cargando…

## Settings

settings-tip = Cada cambio se guarda al momento.
settings-pass = Tu pase es { $pass }
settings-throws = Tiradas automáticas
settings-throws-about = El dado se tira solo.
settings-animations = Animaciones
settings-animations-about = Dados, barcos y misiles se mueven.
settings-bell = Campana
settings-bell-about = Suena si llega alguien o si te toca.
settings-mouse = Ratón
settings-mouse-about = Clic para elegir. Si no, marca texto.
settings-mute = Ocultar frases
settings-mute-about = No verás lo que dicen los demás.
settings-on = sí
settings-off = no
language-setting = Idioma
language-of-system = El idioma del sistema
language-of-browser = El idioma del navegador
language-chosen = Ahora el idioma es { $name }.
language-needs-cookies = Este navegador bloquea las cookies y no puede recordar un idioma. Permítelas o cambia el idioma del navegador.
settings-sound = Sonido

## Lists in the menu

menu-heading = Missile Crisis. El menú:
menu-game =
    { $is_chosen ->
        [true] { $title }: { $about } Es el juego elegido.
       *[false] { $title }: { $about } Escribe { $word } para elegirlo.
    }
pick-row = { $title }: { $about }
pick-heading = { $title }:
menu-unknown = El menú no tiene ese número ni esa palabra.
menu-ask = Escribe un número.
menu-type-resume = { $game }. Escribe continuar.
pick-ask =
    { $may_forget ->
        [true] { $has_more ->
            [true] Escribe un número, olvidar y un número, más para ver las anteriores, o Enter para volver.
           *[false] Escribe un número, olvidar y un número, o Enter para volver.
        }
       *[false] { $has_more ->
            [true] Escribe un número, más para ver lo anterior, o Enter para volver.
           *[false] Escribe un número, o Enter para volver.
        }
    }
pick-out-of-range = Los números van del 1 al { $last }.
pick-not-saved = Eso no es una partida guardada.
working-title = Un momento
pick-empty = Aquí todavía no hay nada.

## Names, invites and servers

ask-name = ¿Cómo te llamas?
ask-pair-usual = Enter para { $names }.
ask-invite-like = Escribe la invitación, como { $example }.
ask-server-known = Ya usaste { $servers }.
ask-server-address = Escribe la dirección del servidor.
full-watch-it = Esa partida está completa. ¿Quieres verla?
full-use-watch = Esa partida está completa, pero `watch` con la misma invitación la muestra.
full-question = ¿Ver esta partida?
full-reason = Ya tiene a todos sus jugadores.
ask-name-title = ¡Hola!
ask-name-skip = O pulsa Enter, y serás Grumete.
ask-pair-skip = O pulsa Enter, y juegan { $names }.
ask-invite-title = ¡A bordo!
ask-invite = Escribe la invitación
ask-invite-example = Sale en la pantalla del anfitrión, como { $example }
ask-server-title = ¡A zarpar!
ask-server = ¿Qué servidor?
ask-server-example = Su dirección, como games.example.org
ask-file-save = Guardar
ask-file-merge = Combinar
ask-file-tip = Ctrl-U borra el nombre. Puedes arrastrar un archivo aquí.
ask-too-long = Eso es muy largo y no cabe aquí.
ask-done = Aceptar
ask-code = ¿Un código?
ask-code-find = Buscar
address-unknown = No hay nada en esta dirección.
address-advice = Un código tiene seis letras y cifras, sin vocales. Revisa el tuyo y prueba otra vez.
ask-name-label = Tu nombre

## Setting up a game

strength-easy = Fácil
strength-easy-about = Una partida para aprender.
strength-normal = Normal
strength-normal-about = Una partida igualada.
strength-hard = Difícil
strength-hard-about = Una partida donde los errores se pagan.
strength-expert = Experta
strength-expert-about = Una partida contra la mejor de todas.
strength-last = La última vez elegiste { $strength }.
ask-difficulty = ¿Qué dificultad, del 1 al 10, o clásico?
ask-levels = ¿Qué niveles, del 1 al 10?
difficulty-question = ¿Qué dificultad quieres?
difficulty-best = récord { $turns }
setup-game = Juego
setup-play = Jugar
setup-together = A la vez, ahora
setup-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } por turno
setup-days-about = Cada cual juega su turno cuando puede. Quien se pasa del plazo pierde la partida.
setup-together-about = O por días, si no coinciden los horarios.
setup-who-joins = Quién puede unirse
setup-who-watches = Quién puede ver
setup-friends = Amigos
setup-friends-about = Solo quien tenga tu enlace.
setup-anyone = Cualquiera
setup-anyone-about = Saldrá en la lista de partidas.
setup-strength = Fuerza
setup-terms-next = Después eliges los niveles y los relojes.
setup-difficulty = Dificultad
setup-code =
    Descubre { $terms } en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
setup-best =
    Tu récord: { $best ->
        [one] { $best } turno
       *[other] { $best } turnos
    }.
setup-first-player = Juega primero
setup-second-player = Juega después
setup-pair-about = El marcador sigue sumando con cada revancha.
setup-go = ¡Vamos!
setup-no-bank = No

## A server's list of games

lobby-join = Jugar con { $names }
lobby-watch = Ver a { $names }
lobby-rules-and-levels =
    { $rules ->
        [islands] islas, { $levels }
        [classic] clásico, { $levels }
        [missiles] misiles, { $levels }
       *[other] { $rules }, { $levels }
    }
lobby-title = Partidas
lobby-title-paged = Partidas: página { $number }
lobby-following = Esperando la próxima partida...
lobby-looking = Buscando...
lobby-empty-press = Aún no hay partidas en la lista. Pulsa N para crear una.
lobby-empty = Aún no hay partidas en la lista.
lobby-ask =
    { $has_more ->
        [true] Escribe un número, ver y un número, más para otra página, nueva para crear una partida, o Enter para buscar otra vez.
       *[false] Escribe un número, ver y un número, nueva para crear una partida, o Enter para buscar otra vez.
    }
lobby-last-page = Esta es la última página.
lobby-nothing-to-pick = No hay ninguna partida que elegir.
lobby-next-match = Esperando la próxima partida.
lobby-here = Partidas de aquí
lobby-empty-start = Aún no hay. ¡Crea una!
lobby-more = Más partidas
lobby-gone = Ya no está en la lista.
search-waited = La búsqueda esperó a que volvieras.

## Hosting, and who can use an invite

where-friend = ¿Dónde está tu rival?
where-class = ¿Dónde están?
where-here = Aquí
where-here-about = En el mismo wifi o la misma red.
where-far = Lejos
where-far-about = Donde sea, con un enlace por internet.
hosting-no-tunnel-port = El túnel no consigue un puerto
hosting-no-port = Este equipo no deja que el juego abra un puerto
hosting-port-in-use = El puerto { $port } está en uso. Cierra el otro juego o programa que lo tiene y prueba otra vez.
hosting-cannot-listen = Este equipo no puede escuchar en { $address } ({ $why }). Prueba otra dirección.
invite-copied-perhaps = Enlace copiado, si tu terminal deja copiar a los programas.
invite-this-computer = Esta invitación solo sirve en este equipo.
invite-this-network = Esta invitación solo sirve en esta red.
invite-anywhere = El enlace sirve en todas partes.
tunnel-dialling = Pidiendo el enlace...
tunnel-temporary = Este enlace no durará.
tunnel-send-again = Un enlace anterior dejó de servir. Envía este a quien lo tuviera.
tunnel-trouble =
    { $had_link ->
        [true] Se cayó el enlace de internet.
       *[false] No hay enlace de internet.
    } { $why } Llamando otra vez...
tunnel-up = El enlace de internet está listo: { $link }
invite-same-network = Este enlace solo sirve en el mismo wifi o la misma red. Para alguien que está lejos, el anfitrión inicia el juego con --internet.
invite-code = Código de la partida
invite-link = Enlace a esta partida
invite-copied = Enlace copiado.
invite-not-copied = Copia el enlace de su recuadro.
invite-send = Enviarlo
invite-not-sent = No se pudo enviar el enlace. Prueba a copiarlo.
invite-qr = Código QR del enlace para jugar

## The connection, and leaving a game

connection-stopped = El servidor se detuvo. La partida está guardada y seguirá cuando vuelva.
connection-other-store = Este no es el servidor que tiene la partida. ¿Se inició desde otra carpeta? Esperando al correcto...
connection-no-host = El anfitrión aún no está. Seguimos probando...
connection-lost = Se perdió la conexión. Reintentando...
connection-lost-clock = Se perdió la conexión, y el reloj quizá sigue corriendo. Reintentando...
connection-lost-claim = Se perdió la conexión. En un minuto se puede reclamar la victoria. Reintentando...
connection-lost-safe = Se perdió la conexión. La partida está a salvo. Reintentando...
connection-retrying = { $why } Reintentando...
connection-needed-to-resign = Podrás rendirte cuando vuelva la conexión.
leaving-host-of-moved = La partida vive en este equipo, así que se detiene en todos. Recupérala con Continuar, en el menú.
leaving-rematch = La revancha se cancelará.
leaving-bot = Una partida contra tu bot no se guarda: si sales, se acaba.
leaving-invite = La partida se cancelará y su invitación dejará de servir.
leaving-unsaved = Esta partida no se pudo guardar, así que quizá no puedas volver a ella.
leaving-clock = El reloj sigue corriendo, así que puedes perder la partida mientras no estás.
leaving-claim = Puedes volver con Continuar, en el menú. En un minuto tu rival podrá reclamar la victoria.
leaving-host = La partida vive en este equipo, así que se pausa para todos. Recupérala con Continuar, en el menú.
leaving-saved = La partida está guardada. Recupérala con Continuar, en el menú.
connection-no-server = El servidor aún no está. Seguimos probando...

## Saved games

saved-title = Continuar una partida
saved-tip = Alguna partida pudo terminar desde que te fuiste.
saved-unreadable = Una partida que no se puede leer
saving-elsewhere = Esta partida se guarda en otra carpeta. { $why }
saving-impossible = Esta partida no se puede guardar: si sales, se acaba. { $why }
saving-in-use = Otra ventana tiene abiertos los archivos de esta partida. Ciérrala y prueba otra vez.
saving-disk-silent = { $folder }: el disco no responde
saving-stuck = La partida espera, porque no se puede guardar: el disco está lleno o atascado, o falta la carpeta del juego.
saving-replaced = Tu partida guardada no se puede abrir, así que esta es nueva. { $why }
saving-failed =
    { $is_tournament ->
        [true] No se puede guardar este torneo en este equipo: { $why }.
       *[false] No se puede guardar esta partida en este equipo: { $why }.
    }
saved-untitled = Un torneo
saved-results = Resultados de { $title } ({ $code })
saved-as-organiser = { $title }, lo organizas tú ({ $code })
saved-as-player = { $title }, juegas tú ({ $code })
saved-mastermind = Mastermind, { $terms } ({ $code })
saved-match = { $name } contra { $opponent } ({ $code })
saved-waiting = { $name }, esperando rival ({ $code })
saved-your-turn = Te toca
saved-awaiting =
    { $has_limit ->
        [true] { $left }, con { $opponent } ({ $code })
       *[false] contra { $opponent } ({ $code })
    }
saved-forget-question = ¿Olvidar esta partida?
saved-forget-cost = No podrás volver a ella.
saved-resume = Continuar: { $game }
own-games = Tus partidas
own-games-all =
    { $count ->
        [one] Tienes { $count } partida
       *[other] Tus { $count } partidas
    }
own-last-game = Tu última partida
own-level = En el nivel { $level }
own-unfinished = Sin terminar
own-nobody = Aún no ha llegado nadie
own-turn-to-agree =
    { $is_you ->
        [true] Te toca aceptar
       *[false] Le toca aceptar a { $name }
    }
own-score = Nivel { $level }, { $own }–{ $other }
own-against = Contra { $opponent }
own-game-with-code = { $title }, partida { $code }
own-remove-question = ¿Quitar esta partida?
own-cost = { $title }. { $cost }
answer-remove = Sí, quitar
own-damaged = Tiene daños o necesita una página más nueva.
own-see = Ver
own-try = Probar
own-go-on = Seguir
own-expired = Caducó y se borró
own-elsewhere = No está en este servidor
own-unreadable = No se puede leer
own-invitation = Una invitación
own-waiting = Esperando rival
own-tournaments = Tus torneos
own-older-tournaments = Torneos anteriores
own-role =
    { $role ->
        [organiser] Lo organizas tú.
       *[player] Participas.
    } Código { $code }
organiser-forget-cost = Solo podrás recuperar los controles con una copia de tu propio enlace.
own-forget-places = Nadie que haya entrado desde este dispositivo podrá volver a su lugar.
own-forget-tournament = ¿Olvidar este torneo?
answer-forget = Sí, olvidar
own-open = Abrir
own-open-as =
    { $role ->
        [organiser] Abrir: { $title }, para organizar
       *[player] Abrir: { $title }, para jugar
    }
own-forget-as =
    { $role ->
        [organiser] Olvidar: { $title }, que organizas
       *[player] Olvidar: { $title }, donde juegas
    }

## Past games

past-unreadable = No se puede leer: { $file }
past-won = Victoria
past-lost = Derrota
past-drew = Empate
past-foul = (JUEGO SUCIO) { $summary }
past-mastermind = Mastermind, { $terms }
past-against = contra { $opponent }
past-players = { $first } contra { $second }
past-no-result = Resultado ilegible, { $players }
past-score = { $own } a { $other }, { $players }
past-called-off = Cancelada, { $players }
past-loser =
    { $is_you ->
        [true] { $how ->
            [resigned] Te rendiste
            [timeout] Te quedaste sin tiempo
           *[forfeit] No volviste
        }
       *[false] { $how ->
            [resigned] { $name } se rindió
            [timeout] { $name } se quedó sin tiempo
           *[forfeit] { $name } no volvió
        }
    }
past-totals =
    { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] { $lost } perdida
       *[other] { $lost } perdidas
    }, { $is_part ->
        [true] { $drawn ->
            [one] { $drawn } empate
           *[other] { $drawn } empates
        } en las últimas { $most }
       *[false] { $drawn ->
            [one] { $drawn } empate
           *[other] { $drawn } empates
        }
    }
past-ending =
    { $ending ->
        [won] Ganaste.
        [lost] Perdiste.
        [drawn] Empate.
        [unplayed] Se canceló antes de empezar.
       *[over] Ya terminó.
    }
past-in-tournament = En un torneo
past-replay = Repetición

## Tournaments: setting one up

tournament-name = Torneo
tournament-which-game = ¿A qué van a jugar todos?
contest-islands-about = Navega, bloquea y protege. Gana el ingenio.
contest-classic-about = Saca un seis y navega. Gana cualquiera.
contest-mastermind-about = A ver quién descubre más claves.
tournament-how-long = ¿Cuánto dura? El tiempo corre desde que lo empiezas.
contest-classic = Clásico
common-title-usual =
    { $game ->
        [islands] Torneo de Islas
        [classic] Torneo clásico
       *[mastermind] Torneo de Mastermind
    }
tournament-new = Nuevo torneo
tournament-title = Título
tournament-lasts = Duración
tournament-each-game = Cada partida
tournament-short = Corta
tournament-long = Larga
tournament-make = Crear el torneo

## Tournaments: the way in

tournament-race-rules = Se forman parejas una y otra vez hasta que se acaba el tiempo. Ganar da 2 puntos y empatar, 1. A igualdad de puntos, va delante quien ganó más niveles, y luego quien tuvo rivales con más puntos.
tournament-code-rules = En Mastermind, cada cual descubre sus propias claves hasta que se acaba el tiempo. Cada clave da 1 punto. A igualdad de puntos, va delante quien usó menos intentos en las descubiertas, y luego quien hizo más en las otras.
tournament-nobody-yet = Aún no ha entrado nadie.
door-closed = La puerta está cerrada: no entra nadie más.
door-open = La puerta está abierta: aún se puede entrar.
tournament-codes = claves de { $terms }
tournament-levels-and-bank = { $levels }, { $bank } por persona y partida
door-too-late = Se acabó el tiempo, y quien entre ahora ya no jugará.
door-invite = La invitación es { $invite }
door-link = En un navegador, abre { $link }
tournament-welcome = { $title }: { $length }; { $terms }.
pass-malformed = Un pase tiene diez letras y cifras, sin vocales. Revisa el tuyo y prueba otra vez.
contest-race = { $terms }. Ganar da 2 puntos y empatar, 1.
contest-code = Mastermind con { $terms }. Cada clave descubierta da 1 punto.
door-controls = Abrir los controles
door-ended = Este torneo ya terminó.
door-made-up = Solo lo verá quien organiza. Jugarás con un nombre inventado.
door-enter = Entrar al torneo
door-someone-else = ¿Eres otra persona?
pass-offer = Tengo un pase
pass-label = Tu pase
pass-use = Usarlo
door-go-on =
    { $is_named ->
        [true] Seguir como { $name }
       *[false] Seguir como antes
    }
door-see-result =
    { $is_named ->
        [true] Ver tu resultado como { $name }
       *[false] Ver tu resultado de antes
    }
door-no-controls = Este navegador no tiene los controles. Abre el enlace de organización.

## Tournaments: how it stands

caption-playing = Torneo: quedan { $left }
caption-paused = Torneo en pausa
caption-closing = ¡Termina en { $left }!
caption-over = Fin del torneo
tournament-calling = Llamando al torneo...
tournament-offline = Se perdió la conexión. Los puntos están a salvo. Reintentando...
tournament-waiting = El torneo aún no ha empezado.
tournament-playing = El torneo está en marcha.
common-title-rehearsal = Ensayo: { $title }
rehearsal-waiting = Esto es un ensayo. La clase de prueba espera a que empiece.
rehearsal-playing = El ensayo está en marcha.
tournament-paused = El torneo está en pausa. Los relojes se paran y no empiezan más partidas.
tournament-longer = El torneo dura { $length } más.
tournament-closing = Se acabó el tiempo. Las últimas partidas tienen un poco más para terminar.
tournament-no-winner = Terminó el torneo, y nadie sumó puntos.
tournament-winner = Terminó el torneo. ¡Gana { $name }!
tournament-winners = Terminó el torneo. ¡{ $names } comparten el primer puesto!
tournament-many-winners = Terminó el torneo, con empate en el primer puesto.
tournament-gone = Ese torneo ya no está en su servidor.
tournament-state-and-time = { $state } Quedan { $left }.
news-entered = Entró { $name }.
news-renamed =
    { $is_named ->
        [true] { $old } ahora se llama { $name }.
       *[false] Alguien ahora se llama { $name }.
    }
news-scored =
    { $name } tiene { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }. Su puesto: { $place }.
news-removed =
    { $is_named ->
        [true] Se quitó a { $name } del torneo.
       *[false] Se quitó a alguien del torneo.
    }
live-none = Ahora no hay ninguna partida en juego.
live-guess = { $first }, turno { $turn }: { $exact } en su lugar, { $misplaced } en otro lugar.
live-new-code = { $first } tiene una clave nueva.
live-chances = Probabilidades: { $first } { $a }%, { $second } { $b }%.
live-players = { $first } juega contra { $second }.
timer-finished = Terminado
timer-waiting = Sin empezar
timer-playing = Quedan
timer-closing = ¡Tiempo! Últimas partidas
caption-clocks-stopped = En pausa: relojes parados
caption-time-up = Se acabó el tiempo
tournament-making = Creando el torneo…

## Tournaments: a player

player-rank =
    { $is_over ->
        [true] Tu puesto final
       *[false] Tu puesto
    }: { $is_shared ->
        [true] { $place } (compartido)
       *[false] { $place }
    } de { $entrants }, con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
player-leaving = Conservas tus puntos. Puedes volver con Continuar, en el menú.
player-away = Parece que no estás, así que no tendrás partida hasta que pulses Enter.
player-in = Ya estás dentro. Jugarás cuando empiece el torneo.
player-next-code-in =
    Tu próxima clave llega en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
player-next-code = Ya viene tu próxima clave.
player-unpaired = Esperando rival. Tu partida empezará sola.
player-game-paused = El torneo está en pausa. Los relojes se paran, y esta partida sigue contando.
player-game-resumed = El torneo continúa.
player-game-closing = Se acabó el tiempo. Esta partida cuenta si termina pronto.
player-removed = Quien organiza te quitó del torneo.
player-place-gone = Tu lugar ya no está aquí, o pasó a otro dispositivo. Pregunta a quien organiza.
player-game-cut-short = El torneo terminó durante tu partida, así que esa no cuenta.
player-place-kept = Este servidor no tiene tu torneo; quizá se inició desde otra carpeta. Conservas tu lugar: con Continuar, en el menú, puedes reintentarlo u olvidarlo.
player-replaced = Tu lugar en el torneo se abrió en otra parte y sigue allí. Si quien organiza no le dio un pase, lo recuperas con Continuar, en el menú.
player-dead-link = Ese enlace o pase no lleva a ningún lugar del torneo. Revísalo o pide un pase a quien organiza.
player-renamed = Quien organiza cambió tu nombre a { $name }.
player-game-here = Ya llegó tu próxima partida.
player-name = Juegas como { $name }.
tournament-leave-question = ¿Salir del torneo?
player-someone-else = Otra persona en este dispositivo
player-elsewhere = Tu lugar pasó a otra pestaña u otro dispositivo, y sigues jugando allí.
player-missed = ¿Estás ahí? No tendrás partida hasta que sigas.
player-no-more-codes = El tiempo se acabará antes de tu próxima clave.
player-no-game = No terminaste ninguna partida.
player-last-uncounted = Tu última partida no se jugó hasta el final, así que no contó.
player-last-found = Descubriste tu última clave.
player-last-missed = No descubriste tu última clave.
player-last-game =
    { $points ->
        [0] Perdiste tu última partida.
        [1] Empataste tu última partida.
       *[2] Ganaste tu última partida.
    }
player-last-game-against =
    { $points ->
        [0] Perdiste tu última partida contra { $opponent }.
        [1] Empataste tu última partida con { $opponent }.
       *[2] Ganaste tu última partida contra { $opponent }.
    }
player-watch = Ver una partida
player-stop-watching = Dejar de ver
player-puzzle = Resolver un reto
player-gain =
    { $points ->
        [one] +{ $points } punto.
       *[other] +{ $points } puntos.
    }
player-going-on = Seguimos en { $seconds }…
player-there = ¿Estás ahí?
player-name-now = Ahora aquí te llamas { $name }.
player-unsaved = Este navegador no puede guardar tu lugar, así que no cierres esta página.
player-last-foul = Tu última partida no fue limpia. { $why }

## Tournaments: the standings

standings-title = Clasificación
standings-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
standings-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
standings-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
standings-record =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
standings-away = ausente
standings-ordinal = { $rank }º
standings-row = { $place }: { $name }, { $facts }.
standings-points-heading = puntos
tiebreak-levels-heading = niveles
tiebreak-opponents-heading = rivales
tiebreak-guesses-heading = intentos
tiebreak-tries-heading = otros
tiebreak-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
tiebreak-opponents =
    rivales con { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
tiebreak-opponents-brief = { $count } de rivales
tiebreak-guesses =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
tiebreak-tries =
    { $count ->
        [one] { $count } intento más
       *[other] { $count } intentos más
    }
tiebreak-code-order = Desempate: menos intentos en las claves descubiertas; luego, más en las otras.
tiebreak-race-order =
    { $has_levels ->
        [true] Desempate: más niveles ganados; luego, rivales con más puntos.
       *[false] Desempate: quien tuvo rivales con más puntos.
    }
standings-points-unit =
    { $points ->
        [one] punto
       *[other] puntos
    }

## Tournaments: the organiser

organiser-offline = Podrás hacerlo cuando vuelva la conexión.
organiser-help = La primera pantalla sirve para un proyector. La lista de jugadores no: muestra los nombres que dieron y tu propio enlace. Para un proyector aparte, ejecuta missile-crisis watch con la invitación.
organiser-link-about = Recupera los controles, en un navegador o con missile-crisis join. Quien lo tenga puede dirigir el torneo, así que no lo proyectes.
organiser-end-question = ¿Terminar el torneo?
organiser-end-cost = Las partidas en juego no contarán, y no se podrá volver a empezar.
organiser-remove-question = ¿Quitar a { $name }?
organiser-remove-cost = Sale de la clasificación y, si está jugando, pierde esa partida.
organiser-dismiss-question = ¿Despedir a la clase de prueba?
organiser-dismiss-cost = Sale de la clasificación. Si el ensayo ya empezó, una clase de verdad necesita otro torneo.
organiser-names-question = ¿Inventar nombres?
organiser-names-cost = Cada cual recibe un nombre como Nutria Valiente. Tú sigues viendo quién es quién.
organiser-give-back-question = ¿Devolver su lugar a { $name }?
organiser-leaving-unsaved = Falta guardar parte de los resultados y tu informe. Recupéralos con Continuar, en el menú.
organiser-leaving-links = El torneo vive en este equipo, así que los enlaces dejarán de servir. Lo que guardaste se queda.
organiser-leaving-host = El torneo vive en este equipo, así que se detiene para todos. Recupéralo con Continuar, en el menú.
organiser-leaving = El torneo sigue sin ti. Recupera los controles con Continuar, en el menú.
organiser-pass-in-doubt = Se perdió la conexión antes de devolver el lugar. Hazlo otra vez.
organiser-rename = Renombrar
organiser-rename-question = ¿Qué nombre le pones?
organiser-rename-tip = Ctrl-U borra el nombre anterior.
organiser-start = Empezar el torneo
organiser-save = Guardar los resultados
organiser-players = Jugadores
organiser-players-tip = Esta lista es para ti, no para el proyector.
organiser-link = Tu propio enlace
organiser-unsaved = Este navegador no puede recordar los controles, así que copia tu propio enlace.
tournament-code = Código
organiser-add-time = Añadir 2 minutos
organiser-close-door = Cerrar la puerta
organiser-open-door = Abrir la puerta
organiser-names = Inventar nombres
organiser-names-done = Nombres inventados
organiser-players-link = Enlace para jugar
organiser-end = Terminar el torneo
organiser-projector = Abrir el proyector
organiser-projector-tip = Abre el proyector para mostrar el código. Los jugadores aparecen aquí al entrar.
organiser-search = Buscar un nombre
organiser-not-found = Nadie tiene ese nombre.
organiser-entered-as = entró como { $name }
organiser-change = Cambiar
organiser-change-player = Cambiar: { $name }
answer-no = No
organiser-end-yes = Sí, terminar
organiser-names-yes = Sí, inventarlos
organiser-dismiss-yes = Sí, despedirla
organiser-remove-open = Puede entrar de nuevo mientras la puerta esté abierta.
organiser-give-back-effect = Recibes un pase con el que sigue, con sus puntos, en otro dispositivo. El anterior queda fuera.
organiser-give-back-yes = Sí, crear un pase
organiser-pass = Pase para { $name }
organiser-pass-warning = Muéstralo solo a esta persona.
organiser-pass-how = Puede escanearlo, o elegir «Tengo un pase» en la puerta.
organiser-pass-offline = No cierres esto hasta que vuelva la conexión.
organiser-forget-question = ¿Olvidar los controles?
organiser-forget-yes = Sí, olvidarlos
organiser-new-name = Nuevo nombre
organiser-remove = Quitar
organiser-give-back = Devolverle su lugar en otro dispositivo
organiser-link-warning = Recupera estos controles en cualquier dispositivo. Quien lo tenga puede dirigir el torneo, así que no lo muestres a la clase.
organiser-link-label = Enlace de organización
organiser-forget = Olvidarlo en este dispositivo
rehearsal-start = Ensayar con una clase de prueba
rehearsal-advice =
    Esto es un ensayo con una clase de prueba. { $is_waiting ->
        [true] Elige Empezar para verla jugar.
       *[false] Para una clase de verdad, crea otro torneo.
    }
rehearsal-dismiss = Despedir a la clase de prueba

## Tournaments: the projector

live-turn = turno { $turn }
projector-get-ready = ¡Prepárate!
projector-address = Ve a esta dirección y escribe el código:
projector-link = Abre el enlace. El código es:
tournament-paused-title = En pausa
projector-stand-by = Ya viene
projector-join-at = Únete en { $link }
projector-stopped = El reloj está parado.
projector-scan = Escanea y únete
projector-scan-or-go = Escanea, o ve a
projector-some-players =
    { $entrants ->
        [one] { $entrants } jugador
       *[other] { $entrants } jugadores
    }; se muestran { $shown }
projector-first = ¿Quién llegará primero?
projector-more = Y { $count } más.

## Tournaments: the results

results-not-sent = El servidor no envió los resultados. Prueba otra vez.
results-no-answer = El servidor no respondió.
results-saved = Los resultados están en { $sheet } y tu informe es { $report }.
results-without-report = Los resultados están en { $sheet } pero tu informe no se guardó. { $why }
results-records = Los registros están en { $folder }.
results-lack-records = Registros que faltan en la carpeta { $folder }: { $missing }.
results-not-written = No se pueden guardar los resultados en { $file }: { $why }.
podium-end = Fin
podium-cheer = ¡Bien hecho!
standings-more = y { $count } más
results-download-report = Descargar tu informe
results-report-about = Una hoja de cálculo de cómo jugó cada estudiante, con los nombres que dieron.
results-reviewing = Repasando las partidas. Puede tardar hasta un minuto…
results-downloaded = Busca en tus descargas { $file }
results-button = Resultados y repasos
podium-title = Podio
podium-empty = Nadie sumó puntos.
results-missed = Fallada
results-found = Acertada
results-against = { $outcome } ante { $opponent }
results-title = Resultados
results-fetching = Buscando los resultados…
results-tip = Elige una partida para ver su repaso, o ► para su repetición.
results-rest = El resto está en la hoja de cálculo.
results-download = Descargar hoja de cálculo
results-replay = Repetición de la partida { $code }

## Tournaments: typed commands

commands-for-anyone = clasificación lista a los jugadores, tiempo dice cuánto queda, invitación da el enlace, ver activa o desactiva una partida en vivo, tablero muestra esa partida y salir te saca.
commands-for-players = lección enseña los misiles y reto da el reto de hoy, hasta que empiece tu próxima partida. trasladar da un enlace privado para otro dispositivo.
commands-for-organiser = empezar, pausa, continuar y terminar dirigen el torneo, y añadir 5 da 5 minutos más. renombrar Ada a Bo y quitar Ada actúan sobre una persona, pase Ada le devuelve su lugar en otro dispositivo, y nombres inventa un nombre para cada cual. cerrar y abrir son para la puerta. guardar escribe los resultados, tu informe de cada estudiante y los registros de las partidas. ensayar llena un torneo vacío con una clase de prueba, y despedir la saca. llave da tu propio enlace, que es secreto.
commands-watching-on = Ahora ves una partida en vivo.
commands-watching-off = Ya no ves partidas en vivo.
commands-no-place = No tienes ningún lugar que trasladar.
commands-key = No compartas este enlace, porque recupera los controles: { $link }
commands-no-game = Ahora no tienes partida. Escribe ayuda para saber más.
commands-only-watching = Solo estás viendo. Escribe clasificación, ayuda o salir.
commands-rename-like = Escríbelo así: renombrar Ada a Bo.
commands-unknown = Ese no es uno de los controles. Escribe ayuda para verlos.
commands-no-such-player = Nadie tiene ese nombre. Escribe clasificación para ver la lista.
commands-no-results = Aún no hay resultados.
commands-after-lesson = Tu partida empezará sola.
commands-puzzle-waits = El reto puede esperar.
commands-at-end = Escribe clasificación para verla, o guardar para una hoja de cálculo y tu informe.
commands-at-start = Escribe empezar cuando estén todos, o ayuda.
commands-help = Escribe ayuda para ver los controles.
commands-between-games = Entre partidas puedes escribir clasificación, ver, reto o ayuda.
commands-watching = Puedes escribir clasificación, ver o ayuda.
commands-lesson = Escribe lección mientras esperas.
commands-watch-first = Primero escribe ver.

## Players

player-unnamed = Jugador { $ship }
player-is-away = { $name } no está.
player-claim-in =
    En { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    } podrás reclamar la victoria.
player-taking-lesson = { $name } está haciendo la lección.
player-arrived = Llegó { $name }.
player-habit = { $name }: { $style }
pair-question = ¿Quiénes juegan? Escribe dos nombres.
pair-incomplete = Escribe los dos nombres, como Ada y Bo.
player-you = { $name } (tú)
player-joined =
    { $is_you ->
        [true] Te uniste.
       *[false] { $name } se unió.
    }
player-is-back = { $name } volvió.
player-has-gone = { $name } se fue.
player-back-from-lesson = { $name } volvió de la lección.
player-new-name = El jugador { $ship } ahora se llama { $name }.
player-connected-again = Volvió la conexión.

## The rules

rules-title =
    { $rules ->
        [missiles] Con misiles
        [islands] Islas
       *[classic] Clásico
    }
rules-name =
    { $rules ->
        [missiles] misiles
        [islands] islas
       *[classic] clásico
    }
rules-brief-classic = El dado se tira por turnos. Con un seis navegas una casilla por el agua: arriba, abajo, a la izquierda o a la derecha. El primer barco que llega a la meta gana el nivel. Quien gana más niveles gana la partida.
rules-brief-missiles = ¡Corre a la meta! Cada tirada te da una o dos órdenes. Con una orden navegas una casilla, o lanzas un misil que cierra una casilla de agua. No puedes dar a un barco, a un puerto ni al estrecho, ni cerrar el último camino de un barco. La primera tirada de un nivel da una orden menos.
rules-brief-islands = Corre a la meta entre islas, que son iguales para los dos. Cada tirada da una o dos órdenes. Con una orden navegas una casilla, o lanzas un misil que cierra una: bloquea al otro barco o protege tu camino. El último camino de un barco no se puede cerrar. Tras 20 pasos se acaba tu combustible, y solo puedes acercarte.
rules-throws = Con 1 o 2: una orden. Con 3, 4, 5 o 6: dos órdenes.
rules-mastermind = La máquina esconde una clave de números, y tienes diez turnos para descubrirla. Un número puede repetirse. Tras cada intento sabrás cuántos números son correctos y están en su lugar, y cuántos son correctos pero van en otro. ¡Pero no sabrás cuáles!
rules-claim = Si esperas un minuto a un rival ausente, puedes reclamar la victoria.
rules-clock =
    El reloj da { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    } para cada tirada o jugada. Quien se queda sin tiempo pierde la partida.
rules-bank = Tu reserva de tiempo baja mientras te toca. Si se agota, pierdes la partida.

## Waiting for a game

waiting-guest-gone = Tu rival se fue. La invitación sigue sirviendo.
waiting-found-listed = Tienes el asiento libre de una partida de la lista.
waiting-host-passed-over = Ese anfitrión no respondió, así que la búsqueda sigue.
waiting-listed = Es pública: cualquiera en este servidor puede unirse o verla.
waiting-also-a-link = También se abre en un navegador.
waiting-other-game = Alguien espera para jugar en modo { $rules }.
newcomer-question = ¿Es tu primera vez?
newcomer-lesson-is-free = Dura un minuto, y la partida te espera.
newcomer-lesson-can-wait = La lección puede esperar.
waiting-getting-ready = Preparando todo...
waiting-calling = Llamando a { $address }...
waiting-finding = Buscando la partida…
waiting-seeking-said = Buscando con quién jugar.
waiting-seeking = Buscando con quién jugar...
waiting-switch-key = Pulsa S para cambiar a ese.
waiting-switch-word = Escribe cambiar para jugar a ese.
waiting-switch-button = Cambiar a { $rules }
waiting-computer-key = Aún no hay nadie. Pulsa C para jugar contra la máquina, o espera.
waiting-computer-word = Aún no hay nadie. Escribe máquina para jugar contra ella, o espera.
waiting-computer-button = Jugar contra la máquina
waiting-for-friend =
    { $is_you ->
        [true] Esperando a que alguien se una.
       *[false] { $name } espera a que alguien se una.
    }
waiting-invites-you = { $name } te invita
waiting-invite-title = Invita a alguien
waiting-send-link = Envía este enlace a tu rival. Se abre en un navegador o con Unirse.
waiting-send-link-title = Envía este enlace a alguien
waiting-tell-friend = Tu rival debe elegir Unirse y escribir:
waiting-or-browser = O abrir esto en un navegador:
waiting-copy-link = Copiar el enlace
waiting-help-key = Pulsa ? para ver la ayuda.
waiting-free-seat = Asiento libre
waiting-take-seat = Ocupar el asiento libre
waiting-or-watch = O quédate aquí para ver la partida.
waiting-you-play = Juegas contra { $name }.
waiting-paired-with = A { $host } le toca con { $guest }.
waiting-about-to-begin = La partida va a empezar…
waiting-resumed = Esta es tu partida guardada, donde la dejaste.
waiting-seat-free-again = La otra persona se fue, y el asiento vuelve a estar libre.
newcomer-type-lesson = Primero escribe lección.
newcomer-invitation = ¿Es tu primera vez? La lección dura un minuto, y la partida te espera.
newcomer-take-lesson = Hacer la lección
demo-no-answer = El servidor de la demo no respondió

## The terms

terms-levels =
    { $count ->
        [1] nivel { $from }
       *[other] niveles { $from } a { $to }
    }
terms-levels-and-rules =
    { $rules ->
        [missiles] { $levels } con misiles
        [islands] { $levels } con islas
       *[classic] { $levels }
    }
terms-first-to =
    { $is_crossing ->
        [true] hasta cruzar el estrecho
       *[false] hasta llegar al estrecho
    }
terms-each-turn = { $time } por turno
terms-each-bank = { $time } de reserva por persona
terms-code =
    { $symbols ->
        [1] { $length ->
            [1] solo el número 1
           *[other] { $length } números del 1 al 1
        }
       *[other] { $length ->
            [one] { $length } número
           *[other] { $length } números
        } del 1 al { $symbols }
    }
terms-code-repeating = { $code }, que pueden repetirse
terms-difficulty = Dificultad { $number }
terms-code-count =
    { $count ->
        [one] { $count } clave
       *[other] { $count } claves
    }

## Choosing the terms

terms-goal =
    { $is_crossing ->
        [true] cruzar el estrecho
       *[false] llegar al estrecho
    }
terms-rematch = Revancha, con los asientos cambiados.
terms-own-ship = Ahora eres { $ship }.
terms-first-level = Primer nivel
terms-last-level = Último nivel
terms-rules-row = Reglas
terms-goal-row = Meta
terms-clock-row = Reloj de turno
terms-bank-row = Reserva
terms-days-row = Días por turno
terms-none = no
terms-short-minutes = { $count } min
terms-short-seconds = { $count } s
terms-accept = Aceptar
terms-start = Empezar
terms-ready = ¡Adelante!
terms-state =
    { $state ->
        [away] ausente
        [lesson] en la lección
        [ready] ¡de acuerdo!
        [other] quiere otras condiciones
        [coming] en camino
       *[choosing] eligiendo
    }
terms-players-choosing = Los jugadores están eligiendo los niveles.
terms-both-choosing = { $host } y { $guest } están eligiendo los niveles.
terms-choose = Elige tu partida.
terms-accept-key = Pulsa Enter para aceptar, o haz cambios con las flechas.
terms-waiting = Esperando a que { $name } acepte.
terms-waiting-by-days = { $name } puede aceptar cuando quiera, aunque te vayas.
terms-start-key = { $name } quiere jugar así. ¡Pulsa Enter para empezar!
terms-wanted =
    { $is_you ->
        [true] Propones: { $terms }.
       *[false] { $name } propone: { $terms }.
    }
terms-do-you = ¿Te parece bien?
terms-offer-key = Con Enter propones lo tuyo.
terms-chosen =
    { $is_you ->
        [true] Elegiste: { $terms }.
       *[false] { $name } eligió: { $terms }.
    }
terms-ship-of = Ahora { $name } es { $ship }.
terms-prompt = ¿Jugar { $terms }? Enter acepta. O escribe otros niveles, como 2-5, o estrecho, cruce, { $rules }.
terms-days-refused = Los días son para jugar contra una persona que está en otra parte.
terms-not-understood = La partida no ha empezado. Enter acepta las condiciones, y ayuda te cuenta más.
terms-new-invite = Son otras condiciones, así que aquí tienes otra invitación.

## What a player did

deed-threw =
    { $is_you ->
        [true] Sacaste un { $die }.
       *[false] { $name } sacó un { $die }.
    }
deed-sailed =
    { $is_you ->
        [true] Fuiste { $direction }.
       *[false] { $name } fue { $direction }.
    }
deed-fired =
    { $is_you ->
        [true] Lanzaste un misil.
       *[false] { $name } lanzó un misil.
    }
deed-won-level =
    { $is_you ->
        [true] ¡Ganaste el nivel { $level }!
       *[false] ¡{ $name } ganó el nivel { $level }!
    }
deed-wins-level =
    { $is_you ->
        [true] ¡Ganas el nivel { $level }!
       *[false] ¡{ $name } gana el nivel { $level }!
    }
deed-threw-orders =
    { $is_you ->
        [true] Sacaste
       *[false] { $name } sacó
    } un { $die }: { $orders ->
        [one] { $orders } orden
       *[other] { $orders } órdenes
    }.
deed-threw-six =
    { $is_you ->
        [true] ¡Sacaste un seis!
       *[false] ¡{ $name } sacó un seis!
    }
deed-no-six =
    { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    } sin un seis.
deed-launched-at =
    { $is_you ->
        [true] Lanzaste un misil y cerraste el agua en { $square }.
       *[false] { $name } lanzó un misil y cerró el agua en { $square }.
    }
deed-sailed-to =
    { $is_you ->
        [true] Fuiste { $direction }, hasta { $square }.
       *[false] { $name } fue { $direction }, hasta { $square }.
    }
deed-level-begins = Empieza el nivel { $level }.
deed-none-yet = Nadie se ha movido aún.

## Whose turn it is

turn-whose =
    { $is_you ->
        [true] Tu turno
       *[false] Turno de { $name }
    }
turn-against = Te toca contra { $name }.
headline-lost = Sin conexión
headline-waiting = Esperando rival
headline-paired = Ya hay rival
headline-agreeing = Eligiendo las condiciones
headline-wins =
    { $is_you ->
        [true] Ganaste
       *[false] Gana { $name }
    }
turn-sailing-home = Ya ningún misil cambia nada: es una carrera a la meta. Navegando por ti...
turn-fuel-low =
    ¡Poco combustible! Tras { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    } más, solo podrás ir por el camino más corto.
turn-fuel-gone = Sin combustible. Aún puedes navegar, pero solo por el camino más corto.
turn-cannot-sail =
    { $has_fuel ->
        [true] Por ahí no hay agua. Ve { $directions }.
       *[false] Sin combustible solo puedes acercarte. Ve { $directions }.
    }
headline-friend-here = Llegó tu rival
headline-rematch = ¿Otra partida?
turn-no-link = Esperando la conexión…
turn-throw-key = Pulsa Espacio para tirar.
turn-first-throw-key = Pulsa Espacio para tirar el dado. Quien empieza tiene una orden como mucho.
turn-space-key = Pulsa Espacio.
turn-click-die = Haz clic en el dado para tirar.
turn-throw =
    { $is_you ->
        [true] Te toca. ¡Tira el dado!
       *[false] { $name }, ¡tira el dado!
    }
turn-throw-word =
    { $is_you ->
        [true] Te toca tirar: Enter, o auto.
       *[false] Tira { $name }: Enter, o auto.
    }
turn-throwing-for =
    { $is_you ->
        [true] Tirando por ti...
       *[false] Tirando por { $name }...
    }
turn-sailing-home-for = Ya ningún misil cambia nada. Navegando por { $name }...
turn-six = ¡Un seis!
turn-orders =
    Tienes { $count ->
        [one] { $count } orden
       *[other] { $count } órdenes
    }{ $has_fuel ->
        [true] { "." }
       *[false] , sin combustible.
    }
turn-going-first = Quien empieza tiene una orden.
turn-sail = Ve { $directions }.
turn-sail-or-key = Ve { $directions }, o lanza (M).
turn-sail-or-missile = Ve { $directions }, o usa un misil.
turn-sail-no-fuel =
    Sin combustible, solo puedes acercarte. { $can_launch ->
        [true] Ve { $directions }, o pulsa M.
       *[false] Ve { $directions }.
    }
turn-may-go = Puedes ir { $directions }.
turn-or-launch = O lanza un misil, como lanzar { $row } { $column }.
turn-teach-order = Con una orden navegas una casilla. O pulsa M y bloquea al otro con un misil.
turn-teach-missile = Un misil cierra el agua para los dos barcos, pero nunca el último camino.
turn-how-to-click =
    { $can_launch ->
        [true] Haz clic junto a tu barco para navegar, o en Misil para apuntar.
       *[false] Haz clic en una casilla junto a tu barco para navegar.
    }
turn-no-missile = Ahora no tienes misiles que lanzar, así que navega.
turn-no-order = Ahora no hay ninguna orden que dar.
turn-other-throws = Le toca tirar a { $name }.
turn-other-orders = { $name } está dando órdenes.
turn-other-six = ¡{ $name } tiene un seis!
turn-still-away = Tu rival aún no vuelve.
turn-claim-key = Pulsa C para reclamar la victoria, o espera.
turn-claim-word = Escribe reclamar para ganar, o espera.
turn-claim-soon =
    En menos de { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    } podrás reclamar la victoria.
turn-banks = Reservas: { $first } { $first_time }, { $second } { $second_time }.
hint-coming = Pensando una pista…
hint-launch-key = Enter lanza aquí.
hint-launch-here = Lanza aquí.
hint-said = Pista: { $order }. { $reason }
hint-shortest = Para el camino más corto, ve { $direction }.
hint-too-soon = Aún no hay ninguna jugada que hacer.
hint-declined = Sin pista, entonces. Aún tienes tu orden.
refusal-no-way =
    { $has_missiles ->
        [true] Por ahí no hay agua abierta. Conservas tu orden: elige otro rumbo.
       *[false] Por ahí no hay agua. Conservas tu seis: elige otro rumbo.
    }

## Aiming a missile

aim-level-over = Este nivel ya terminó.
aim-same-way =
    { $ship } sigue a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
aim-longer-way =
    { $ship } queda a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }, no a { $before }.
aim-how-keys = Apunta con el ratón o las flechas, por encima o por debajo del estrecho.
aim-how-touch = Señala el agua que quieres cerrar y luego lanza.
aim-here = Si lanzas aquí: { $effect }
aim-there = Si lanzas ahí: { $effect }
aim-at = En { $square }: { $effect }
aim-cannot-hit = No puedes disparar a { $square }.
aim-no-missiles = Esta partida no tiene misiles.
aim-cannot-launch = Ahora no puedes lanzar.
aim-targets = Fila { $row }: columna { $columns }.

## Beside the board

side-level = Nivel { $level }
side-level-range = ({ $from } a { $to })
side-threw = { $ship } sacó un { $die }
side-orders-left =
    { $count ->
        [one] { $count } orden
       *[other] { $count } órdenes
    }
side-to-go =
    { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }
side-fuel = comb. { $count }
side-away = ausente { $time }
side-bank = reserva { $time }
side-auto = Tirada automática:
side-on = SÍ
side-series = Partidas A { $first }, B { $second }
side-watching =
    { $count ->
        [one] { $count } mira
       *[other] { $count } miran
    }
side-watching-at = { $count } mirando, en
card-turn = turno
card-bank = reserva
card-throws = tiradas
card-to-go = pasos
card-fuel = comb.
card-missiles =
    { $count ->
        [one] misil
       *[other] misiles
    }
card-levels-won =
    { $count ->
        [one] nivel ganado
       *[other] niveles ganados
    }
card-won = niv.
odds-title = Pronóstico
odds-label =
    { $is_exact ->
        [true] de ganar el nivel
       *[false] de ganar, estimado
    }
odds-label-short =
    { $is_exact ->
        [true] de ganar
       *[false] estimado
    }
odds-said =
    { $is_exact ->
        [true] { $name } tiene un { $chance }% de probabilidad.
       *[false] { $name } tiene cerca de un { $chance }% de probabilidad.
    }
odds-graph = La probabilidad de { $name } empezó en el { $first }%, y ha ido del { $least }% al { $most }%.
odds-none = Aún no hay pronóstico.
card-you = (tú)

## The board in words

board-square = la fila { $row }, columna { $column }
board-guess = { $code }: { $exact } en su lugar, { $misplaced } en otro lugar.
board-standing =
    Nivel { $level }. { $first } lleva el barco A y tiene { $first_wins ->
        [one] { $first_wins } victoria
       *[other] { $first_wins } victorias
    }. { $second } lleva el B y tiene { $second_wins ->
        [one] { $second_wins } victoria
       *[other] { $second_wins } victorias
    }.
board-missiles-left = Misiles que quedan: A { $first }, B { $second }. El agua cerrada es X.
board-how-to-hear = Escribe dónde o mirar para oír el tablero en palabras.
board-position =
    { $is_you ->
        [true] Estás { $offsets } de la meta.
       *[false] { $name } está { $offsets } de la meta.
    }
board-offset =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } { $side ->
        [U] por encima
        [D] por debajo
        [L] a la izquierda
       *[R] a la derecha
    }
board-way =
    { $ship } está a { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }: { $legs }.
board-leg = { $count } { $direction }
board-fuel = Combustible: { $count }.
board-ship-at =
    { $is_you ->
        [true] Tu barco { $ship } está en { $square }.
       *[false] El barco { $ship } está en { $square }.
    }
board-goal = La meta es el estrecho, en { $square }.
board-goals = El estrecho está en { $square }. La meta de A, en { $first }. La meta de B, en { $second }.
board-round-ship = Junto al barco { $ship }, en { $square }: { $neighbours }.
board-neighbour = { $contents } { $direction }
board-contents =
    { $ships ->
        [both] { $terrain } con los dos barcos
        [A] { $terrain } con el barco A
        [B] { $terrain } con el barco B
       *[none] { $terrain }
    }
board-terrain =
    { $terrain ->
        [strait] el estrecho
        [harbour] el puerto de { $ship }
        [goal] la meta de { $ship }
        [water] agua
        [closed] agua cerrada
        [island] una isla
       *[land] tierra
    }
board-ocean = El océano de { $ship } va de la fila { $first } a la { $last }.
board-islands =
    { $count ->
        [0] No hay islas.
        [one] { $count } isla, en { $squares }.
       *[other] { $count } islas, en { $squares }.
    }
board-closed =
    { $count ->
        [0] No hay agua cerrada.
        [one] { $count } casilla cerrada, en { $squares }.
       *[other] { $count } casillas cerradas, en { $squares }.
    }
board-look = Fila { $row }, columna { $column }: { $contents }. A su lado: { $neighbours }.
board-row-span = En esta fila, el mar va de la columna { $first } a la { $last }.
board-row-narrow = En esta fila, el mar es solo la columna { $column }.
board-beyond = El tablero tiene filas de 0 a { $row } y columnas de 0 a { $column }.
board-give-square =
    { $command ->
        [aim] Indica una fila y una columna, como apuntar 5 4.
       *[look] Indica una fila y una columna, como mirar 5 4.
    }
board-size =
    Un mar de { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }.
board-ship-of =
    { $is_you ->
        [true] Tu barco
       *[false] El barco de { $name }
    }
board-ship-and-star = { $ship } está en { $square }, y su estrella, en { $goal }.
board-ship-and-way =
    { $ship } está en { $square }, y su estrella, en { $goal }, a { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }.

## Talk

talk-hello = ¡Hola!
talk-good-luck = ¡Suerte!
talk-nice-move = ¡Qué buena!
talk-wow = ¡Guau!
talk-hooray = ¡Viva!
talk-good-game = ¡Bien jugado!
talk-said = { $name }: { $phrase }
talk-watcher-said = El público: { $phrase }
talk-muting =
    { $is_muted ->
        [true] No verás lo que dicen los demás.
       *[false] Verás lo que dicen los demás.
    }
talk-title = Di algo
talk-hide = Ocultar lo que dicen los demás
talk-choices = Puedes decir { $phrases }.
talk-offline = Podrás hablar cuando vuelva la conexión.

## Buttons and questions at a table

ask-claim-cost = La partida termina ahora, y tu rival la pierde.
ask-call-off-cost = Dejas tu asiento y no podrás volver a él.
ask-answer-cost = El reto de hoy no contará, así que se acabará tu racha.
control-throw = Tirar
control-missile = Misil
control-put-away = Cancelar
control-claim = Reclamar
control-launch = Lanzar
control-hint = Pista
control-put-missile-away = Guardar el misil
control-arrow =
    { $is_aiming ->
        [true] Apuntar { $direction }
       *[false] Ir { $direction }
    }
control-claim-the-win = Reclamar la victoria
tool-auto = Auto
tool-coach = Guía
tool-talk = Hablar
tool-invite = Invitar
tool-give-up = Rendirse
tool-call-off = Cancelar
tool-other-device = Trasladar
tool-leave = Salir
tool-own-seat = Jugar aquí como { $name }
tool-invite-title = Invita a tus amigos a verla
ask-keep-playing = Seguir jugando
ask-stay = Quedarme
ask-hint = ¿Quieres una pista?
ask-hint-cost = Si ganas con pistas pasas al siguiente capitán, pero la estrella solo se gana sin ellas.
ask-hint-yes = Sí, una pista
ask-give-up = ¿Te rindes?
ask-give-up-and-lose = ¿Te rindes y pierdes?
ask-give-up-cost = Perderás esta partida.
ask-give-up-shared = Perderá quien tenga el turno.
ask-give-up-turn = Es el turno de { $loser }, así que { $winner } ganará la partida.
ask-give-up-code =
    { $has_wait ->
        [true] Verás la clave y esperarás 30 segundos a la siguiente.
       *[false] Verás la clave.
    }
ask-give-up-yes = Sí, me rindo
ask-claim = ¿Reclamar la victoria?
ask-claim-no = Seguir esperando
ask-claim-yes = Sí, reclamarla
ask-call-off = ¿Cancelar la partida?
ask-call-off-offline = Podrás hacerlo cuando vuelva la conexión.
ask-call-off-no = Conservarla
ask-call-off-yes = Sí, cancelarla
ask-leave = ¿Salir de la partida?
ask-leave-clock-soon = Si la partida empieza mientras tanto, tu reloj correrá.
ask-leave-claim = Puedes volver a ella. Si tu rival te espera un minuto, podrá reclamar la victoria.
ask-leave-waits = Puedes volver a ella.
ask-leave-yes = Sí, salir

## Games by days

days-rule = En una partida por días no hace falta coincidir. Sal cuando quieras y vuelve con Continuar, en el menú. Pierde quien deja que se acaben sus días.
days-hosting = Tu rival solo puede jugar mientras la partida está abierta aquí. Si no, los días no corren. Para evitarlo, juega en missile-crisis-server --internet.
days-two-units = { $large } y { $small }
time-left = { $time } de plazo
days-own-turn-timed =
    { $has_name ->
        [true] Te toca, { $left }, contra { $name } ({ $code })
       *[false] Te toca, { $left } ({ $code })
    }
days-own-turn =
    { $has_name ->
        [true] Te toca contra { $name } ({ $code })
       *[false] Te toca ({ $code })
    }
days-other-turn = Turno de { $name } ({ $code })
days-ended = Terminó: { $game }
days-missed-turn =
    { $is_you ->
        [true] Tú { $deeds }.
       *[false] { $name } { $deeds }.
    }
days-deed =
    { $is_you ->
        [true] { $deed ->
            [threw] sacaste un { $value }
            [sailed] fuiste { $value }
            [fired] lanzaste un misil
           *[won] ganaste el nivel { $value }
        }
       *[false] { $deed ->
            [threw] sacó un { $value }
            [sailed] fue { $value }
            [fired] lanzó un misil
           *[won] ganó el nivel { $value }
        }
    }
days-closing-temporary = Esta dirección no durará. Antes de irte, guarda tu enlace desde «Trasladar».
days-closing-hosted = Puedes cerrar esta página y volver mientras tu rival tenga el juego abierto.
days-closing = Puedes cerrar esta página y volver para tu turno.
days-rule-page = Juega tu turno cuando puedas, y cierra la página entre turno y turno. Quien no termina su turno a tiempo pierde la partida.
days-free-to-go = Esta partida es por días: puedes salir y volver con Continuar, en el menú.
days-may-close = Puedes cerrar esta página: la partida queda en su primera pantalla.
days-may-quit = Ahora no te toca nada. Puedes salir y continuar más tarde.
days-may-cancel = O escribe cancelar para anularla.
days-may-leave = Puedes salir y volver más tarde.
days-keep-open = Tu rival solo juega si esto está abierto.
days-deadline = { $turn }: { $left }
days-since = Desde que te fuiste:

## Moving a seat

moving-lacks-salt = Debes aceptar estas condiciones en tu otro dispositivo.
moving-giving-back = Recibes un pase para su nuevo dispositivo. El anterior deja de servir.
moving-title = Privado: traslada tu asiento
moving-warning = Quien tenga este enlace juega por ti. No se lo muestres a nadie.
moving-how = Ábrelo en tu otro dispositivo, en un navegador o con Unirse.
moving-keep-open = No cierres esta ventana: la partida vive en ella.
moving-no-star = Una partida trasladada no da estrella.
moving-pass-title = Privado: un pase para { $name }
moving-pass-warning = Quien tenga este pase juega como { $name }, así que no lo proyectes.
moving-pass-how = Puede abrir su enlace o escribirlo en la puerta. En una terminal, se escribe tras la invitación.
moving-pass-is = El pase es { $pass }
moving-this-computer = Solo sirve en este equipo.
moving-this-network = Solo sirve en esta red.
moving-moved =
    { $is_host ->
        [true] Tu asiento está en otro dispositivo. No cierres esto: la partida vive aquí.
       *[false] Tu asiento está en otro dispositivo, y la partida sigue allí.
    }
sentence-of = { $words }.
moving-too-soon = Podrás trasladar tu asiento cuando aceptes las condiciones, si la partida está en una red.
moving-button = Trasladar a otro dispositivo
moving-how-page = Ábrelo en tu otro dispositivo.
moving-link-label = Enlace privado
moving-code-label = Código QR del enlace privado
moving-code-coming = Dibujando el código QR…
moving-code-too-big = Agranda la ventana para ver el código QR.
moving-clock-running = ¡Tu reloj está corriendo!
moving-accept-there = Acepta esta partida en tu otro dispositivo
moving-accept-there-why = Empezó allí, y solo ese dispositivo puede sellar sus dados. Después podrás jugar aquí.
moving-back-word = Escribe volver para jugar aquí.
moving-is-elsewhere = Tu asiento está en otro dispositivo.
moving-back-offline = Podrás recuperarlo cuando vuelva la conexión.
moving-arrival =
    { $kind ->
        [seat] Este enlace privado guarda el asiento de alguien en la partida { $code }.
       *[place] Este enlace privado guarda el lugar de alguien en el torneo { $code }.
    } Si eres tú, sigue aquí.
moving-play-here = Jugar aquí
moving-play-here-instead = Mejor jugar aquí
moving-opened-elsewhere = Esta partida se abrió en otra parte y sigue allí.
moving-resume-takes-back = Recupérala con Continuar, en el menú.
moving-link-cut-off = Ese enlace privado está cortado. Cópialo entero y prueba otra vez.
moving-link-newer = Ese enlace privado es de una versión más nueva del juego, y esta página no puede leerlo.
moving-link-dead = Ese enlace privado no lleva a ningún asiento. Crea otro en el dispositivo que tiene la partida.
moving-new-link-button = ¿La partida tiene otro enlace?
moving-new-link-title = La partida tiene otro enlace
moving-new-link-how = Si el anfitrión te envió un enlace nuevo, pégalo aquí. Tu asiento va contigo, así que usa solo el suyo.
moving-new-link-field = Su enlace
moving-new-link-bad = Ahí no hay ninguna dirección. Pega el enlace entero.
moving-new-link-go = Ir allí

## Losing a seat or a game

trouble-busy = El servidor está ocupado. Reintentando…
trouble-wrong-store =
    { $what ->
        [tournament] Este servidor no tiene tu torneo.
       *[game] Este servidor no tiene tu partida.
    } ¿Se inició desde otra carpeta? Este navegador guarda tu lugar, y seguirá cuando vuelva el servidor correcto.
trouble-cannot-save = Este navegador no puede guardar la partida, así que no cierres esta página.
trouble-seat-kept = Este servidor no tiene tu partida; quizá se inició desde otra carpeta. Conservas tu asiento: con Continuar, en el menú, puedes reintentarlo u olvidarlo.
trouble-new-beside-kept = Este servidor no tiene tu partida guardada, así que esta es nueva. El asiento anterior sigue en Continuar, en el menú.
trouble-seat-freed = Tardaste mucho en volver y tu asiento quedó libre. Únete otra vez.
trouble-seat-freed-watching = Tardaste mucho en volver, así que tu asiento quedó libre.
trouble-full = Esa partida está completa, así que la estás viendo.
trouble-expired = Esa partida caducó, y su servidor la borró.
trouble-out-of-order = El servidor perdió la cuenta de la partida. Únete otra vez para ponerte al día.
trouble-out-of-order-page = El servidor perdió la cuenta de la partida. Recarga la página para ponerte al día.
trouble-moved-to-rematch = Los jugadores pasaron a una revancha.
called-off-by-you = Cancelaste la partida.
called-off-because =
    { $cause ->
        [you_left] Te fuiste, así que la partida se canceló.
        [host_left] El anfitrión se fue, así que la partida se canceló.
        [other_left] Tu rival se fue, así que la partida se canceló.
        [you_silent] Tardaste mucho en volver, así que la partida se canceló.
        [other_silent] Tu rival tardó mucho en volver, así que la partida se canceló.
        [not_agreed] No hubo acuerdo a tiempo, así que la partida se canceló.
       *[unknown] La partida se canceló antes de empezar.
    }
called-off-rematch =
    { $cause ->
        [you_left] Te fuiste, así que no hay revancha.
        [other_left] Tu rival se fue, así que no hay revancha.
        [you_silent] Tardaste mucho en volver, así que no hay revancha.
        [other_silent] Tu rival tardó mucho en volver, así que no hay revancha.
        [not_agreed] No hubo acuerdo a tiempo, así que no hay revancha.
       *[unknown] La partida se canceló, así que no hay revancha.
    }
called-off-unaccepted = Esa partida se canceló antes de que la aceptaras.
called-off-search-goes-on = Esa partida no empezó, así que la búsqueda sigue.
called-off-new-invite = Tu rival se fue, así que aquí tienes otra invitación.
called-off-you-missed = No estabas, así que esa partida no empezó y no cuenta.
called-off-other-missed = Tu rival no estaba, así que esa partida no empezó y no cuenta.
called-off-not-counted = Esa partida se canceló y no cuenta.

## The end of a game

ending-unfinished = La partida está sin terminar.
ending-found-code =
    { $is_you ->
        [true] ¡Descubriste
       *[false] ¡{ $name } descubrió
    } la clave en { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }!
ending-out-of-turns =
    { $is_you ->
        [true] Te quedaste sin turnos.
       *[false] { $name } se quedó sin turnos.
    }
ending-gave-up =
    { $is_you ->
        [true] Te rendiste.
       *[false] { $name } se rindió.
    }
ending-out-of-bank =
    { $is_you ->
        [true] Gastaste toda tu reserva de tiempo.
       *[false] { $name } gastó toda su reserva de tiempo.
    }
ending-out-of-time =
    { $is_you ->
        [true] Te quedaste sin tiempo.
       *[false] { $name } se quedó sin tiempo.
    }
ending-left-tournament =
    { $is_you ->
        [true] No volviste o saliste del torneo.
       *[false] { $name } no volvió o salió del torneo.
    }
ending-stayed-away =
    { $is_you ->
        [true] No volviste.
       *[false] { $name } no volvió.
    }
ending-wins-match =
    { $is_you ->
        [true] Ganas la partida.
       *[false] { $name } gana la partida.
    }
ending-wins-by =
    { $is_you ->
        [true] Ganas la partida { $won } a { $lost }.
       *[false] { $name } gana la partida { $won } a { $lost }.
    }
ending-wins-early =
    { $is_you ->
        [true] Ganas
       *[false] { $name } gana
    } la partida { $won } a { $lost }, a falta de { $spare ->
        [one] { $spare } nivel
       *[other] { $spare } niveles
    }.
ending-draw = Empate a { $score }.
ending-called-off = La partida se canceló.
ending-over = La partida terminó.
ending-title-over = Fin del juego
ending-series = Partidas ganadas: { $first } { $first_wins }, { $second } { $second_wins }.
ending-sixes =
    { $name }: { $sixes ->
        [one] { $sixes } seis
       *[other] { $sixes } seises
    } en { $throws ->
        [one] { $throws } tirada
       *[other] { $throws } tiradas
    }; lo normal es { $expected }.
ending-title-wins =
    { $is_you ->
        [true] ¡Ganaste!
       *[false] ¡Gana { $name }!
    }
ending-title-lost = Bien jugado
ending-title-draw = Empate
ending-title-foul = ¡Juego sucio!
ending-best =
    Tu récord: { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }.
ending-star-earned = ¡Sin pistas! Te llevas la estrella.
ending-star-kept = Conservas tu estrella.
ending-star-missed = Para la estrella, gana sin pistas y en un solo dispositivo.
ending-play-again = Otra vez
ending-take-back = Retirar
ending-review = Repaso
ending-next-game = Otra partida
ending-voyage = Travesía
ending-menu = Menú
ending-save-record = Guardar el registro
ending-keys =
    { $choice ->
        [voyage] Pulsa R para el repaso, o Enter para la travesía.
        [both] Pulsa P para jugar otra vez, o R para el repaso.
        [review] Pulsa R para el repaso.
       *[rematch] Pulsa P para jugar otra vez.
    }
ending-review-word = Escribe repaso para ver qué fue suerte y qué fue buen juego.
ending-review-question = ¿Repasar la partida?
ending-another-question = ¿Otra partida? Escribe sí, no, una dificultad o repaso.
rematch-question = ¿Jugar otra vez? Sí o no.
rematch-wanted = { $name } quiere jugar otra vez.
rematch-key = ¡Pulsa P!
rematch-waiting = Esperando a que tu rival diga que sí.
rematch-withdraw-word = Escribe retirar si cambias de idea.
rematch-lapsed = La oferta de revancha ya no sigue en pie.
rematch-needs-both = Para la revancha hacen falta los dos.
rematch-other-gone = Tu rival se fue.
ending-in-all =
    { $drawn ->
        [0] En total, ganaste { $won } y perdiste { $lost }.
       *[other] En total, ganaste { $won }, perdiste { $lost } y empataste { $drawn }.
    }

## Fairness

verdict-checking = Comprobando...
verdict-fair =
    { $is_code ->
        [true] Comprobado: la clave nunca cambió.
       *[false] Se comprobó cada tirada: los dados fueron justos.
    }
verdict-consistent =
    { $is_code ->
        [true] Las respuestas cuadran, pero este dispositivo no vio el inicio.
       *[false] Las tiradas cuadran, pero este dispositivo no vio el inicio.
    }
verdict-foul = AVISO: ESTA PARTIDA NO FUE LIMPIA. { $why }
verdict-unchecked = AVISO: no se pudo comprobar esta partida, porque su registro falta o es muy nuevo.
foul-tampered = AVISO: el servidor cambió el sello de los dados. Esta partida no es limpia, y saliste de ella.
foul-false-board = AVISO: el servidor envió un tablero falso. Esta partida no es limpia, y saliste de ella.
foul-salt = Una semilla no es la que se prometió.
foul-commitments = Se cambió el sello de los dados.
foul-throw = La tirada { $number } no fue la que dan los dados sellados.
foul-throw-missing = Se omitió la tirada { $number }.
foul-thrower = La tirada { $number } fue para quien no le tocaba.
foul-board = El nivel { $level } tuvo un tablero falso.
foul-code = La clave no es la que se selló.
foul-answer = Una respuesta no fue la que da la clave sellada.
foul-event = El evento { $number } se contó de dos formas distintas.
foul-record = El registro no es de la partida que se jugó.
foul-no-secret = El registro no muestra el secreto.

## Replays

replay-title-level = Repetición: nivel { $level }
replay-coming = Preparando la repetición…
replay-begins = Empieza la partida.
replay-how-keys = Pulsa → para avanzar, o Espacio para reproducir.
replay-how-words = Enter avanza, volver retrocede una jugada, tablero muestra el tablero, repaso repasa una carrera y salir te saca.
replay-not-understood = Pulsa Enter, o escribe volver, tablero, repaso o salir.
replay-step-of = Paso { $step } de { $count }
replay-step = Paso
replay-first = Primer paso
replay-back = Paso atrás
replay-forward = Paso adelante
replay-last = Último paso
replay-play = Reproducir
replay-pause = Pausa
replay-wrong = ESTE REGISTRO ESTÁ MAL
replay-wrong-where = ESTE REGISTRO ESTÁ MAL. El comando verify dice dónde.
replay-skipped = Este evento está dañado o es muy nuevo, así que se salta.

## Watching

watch-looking = Buscando la mejor partida…
watch-none = Ahora no se juega ninguna partida pública. La próxima saldrá aquí.
watch-still = Nadie se mueve en las partidas públicas. La primera que siga saldrá aquí.
watch-invited-only = Aquí se juega con invitación.
watch-go-home = Ir al inicio

## Typed commands, in plain mode

command-auto =
    { $is_on ->
        [true] Tiradas automáticas activadas.
       *[false] Tiradas automáticas desactivadas.
    }
command-throw-first = Primero tira, con Enter. Escribe ayuda para saber más.
command-which-way = Escribe arriba, abajo, izquierda o derecha, o ayuda.
command-not-your-turn = Aún no te toca. Escribe ayuda para saber más.
command-not-begun = La partida no ha empezado. Escribe salir para irte.
command-no-sea = No hay mar hasta que empiece la partida.
command-no-claim = Ahora no puedes reclamar la victoria.
command-no-claim-in-tournament = En un torneo no se puede reclamar la victoria.
command-no-lesson = La lección es para quien se une a una partida con misiles y aún no la ha aceptado. También está en el menú.
command-watching = Solo estás viendo. Escribe tablero, ayuda o salir.
command-game-over = Esa partida terminó. Pulsa Enter para seguir.
command-no-such-answer = Esa no es una de las respuestas.
commands-race = Enter tira el dado. Con arriba, abajo, izquierda o derecha navegas. Palabras: auto activa o desactiva las tiradas automáticas, tablero muestra el tablero, pista da el camino más corto, decir envía una frase amable, silenciar las oculta, rendirse abandona la partida, reclamar te da la victoria cuando se ofrece, trasladar da un enlace privado para otro dispositivo y salir te saca.
commands-missiles = lanzar 5 4 cierra la fila 5, columna 4, según los números del tablero, desde 0. apuntar 5 4 dice qué pasaría, y objetivos dice dónde puedes lanzar. En el tablero, X es agua cerrada, ^ es una isla y los puntos son los caminos más cortos. Contra la máquina, pista da la mejor orden y su porqué.
commands-looking = dónde dice dónde están los barcos y la meta. mirar dice qué hay junto a cada barco, y lista las islas y el agua cerrada. mirar 5 4 dice qué hay en la fila 5, columna 4, y a su alrededor.
commands-before-play = Antes de jugar, reloj 30 propone 30 segundos por turno, reserva 3m propone 3 minutos por persona para toda la partida, días 3 propone 3 días por turno, y publicar u ocultar pone o quita tu partida de la lista.
commands-guest-lesson = lección enseña el juego en un minuto, mientras la partida espera.
commands-spectator = Solo estás viendo. tablero muestra la partida, dónde y mirar cuentan la carrera en palabras, decir envía ánimos, silenciar los oculta y salir te saca.
commands-picture = En el tablero, # es tierra, ~ es agua, A y B son los barcos, a y b son sus estelas, y + marca por donde pasaron los dos.

## Help

help-menu = Haz clic en una fila, o elígela con las flechas y pulsa Enter.
help-far-away = Con Lejos, un servicio (suele ser srv.us) transmite la partida y puede leerla.
help-same-network = Si tu rival no logra conectarse, comprueba que el wifi es el mismo, y deja pasar este programa por el cortafuegos (TCP, puerto 1962 si la invitación no muestra otro).
help-other-network = Para alguien en otra red, elige Lejos al invitar. Tu equipo llama a srv.us, o a localhost.run si eso falla, y recibe un enlace que sirve en todas partes. Ese servicio transmite la partida y puede leerla.
help-kiosk = Tus amigos pueden entrar igual que tú y escribir el código de una partida, o abrir su enlace en un navegador.
help-classic-screen = La estrella es la meta, y cada barco deja una estela. Casi nunca sale un seis, así que el juego tira por ti y te espera cuando lo sacas. La tecla A lo activa o desactiva.
help-missiles-screen = Los puntos son el camino más corto de cada barco a la estrella. Al apuntar, muestran qué haría el misil. El juego tira por ti, y navega a la meta cuando ya ningún misil cambia nada. La tecla A lo activa o desactiva.
help-classic-page = La estrella es la meta. Casi nunca sale un seis, así que con Auto el juego tira por ti. Te espera siempre que tengas que elegir.
help-missiles-page = Los puntos y los rombos muestran el camino más corto de cada barco a su estrella. Quien gana más niveles gana la partida.
help-cross-out = Cuando sepas que un número no está en la clave, táchalo. En la tabla puedes tacharlo de un solo lugar.
help-coach-page = El guía solo sabe lo mismo que tú. Muestra con qué fila choca un intento. Una pista dice dónde mirar, luego qué hay allí, y solo al final propone un intento.
help-islands-page = Quien empieza tiene una orden como mucho. La partida termina cuando ya nadie puede remontar.

## What is good about a turn

praise-goal = Así llega a la meta.
praise-trap = Así tiende una trampa: ahora { $threat }.
praise-trap-start = Así prepara una trampa, al cerrar agua en el océano de { $other }.
praise-closes = Así cierra agua en el océano de { $other }.
praise-block =
    Así bloquea al barco { $other }, que necesita { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    } más.
praise-block-twice =
    Así bloquea con dos misiles al barco { $other }, que necesita { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    } más.
praise-guard =
    { $is_second ->
        [true] Además, { $ship } se protege: { $safety }.
       *[false] Así { $ship } se protege: { $safety }.
    }
praise-guard-start =
    { $is_second ->
        [true] Además, { $ship } empieza a protegerse, al cerrar agua en su océano.
       *[false] Así { $ship } empieza a protegerse, al cerrar agua en su océano.
    }
praise-closes-own =
    { $is_second ->
        [true] Además, { $ship } cierra agua en su propio océano.
       *[false] Así { $ship } cierra agua en su propio océano.
    }
praise-escape = Así sale del peligro: { $safety }.
praise-way-round =
    Así { $ship } rodea por otro lado y queda a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
praise-keeps =
    Así avanza y guarda { $missiles ->
        [one] { $missiles } misil
       *[other] { $missiles } misiles
    } para después.
praise-shortest =
    Así { $ship } va por el camino más corto y queda a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
praise-threat =
    { $missiles ->
        [0] { $shooter } no tiene misiles
        [1] { $moves ->
            [0] el último misil de { $shooter } no puede frenar al barco { $victim }
           *[other] el último misil de { $shooter } puede retrasar al barco { $victim } { $moves ->
                [one] { $moves } paso
               *[other] { $moves } pasos
            }
        }
       *[other] { $moves ->
            [0] dos misiles de { $shooter } no pueden frenar al barco { $victim }
           *[other] dos misiles de { $shooter } pueden retrasar al barco { $victim } { $moves ->
                [one] { $moves } paso
               *[other] { $moves } pasos
            }
        }
    }
praise-safety =
    { $moves ->
        [0] ahora { $threat }
       *[other] ahora { $threat }, no { $was }
    }

## What is wrong with a turn

advice-missed-goal = { $ship } podía haber llegado a la meta.
advice-wrong-turn =
    Es un mal rumbo: { $ship } queda a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
advice-own-way-longer =
    Así { $ship } alarga su propio camino { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
advice-wasted-guard =
    Así { $ship } gasta un misil y un paso en su propio océano, y se queda { $left ->
        [0] sin misiles
        [one] con { $left } misil
       *[other] con { $left } misiles
    }.
advice-wasted-block =
    Así no frena nada al barco { $other }, y { $ship } se queda { $left ->
        [0] sin misiles
        [one] con { $left } misil
       *[other] con { $left } misiles
    }.
advice-wasted-second =
    Así usa dos misiles para retrasar al barco { $other } { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }, y bastaba con uno.
advice-too-soon =
    { $is_big ->
        [true] Es pronto para disparar, aunque el bloqueo sea grande.
       *[false] Es pronto para disparar.
    } { $other } pierde { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }, y { $ship } se queda { $left ->
        [0] sin misiles
        [one] con { $left } misil
       *[other] con { $left } misiles
    }.
advice-no-block =
    Así deja seguir al barco { $other }, cuando un bloqueo podía retrasarlo { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
advice-small-block =
    Así { $other } pierde { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }, y con un bloqueo mejor perdería { $better }.
advice-leaves-way-round = Así { $other } puede dar un rodeo: { $threat }.
advice-no-trap =
    Así no tiende ninguna trampa, y { $other } está a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
advice-wrong-water =
    Así cierra la casilla equivocada, y { $other } está a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
advice-way-open = Así { $ship } no protege su camino: { $threat }.
advice-danger = Así se mete en peligro: { $threat }.
advice-no-guard =
    Así { $ship } queda sin protección, y { $other } { $missiles ->
        [0] no tiene misiles
        [one] tiene { $missiles } misil
       *[other] tiene { $missiles } misiles
    }.
advice-guard-gap =
    Esta protección deja un hueco, y { $other } { $missiles ->
        [0] no tiene misiles
        [one] tiene { $missiles } misil
       *[other] tiene { $missiles } misiles
    }.
advice-riskier =
    Así va por el camino más arriesgado, y { $other } { $missiles ->
        [0] no tiene misiles
        [one] tiene { $missiles } misil
       *[other] tiene { $missiles } misiles
    }.
advice-sequel =
    En el ejemplo, { $shooter } luego retrasa al barco { $victim } { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.

## A line: the turns that the board plays out

advice-turn = { $ship } { $deeds }.
advice-deed-throw = saca un { $die }
advice-deed-sail =
    { $way ->
        [U] sube
        [D] baja
        [L] va a la izquierda
       *[R] va a la derecha
    }{ $is_twice ->
        [true] { " " }dos veces
       *[false] { "" }
    }
advice-deed-fire =
    { $is_twice ->
        [true] dispara dos veces al océano de { $other }
       *[false] dispara al océano de { $other }
    }
advice-deed-block =
    { $is_twice ->
        [true] dispara dos veces
       *[false] dispara
    } para retrasar al barco { $other } { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }
advice-deed-guard =
    { $is_twice ->
        [true] dispara dos veces a su propio océano
       *[false] dispara a su propio océano
    }
advice-sail-on = Los barcos siguen navegando.
advice-line-won = { $ship } gana el nivel.
advice-line-end =
    Ahora A está a { $a ->
        [one] { $a } paso
       *[other] { $a } pasos
    }, y B, a { $b }.

## Tips

advice-tip-title =
    { $idea ->
        [sail] Ve por el camino más corto
        [block] Bloquea cuando más duele
        [hold] Guarda tu misil
        [waste] No malgastes misiles
        [trap] Tiende una trampa
        [guard] Protege tu camino
       *[dodge] Elige el camino seguro
    }
advice-tip =
    { $idea ->
        [sail] Un paso que no te acerca te hace perder dos.
        [block] Apunta cada turno al camino del otro barco. Dispara si le suma 4 pasos, o si solo le faltan 4.
        [hold] Espera un bloqueo que sume 4 pasos o más. Cuando al otro barco solo le falten 4, cualquiera sirve.
        [waste] Lanzar te cuesta un misil y un paso. Si no frena a nadie ni protege nada, mejor navega.
        [trap] Mira por dónde rodearía el otro barco. Cierra también ese camino, y tu bloqueo lo enviará mucho más lejos.
        [guard] Cierra tu propio camino largo. El último camino nunca se puede cerrar, así que el corto queda a salvo.
       *[dodge] Antes de entrar en un lugar angosto, mira cuánto te haría retroceder un misil.
    }

## The sentence that opens a review

advice-ship-name = Barco { $ship }
advice-called-off = La partida se canceló, así que no ganó nadie.
advice-draw-better = Fue un empate, aunque { $name } jugó mejor.
advice-draw = Fue un empate, y nadie jugó mucho mejor que su rival.
advice-won-resigned =
    { $has_slip ->
        [true] { $winner } ganó porque { $loser } se rindió. El mayor error de { $loser } fue { $slip }.
       *[false] { $winner } ganó porque { $loser } se rindió.
    }
advice-won-timeout = { $winner } ganó porque { $loser } se quedó sin tiempo.
advice-won-forfeit = { $winner } ganó porque { $loser } no volvió.
advice-won-both =
    { $has_slip ->
        [true] { $winner } ganó con mejor juego y más suerte. El mayor error de { $loser } fue { $slip }.
       *[false] { $winner } ganó con mejor juego y más suerte.
    }
advice-won-better =
    { $has_slip ->
        [true] { $winner } ganó por jugar mejor. El mayor error de { $loser } fue { $slip }.
       *[false] { $winner } ganó por jugar mejor.
    }
advice-won-worse = { $loser } jugó mejor, pero los dados le dieron la partida a { $winner }.
advice-won-lucky =
    { $has_slip ->
        [true] { $winner } ganó por tener más suerte. El mayor error de { $loser } fue { $slip }.
       *[false] { $winner } ganó por tener más suerte.
    }
advice-won-narrowly =
    { $has_slip ->
        [true] { $winner } ganó por acertar más en los turnos decisivos. El mayor error de { $loser } fue { $slip }.
       *[false] { $winner } ganó por acertar más en los turnos decisivos.
    }
advice-slip =
    { $idea ->
        [sail] equivocarse de rumbo
        [block] perderse grandes bloqueos
        [hold] disparar demasiado pronto
        [waste] malgastar misiles
        [trap] dejar libre un rodeo
        [guard] no protegerse
       *[dodge] meterse en peligro
    }
advice-costliest =
    En el turno { $turn } { $did ->
        [sail] navegó
        [launch] lanzó
       *[both] navegó y lanzó
    }, y su probabilidad en el nivel { $level } bajó del { $before }% al { $after }%. Fue por { $slip }.

## Why there is no review or verdict

advice-review-unfinished = Esa partida no ha terminado, así que aún no se puede repasar.
advice-review-no-race = En esa partida no hubo carrera, así que no hay nada que repasar.
advice-review-too-long = Esa partida tiene más de { $events } eventos y es muy larga para repasarla.
advice-review-newer = Esa partida necesita un Missile Crisis más nuevo.
advice-review-unsound = Ese registro no sigue las reglas y los dados, así que no se puede repasar.
advice-no-more-orders = Este turno no tiene más órdenes.
advice-cannot-rate = La máquina no puede evaluar esa posición.

## The lesson's three problems, each with what is said once it is solved

advice-lesson-sail = Eres el barco A. Gana el primero que llega a la estrella. ¡Navega hasta ella!
advice-lesson-sailed = Ganaste el nivel. Cada tirada del dado te da una o dos órdenes como esas.
advice-lesson-block = B está más cerca que tú. Lanza un misil al agua, delante de B, para bloquearlo.
advice-lesson-blocked = Esa casilla queda cerrada, y B necesita 2 pasos más. Un misil nunca puede cerrar el último camino de un barco.
advice-lesson-guard = B también podría bloquearte. Protege tu camino corto: dispara a tu propio camino largo, a la derecha.
advice-lesson-guarded = Ahora el camino corto es tu último camino, y ese nunca se puede cerrar.

## How each captain plays

captain-pip = Nunca dispara, y a veces se equivoca de rumbo.
captain-dot = Navega bien, y a ratos se despierta y dispara.
captain-bo = Solo ve la casilla que tienes delante.
captain-fizz = Nunca espera, y dispara en cuanto puede frenarte.
captain-marlo = Intenta esperar un buen disparo, pero se impacienta.
captain-wren = Casi siempre espera el momento justo para disparar.
captain-kit = Dispara siempre a tiempo, pero nunca se protege.
captain-tully = Sabe protegerse, pero a menudo se le olvida.
captain-isla = Bloquea y se protege bien, pero piensa turno a turno.
captain-nova = Lo sabe todo. Se anticipa y casi nunca falla.

## The Mastermind coach

coach-start =
    { $codes ->
        [1] Solo hay una clave.
       *[other] Hay { $codes } claves posibles.
    }
coach-remaining =
    { $codes ->
        [one] Solo queda { $codes } clave posible.
       *[other] Quedan { $codes } claves posibles.
    }
coach-answer =
    { $exact ->
        [0] { $misplaced ->
            [0] ninguno de estos números está en la clave
            [one] hay { $misplaced } número correcto, pero en otro lugar
           *[other] hay { $misplaced } números correctos, pero en otro lugar
        }
        [one] { $misplaced ->
            [0] hay { $exact } número en su lugar
           *[other] hay { $exact } número en su lugar y { $misplaced } más en otro lugar
        }
       *[other] { $misplaced ->
            [0] hay { $exact } números en su lugar
           *[other] hay { $exact } números en su lugar y { $misplaced } más en otro lugar
        }
    }
coach-objection-same =
    { $is_draft ->
        [true] La fila { $row } es igual a este intento.
       *[false] La fila { $row } es igual a la fila { $last }.
    }
coach-objection-right =
    La fila { $row } descarta { $is_draft ->
        [true] este intento
       *[false] la fila { $last }
    }: { $right ->
        [0] no tiene ningún número correcto
        [one] tiene { $right } número correcto
       *[other] tiene { $right } números correctos
    }, pero { $is_draft ->
        [true] este intento
       *[false] la fila { $last }
    } { $used ->
        [0] no usa ninguno de sus números.
       *[other] { $is_fewer ->
            [true] solo usa { $used } de sus números.
           *[false] usa { $used } de sus números.
        }
    }
coach-objection-place =
    La fila { $row } descarta { $is_draft ->
        [true] este intento
       *[false] la fila { $last }
    }: { $right ->
        [0] no tiene ningún número en su lugar
        [one] tiene { $right } número en su lugar
       *[other] tiene { $right } números en su lugar
    }, pero { $is_draft ->
        [true] este intento
       *[false] la fila { $last }
    } { $kept ->
        [0] no deja ninguno donde estaba.
       *[other] { $is_fewer ->
            [true] solo deja
           *[false] deja
        } { $kept ->
            [one] { $kept } donde estaba.
           *[other] { $kept } donde estaban.
        }
    }

## The coach's hints

coach-look-number =
    { $count ->
        [one] Mira la fila { $rows }. ¿Qué te dice del número { $number }?
       *[other] Mira las filas { $rows }. ¿Qué te dicen del número { $number }?
    }
coach-look-place =
    { $count ->
        [one] Mira la fila { $rows }. ¿Qué te dice del lugar { $place }?
       *[other] Mira las filas { $rows }. ¿Qué te dicen del lugar { $place }?
    }
coach-shows =
    { $count ->
        [one] La fila { $rows } muestra que { $fact }.
       *[other] Las filas { $rows } muestran que { $fact }.
    }
coach-fact-absent = no hay ningún { $numbers }
coach-fact-present = hay un { $number }
coach-fact-at = en el lugar { $place } va un { $number }
coach-fact-not-at = en el lugar { $place } no va un { $number }
coach-bring-back = Tachaste el { $number }, así que recupéralo.
coach-tried-absent =
    Ninguna clave con un { $number } daría { $count ->
        [one] esa respuesta
       *[other] esas respuestas
    }.
coach-tried-present =
    Ninguna clave sin un { $number } daría { $count ->
        [one] esa respuesta
       *[other] esas respuestas
    }.
coach-tried-at =
    Ninguna clave con otro número ahí daría { $count ->
        [one] esa respuesta
       *[other] esas respuestas
    }.
coach-tried-not-at =
    Ninguna clave con un { $number } ahí daría { $count ->
        [one] esa respuesta
       *[other] esas respuestas
    }.
coach-how-none-right = Ninguno de sus números es correcto, en ningún lugar.
coach-how-all-right = Todos sus números son correctos, y solo falla el orden.
coach-how-only-number = No tiene ningún otro número, y acertó { $right }.
coach-how-too-few =
    Acertó { $right }, y sin el número { $number } solo le { $left ->
        [one] queda { $left } número
       *[other] quedan { $left } números
    }.
coach-how-none-placed = Ninguno de sus números está en su lugar.
coach-how-none-misplaced = Si fuera ahí, la fila tendría un { $number } en otro lugar, y no tiene ninguno.
coach-how-cross-out = En la fila { $empty } no hay nada correcto. Tacha sus números en la fila { $row } y mira qué queda.
coach-how-share-none = No comparten ningún número, y en total acertaron { $right }: toda la clave.
coach-how-one-more = Solo cambia el lugar { $place }, y la fila { $row } tiene uno más en su lugar.
coach-how-no-more = Solo cambia el lugar { $place }, y ninguna tiene más números en su lugar.
coach-no-clues = Aún no hay datos, así que ningún intento es un error. Su respuesta será tu primer dato.
coach-test = Un intento puede servir aunque no sea la clave. ¿De qué números o lugares sabes menos?
coach-pretend = Imagina que tu próximo intento es la clave. ¿La fila { $row } tendría la misma respuesta?
coach-untried = Ninguna de tus filas ha probado aún con { $numbers }.
coach-try-first = Prueba { $code }. Es un buen comienzo.
coach-try-test = Prueba { $code }. No puede ser la clave, pero su respuesta te dirá mucho.
coach-try =
    Prueba { $code }. { $codes ->
        [1] Es la única clave que encaja con todas las filas.
       *[other] Es una de las { $codes } claves que encajan con todas las filas.
    }

## The coach's story of a finished game

coach-opening =
    { $codes ->
        [1] Solo había una clave posible.
       *[other] Al principio había { $codes } claves posibles.
    }
coach-title =
    { $kind ->
        [cracked] ¡Descubierta!
        [nothing] Nada nuevo
        [last] El último dato
        [biggest] El mayor avance
        [clever] Una prueba astuta
        [useful] Una prueba útil
        [missed] Un dato olvidado
        [opening] El comienzo
        [lucky] Respuesta con suerte
        [strong] Un gran intento
        [unlucky] Respuesta sin suerte
       *[closer] Más cerca
    }
coach-win-certain = Solo había una clave posible, y era esta.
coach-win-likely = Tenía que ser una de { $codes } claves, y era esta.
coach-win-lucky = Aún había { $codes } claves posibles. ¡Qué suerte!
coach-left-all = Su respuesta no descartó más claves.
coach-left-one = De { $before } claves, su respuesta dejó solo una.
coach-left-few = Su respuesta redujo { $before } claves a { $after }.
coach-left-many = Su respuesta dejó { $after } de las { $before } claves.
coach-learned = Ya era seguro que { $fact }.
coach-learned-two = Ya era seguro que { $fact }, y que { $second }.
coach-only-possible = Solo podía ser { $code }.
coach-agrees = El guía habría elegido lo mismo.
coach-would-try = El guía habría probado { $code }, que suele descartar más.
coach-no-guess = No hubo ningún intento.
coach-found-early = La clave se descubrió antes de que fuera segura.
coach-found-at-once = La clave se descubrió en cuanto se pudo saber.
coach-enough-clues = Tras la fila { $row }, ya había datos para deducir la clave.
coach-still-possible = Al final quedaban { $codes } claves posibles.
coach-all-fitted = Cada intento encajaba con las filas anteriores.
coach-all-taught = Cada intento enseñó algo nuevo.
coach-next-time =
    La próxima vez, compara cada intento con las filas anteriores: habría ayudado en { $count ->
        [one] la fila { $rows }
       *[other] las filas { $rows }
    }.
coach-well-done = ¡Muy bien!

## Buttons of the screens below

button-next = Siguiente
button-done = Listo
button-cancel = Cancelar
button-take-back = Deshacer
button-play = Jugar
button-send = Enviar
button-copy = Copiar

## The lesson

lesson-title = Cómo jugar, { $number } de { $count }
lesson-try-this = Prueba esto: { $orders }
lesson-while-you-wait = Dura un minuto. Se cierra sola cuando llegue tu partida.
lesson-offer = ¿Quieres hacer la lección?
lesson-aim-here = Apunta a OK y pulsa Enter.
lesson-sail-here =
    { $way ->
        [U] Navega hacia arriba, hasta OK.
        [D] Navega hacia abajo, hasta OK.
        [L] Navega a la izquierda, hasta OK.
       *[R] Navega a la derecha, hasta OK.
    }
lesson-try-again = Prueba otra vez.
lesson-how-to-sail = Navega con las flechas, o haz clic en una casilla junto a tu barco.
lesson-how-to-fire = Pulsa M, apunta con las flechas y lanza con Enter. O haz clic en Misil y luego en el mar.
lesson-skip = Saltar
lesson-step = Lección { $step } de { $steps }
lesson-short-title = Lección
lesson-working = Un momento…
lesson-now-play = ¡A jugar!
lesson-ring = Prueba la casilla del aro verde.
lesson-ring-at = Está en { $square }.

## Any problem: in the lesson, a puzzle or a review

study-labelled = { $label }: { $words }
study-turn =
    Le toca al barco { $ship }, que tiene { $orders ->
        [one] { $orders } orden
       *[other] { $orders } órdenes
    }.
study-missiles =
    { $ship } tiene { $own ->
        [one] { $own } misil
       *[other] { $own } misiles
    }, y { $other } tiene { $others }.
study-order-sail =
    { $way ->
        [U] ir arriba
        [D] ir abajo
        [L] ir a la izquierda
       *[R] ir a la derecha
    }
study-order-launch = lanzar { $row } { $column }
study-order-fire = disparar
study-orders = { $first } y luego { $second }
study-order-twice =
    { $order ->
        [U] ir arriba dos veces
        [D] ir abajo dos veces
        [L] ir a la izquierda dos veces
        [R] ir a la derecha dos veces
       *[fire] disparar dos veces
    }
study-label-wrong = No es lo mejor
study-label-solved = Muy bien
study-label-found = Bien visto
study-label-best = Lo mejor
study-label-own = Jugaste
study-label-played = Se jugó
study-label-worse = Peor
study-dice-same = Los mismos dados de ejemplo.
study-dice = Los dados son de ejemplo.
study-wrong = No es lo mejor.
study-start-again = Prueba otra vez desde el principio.
study-explained = { $label }: { $orders }. { $reason }
study-idea-told = La idea: { $title }.
study-ship-at = { $ship } está en { $square }.
study-closes = Eso cierra el agua en { $square }.
study-orders-given =
    { $is_rest ->
        [true] { $orders ->
            [one] Te queda { $orders } orden.
           *[other] Te quedan { $orders } órdenes.
        }
       *[false] Tienes { $orders ->
            [one] { $orders } orden
           *[other] { $orders } órdenes
        }.
    }
study-sail-ways =
    { $has_missile ->
        [true] Ve { $ways }, o lanza (M).
       *[false] Ve { $ways }.
    }
study-watch = Mira lo que sigue.
study-step-or-play = Pulsa → para ver lo que sigue, o Espacio para reproducirlo.
study-play-button =
    { $is_playing ->
        [true] Pausa
       *[false] Ver
    }
study-ship =
    { $is_own ->
        [true] tu barco
       *[false] el otro
    }
study-ship-armed =
    { $is_own ->
        [true] tu barco
       *[false] el otro
    }, { $missiles ->
        [one] { $missiles } misil
       *[other] { $missiles } misiles
    }
study-second-order =
    { $order ->
        [U] Primero subes.
        [D] Primero bajas.
        [L] Primero vas a la izquierda.
        [R] Primero vas a la derecha.
       *[fire] Primero disparas.
    } Ahora, tu segunda orden.
study-idea = Idea: { $title }
study-right = ¡Sí!
study-sights = La mira está en { $square }.
study-sailed =
    { $is_second ->
        [true] Luego
       *[false] El barco
    } { $way ->
        [U] subió.
        [D] bajó.
        [L] fue a la izquierda.
       *[R] fue a la derecha.
    }
study-launched =
    { $is_second ->
        [true] Luego disparó a { $square }.
       *[false] El barco disparó a { $square }.
    }
study-supplies =
    { $is_armed ->
        [true] { $ship }: { $moves ->
            [one] { $moves } paso
           *[other] { $moves } pasos
        }, { $missiles ->
            [one] { $missiles } misil
           *[other] { $missiles } misiles
        }
       *[false] { $ship }: { $moves ->
            [one] { $moves } paso
           *[other] { $moves } pasos
        }
    }
study-orders-kept = Tus órdenes se conservan.
study-waiting = Esperando al servidor…
study-only-ways = Solo puedes ir { $ways }.
study-how-to-sail = Pulsa una flecha para navegar.
study-how-to-fire = Para disparar, pulsa el misil, el agua y luego Lanzar.
study-ask-again = Reintentar
study-you-are = Eres el barco { $ship }.
study-before-turn = Antes del turno.
study-give-second = Ahora da tu segunda orden.
study-best = El mejor turno.
study-worse = No tan bien.
study-as-played = Eso es lo que se jugó.
study-better = Mejor, pero no lo mejor.
study-show-again = Ver otra vez
study-show-me = Solución
study-tab-worse = Un turno peor
study-tab-best = El mejor turno
study-tab-own = Lo que jugaste
study-tab-better = Un turno mejor
study-tab-played = Lo que se jugó
study-tab-obvious = El turno obvio

## Playing on from a problem

practice-about = Práctica contra la máquina. No cuenta para nada.
practice-over = Terminó la práctica, y el tablero vuelve a estar como antes.
practice-title = Sigues jugando
practice-short-title = Práctica
practice-won = ¡Ganas el nivel!
practice-free = La práctica no cuenta para nada.
practice-again = Jugar otra vez
practice-skip = Adelantar
practice-play-on = Jugar más
practice-from-here = Jugar desde aquí

## A problem in plain mode

typed-questions = dónde, mirar, objetivos, y apuntar con una fila y una columna te describen el mar.
typed-linger =
    { $is_puzzle ->
        [true] Enter: otro reto.
       *[false] Enter: seguir.
    } O escribe jugar o jugar peor, para seguir desde ese turno; o saltar.
typed-orders =
    Escribe arriba, abajo, izquierda o derecha, o lanzar con una fila y una columna; { $has_first ->
        [true] { $may_play ->
            [true] o volver, jugar, solución, tablero o saltar.
           *[false] o volver, solución, tablero o saltar.
        }
       *[false] { $may_play ->
            [true] o jugar, solución, tablero o saltar.
           *[false] o solución, tablero o saltar.
        }
    }
typed-practice = Escribe arriba, abajo, izquierda o derecha, o lanzar con una fila y una columna; o tablero o parar.
typed-turn-over = Este turno ya terminó.
typed-square = Indica una fila y una columna, como lanzar 5 4.
typed-not-an-order = Eso no es una orden. Dalas de una en una.

## Puzzles

puzzle-weekday =
    { $day ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    }
puzzle-own-game =
    { $days ->
        [0] De tu partida de hoy
        [one] De tu partida de hace { $days } día
       *[other] De tu partida de hace { $days } días
    }
puzzle-streak =
    Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
puzzle-working = Preparando el reto
puzzle-impossible = No se puede preparar ese reto.
puzzle-past =
    { $mark ->
        [solved] { $weekday }, dificultad { $grade } de { $grades }, resuelto
        [tried] { $weekday }, dificultad { $grade } de { $grades }, intentado
       *[new] { $weekday }, dificultad { $grade } de { $grades }
    }
puzzle-past-tip = Los lunes son fáciles, y los domingos, difíciles.
puzzle-daily-title = El reto del { $date }
puzzle-title = Reto { $name }
puzzle-unrated = Este no da puntuación.
puzzle-rating-stays = Tu puntuación sigue en { $rating }.
puzzle-rating = Tu puntuación es { $rating }.
puzzle-rating-up = Tu puntuación sube { $gain }: ahora es { $rating }.
puzzle-rating-down = Tu puntuación baja { $loss }: ahora es { $rating }.
puzzle-streak-now =
    Tu racha es de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
puzzle-streak-lost = Viste la solución, así que hoy no cuenta.
puzzle-to-share = Para compartir:
puzzle-show-answer = ¿Ver la solución?
puzzle-has-grade = Su dificultad es { $grade } de { $grades }.
puzzle-copied-maybe = Copiado, si tu terminal lo permite.
puzzle-past-days = Otros días
puzzle-month-earlier = Mes anterior
puzzle-month-later = Mes siguiente
puzzle-calendar-key = ✓ resuelto, • intentado. El del lunes es el más fácil, y el del domingo, el más difícil.
puzzle-only-today = Solo el reto de hoy cuenta para tu racha.
puzzle-day =
    { $mark ->
        [solved] { $date }, resuelto
        [tried] { $date }, intentado
       *[new] { $date }
    }
puzzle-skip = Saltar este
puzzle-finding-any = Buscando un reto para ti…
puzzle-not-out = El reto de ese día aún no ha salido.
puzzle-share = Compartir
puzzle-more = Más retos
puzzle-answer-cost =
    Así termina tu racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }. Puedes probar todas las veces que quieras.
puzzle-keep-trying = Seguir probando
puzzle-yes-show = Sí, verla
puzzle-grade = Dificultad { $grade } de { $grades }.
puzzle-rating-short = Tu puntuación: { $rating }
puzzle-not-saved = Este navegador no la guarda.
puzzle-tried = Este ya lo intentaste.
puzzle-known =
    { $is_solved ->
        [true] Este ya lo resolviste.
       *[false] Este ya lo viste.
    }
puzzle-no-streak = Hoy no hay racha
puzzle-copied = Copiado.
puzzle-copy-by-hand = Está seleccionado. Cópialo a mano.
puzzle-not-sent = No se pudo enviar. Prueba a copiarlo.
puzzle-share-title = Comparte tu resultado
puzzle-result = Tu resultado
puzzle-no-spoiler = No revela la solución.

## The review of a match

review-tip-told = { $title }. { $tip }
review-nothing = Ningún turno costó tanto como para mostrarlo.
review-tip =
    { $is_you ->
        [true] Un consejo para ti: { $title }
       *[false] Un consejo para { $name }: { $title }
    }
review-level-chances = Nivel { $level }: entre el { $low }% y el { $high }%, y el { $last }% al final.
review-chances = Probabilidad de que { $name } gane la partida:
review-working = Repasando la partida
review-saving-results = Repasando las partidas y guardando los resultados
review-record-late = El servidor no envió el registro.
review-results-at = Los resultados están en { $url }
review-record-unreadable = No se puede leer el registro del servidor
review-turn =
    { $is_you ->
        [true] Tú, nivel { $level }
       *[false] { $name }, nivel { $level }
    }
review-turn-title = { $number } de { $count }: { $turn }
review-turn-found = { $turn }: ¡bien visto!
review-turn-cost = { $turn }: la probabilidad bajó del { $before }% al { $after }%.
review-prompt =
    { $is_you ->
        [true] Aquí tenías un turno mejor.
       *[false] Aquí { $name } tenía un turno mejor.
    } ¿Lo encuentras?
review-ship-quality =
    { $name }, barco { $ship }, logró { $quality } de 100{ $luck ->
        [bad] , con mala suerte.
        [good] , con buena suerte.
       *[even] { "." }
    }
review-ship-unscored = { $name }, barco { $ship }, tuvo muy pocas decisiones para recibir nota.
review-turns = Los turnos para repasar:
review-in-match = En la partida: { $orders }.
review-out-of = { $quality } de 100
review-help = La gráfica muestra quién tenía más probabilidad de ganar, de la primera tirada a la última. Cada número de abajo es un turno de la lista. Abre uno para intentarlo otra vez, ver a qué llevó o seguir jugando desde ahí.
review-quality =
    { $is_you ->
        [true] Lograste { $quality } de 100
       *[false] { $name } logró { $quality } de 100
    }{ $luck ->
        [bad] , con mala suerte.
        [good] , con buena suerte.
       *[even] { "." }
    }
review-unscored =
    { $is_you ->
        [true] Tuviste muy pocas decisiones para recibir nota.
       *[false] { $name } tuvo muy pocas decisiones para recibir nota.
    }
review-costliest = ¡El más caro!
review-graph-wins = gana { $ship }
review-graph-even = igual
review-graph-level = nivel { $level }
review-graph-began = { $chance }% al empezar el nivel { $level }
review-graph-told = Probabilidad de que gane { $name }: { $levels }, { $last }% al final.
review-going-over = La máquina está repasando la partida…
review-tip-lead =
    { $is_you ->
        [true] Para la próxima
       *[false] Para { $name }
    }
review-graph-title = Quién iba ganando
review-graph-key = Cuanto más alta la línea, mejor para { $name }.
review-turns-title = Turnos decisivos
review-replay = Ver la repetición
review-no-score = Muy pocas decisiones para dar nota.
review-lucky = Buena suerte
review-unlucky = Mala suerte
review-found = ¡Bien visto!
review-cost = La probabilidad de ganar bajó del { $before }% al { $after }%.
review-open-turn = { $label }: turno { $turn }
review-turn-of = Turno { $turn } de { $turns }
review-who-played =
    { $is_you ->
        [true] Eras el barco { $ship }.
       *[false] { $name } era el barco { $ship }.
    } Se jugaron las casillas con ✗.
review-find-better = Encuentra un turno mejor.

## The voyage

voyage-start = Diez capitanes por vencer. Empiezas con { $name }.
voyage-so-far =
    Llevas { $beaten } de { $all } y { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }. Sigue { $name }.
voyage-over =
    ¡Venciste a los diez capitanes, con { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }!
voyage-state =
    { $has_star ->
        [true] victoria, con estrella
       *[false] victoria, aún sin estrella
    }
voyage-star-earned = ¡Venciste a { $name } y ganaste la estrella!
voyage-star-missed = ¡Venciste a { $name }! Para la estrella, gana sin pistas y en un solo dispositivo.
voyage-star-kept = Venciste a { $name } y conservas tu estrella.
voyage-locked = Primero vence a { $name }.
voyage-how-to-star = Gana sin pistas para llevarte una estrella.
voyage-working = Buscando a los capitanes…
voyage-all-beaten = ¡Los venciste a todos!
voyage-about = Vence a un capitán para conocer al siguiente. Sin pistas, te llevas la estrella.
voyage-star = Estrella ganada.
voyage-no-star = Aún sin estrella.
voyage-again = Otra vez

## Progress

progress-no-rating = Prueba un reto, y aquí empezará tu puntuación.
progress-no-play = Juega a Islas sin pistas y abre el repaso. Cada repaso se suma aquí.
progress-help-rating = Tu puntuación sube cuando resuelves un reto a la primera, y más si es difícil.
progress-help-play = Tu juego es una nota sobre 100 por cada partida que repasaste. La suerte no influye.
progress-help-merge = El progreso guardado se puede combinar en otro dispositivo o en un navegador. No pasa nada si lo combinas dos veces.
progress-rating = Puntuación en retos
progress-play = Tu juego
progress-solved =
    { $is_settled ->
        [true] Resueltos: { $solved } de { $tried }.
       *[false] Resueltos: { $solved } de { $tried }. Provisional.
    }
progress-reviewed =
    Según { $reviews ->
        [one] { $reviews } repaso
       *[other] { $reviews } repasos
    }. Tu récord es { $best }.
progress-rating-was =
    Era { $was } hace { $ago ->
        [one] { $ago } reto
       *[other] { $ago } retos
    }.
progress-play-was =
    Era { $was } hace { $ago ->
        [one] { $ago } repaso
       *[other] { $ago } repasos
    }.
progress-last-play = { $quality } de 100 la última vez.
progress-work-on = Practica esto
progress-due =
    Retos sin fin te traerá { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } de tus propias partidas.
progress-streak = Racha de retos
progress-streak-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
progress-no-friends = Juega con alguien, y aquí verás el marcador.
progress-code =
    { $is_classic ->
        [true] Mastermind, clásico
       *[false] Mastermind, dificultad { $difficulty }
    }
progress-code-best =
    tu récord es de { $best ->
        [one] { $best } turno
       *[other] { $best } turnos
    }.
progress-score =
    { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] { $lost } perdida
       *[other] { $lost } perdidas
    }{ $drawn ->
        [0] { "." }
        [one] , { $drawn } empate.
       *[other] , { $drawn } empates.
    }
progress-title = Tu progreso
progress-unreadable =
    { $has_more ->
        [true] Se guarda pero no cuenta, por estar dañado o ser más nuevo: { $facts } y más.
       *[false] Se guarda pero no cuenta, por estar dañado o ser más nuevo: { $facts }.
    }
progress-none = Nada todavía.
progress-against-friends = Contra amigos
progress-bests = Récords de Mastermind
progress-past-games = Historial de esta página
progress-replay-file = Reproducir un registro guardado
progress-review-file = Repasar un registro guardado
progress-matches-won = Partidas ganadas
progress-captains =
    Capitanes vencidos, { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
progress-no-report = Por ahora no se pueden mostrar tu puntuación ni tu juego.
progress-working = Calculando tu puntuación…
progress-trend = Empezó en { $first } el { $date }, y ahora es { $last }.

## Saving and merging progress

transfer-added = Añadido: { $things }.
transfer-puzzles =
    { $puzzles ->
        [one] { $puzzles } reto
       *[other] { $puzzles } retos
    }
transfer-others =
    { $is_alone ->
        [true] { $others ->
            [one] { $others } cosa
           *[other] { $others } cosas
        }
       *[false] { $others ->
            [one] { $others } cosa más
           *[other] { $others } cosas más
        }
    }
transfer-nothing-new = Ese archivo no trae nada nuevo.
transfer-ask-save = ¿En qué archivo quieres guardar tu progreso?
transfer-ask-merge = ¿Qué archivo de progreso quieres sumar al tuyo?
transfer-no-name = Escribe el nombre del archivo o arrástralo aquí.
transfer-saved = Guardado en { $path }
transfer-too-large = pasa de 64 MB, demasiado para ser un progreso
transfer-not-progress = no es un archivo de progreso de Missile Crisis
transfer-damaged = está dañado o cortado
transfer-name-taken = ya hay algo con ese nombre, así que elige otro
transfer-unopened = no se puede abrir
transfer-no-room = el almacenamiento de este navegador está bloqueado o no tiene espacio
transfer-cannot-save = No se puede guardar { $path }: { $why }.
transfer-cannot-merge = No se puede combinar { $path }: { $why }.
transfer-words = Las palabras son guardar y combinar.
transfer-offer = Escribe guardar para ponerlo en un archivo, combinar para sumar el de otro dispositivo, o Enter para volver.
transfer-usual = { $question } Enter para { $path }
transfer-title = Llévalo contigo
transfer-about = Guárdalo aquí y combina el archivo en otro dispositivo o en la terminal.
transfer-save = Guardar mi progreso
transfer-merge = Combinar progreso guardado
transfer-not-merged = No se puede combinar ese archivo: { $why }. Tu progreso sigue igual.

## Mastermind

code-row-answer = Fila { $row }: { $answer }.
code-row = Fila { $row }, { $code }: { $answer }.
code-turn-row = Turno { $turn }, { $code }: { $answer }.
code-answer-key = Una respuesta cuenta los números correctos: cuántos están en su lugar y cuántos en otro. Nunca dice cuáles.
code-place-empty = Al lugar { $place } no le queda ningún número. Recupera alguno.
code-place-certain = En el lugar { $place } solo puede ir el { $number }.
code-place-open = En el lugar { $place } puede ir { $numbers }.
code-hints-used =
    { $hints ->
        [0] No usaste pistas.
        [one] Usaste { $hints } pista.
       *[other] Usaste { $hints } pistas.
    }
code-guess-empty = Un intento es una fila de números, como 1 2 3 4.
code-not-a-number = "{ $typed }" no es un número del 1 al 10.
code-new-best =
    ¡Nuevo récord! El anterior era de { $best ->
        [one] { $best } turno
       *[other] { $best } turnos
    }.
code-best =
    Tu récord es de { $best ->
        [one] { $best } turno
       *[other] { $best } turnos
    }.
code-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
code-task =
    { $is_you ->
        [true] Descubre la clave
       *[false] { $name } debe descubrir la clave
    } en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }: { $terms }.
code-coach-on = El guía está activado.
code-turn-of = Turno { $turn } de { $turns }.
code-send-anyway = Enter lo envía igualmente, o escribe otro intento.
code-ask-first = { $turn } ¿Tu intento? También puedes escribir guía o pista.
code-ask = { $turn } ¿Tu intento?
code-ask-crossed = { $turn } Tachaste { $numbers }. ¿Tu intento?
code-wait = Espera un momento.
code-no-coach = Esta partida no tiene guía.
code-coach-off = El guía está desactivado.
code-no-die = En este juego no hay dado. Escribe pista si quieres ayuda con un intento.
code-type = Escribe { $terms }.
code-not-a-guess = Eso no es un intento. Escribe { $terms }, o ayuda.
code-plain-help = Escribe un intento como 1234, 1 2 3 4 o 1,2,3,4. El diez es 0, o 10 entre espacios. Palabras: pista da una pista, paso a paso. guía cuenta las claves posibles y revisa tus intentos. tachar 5 tacha el 5, o lo recupera, y tachar 5 en 2 lo hace solo en el lugar 2. tabla dice qué queda en cada lugar, y rellenar hace que el guía la rellene. tablero repite todas las filas, rendirse abandona la partida y salir te saca.
code-was = La clave era { $code }.
code-hint-more = Escribe pista otra vez para saber más.
code-places = Los lugares van del 1 al { $length }.
code-cross-how = Escribe tachar y un número, como tachar 1.
code-crossed-none = No hay nada tachado.
code-crossed-all = Todos los números están tachados. Escribe tachar y un número para recuperarlo.
code-crossed = Tachado: { $numbers }. Te queda: { $left }.
code-chapter =
    Fila { $row }, { $code }: { $kind ->
        [cracked] ¡descubierta!
        [nothing] nada nuevo.
        [last] el último dato.
        [biggest] el mayor avance.
        [clever] una prueba astuta.
        [useful] una prueba útil.
        [missed] un dato olvidado.
        [opening] el comienzo.
        [lucky] respuesta con suerte.
        [strong] un gran intento.
        [unlucky] respuesta sin suerte.
       *[closer] más cerca.
    } { $text }
code-right-place = su lugar
code-wrong-place = otro lugar
code-full = El intento está completo. Enter lo envía y Retroceso borra.
code-help = El guía solo sabe lo mismo que tú. Cuenta las claves posibles y muestra con qué fila choca un intento. Una pista dice dónde mirar, luego qué hay allí, y solo al final propone un intento. X y un número tacha ese número. P abre una tabla de lo que puede ir en cada lugar.
code-no-last-guess = Aún no hay ningún intento que recuperar.
code-grid-title = ¿Qué puede ir en cada lugar?
code-fill = Guía, rellénala
code-grid-how = Tacha un número donde no puede ir. Hazlo otra vez para recuperarlo.
code-place-ordinal = { $place }º
code-turn = Turno { $turn }
code-of-turns = de { $turns }
code-player-state =
    { $is_away ->
        [true] { $name } no está
       *[false] { $name } está jugando
    }
code-thinking = Déjame pensar...
code-which-number = ¿Qué número? Escríbelo o haz clic en él para tacharlo o recuperarlo.
code-change-or-send = Cámbialo, o envíalo igualmente con Enter.
code-press-enter = Pulsa Enter para probar.
code-type-or-click = Escribe o elige { $terms }.
code-ten = Escribe 0 para el 10.
code-guess = Probar
code-rub-out = Borrar
code-cross-out = Tachar
code-hint-next = Dime más
code-hint-use = Usar ese intento
code-turn-off = Desactivar
code-turn-on = Activar
code-cracked = ¡Eureka!
code-good-try = Buen intento
code-next = Otra clave
code-story = Así fue la partida
code-earlier = Anterior
code-cell =
    { $is_out ->
        [true] { $number } en el lugar { $place }, tachado
       *[false] { $number } en el lugar { $place }
    }
code-draft =
    { $numbers ->
        [0] Este intento: vacío
       *[other] Este intento: { $code }
    }
code-guesses = Intentos
code-no-hint = Por ahora no hay pista.
code-find =
    { $is_you ->
        [true] Descubre { $terms }.
       *[false] { $name } debe descubrir { $terms }.
    } Una respuesta dice cuántos son correctos, pero nunca cuáles.
code-full-buttons = Tu intento está completo. Pulsa Probar o borra un número.
code-too-short =
    Un intento lleva { $length ->
        [one] { $length } número
       *[other] { $length } números
    }. Añade { $missing } más.
code-number-crossed = { $number }, tachado
code-hint-use-short = Usarlo
code-grid = Tabla
code-story-working = Repasando la partida…
code-was-heading = La clave era

## Why the server refused something in a game

refusal-launch-on-land = Un misil tiene que caer en el agua.
refusal-launch-closed = Esa casilla ya está cerrada.
refusal-launch-strait = El estrecho siempre queda abierto.
refusal-launch-ship = Un misil no puede caer en un barco.
refusal-launch-harbour = Un misil no puede caer en un puerto.
refusal-launch-last-way = Eso dejaría a un barco sin camino a su meta.
refusal-newer-rules = Las reglas de esta partida necesitan un Missile Crisis más nuevo.
refusal-no-missiles-left = No te quedan misiles. Te toca navegar.
refusal-no-fuel = Sin combustible solo puedes acercarte a la meta. Elige otro rumbo.
refusal-watching = Solo estás viendo esta partida.
refusal-claim-in-tournament = En un torneo solo decide el reloj.
refusal-claim-by-days = En una partida por días solo decide el reloj.
refusal-claim-too-soon = Aún no has esperado un minuto a que tu rival vuelva y juegue.
refusal-claim-alone = Aquí no juega nadie más.
refusal-game-ended = Esa partida ya terminó. Pide otra invitación.
refusal-game-full = Esa partida está completa, pero puedes verla.
refusal-terms-not-now = Las condiciones se acuerdan antes de jugar, cuando ya están los dos.
refusal-other-turn = Le toca a tu rival.
refusal-without-missiles = Esta partida se juega sin misiles.
refusal-throw-first = Primero tira el dado.
refusal-move-first = Tienes un seis: primero navega.
refusal-order-first = Tienes una orden por dar: primero navega o lanza.
refusal-not-in-play = Ahora mismo la partida no está en juego.
refusal-hint-needs-computer = Solo hay pistas en las partidas contra la máquina.
refusal-hint-needs-order = Para pedir una pista necesitas tener una orden.
refusal-failed = El servidor no pudo calcularlo.
refusal-lesson-not-now = La lección es para mientras se acuerdan las condiciones.
refusal-rematch-not-now = La revancha llega cuando termina la partida.
refusal-no-offer = No tienes ninguna oferta de revancha que retirar.
refusal-too-much-talk = Son muchas frases seguidas. Espera un momento.
refusal-launch = { $fault } Elige otra casilla.
refusal-guess-length =
    Un intento lleva { $length ->
        [one] { $length } número
       *[other] { $length } números
    }, y este tiene { $given }.
refusal-guess-numbers =
    { $symbols ->
        [1] En esta partida el único número es el 1.
       *[other] En esta partida los números van del 1 al { $symbols }.
    }
refusal-stale = La sala va por el evento { $event }.

## Why a game cannot be made or entered

refusal-levels-reversed = El primer nivel no puede ir después del último.
refusal-two-clocks = Una partida por días no lleva otro reloj: elige días, o segundos y reserva.
refusal-name-empty = Un nombre necesita al menos una letra.
refusal-name-long = Un nombre puede tener 24 letras como mucho.
refusal-name-control = Un nombre no puede llevar caracteres de control.
refusal-name-invisible = Ese nombre no se ve. Escribe alguna letra.
refusal-client-too-old = Esa partida tiene reglas que el programa de un jugador no conoce. Hace falta uno más nuevo.
refusal-days-need-two = Una partida por días es para dos personas, cada una en su dispositivo.
refusal-days-too-many = Este servidor no guarda una partida tantos días. Elige un reloj más corto.
refusal-code-of-game = Ese código es de una partida, no de un torneo.
refusal-watchers-full = En esa partida ya no cabe más público.
refusal-host-gone = Quien estaba esperando se fue.
refusal-seat-lost = Ese asiento ya no es tuyo.
refusal-unknown-rules = Este servidor no conoce esas reglas.
refusal-no-such-game = Ninguna partida tiene ese código. Está mal escrito o la partida caducó.
refusal-game-damaged = La copia de esa partida en el servidor está dañada. Las demás funcionan.
refusal-cannot-read = Ahora el servidor no puede leer sus partidas guardadas. Prueba en un rato.
refusal-cannot-save = Ahora el servidor no puede guardar, así que eso no se hizo. Prueba en un rato.
refusal-game-newer = Esa partida se creó en un servidor más nuevo, y este no puede arbitrarla.
refusal-seat-empty = Esta partida tiene un asiento vacío, así que no se puede repetir.
refusal-server-silent = El servidor de esa partida no responde. Prueba en un rato.
refusal-server-full = En el servidor no cabe otra partida. Prueba en un rato.
refusal-server-fault = El servidor tuvo un error en esa partida. Prueba otra vez.
refusal-many-seeking = Hay mucha gente buscando partida a la vez. Prueba en un rato.
refusal-invited-only = Este enlace solo sirve para la partida a la que te invitaron. Pide la invitación al anfitrión.

## Why the server refused something in a tournament

refusal-rehearsal = Eso es un ensayo con estudiantes de prueba. Pide el código de verdad a quien organiza.
refusal-door-closed = La puerta está cerrada y no entra nadie más. Pide a quien organiza que la abra.
refusal-tournament-full = Ese torneo ya tiene los 4000 jugadores que caben.
refusal-finish-first = Primero termina tu partida.
refusal-changed-too-often = Este torneo ya no admite más cambios.
refusal-not-started = El torneo no ha empezado.
refusal-pretend-child = Es un estudiante de prueba, y no tiene dispositivo.
refusal-token-used = Ese pase ya se usó antes. Devuelve el lugar de nuevo.
refusal-time-just-added = Se acaba de añadir tiempo.
refusal-rehearsal-too-long = Un ensayo dura 15 minutos como mucho.
refusal-time-too-long = El tiempo se añade en segundos enteros, hasta 4 horas para todo el torneo.
refusal-player-gone = Esa persona no está en el torneo.
refusal-tournament-ended = Ese torneo ya terminó.
refusal-tournament-length = Un torneo dura de 10 segundos a 4 horas (14400 segundos).
refusal-title-empty = Un título necesita al menos una letra.
refusal-title-long = Un título puede tener 80 letras como mucho.
refusal-title-control = Un título no puede llevar caracteres de control.
refusal-rehearsal-too-late = La clase de prueba solo entra antes de empezar y antes que nadie. Crea otro torneo para ensayar.
refusal-tournament-watchers-full = En ese torneo ya no cabe más público.
refusal-place-moved = Quien organiza pasó ese lugar del torneo a otro dispositivo.
refusal-not-organiser = Ese no es el enlace de organización de este torneo.
refusal-place-lost = Ese lugar del torneo ya no es tuyo.
refusal-workbook-failed = El servidor no pudo escribir el informe.

## Why a record cannot be given, replayed or reviewed

refusal-code-of-tournament = Ese código es de un torneo. Cada una de sus partidas tiene su registro.
refusal-record-too-large = Ese registro es más grande de lo que entrega este servidor.
refusal-busy-with-records = El servidor está enviando otros registros. Prueba en un rato.
refusal-no-such-puzzle = No hay ningún reto con ese nombre.
refusal-replay-too-large = El registro de esa partida pasa de 1 MiB y es muy grande para reproducirlo.
refusal-replay-called-off = Esa partida se canceló antes de empezar, así que no hay nada que reproducir.
refusal-replay-unfinished = Esa partida no ha terminado o su registro está cortado, así que no se puede reproducir.
refusal-replay-newer = Esa partida necesita un Missile Crisis más nuevo.
refusal-replay-unfair = Ese registro no sigue las reglas y los dados, así que no se puede reproducir.
refusal-file-too-large = Ese archivo está cortado, o pasa de 1 MiB y es muy grande para repasarlo o reproducirlo.
refusal-cannot-review = No se puede repasar ese archivo: { $why }.
refusal-cannot-replay = No se puede reproducir ese archivo: { $why }.
refusal-record-empty = está vacío
refusal-record-huge = es más grande que cualquier registro ({ $mebibytes } MiB)
refusal-record-no-header = la línea { $line } no es la cabecera de un registro de Missile Crisis
refusal-record-bad-header = la cabecera de la línea { $line } está dañada: { $why }
refusal-record-newer = tiene el formato { $format }, que necesita un Missile Crisis más nuevo
refusal-record-cut-off = está cortado en la línea { $line }
refusal-record-not-json = la línea { $line } no es JSON
refusal-record-bad-event = la línea { $line } no es un evento: { $why }

## Limits

refusal-too-many-connections = Hay demasiadas conexiones desde tu dirección.
refusal-no-more-connections = El servidor está lleno.
refusal-too-many-codes = Se probaron demasiados códigos equivocados desde aquí. Espera un poco.
refusal-too-many-games = Se crearon demasiadas partidas desde aquí. Espera un poco.
refusal-too-many-pairings = Se empezaron demasiadas partidas desde aquí. Espera un poco.
refusal-too-many-tournaments = Se crearon demasiados torneos desde aquí. Espera unos minutos.
refusal-too-many-records = Se pidieron demasiados registros desde aquí. Espera un poco.
refusal-too-many-reviews = Se pidieron demasiados repasos desde aquí. Espera un poco.
refusal-too-many-questions = Se preguntó demasiado a la máquina desde aquí. Espera un poco.
refusal-too-much-play = Hoy ya se jugó demasiado con este enlace. Espera un poco.
refusal-too-many-messages = Demasiados mensajes. Ve un poco más despacio.
refusal-busy-with-work = El servidor está ocupado con otras cosas. Prueba en un rato.
refusal-upload-too-slow = Eso tardó demasiado en llegar.
refusal-too-many-files = Hay demasiados archivos en camino. Espera un poco.
refusal-busy-with-files = El servidor está ocupado con otros archivos. Prueba en un rato.

## A mistyped pass

refusal-pass-length = Un pase tiene 10 letras y cifras.
refusal-pass-letters = Un pase no lleva vocales, ni S, Y, Z, 0, 1, 5 ni 8. Míralo otra vez.

## What shows that a game was not fair

common-foul-other-game = Las condiciones son las de otra partida.
common-foul-no-cause = Nada pudo causar esto.
common-foul-other-secret = El secreto no es el que se selló.
common-foul-after-end = La partida ya había terminado.
common-foul-not-over = La partida aún no había terminado.
common-foul-order = Aquí debería ir el evento { $due }, no el { $found }.
common-foul-die = La tirada { $throw } muestra { $die }, pero los dados sellados dan { $fair }.
common-foul-event = Las reglas dan { $event }
common-foul-level = El nivel { $level } no empieza como dicen las reglas, el sello y las semillas.

## Names that the game makes up

common-name-whole =
    { $name ->
        [Sailor] Grumete
        [Player] Jugador
        [Friend] Colega
        [Computer] Máquina
        [Easy_computer] Máquina fácil
        [Hard_computer] Máquina difícil
        [Expert_computer] Máquina experta
        [Albatross] Albatros
        [Barracuda] Barracuda
        [Pip_Puddle] Pip Charquito
        [Dozy_Dot] Dot Siestas
        [Bosun_Bo] Timonel Bo
        [Fizz_Firecracker] Fizz Bengala
        [Marlo_Mast] Marlo Mástil
        [Watchful_Wren] Vigía Wren
        [Crafty_Kit] Kit Trucos
        [Tully_Tide] Tully Marea
        [Commodore_Isla] Comandante Isla
        [Admiral_Nova] Almirante Nova
       *[other] { "" }
    }
common-name-pretend = { $name } de prueba
common-name-marked = { $name } { $mark }
common-name-made-up = { $animal } { $quality }
common-name-quality =
    { $word ->
        [Amber] Ámbar
        [Bold] Audaz
        [Brave] Valiente
        [Bright] Brillante
        [Calm] Paciente
        [Cheery] Alegre
        [Clever] Genial
        [Cosmic] Estelar
        [Daring] Tenaz
        [Eager] Vivaz
        [Gallant] Elegante
        [Gentle] Cordial
        [Golden] de Oro
        [Happy] Feliz
        [Jolly] Jovial
        [Keen] Sagaz
        [Kind] Amable
        [Lively] Vibrante
        [Lucky] con Suerte
        [Merry] Sonriente
        [Mighty] Fuerte
        [Nimble] Ágil
        [Noble] Noble
        [Plucky] Capaz
        [Rapid] Veloz
        [Silver] de Plata
        [Snowy] Polar
        [Steady] Firme
        [Sunny] Radiante
        [Swift] Fugaz
        [Wise] Prudente
       *[other] { "" }
    }
common-name-animal =
    { $word ->
        [Albatross] Albatros
        [Badger] Tejón
        [Condor] Cóndor
        [Crane] Grulla
        [Dolphin] Delfín
        [Eagle] Águila
        [Falcon] Halcón
        [Fox] Zorro
        [Gecko] Iguana
        [Heron] Garza
        [Jaguar] Jaguar
        [Koala] Koala
        [Lynx] Lince
        [Manta] Mantarraya
        [Marlin] Pez Vela
        [Narwhal] Narval
        [Octopus] Pulpo
        [Orca] Orca
        [Osprey] Gavilán
        [Otter] Nutria
        [Owl] Búho
        [Panda] Panda
        [Pelican] Pelícano
        [Penguin] Pingüino
        [Puffin] Tucán
        [Robin] Colibrí
        [Salmon] Salmón
        [Seahorse] Caballito
        [Seal] Puma
        [Starfish] Estrella
        [Tiger] Tigre
        [Turtle] Tortuga
       *[other] { "" }
    }

## Files that cannot be used

file-unreadable = No se puede leer { $path }: { $why }.
file-disk-hangs = el disco no responde
file-fault-in = En { $path }, { $why }.
file-seat-unused = No se puede continuar una partida guardada. { $why }
file-progress-unused = No se usa tu progreso. { $why }
file-settings-unused = No se usan tus ajustes. { $why }
file-progress-unsaved = No se puede guardar tu progreso: { $why }.
file-settings-unsaved = No se pueden guardar tus ajustes en { $path }: { $why }.
file-setting-fault =
    { $fault ->
        [format] El ajuste { $key } no es 1, así que algunos ajustes pueden necesitar un Missile Crisis más nuevo.
        [name] El ajuste { $key } no se usa, porque un nombre tiene de 1 a 24 letras entre comillas.
        [servers] El ajuste { $key } no se usa entero, porque debe ser una lista de direcciones.
        [switch] El ajuste { $key } no se usa, porque debe ser true o false.
        [language] El ajuste { $key } no se usa, porque la terminal no tiene ese idioma.
       *[unknown] El ajuste { $key } no se usa, porque esta versión no lo conoce.
    } Está en { $path }.

## Why a server cannot be reached

link-unknown-host = Ningún equipo se llama { $server }. Mira si la invitación está bien escrita.
link-refused = No hay ningún juego en { $server }. Revisa la invitación y que el anfitrión haya empezado.
link-unreachable = No se puede llegar a { $server }. Comprueba que los dos equipos están en la misma red.
link-timed-out = { $server } no responde. Revisa la invitación, la red y el cortafuegos del anfitrión.
link-busy = { $server } está ocupado o reiniciándose. Prueba otra vez en un minuto.
link-unknown-protocol = Lo que responde en { $server } no es un servidor de Missile Crisis que esta versión conozca. Revisa la invitación.
link-outdated = El servidor de { $server } es muy antiguo para este Missile Crisis. Pide a su responsable que lo actualice.
link-lost = Se perdió la conexión con { $server }. Revisa la red y prueba otra vez.
link-untrusted = Nadie da fe de { $server }. Pide el certificado a su responsable e indícalo con --certificate.
link-wrong-name = El certificado de { $server } es para otro nombre. Revisa la invitación.
link-expired = El certificado de { $server } no está vigente. Revisa el reloj de este equipo y avisa a quien lleva el servidor.
link-not-encrypted = { $server } no ofrece ningún cifrado que este programa conozca. Revisa el principio de la invitación.
link-only-encrypted = { $server } solo acepta conexiones cifradas. Usa su enlace https://.
link-confined = Desde aquí solo se llega a las partidas de { $server }. Si es una de ellas, escribe solo su código.
link-this-computer = este equipo

## What is wrong with an invite

invite-fault-incomplete = Una invitación es una dirección y luego un código, como 192.168.1.5/KQ7M2X.
invite-fault-host = Eso no es la dirección de un equipo: debe parecerse a 192.168.1.5 o games.example.org.
invite-fault-port = El puerto, tras los dos puntos, debe ser un número del 1 al 65535.
invite-fault-path = La ruta que sigue a la dirección no es de las que puede tener un servidor, como /games/.
invite-fault-code = El código que sigue a la dirección tiene unas pocas letras y cifras, como KQ7M2X.
invite-fault-long = Eso es demasiado largo para ser una invitación.
invite-fault-token = Ese enlace de organización no está entero. Cópialo otra vez.
invite-fault-cut = Ese enlace privado no está entero. Cópialo otra vez.
invite-fault-newer = Ese enlace privado es de otra versión y necesita un Missile Crisis más nuevo.
invite-fault-pass = Un pase tiene 10 letras y cifras, como KQ7M2 XB3GK. Revísalo con quien organiza.
invite-fault-stray = Ninguna partida tiene el código { $code }. Un código nunca lleva { $stray }, así que revísalo con quien te invitó.
invite-fault-length = Ninguna partida tiene el código { $code }. Un código tiene { $whole } letras y cifras, no { $length }, así que revísalo con quien te invitó.

## The tunnel that gives a link for the internet

tunnel-own = Tu propio túnel
tunnel-disclosure = { $service } transmite la partida y puede leerla.
tunnel-fault-dropped = Se cortó la línea.
tunnel-fault-own-missing = El programa que nombra tu comando de túnel no está instalado.
tunnel-fault-own-no-address = Tu túnel no mostró ninguna dirección https://. Revisa el comando de túnel.
tunnel-fault-own-ended = Tu túnel terminó con "{ $said }". Revisa el comando de túnel.
tunnel-fault-no-ssh = Este equipo no tiene el programa ssh. Instala el cliente de OpenSSH.
tunnel-fault-key = No se puede guardar la llave del túnel: { $why }.
tunnel-fault-no-address = { $service } no da ninguna dirección; quizá no funciona. Prueba más tarde.
tunnel-fault-unknown = No se encuentra { $service }. Comprueba que este equipo tiene internet.
tunnel-fault-unreachable = No se puede llegar a { $service }. Comprueba que este equipo tiene internet.
tunnel-fault-silent = { $service } no responde en el puerto 22, que algunas redes bloquean. Prueba otra, como la de un teléfono.
tunnel-fault-refused = { $service } rechaza el puerto 22: no funciona o esta red lo bloquea. Prueba más tarde o en otra red.
tunnel-fault-other-key = { $service } tiene otra llave que la última vez, así que no es de confianza. Prueba otra red o borra tunnel/known_hosts en la carpeta del juego.
tunnel-fault-ended = El ssh a { $service } terminó con "{ $said }". Prueba más tarde.
tunnel-command-port = un comando de túnel necesita { "{port}" } donde va el puerto del juego
tunnel-command-quotes = las comillas de un comando de túnel deben ir en pares

## Records, saved games and a kiosk

file-seat-in-use = Esa partida está abierta en otra ventana.
file-newer = necesita un Missile Crisis más nuevo
kiosk-full = Aquí ya no queda lugar. Prueba otra vez en unos minutos.
kiosk-plain = El juego irá en líneas de texto.
kiosk-pass-unknown = Aquí no se conoce ese pase. Quizá está mal escrito o es muy antiguo.
kiosk-pass-malformed = Un pase tiene doce letras y cifras, como el de arriba.
kiosk-no-game = No se empezó ninguna partida.
kiosk-replaced = Entraste desde otra ventana.
file-cannot-replay = No se puede reproducir { $path }: { $why }.
file-events-skipped =
    { $more ->
        [0] El evento de la línea { $line } está dañado o es muy nuevo, así que se salta.
       *[other] El evento de la línea { $line } y { $more } más están dañados o son muy nuevos, así que se saltan.
    }
file-event-out-of-order = El evento de la línea { $line } está fuera de orden, así que el registro termina antes.
file-record-not-whole = El registro no está entero: { $why }.
file-seat-unforgotten = No se puede olvidar esa partida: { $why }.
file-review-needs-whole = Solo se puede repasar un registro completo. { $why }
file-certificate-empty = { $path } no contiene ningún certificado: debería tener una línea con BEGIN CERTIFICATE.
file-certificate-unreadable = No se puede leer el certificado { $path }: { $why }.
puzzle-date-not-out = El reto del { $date } aún no ha salido.
puzzle-misnamed = Un reto es una fecha, como 2026-12-25, o una dificultad del 1 al 7 y un número, como 3-17.
kiosk-welcome =
    Te damos la bienvenida a Missile Crisis.

    Tu pase es { $pass }
    Anótalo y no lo compartas. Con él vuelves a tus partidas.
    Si usas un lector de pantalla, escribe primero texto.
kiosk-question = Pulsa Enter para empezar, o escribe el pase de una visita anterior.
kiosk-goodbye = Adiós.
kiosk-idle = No se pulsó ninguna tecla en { $time }.
kiosk-come-back = { $reason } Para volver a tus partidas, usa tu pase: { $pass }

## What a key does, in the terminal's bottom line

key-a-minute-more = un minuto más
key-accept = aceptar
key-aim = apuntar
key-answer = solución
key-at-one-sitting = de una vez
key-auto = auto
key-back = volver
key-by-days = por días
key-by-move = por jugada
key-call-off = cancelar
key-change = cambiar
key-choose = elegir
key-claim-the-win = reclamar victoria
key-close = cerrar
key-close-door = cerrar puerta
key-coach = guía
key-compare = comparar
key-copy-the-link = copiar enlace
key-cross-out = tachar
key-done = listo
key-end = terminar
key-ends = extremos
key-fill-in = rellenar
key-follow = seguir
key-forget = olvidar
key-game = partida
key-give-back = devolver
key-give-up = rendirse
key-go = ir
key-go-back = volver
key-go-on = seguir
key-grid = tabla
key-guess = probar
key-hear-talk = ver frases
key-help = ayuda
key-hide-it = ocultar
key-hint = pista
key-how-to-play = cómo jugar
key-in-every-place = en cada lugar
key-invite-only = con invitación
key-last = último
key-launch = lanzar
key-leave-at-once = salir ya
key-link-as-text = enlace en texto
key-list-it-for-anyone = hacerla pública
key-look-at-this-turn = ver este turno
key-make-up-names = inventar nombres
key-menu = menú
key-merge-a-file = combinar archivo
key-missile = misil
key-move = mover
key-new-game = nueva partida
key-next = siguiente
key-next-game = otra partida
key-next-puzzle = otro reto
key-next-turn = otro turno
key-no = no
key-off-on = no, sí
key-open = abrir
key-open-door = abrir puerta
key-other-device = trasladar
key-other-game = otro juego
key-other-servers = otros servidores
key-page = página
key-pause = pausa
key-play = jugar
key-play-again = otra vez
key-play-back = ver
key-play-here-again = volver a jugar aquí
key-play-on = jugar más
key-play-the-computer = contra la máquina
key-players = jugadores
key-put-away = cancelar
key-puzzle = reto
key-qr-code = código QR
key-quit = salir
key-rehearse = ensayar
key-remove = quitar
key-rename = renombrar
key-resume = continuar
key-review = repaso
key-row = fila
key-rub-out = borrar
key-sail = navegar
key-save-the-results = guardar resultados
key-save-to-a-file = guardar en archivo
key-scroll = desplazar
key-send-away = despedir
key-share = compartir
key-silence-talk = ocultar frases
key-skip-the-lesson = saltar lección
key-standings = clasificación
key-start = empezar
key-step = paso
key-stop = parar
key-switch-game = cambiar de juego
key-take-back = deshacer
key-take-it-back = retirar
key-talk = hablar
key-throw = tirar
key-try-again = reintentar
key-undo = deshacer
key-voyage = travesía
key-watch = ver
key-yes = sí
key-your-link = tu enlace

## What to type instead

mistyped-levels = Los niveles van del 1 al 10. Escribe algo como 1-3, o 4 para un solo nivel.
mistyped-goal = La meta es estrecho o cruce.
mistyped-strength = La máquina es fácil, normal, difícil o experta.
mistyped-square = Indica una fila y una columna, como lanzar 5 4, o escribe objetivos.
mistyped-clock = El reloj va de 1 a 3600 segundos, o 0 para no usarlo.
mistyped-bank = La reserva es de hasta 7200 segundos, como 180 o 3m, o 0 para no usarla.
mistyped-days = Un turno puede tener de 1 a 14 días, o 0 para no jugar por días.
mistyped-difficulty = La dificultad va del 1 al 10, o es clásico.
mistyped-levels-reversed = El nivel más bajo va primero: escribe { $lower }-{ $higher }.
mistyped-rules = Las reglas son { $names }.
mistyped-minutes = Indica un número entero de minutos, del 1 al { $most }.

## Questions in plain mode

question-help = Responde a la pregunta y pulsa Enter, o escribe salir para irte.
question-leave = ¿Quieres salir?
question-yes-or-no = Escribe sí o no.
question-with-usual = { $question } Enter para { $usual }.
question-to-confirm = { $question } ¿Sí o no?

## Commands in plain mode

typed-words =
    yes: sí
    no: no
    help: ayuda
    quit: salir
    plain: texto
    more: más
    forget: olvidar
    new: nueva, nuevo
    watch: ver
    resume: continuar
    save: guardar
    merge: combinar
    and: y, e
    islands: islas, isla
    missiles: misiles
    classic: clásico, clásica, clásicas
    strait: estrecho
    crossing: cruce, cruzar
    easy: fácil
    normal: normal
    hard: difícil
    expert: experta, experto
    difficulty: dificultad
    levels: niveles, nivel
    to: a, al
    clock: reloj
    bank: reserva
    seconds: segundos, segundo
    minutes: minutos, minuto
    day: día
    days: días
    off: nada, ninguno
    lesson: lección
    computer: máquina, computadora, ordenador
    switch: cambiar
    list: publicar
    unlist: ocultar
    cancel: cancelar
    sail: navegar, ir
    up: arriba
    down: abajo
    left: izquierda, a la izquierda, izq
    right: derecha, a la derecha, der
    throw: tirar
    launch: lanzar, disparar
    auto: auto
    hint: pista
    board: tablero
    where: dónde
    look: mirar
    targets: objetivos
    aim: apuntar
    row: fila, la fila, a la fila
    column: columna
    say: decir
    mute: silenciar
    resign: rendirse, rendirme, me rindo
    claim: reclamar
    move: trasladar
    back: volver, atrás
    withdraw: retirar
    again: otra, otra vez
    next: siguiente
    review: repaso, repasar
    skip: saltar
    answer: solución, respuesta
    play: jugar
    play worse: jugar peor
    stop: parar
    coach: guía
    cross: tachar
    in: en
    grid: tabla
    fill: rellenar
    standings: clasificación
    time: tiempo
    invite: invitación
    puzzle: reto
    key: llave
    start: empezar
    pause: pausa, pausar
    close: cerrar
    open: abrir
    rehearse: ensayar
    dismiss: despedir
    end: terminar
    names: nombres
    add: añadir, agregar
    remove: quitar
    pass: pase
    rename: renombrar

## The organiser's workbook

workbook-out-of-guesses = Se quedó sin intentos.
workbook-gave-up = Se rindió.
workbook-unfinished = No terminó.
workbook-note-names = Nombre es lo que escribió cada estudiante, con un número detrás si ya estaba en uso. Nombre visible es lo que vio la clase. Quien fue quitado del torneo no tiene filas, y como rival aparece como Jugador y un número.
workbook-note-record = El código de la partida. Es el final de su enlace y da nombre a su archivo en la carpeta de partidas que guarda la terminal.
workbook-note-race-quality = De 0 a 100: cuánto se acercaron sus turnos a los mejores que encuentra la máquina, saliera lo que saliera en los dados. Los turnos con más en juego cuentan más. El capitán más flojo de la máquina saca unos 40, y el más fuerte, 100. Queda vacía si hubo muy pocas decisiones importantes.
workbook-note-race-roughness = La cifra de una partida tiene un error de unos 12 puntos, y la de cuatro partidas, de unos 6. Por eso, una diferencia de 10 o menos no distingue a dos estudiantes. Sirve para empezar una conversación, no como calificación.
workbook-note-idea = La idea que más le hizo perder en todas sus partidas. El consejo está escrito para decírselo tal cual.
workbook-note-race-points = Una victoria vale 2 y un empate, 1. En ellos influye la suerte, así que el puesto y la calidad pueden no coincidir.
workbook-note-code-quality = De 0 a 100: la parte de los intentos, sin contar el primero de cada clave, que encajaba con todos los datos que ya había.
workbook-note-code-roughness = Una clave lleva pocos intentos, así que un descuido puede mover la cifra 20 puntos o más. No es una calificación.
workbook-note-clue = Un intento que no podía ser la clave, según las fichas anteriores. Suele ser un descuido, pero quien juega bien puede hacerlo a propósito para averiguar más.
workbook-note-code-points = Cada clave descubierta vale 1 punto.
workbook-rehearsal = Esto fue un ensayo con estudiantes de prueba.
workbook-not-ended = El torneo no había terminado.
workbook-no-game = No se terminó ninguna partida.
workbook-left-out = No se pudieron repasar todas las partidas: mira Partidas repasadas. Todas cuentan en los puntos.
workbook-rough = La calidad va de 0 a 100 y es aproximada con pocas partidas: mira Notas.
workbook-no-quality = Hubo muy pocas decisiones importantes para medir la calidad de nadie.
workbook-names = Nombres
workbook-record = Registro
workbook-quality = Calidad
workbook-how-rough-it-is = Margen de error
workbook-most-missed-idea = Idea más fallada
workbook-points = Puntos
workbook-against-a-clue = Contra un dato
workbook-about = Tema
workbook-what-it-means = Qué significa
workbook-children = Estudiantes
workbook-notes = Notas
workbook-name = Nombre
workbook-shown-as = Nombre visible
workbook-turns-judged = Turnos evaluados
workbook-rank = Puesto
workbook-games-reviewed = Partidas repasadas
workbook-tip = Consejo
workbook-opponent = Rival
workbook-first-guess-against-a-clue = Primer intento contra un dato
workbook-costliest-mistake = Error más caro
workbook-result = Resultado
workbook-how-it-went = Cómo fue
workbook-not-reviewed = Sin repasar.
workbook-none-was-found = No se encontró ninguno.
workbook-cut-short = La lista de cada estudiante llega hasta la partida { $last }.
workbook-code-found = Descubrió la clave en el intento { $row }.
workbook-against-clue = El intento { $row } ({ $guess }) no podía ser la clave, porque el intento { $earlier_row } ({ $earlier }) tenía { $exact } en su lugar y { $misplaced } en otro.
workbook-clue-idea = Usa todos los datos
workbook-clue-tip = Antes de probar, imagina que tu intento es la clave. ¿Cada fila anterior habría recibido las mismas fichas?
workbook-game = Partida
