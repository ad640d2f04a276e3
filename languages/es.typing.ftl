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
question-help = Responde a la pregunta y pulsa Enter, o escribe salir para irte.
question-leave = ¿Quieres salir?
question-yes-or-no = Escribe sí o no.
question-with-usual = { $question } Enter para { $usual }.
question-to-confirm = { $question } ¿Sí o no?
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
