advice-goal = Así llega a la meta.
advice-trap = Así tiende una trampa: ahora { $threat }.
advice-trap-start = Así prepara una trampa, al cerrar agua en el océano de { $other }.
advice-closes = Así cierra agua en el océano de { $other }.
advice-block =
    Así bloquea al barco { $other }, que necesita { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    } más.
advice-block-twice =
    Así bloquea con dos misiles al barco { $other }, que necesita { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    } más.
advice-guard =
    { $is_second ->
        [true] Además, { $ship } se protege: { $safety }.
       *[false] Así { $ship } se protege: { $safety }.
    }
advice-guard-start =
    { $is_second ->
        [true] Además, { $ship } empieza a protegerse, al cerrar agua en su océano.
       *[false] Así { $ship } empieza a protegerse, al cerrar agua en su océano.
    }
advice-closes-own =
    { $is_second ->
        [true] Además, { $ship } cierra agua en su propio océano.
       *[false] Así { $ship } cierra agua en su propio océano.
    }
advice-escape = Así sale del peligro: { $safety }.
advice-way-round =
    Así { $ship } rodea por otro lado y queda a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
advice-keeps =
    Así avanza y guarda { $missiles ->
        [one] { $missiles } misil
       *[other] { $missiles } misiles
    } para después.
advice-shortest =
    Así { $ship } va por el camino más corto y queda a { $moves ->
        [one] { $moves } paso
       *[other] { $moves } pasos
    }.
advice-threat =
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
advice-safety =
    { $moves ->
        [0] ahora { $threat }
       *[other] ahora { $threat }, no { $was }
    }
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
advice-review-unfinished = Esa partida no ha terminado, así que aún no se puede repasar.
advice-review-no-race = En esa partida no hubo carrera, así que no hay nada que repasar.
advice-review-too-long = Esa partida tiene más de { $events } eventos y es muy larga para repasarla.
advice-review-newer = Esa partida necesita un Missile Crisis más nuevo.
advice-review-unsound = Ese registro no sigue las reglas y los dados, así que no se puede repasar.
advice-no-more-orders = Este turno no tiene más órdenes.
advice-cannot-rate = La máquina no puede evaluar esa posición.
advice-lesson-sail = Eres el barco A. Gana el primero que llega a la estrella. ¡Navega hasta ella!
advice-lesson-sailed = Ganaste el nivel. Cada tirada del dado te da una o dos órdenes como esas.
advice-lesson-block = B está más cerca que tú. Lanza un misil al agua, delante de B, para bloquearlo.
advice-lesson-blocked = Esa casilla queda cerrada, y B necesita 2 pasos más. Un misil nunca puede cerrar el último camino de un barco.
advice-lesson-guard = B también podría bloquearte. Protege tu camino corto: dispara a tu propio camino largo, a la derecha.
advice-lesson-guarded = Ahora el camino corto es tu último camino, y ese nunca se puede cerrar.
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
button-next = Siguiente
button-done = Listo
button-cancel = Cancelar
button-take-back = Deshacer
button-play = Jugar
button-send = Enviar
button-copy = Copiar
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
