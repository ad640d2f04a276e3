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
