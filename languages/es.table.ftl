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
watch-looking = Buscando la mejor partida…
watch-none = Ahora no se juega ninguna partida pública. La próxima saldrá aquí.
watch-still = Nadie se mueve en las partidas públicas. La primera que siga saldrá aquí.
watch-invited-only = Aquí se juega con invitación.
watch-go-home = Ir al inicio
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
