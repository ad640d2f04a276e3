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
refusal-pass-length = Un pase tiene 10 letras y cifras.
refusal-pass-letters = Un pase no lleva vocales, ni S, Y, Z, 0, 1, 5 ni 8. Míralo otra vez.
common-foul-other-game = Las condiciones son las de otra partida.
common-foul-no-cause = Nada pudo causar esto.
common-foul-other-secret = El secreto no es el que se selló.
common-foul-after-end = La partida ya había terminado.
common-foul-not-over = La partida aún no había terminado.
common-foul-order = Aquí debería ir el evento { $due }, no el { $found }.
common-foul-die = La tirada { $throw } muestra { $die }, pero los dados sellados dan { $fair }.
common-foul-event = Las reglas dan { $event }
common-foul-level = El nivel { $level } no empieza como dicen las reglas, el sello y las semillas.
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
