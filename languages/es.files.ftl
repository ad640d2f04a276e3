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
