advice-goal = Ce coup atteint le but.
advice-trap = Ce coup tend un piège : maintenant, { $threat }.
advice-trap-start = Ce coup prépare un piège, en fermant une case dans l’océan de { $other }.
advice-closes = Ce coup ferme une case dans l’océan de { $other }.
advice-block =
    Ce coup bloque { $other }, qui doit faire { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } de plus.
advice-block-twice =
    Ce coup bloque { $other } avec deux missiles : { $other } doit faire { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } de plus.
advice-guard =
    { $is_second ->
        [true] Il protège aussi { $ship } : { $safety }.
       *[false] Ce coup protège { $ship } : { $safety }.
    }
advice-guard-start =
    { $is_second ->
        [true] Il commence aussi à protéger { $ship }, en fermant une case de son océan.
       *[false] Ce coup commence à protéger { $ship }, en fermant une case de son océan.
    }
advice-closes-own =
    { $is_second ->
        [true] Il ferme aussi une case dans l’océan de { $ship }.
       *[false] Avec ce coup, { $ship } ferme une case de son propre océan.
    }
advice-escape = Ce coup éloigne du danger : { $safety }.
advice-way-round =
    Ce coup prend une autre route : { $ship } est à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } du but.
advice-keeps =
    Ce coup fait avancer, et garde { $missiles ->
        [one] { $missiles } missile
       *[other] { $missiles } missiles
    } pour plus tard.
advice-shortest =
    Ce coup va au plus court : { $ship } est à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } du but.
advice-threat =
    { $missiles ->
        [0] { $shooter } n’a plus de missile
        [1] { $moves ->
            [0] le dernier missile de { $shooter } ne peut pas retarder { $victim }
           *[other] le dernier missile de { $shooter } peut retarder { $victim } de { $moves ->
                [one] { $moves } case
               *[other] { $moves } cases
            }
        }
       *[other] { $moves ->
            [0] deux missiles de { $shooter } ne peuvent pas retarder { $victim }
           *[other] deux missiles de { $shooter } peuvent retarder { $victim } de { $moves ->
                [one] { $moves } case
               *[other] { $moves } cases
            }
        }
    }
advice-safety =
    { $moves ->
        [0] maintenant, { $threat }
       *[other] maintenant, { $threat }, au lieu de { $was }
    }
advice-missed-goal = { $ship } pouvait atteindre le but.
advice-wrong-turn =
    C’est un détour, qui laisse { $ship } à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } du but.
advice-own-way-longer =
    Avec ce coup, { $ship } rallonge sa propre route de { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }.
advice-wasted-guard =
    { $ship } dépense un missile et un ordre dans son propre océan, et { $left ->
        [0] n’a plus de missile
        [one] n’a plus qu’un missile
       *[other] n’a plus que { $left } missiles
    }.
advice-wasted-block =
    Ce coup ne retarde pas du tout { $other }, et { $ship } { $left ->
        [0] n’a plus de missile
        [one] n’a plus qu’un missile
       *[other] n’a plus que { $left } missiles
    }.
advice-wasted-second =
    Ce coup dépense deux missiles pour retarder { $other } de { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }, alors qu’un seul suffit.
advice-too-soon =
    { $is_big ->
        [true] Ce tir part trop tôt, même pour un gros blocage.
       *[false] Ce tir part trop tôt.
    } Il retarde { $other } de { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }, et { $ship } { $left ->
        [0] n’a plus de missile
        [one] n’a plus qu’un missile
       *[other] n’a plus que { $left } missiles
    }.
advice-no-block =
    Ce coup laisse filer { $other }, alors qu’un blocage pouvait le retarder de { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }.
advice-small-block =
    Ce coup retarde { $other } de { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }, contre { $better } avec un meilleur blocage.
advice-leaves-way-round = Ce coup laisse un passage à { $other } : { $threat }.
advice-no-trap =
    Ce coup ne tend aucun piège, et { $other } est à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } du but.
advice-wrong-water =
    Ce coup ferme la mauvaise case, et { $other } est à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } du but.
advice-way-open = Ce coup laisse la route de { $ship } exposée : { $threat }.
advice-danger = Ce coup mène au danger : { $threat }.
advice-no-guard =
    Ce coup laisse { $ship } sans protection, alors que { $other } { $missiles ->
        [0] n’a plus de missile
        [one] a encore { $missiles } missile
       *[other] a encore { $missiles } missiles
    }.
advice-guard-gap =
    Cette protection laisse une faille, alors que { $other } { $missiles ->
        [0] n’a plus de missile
        [one] a encore { $missiles } missile
       *[other] a encore { $missiles } missiles
    }.
advice-riskier =
    Ce coup prend la route la plus risquée, alors que { $other } { $missiles ->
        [0] n’a plus de missile
        [one] a encore { $missiles } missile
       *[other] a encore { $missiles } missiles
    }.
advice-sequel =
    Dans la partie montrée, { $shooter } retarde ensuite { $victim } de { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }.
advice-turn = { $ship } { $deeds }.
advice-deed-throw = fait { $die }
advice-deed-sail =
    { $is_twice ->
        [true] va deux fois
       *[false] va
    } { $way ->
        [U] en haut
        [D] en bas
        [L] à gauche
       *[R] à droite
    }
advice-deed-fire =
    { $is_twice ->
        [true] tire deux fois dans l’océan de { $other }
       *[false] tire dans l’océan de { $other }
    }
advice-deed-block =
    { $is_twice ->
        [true] tire deux fois
       *[false] tire
    } pour retarder { $other } de { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }
advice-deed-guard =
    { $is_twice ->
        [true] tire deux fois dans son propre océan
       *[false] tire dans son propre océan
    }
advice-sail-on = Les bateaux continuent leur route.
advice-line-won = { $ship } gagne le niveau.
advice-line-end =
    Maintenant, A est à { $a ->
        [one] { $a } case
       *[other] { $a } cases
    } du but, et B à { $b }.
advice-tip-title =
    { $idea ->
        [sail] Va au plus court
        [block] Bloque quand ça compte
        [hold] Garde ton missile
        [waste] Ne gaspille aucun missile
        [trap] Tends un piège
        [guard] Protège ta route
       *[dodge] Choisis la route sûre
    }
advice-tip =
    { $idea ->
        [sail] Un déplacement qui ne te rapproche pas te fait perdre deux cases.
        [block] Vise la route de l’autre à chaque tour. Tire si ça lui ajoute 4 cases, ou s’il n’est plus qu’à 4 cases du but.
        [hold] Attends un blocage qui ajoute 4 cases ou plus. Quand l’autre n’est plus qu’à 4 cases du but, tout blocage est bon.
        [waste] Un tir coûte un missile et un ordre. S’il ne retarde personne et ne protège rien, avance plutôt.
        [trap] Regarde par où l’autre ferait le tour. Ferme aussi cette route, et ton blocage l’enverra bien plus loin.
        [guard] Ferme toi-même ton grand détour. On ne peut jamais fermer une dernière route : ta route courte sera à l’abri.
       *[dodge] Avant d’entrer dans un passage étroit, regarde jusqu’où un missile pourrait te faire reculer.
    }
advice-ship-name = Bateau { $ship }
advice-called-off = Le match a été annulé : personne n’a gagné.
advice-draw-better = Match nul, même si { $name } a mieux joué.
advice-draw = Match nul, et personne n’a vraiment mieux joué que l’autre.
advice-won-resigned =
    { $winner } a gagné, car { $loser } a abandonné.{ $has_slip ->
        [true] { " " }Ce qui a coûté le plus à { $loser } : { $slip }.
       *[false] { "" }
    }
advice-won-timeout = { $winner } a gagné, car { $loser } a dépassé le temps.
advice-won-forfeit = { $winner } a gagné, car { $loser } n’était plus là.
advice-won-both =
    { $has_slip ->
        [true] { $winner } a gagné avec un meilleur jeu et de meilleurs dés. Ce qui a coûté le plus à { $loser } : { $slip }.
       *[false] { $winner } a gagné avec un meilleur jeu et de meilleurs dés.
    }
advice-won-better =
    { $has_slip ->
        [true] { $winner } a gagné en jouant mieux. Ce qui a coûté le plus à { $loser } : { $slip }.
       *[false] { $winner } a gagné en jouant mieux.
    }
advice-won-worse = { $loser } a mieux joué, mais les dés ont donné le match à { $winner }.
advice-won-lucky =
    { $has_slip ->
        [true] { $winner } a gagné grâce aux dés. Ce qui a coûté le plus à { $loser } : { $slip }.
       *[false] { $winner } a gagné grâce aux dés.
    }
advice-won-narrowly =
    { $has_slip ->
        [true] { $winner } a gagné en jouant mieux les tours décisifs. Ce qui a coûté le plus à { $loser } : { $slip }.
       *[false] { $winner } a gagné en jouant mieux les tours décisifs.
    }
advice-slip =
    { $idea ->
        [sail] les détours inutiles
        [block] les gros blocages manqués
        [hold] les tirs trop précoces
        [waste] les missiles gaspillés
        [trap] les passages laissés à l’autre
        [guard] le manque de protection
       *[dodge] les routes dangereuses
    }
advice-costliest =
    Au tour { $turn }, l’élève { $did ->
        [sail] a avancé
        [launch] a tiré
       *[both] a avancé et tiré
    }, et ses chances au niveau { $level } sont passées de { $before } % à { $after } %. En cause : { $slip }.
advice-review-unfinished = Ce match n’est pas fini : on ne peut pas encore l’analyser.
advice-review-no-race = Aucune course n’a été jouée dans cette partie : il n’y a rien à analyser.
advice-review-too-long = Ce match a plus de { $events } événements : il est trop long à analyser.
advice-review-newer = Ce match demande un Missile Crisis plus récent.
advice-review-unsound = Cet enregistrement ne respecte pas les règles et les dés : impossible de l’analyser.
advice-no-more-orders = Il n’y a plus d’ordre dans ce tour.
advice-cannot-rate = L’ordinateur ne peut pas évaluer cette position.
advice-lesson-sail = Tu es le bateau A. Le premier bateau sur l’étoile gagne. Vas-y !
advice-lesson-sailed = Tu as gagné le niveau. Chaque lancer de dé te donne un ou deux ordres comme celui-là.
advice-lesson-block = B est plus près que toi. Pour le bloquer, tire un missile dans l’eau, devant lui.
advice-lesson-blocked = Cette case est fermée : B doit faire 2 cases de plus. Un missile ne peut jamais fermer la dernière route d’un bateau.
advice-lesson-guard = B pourrait te bloquer aussi. Protège ta route courte : tire sur ton grand détour, à droite.
advice-lesson-guarded = La route courte est maintenant ta dernière route : personne ne peut la fermer.
captain-pip = Ne tire jamais, et se trompe parfois de route.
captain-dot = Navigue bien, et se réveille parfois pour tirer.
captain-bo = Ne voit que la case devant ton bateau.
captain-fizz = N’attend jamais, et tire à la première occasion.
captain-marlo = Essaie d’attendre un bon tir, mais perd patience.
captain-wren = Attend presque toujours le bon moment pour tirer.
captain-kit = Tire au bon moment, mais ne protège jamais sa route.
captain-tully = Sait se protéger, mais l’oublie souvent.
captain-isla = Bloque et se protège bien, mais ne prévoit qu’un tour.
captain-nova = L’as des mers. Voit loin, et se trompe très rarement.
coach-start =
    { $codes ->
        [1] Il n’y a qu’un seul code.
       *[other] Il y a { $codes } codes possibles.
    }
coach-remaining =
    { $codes ->
        [one] Il ne reste qu’un code possible.
       *[other] Il reste { $codes } codes possibles.
    }
coach-answer =
    { $exact ->
        [0] { $misplaced ->
            [0] aucun de ces nombres n’est dans le code
            [one] { $misplaced } nombre est bon, mais mal placé
           *[other] { $misplaced } nombres sont bons, mais mal placés
        }
        [one] { $misplaced ->
            [0] { $exact } nombre est bien placé
            [one] { $exact } nombre est bien placé, et { $misplaced } autre mal placé
           *[other] { $exact } nombre est bien placé, et { $misplaced } autres mal placés
        }
       *[other] { $misplaced ->
            [0] { $exact } nombres sont bien placés
            [one] { $exact } nombres sont bien placés, et { $misplaced } autre mal placé
           *[other] { $exact } nombres sont bien placés, et { $misplaced } autres mal placés
        }
    }
coach-objection-same =
    { $is_draft ->
        [true] La ligne { $row } est identique à cet essai.
       *[false] La ligne { $row } est identique à la ligne { $last }.
    }
coach-objection-right =
    La ligne { $row } contredit { $is_draft ->
        [true] cet essai
       *[false] la ligne { $last }
    } : { $right ->
        [0] aucun de ses nombres n’est bon
        [one] { $right } de ses nombres est bon
       *[other] { $right } de ses nombres sont bons
    }, mais { $is_draft ->
        [true] cet essai
       *[false] la ligne { $last }
    } { $used ->
        [0] n’en reprend aucun.
       *[other] { $is_fewer ->
            [true] { $used ->
                [one] n’en reprend qu’un.
               *[other] n’en reprend que { $used }.
            }
           *[false] en reprend { $used }.
        }
    }
coach-objection-place =
    La ligne { $row } contredit { $is_draft ->
        [true] cet essai
       *[false] la ligne { $last }
    } : { $right ->
        [0] aucun de ses nombres n’est bien placé
        [one] { $right } de ses nombres est bien placé
       *[other] { $right } de ses nombres sont bien placés
    }, mais { $is_draft ->
        [true] cet essai
       *[false] la ligne { $last }
    } { $kept ->
        [0] n’en laisse aucun en place.
       *[other] { $is_fewer ->
            [true] { $kept ->
                [one] n’en laisse qu’un en place.
               *[other] n’en laisse que { $kept } en place.
            }
           *[false] en laisse { $kept } en place.
        }
    }
coach-look-number =
    { $count ->
        [one] Regarde la ligne { $rows }. Que t’apprend-elle sur le nombre { $number } ?
       *[other] Regarde les lignes { $rows }. Que t’apprennent-elles sur le nombre { $number } ?
    }
coach-look-place =
    { $count ->
        [one] Regarde la ligne { $rows }. Que t’apprend-elle sur la position { $place } ?
       *[other] Regarde les lignes { $rows }. Que t’apprennent-elles sur la position { $place } ?
    }
coach-shows =
    { $count ->
        [one] La ligne { $rows } montre que { $fact }.
       *[other] Les lignes { $rows } montrent que { $fact }.
    }
coach-fact-absent = le code n’a pas de { $numbers }
coach-fact-present = le code contient un { $number }
coach-fact-at = la position { $place } est un { $number }
coach-fact-not-at = la position { $place } n’est pas un { $number }
coach-bring-back = Tu as barré le { $number } : remets-le.
coach-tried-absent =
    Aucun code avec un { $number } n’aurait { $count ->
        [one] cette réponse
       *[other] ces réponses
    }.
coach-tried-present =
    Aucun code sans { $number } n’aurait { $count ->
        [one] cette réponse
       *[other] ces réponses
    }.
coach-tried-at =
    Aucun code avec un autre nombre à cet endroit n’aurait { $count ->
        [one] cette réponse
       *[other] ces réponses
    }.
coach-tried-not-at =
    Aucun code avec un { $number } à cet endroit n’aurait { $count ->
        [one] cette réponse
       *[other] ces réponses
    }.
coach-how-none-right = Aucun de ses nombres n’est bon, nulle part.
coach-how-all-right = Tous ses nombres sont bons : seul leur ordre est faux.
coach-how-only-number =
    Elle n’a pas d’autre nombre, et elle en a { $right ->
        [one] { $right } bon
       *[other] { $right } bons
    }.
coach-how-too-few =
    Elle a { $right ->
        [one] { $right } bon nombre
       *[other] { $right } bons nombres
    }, et sans ses { $number }, { $left ->
        [0] il ne lui reste rien
        [one] il ne lui en reste qu’un
       *[other] il ne lui en reste que { $left }
    }.
coach-how-none-placed = Aucun de ses nombres n’est bien placé.
coach-how-none-misplaced = Sinon, la ligne aurait un { $number } mal placé, et elle n’en a aucun.
coach-how-cross-out = Rien n’est bon dans la ligne { $empty }. Barre ses nombres dans la ligne { $row }, et regarde ce qui reste.
coach-how-share-none =
    Elles n’ont aucun nombre en commun, et en ont { $right ->
        [one] { $right } bon
       *[other] { $right } bons
    } à elles deux : tout le code.
coach-how-one-more = Seule la position { $place } change, et la ligne { $row } a un nombre bien placé de plus.
coach-how-no-more = Seule la position { $place } change, et aucune n’a plus de nombres bien placés que l’autre.
coach-no-clues = Il n’y a pas encore de piste : aucun essai n’est une erreur. Sa réponse sera ta première piste.
coach-test = Un essai peut être utile sans être le code. Quels nombres ou positions connais-tu le moins ?
coach-pretend = Imagine que ton prochain essai est le code. La ligne { $row } aurait-elle la même réponse ?
coach-untried = Aucune de tes lignes n’a encore essayé { $numbers }.
coach-try-first = Essaie { $code }. C’est un bon début.
coach-try-test = Essaie { $code }. Ça ne peut pas être le code, mais sa réponse t’apprendra beaucoup.
coach-try =
    Essaie { $code }. { $codes ->
        [1] C’est le seul code qui va avec toutes les lignes.
       *[other] C’est l’un des { $codes } codes qui vont avec toutes les lignes.
    }
coach-opening =
    { $codes ->
        [1] Il n’y avait qu’un seul code possible.
       *[other] Au départ, il y avait { $codes } codes possibles.
    }
coach-title =
    { $kind ->
        [cracked] Trouvé !
        [nothing] Rien de neuf
        [last] La dernière piste
        [biggest] Le plus grand pas
        [clever] Un test malin
        [useful] Un test utile
        [missed] Une piste oubliée
        [opening] L’ouverture
        [lucky] Un coup de chance
        [strong] Un très bon essai
        [unlucky] Pas de chance
       *[closer] Ça se précise
    }
coach-win-certain = Un seul code était possible, et c’était celui-là.
coach-win-likely = Il restait { $codes } codes possibles, et c’était celui-là.
coach-win-lucky = Il restait encore { $codes } codes possibles : quelle chance !
coach-left-all = Sa réponse n’a éliminé aucun autre code.
coach-left-one = Sur { $before } codes, sa réponse n’en a laissé qu’un.
coach-left-few = Avec sa réponse, on passe de { $before } codes à { $after }.
coach-left-many = Sa réponse a laissé { $after } codes sur { $before }.
coach-learned = On savait alors que { $fact }.
coach-learned-two = On savait alors que { $fact }, et que { $second }.
coach-only-possible = Seul { $code } était possible.
coach-agrees = Le coach l’aurait choisi aussi.
coach-would-try = Le coach aurait essayé { $code }, qui en élimine souvent plus.
coach-no-guess = Aucun essai n’a été fait.
coach-found-early = Le code a été trouvé avant d’être certain.
coach-found-at-once = Le code a été trouvé dès qu’on pouvait le connaître.
coach-enough-clues = Après la ligne { $row }, les pistes suffisaient pour trouver le code.
coach-still-possible = À la fin, il restait { $codes } codes possibles.
coach-all-fitted = Chaque essai respectait les lignes précédentes.
coach-all-taught = Chaque essai a appris quelque chose de nouveau.
coach-next-time =
    La prochaine fois, compare chaque essai aux lignes précédentes : ça aurait aidé { $count ->
        [one] à la ligne { $rows }
       *[other] aux lignes { $rows }
    }.
coach-well-done = Bravo !
button-next = Suivant
button-done = Terminé
button-cancel = Annuler
button-take-back = Annuler
button-play = Jouer
button-send = Envoyer
button-copy = Copier
lesson-title = Leçon, { $number } sur { $count }
lesson-try-this = Essaie ceci : { $orders }
lesson-while-you-wait = Ça prend une minute. La leçon se ferme dès que ta partie est prête.
lesson-offer = Suivre la leçon ?
lesson-aim-here = Vise OK, et appuie sur Entrée.
lesson-sail-here =
    Va { $way ->
        [U] en haut
        [D] en bas
        [L] à gauche
       *[R] à droite
    }, sur OK.
lesson-try-again = Réessaie.
lesson-how-to-sail = Avance avec une flèche, ou clique sur une case à côté de ton bateau.
lesson-how-to-fire = Appuie sur M, vise avec les flèches et tire avec Entrée. Ou clique sur Missile, puis sur la mer.
lesson-skip = Passer
lesson-step = Leçon { $step } sur { $steps }
lesson-short-title = Leçon
lesson-working = Un instant…
lesson-now-play = À toi de jouer !
lesson-ring = Essaie la case entourée de vert.
lesson-ring-at = Elle est à la { $square }.
study-labelled = { $label } : { $words }
study-turn =
    C’est à { $ship } de jouer, avec encore { $orders ->
        [one] { $orders } ordre
       *[other] { $orders } ordres
    }.
study-missiles =
    { $ship } possède { $own ->
        [one] { $own } missile
       *[other] { $own } missiles
    }, et { $other } en a { $others }.
study-order-sail =
    aller { $way ->
        [U] en haut
        [D] en bas
        [L] à gauche
       *[R] à droite
    }
study-order-launch = tirer { $row } { $column }
study-order-fire = tirer
study-orders = { $first }, puis { $second }
study-order-twice =
    { $order ->
        [U] aller deux fois en haut
        [D] aller deux fois en bas
        [L] aller deux fois à gauche
        [R] aller deux fois à droite
       *[fire] tirer deux fois
    }
study-label-wrong = Pas le meilleur
study-label-solved = Bravo
study-label-found = Bien vu
study-label-best = Le meilleur
study-label-own = Ton coup
study-label-played = Coup joué
study-label-worse = Moins bon
study-dice-same = Mêmes dés, pris en exemple.
study-dice = Les dés sont un exemple.
study-wrong = Pas le meilleur coup.
study-start-again = Réessaie depuis le début.
study-explained = { $label } : { $orders }. { $reason }
study-idea-told = L’idée : { $title }.
study-ship-at = { $ship } est à la { $square }.
study-closes = Cela ferme la case { $square }.
study-orders-given =
    { $is_rest ->
        [true] Il te reste
       *[false] Tu as
    } { $orders ->
        [one] { $orders } ordre
       *[other] { $orders } ordres
    }.
study-sail-ways =
    { $has_missile ->
        [true] Va { $ways }, ou tire avec M.
       *[false] Va { $ways }.
    }
study-watch = Regarde la suite.
study-step-or-play = → montre la suite pas à pas, et Espace la fait défiler.
study-play-button =
    { $is_playing ->
        [true] Pause
       *[false] Regarder
    }
study-ship =
    { $is_own ->
        [true] ton bateau
       *[false] l’autre
    }
study-ship-armed =
    { $is_own ->
        [true] ton bateau
       *[false] l’autre
    }, { $missiles ->
        [one] { $missiles } missile
       *[other] { $missiles } missiles
    }
study-second-order =
    D’abord, tu { $order ->
        [U] vas en haut
        [D] vas en bas
        [L] vas à gauche
        [R] vas à droite
       *[fire] tires
    }. Donne ton second ordre.
study-idea = Idée : { $title }
study-right = Oui !
study-sights = Le viseur est à la { $square }.
study-sailed =
    { $is_second ->
        [true] Puis il est allé
       *[false] Le bateau est allé
    } { $way ->
        [U] en haut
        [D] en bas
        [L] à gauche
       *[R] à droite
    }.
study-launched =
    { $is_second ->
        [true] Puis il a tiré sur la case { $square }.
       *[false] Le bateau a tiré sur la case { $square }.
    }
study-supplies =
    { $is_armed ->
        [true] { $ship } : { $moves ->
            [one] { $moves } case
           *[other] { $moves } cases
        }, { $missiles ->
            [one] { $missiles } missile
           *[other] { $missiles } missiles
        }
       *[false] { $ship } : à { $moves ->
            [one] { $moves } case
           *[other] { $moves } cases
        } du but
    }
study-orders-kept = Tes ordres sont gardés.
study-waiting = En attente du serveur…
study-only-ways = Tu peux seulement aller { $ways }.
study-how-to-sail = Appuie sur une flèche pour avancer.
study-how-to-fire = Pour tirer, appuie sur le missile, sur l’eau, puis sur Tirer.
study-ask-again = Redemander
study-you-are = Tu es le bateau { $ship }.
study-before-turn = Avant le tour.
study-give-second = Donne ton second ordre.
study-best = Le meilleur coup.
study-worse = C’est moins bon.
study-as-played = C’est ce qui a été joué.
study-better = C’est mieux, mais il y a encore mieux.
study-show-again = Revoir
study-show-me = Solution
study-tab-worse = Moins bon
study-tab-best = Meilleur coup
study-tab-own = Ton coup
study-tab-better = Meilleur coup
study-tab-played = Coup joué
study-tab-obvious = Coup évident
practice-about = Entraînement contre l’ordinateur. Ça ne compte pas.
practice-over = L’entraînement est fini, et le plateau est revenu comme avant.
practice-title = Jouer la suite
practice-short-title = Entraînement
practice-won = Tu gagnes le niveau !
practice-free = L’entraînement ne compte pas.
practice-again = Rejouer
practice-skip = Accélérer
practice-play-on = Jouer la suite
practice-from-here = Jouer d’ici
typed-questions = « où », « voir », « cibles », et « viser » suivi d’une ligne et d’une colonne te décrivent la mer.
typed-linger =
    { $is_puzzle ->
        [true] Entrée : un autre défi.
       *[false] Entrée : continuer.
    } Ou tape « jouer » ou « jouer pire » pour jouer la suite de ce coup, ou « passer ».
typed-orders =
    Tape « haut », « bas », « gauche » ou « droite », ou « tirer » suivi d’une ligne et d’une colonne ; ou bien { $has_first ->
        [true] { $may_play ->
            [true] « retour », « jouer », « solution »
           *[false] « retour », « solution »
        }
       *[false] { $may_play ->
            [true] « jouer », « solution »
           *[false] « solution »
        }
    }, « plateau » ou « passer ».
typed-practice = Tape « haut », « bas », « gauche » ou « droite », ou « tirer » suivi d’une ligne et d’une colonne ; ou bien « plateau » ou « stop ».
typed-turn-over = Ce tour est terminé.
typed-square = Donne une ligne et une colonne, comme « tirer 5 4 ».
typed-not-an-order = Ce n’est pas un ordre. Donnes-en un seul à la fois.
puzzle-weekday =
    { $day ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    }
puzzle-own-game =
    { $days ->
        [0] Tiré de ta partie d’aujourd’hui
        [one] Tiré de ta partie d’il y a { $days } jour
       *[other] Tiré de ta partie d’il y a { $days } jours
    }
puzzle-streak =
    Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
puzzle-working = Préparation du défi
puzzle-impossible = Impossible de créer ce défi.
puzzle-past =
    { $mark ->
        [solved] { $weekday }, difficulté { $grade } sur { $grades }, réussi
        [tried] { $weekday }, difficulté { $grade } sur { $grades }, essayé
       *[new] { $weekday }, difficulté { $grade } sur { $grades }
    }
puzzle-past-tip = Le lundi, c’est facile. Le dimanche, c’est difficile.
puzzle-daily-title = Le défi du { $date }
puzzle-title = Défi { $name }
puzzle-unrated = Celui-ci ne compte pas pour ta cote.
puzzle-rating-stays = Ta cote reste à { $rating }.
puzzle-rating = Ta cote est de { $rating }.
puzzle-rating-up = Ta cote : { $rating } (+{ $gain }).
puzzle-rating-down = Ta cote : { $rating } (-{ $loss }).
puzzle-streak-now =
    Ta série est de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
puzzle-streak-lost = Tu as vu la solution : aujourd’hui ne compte pas.
puzzle-to-share = À partager :
puzzle-show-answer = Voir la solution ?
puzzle-has-grade = Sa difficulté est de { $grade } sur { $grades }.
puzzle-copied-maybe = Copié, si ton terminal le permet.
puzzle-past-days = Archives
puzzle-month-earlier = Mois précédent
puzzle-month-later = Mois suivant
puzzle-calendar-key = ✓ réussi, • essayé. Celui du lundi est le plus facile, celui du dimanche le plus difficile.
puzzle-only-today = Seul le défi du jour compte pour ta série.
puzzle-day =
    { $mark ->
        [solved] { $date }, réussi
        [tried] { $date }, essayé
       *[new] { $date }
    }
puzzle-skip = Passer ce défi
puzzle-finding-any = Recherche d’un défi pour toi…
puzzle-not-out = Le défi de ce jour-là n’est pas encore sorti.
puzzle-share = Partager
puzzle-more = Défis
puzzle-answer-cost =
    Ta série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } s’arrêtera. Tu peux essayer autant que tu veux.
puzzle-keep-trying = Chercher encore
puzzle-yes-show = Oui, montre-moi
puzzle-grade = Difficulté { $grade } sur { $grades }.
puzzle-rating-short = Ta cote : { $rating }
puzzle-not-saved = Ce navigateur ne l’enregistre pas.
puzzle-tried = Tu as déjà essayé ce défi.
puzzle-known =
    { $is_solved ->
        [true] Tu as déjà réussi ce défi.
       *[false] Tu as déjà vu ce défi.
    }
puzzle-no-streak = Pas de série aujourd’hui
puzzle-copied = Copié.
puzzle-copy-by-hand = Le texte est sélectionné. Copie-le toi-même.
puzzle-not-sent = L’envoi a échoué. Copie-le plutôt.
puzzle-share-title = Partage ton résultat
puzzle-result = Ton résultat
puzzle-no-spoiler = Il ne dévoile pas la solution.
review-tip-told = { $title }. { $tip }
review-nothing = Aucun tour n’a coûté assez pour être montré.
review-tip =
    { $is_you ->
        [true] Un conseil pour toi : { $title }
       *[false] Un conseil pour { $name } : { $title }
    }
review-level-chances = Niveau { $level } : entre { $low } % et { $high } %, et { $last } % à la fin.
review-chances = Chances de gagner le match, pour { $name } :
review-working = Analyse du match
review-saving-results = Analyse des parties et enregistrement des résultats
review-record-late = Le serveur n’a pas envoyé l’enregistrement.
review-results-at = Les résultats sont sur { $url }
review-record-unreadable = L’enregistrement du serveur est illisible
review-turn =
    { $is_you ->
        [true] Toi, niveau { $level }
       *[false] { $name }, niveau { $level }
    }
review-turn-title = { $number } sur { $count } : { $turn }
review-turn-found = { $turn } : bien vu !
review-turn-cost = { $turn } : les chances passent de { $before } % à { $after } %.
review-prompt =
    { $is_you ->
        [true] Tu avais un meilleur coup ici.
       *[false] { $name } avait un meilleur coup ici.
    } Sauras-tu le trouver ?
review-ship-quality =
    { $name }, bateau { $ship }, obtient { $quality } sur 100{ $luck ->
        [bad] , sans chance aux dés.
        [good] , avec de la chance aux dés.
       *[even] { "." }
    }
review-ship-unscored = { $name }, bateau { $ship }, a eu trop peu de choix pour une note.
review-turns = Les tours à revoir :
review-in-match = Pendant le match : { $orders }.
review-out-of = { $quality } sur 100
review-help = La courbe montre qui avait le plus de chances de gagner, du premier lancer au dernier. Chaque numéro en dessous est un tour de la liste. Ouvres-en un pour le réessayer, voir ce qu’il a donné, ou jouer la suite.
review-quality =
    { $is_you ->
        [true] Tu obtiens
       *[false] { $name } obtient
    } { $quality } sur 100{ $luck ->
        [bad] , sans chance aux dés.
        [good] , avec de la chance aux dés.
       *[even] { "." }
    }
review-unscored =
    { $is_you ->
        [true] Tu as eu trop peu de choix pour une note.
       *[false] { $name } a eu trop peu de choix pour une note.
    }
review-costliest = Le plus coûteux !
review-graph-wins = { $ship } gagne
review-graph-even = égalité
review-graph-level = niveau { $level }
review-graph-began = { $chance } % au début du niveau { $level }
review-graph-told = Chances de gagner, pour { $name } : { $levels }, { $last } % à la fin.
review-going-over = L’ordinateur analyse le match…
review-tip-lead =
    { $is_you ->
        [true] Pour la prochaine fois
       *[false] Pour { $name }
    }
review-graph-title = Qui menait
review-graph-key = Plus la courbe est haute, mieux c’est pour { $name }.
review-turns-title = Les tours décisifs
review-replay = Revoir le match
review-no-score = Trop peu de choix pour une note.
review-lucky = Dés chanceux
review-unlucky = Dés malchanceux
review-found = Bien vu !
review-cost = Les chances de gagner sont passées de { $before } % à { $after } %.
review-open-turn = { $label } : tour { $turn }
review-turn-of = Tour { $turn } sur { $turns }
review-who-played =
    { $is_you ->
        [true] Tu étais le bateau { $ship }.
       *[false] { $name } était le bateau { $ship }.
    } Les cases ✗ ont été jouées.
review-find-better = Trouve un meilleur coup.
voyage-start = Dix capitaines à battre. Pour commencer : { $name }.
voyage-so-far =
    { $beaten ->
        [one] { $beaten } battu
       *[other] { $beaten } battus
    } sur { $all }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }. Ensuite : { $name }.
voyage-over =
    Tu as battu les dix capitaines, avec { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } !
voyage-state =
    { $has_star ->
        [true] victoire, avec l’étoile
       *[false] victoire, mais sans l’étoile
    }
voyage-star-earned = Tu as battu { $name }, et gagné l’étoile !
voyage-star-missed = Tu as battu { $name } ! Pour l’étoile, gagne sans indice, sur un seul appareil.
voyage-star-kept = Tu as battu { $name }, et tu gardes ton étoile.
voyage-locked = Bats d’abord { $name }.
voyage-how-to-star = Gagne sans indice pour avoir une étoile.
voyage-working = Recherche des capitaines…
voyage-all-beaten = Tu les as tous battus !
voyage-about = Bats un capitaine pour rencontrer le suivant. Sans indice, tu gagnes l’étoile.
voyage-star = Étoile gagnée.
voyage-no-star = Pas encore d’étoile.
voyage-again = Rejouer
progress-no-rating = Essaie un défi, et ta cote apparaîtra ici.
progress-no-play = Joue aux Îles sans indice, puis ouvre l’analyse. Chaque analyse s’ajoute ici.
progress-help-rating = Ta cote monte quand tu réussis un défi du premier coup, surtout s’il est difficile.
progress-help-play = « Ton jeu » est une note sur 100 pour chaque match analysé. La chance n’y change rien.
progress-help-merge = Tes progrès enregistrés se fusionnent sur un autre appareil, ou dans un navigateur. Fusionner deux fois ne pose aucun problème.
progress-rating = Cote aux défis
progress-play = Ton jeu
progress-solved =
    { $is_settled ->
        [true] Réussis : { $solved } sur { $tried }.
       *[false] Réussis : { $solved } sur { $tried }. Cote provisoire.
    }
progress-reviewed =
    Sur { $reviews ->
        [one] { $reviews } analyse
       *[other] { $reviews } analyses
    }. Ton record est de { $best }.
progress-rating-was =
    Elle était de { $was } il y a { $ago ->
        [one] { $ago } défi
       *[other] { $ago } défis
    }.
progress-play-was =
    Ta note était de { $was } il y a { $ago ->
        [one] { $ago } analyse
       *[other] { $ago } analyses
    }.
progress-last-play = { $quality } sur 100 la dernière fois.
progress-work-on = À travailler
progress-due =
    Les défis sans fin te reproposeront { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } de tes parties.
progress-streak = Série de défis
progress-streak-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
progress-no-friends = Joue contre quelqu’un, et ton score sera gardé ici.
progress-code =
    { $is_classic ->
        [true] Mastermind classique
       *[false] Mastermind, difficulté { $difficulty }
    }
progress-code-best =
    ton record est de { $best ->
        [one] { $best } tour
       *[other] { $best } tours
    }.
progress-score =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }{ $drawn ->
        [0] { "." }
        [one] , { $drawn } nul.
       *[other] , { $drawn } nuls.
    }
progress-title = Tes progrès
progress-unreadable =
    Données gardées sans compter, car abîmées ou trop récentes : { $has_more ->
        [true] { $facts } et d’autres.
       *[false] { $facts }.
    }
progress-none = Rien pour l’instant.
progress-against-friends = Contre tes amis
progress-bests = Records au Mastermind
progress-past-games = Parties passées sur cette page
progress-replay-file = Revoir un enregistrement
progress-review-file = Analyser un enregistrement
progress-matches-won = Matchs gagnés
progress-captains =
    Capitaines battus, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
progress-no-report = Impossible d’afficher ta cote et ton jeu pour l’instant.
progress-working = Calcul de ta cote…
progress-trend = De { $first } le { $date } à { $last } aujourd’hui.
transfer-added = Ajout : { $things }.
transfer-puzzles =
    { $puzzles ->
        [one] { $puzzles } défi
       *[other] { $puzzles } défis
    }
transfer-others =
    { $is_alone ->
        [true] { $others ->
            [one] { $others } élément
           *[other] { $others } éléments
        }
       *[false] { $others ->
            [one] { $others } autre élément
           *[other] { $others } autres éléments
        }
    }
transfer-nothing-new = Ce fichier n’apporte rien de nouveau.
transfer-ask-save = Dans quel fichier enregistrer tes progrès ?
transfer-ask-merge = Quel fichier de progrès ajouter aux tiens ?
transfer-no-name = Tape le nom du fichier, ou fais-le glisser ici.
transfer-saved = Enregistré dans { $path }
transfer-too-large = il dépasse 64 Mo, ce qui est trop pour des progrès
transfer-not-progress = ce n’est pas un fichier de progrès de Missile Crisis
transfer-damaged = il est abîmé ou coupé
transfer-name-taken = ce nom est déjà pris, choisis-en un autre
transfer-unopened = il ne s’ouvre pas
transfer-no-room = le stockage de ce navigateur est bloqué ou plein
transfer-cannot-save = Impossible d’enregistrer { $path } : { $why }.
transfer-cannot-merge = Impossible de fusionner { $path } : { $why }.
transfer-words = Les mots sont « enregistrer » et « fusionner ».
transfer-offer = Tape « enregistrer » pour en faire un fichier, « fusionner » pour ajouter celui d’un autre appareil, ou Entrée pour revenir.
transfer-usual = { $question } Entrée pour { $path }
transfer-title = Emporte tes progrès
transfer-about = Enregistre-les ici, puis fusionne le fichier sur un autre appareil ou dans le terminal.
transfer-save = Enregistrer mes progrès
transfer-merge = Fusionner des progrès
transfer-not-merged = Impossible de fusionner ce fichier : { $why }. Tes progrès n’ont pas changé.
code-row-answer = Ligne { $row } : { $answer }.
code-row = Ligne { $row }, { $code } : { $answer }.
code-turn-row = Tour { $turn }, { $code } : { $answer }.
code-answer-key = Une réponse compte les bons nombres : combien sont bien placés, et combien sont mal placés. Elle ne dit jamais lesquels.
code-place-empty = La position { $place } n’a plus de nombre : remets-en un.
code-place-certain = La position { $place } ne peut être qu’un { $number }.
code-place-open = La position { $place } peut être { $numbers }.
code-hints-used =
    { $hints ->
        [0] Tu n’as pris aucun indice.
        [one] Tu as pris { $hints } indice.
       *[other] Tu as pris { $hints } indices.
    }
code-guess-empty = Un essai est une suite de nombres, comme 1 2 3 4.
code-not-a-number = « { $typed } » n’est pas un nombre de 1 à 10.
code-new-best =
    Nouveau record ! L’ancien était de { $best ->
        [one] { $best } tour
       *[other] { $best } tours
    }.
code-best =
    Ton record est de { $best ->
        [one] { $best } tour
       *[other] { $best } tours
    }.
code-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
code-task =
    { $is_you ->
        [true] Trouve le code
       *[false] { $name } doit trouver le code
    } en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } : { $terms }.
code-coach-on = Le coach est activé.
code-turn-of = Tour { $turn } sur { $turns }.
code-send-anyway = Entrée l’envoie quand même, ou tape un autre essai.
code-ask-first = { $turn } Ton essai ? Tu peux aussi taper « coach » ou « indice ».
code-ask = { $turn } Ton essai ?
code-ask-crossed = { $turn } Tu as barré { $numbers }. Ton essai ?
code-wait = Attends un instant.
code-no-coach = Cette partie n’a pas de coach.
code-coach-off = Le coach est désactivé.
code-no-die = Il n’y a pas de dé dans ce jeu. Tape « indice » pour un coup de pouce.
code-type = Tape { $terms }.
code-not-a-guess = Ce n’est pas un essai. Tape { $terms }, ou « aide ».
code-plain-help = Tape un essai ainsi : 1234, 1 2 3 4 ou 1,2,3,4. Dix s’écrit 0, ou 10 entre des espaces. Autres mots : « indice » donne un indice, petit à petit. « coach » compte les codes encore possibles et vérifie tes essais. « barrer 5 » barre le 5 ou le remet, et « barrer 5 position 2 » ne le fait qu’en position 2. « grille » dit ce qui reste à chaque position, et « remplir » la fait remplir par le coach. « plateau » répète toutes les lignes, « abandonner » arrête la partie, et « quitter » fait sortir.
code-was = Le code était { $code }.
code-hint-more = Retape « indice » pour en savoir plus.
code-places = Les positions vont de 1 à { $length }.
code-cross-how = Tape « barrer » et un nombre, comme « barrer 1 ».
code-crossed-none = Rien n’est barré.
code-crossed-all = Tous les nombres sont barrés. Tape « barrer » et un nombre pour le remettre.
code-crossed = Tu as barré { $numbers }. Il reste { $left }.
code-chapter =
    Ligne { $row }, { $code } : { $kind ->
        [cracked] trouvé !
        [nothing] rien de neuf.
        [last] la dernière piste.
        [biggest] le plus grand pas.
        [clever] un test malin.
        [useful] un test utile.
        [missed] une piste oubliée.
        [opening] l’ouverture.
        [lucky] un coup de chance.
        [strong] un très bon essai.
        [unlucky] pas de chance.
       *[closer] ça se précise.
    } { $text }
code-right-place = bien placé
code-wrong-place = mal placé
code-full = L’essai est complet. Entrée l’envoie, et Retour arrière efface.
code-help = Le coach n’en sait pas plus que toi. Il compte les codes encore possibles, et montre quelle ligne contredit un essai. Un indice dit où regarder, puis ce qu’on y voit, et seulement après propose un essai. X suivi d’un nombre barre ce nombre. P ouvre la grille des positions.
code-no-last-guess = Il n’y a pas encore d’essai à reprendre.
code-grid-title = Quel nombre peut aller où ?
code-fill = Coach, remplis-la
code-grid-how = Barre un nombre là où il ne peut pas être. Recommence pour le remettre.
code-place-ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }re
       *[other] { $place }e
    }
code-turn = Tour { $turn }
code-of-turns = sur { $turns }
code-player-state =
    { $is_away ->
        [true] { $name } n’est pas là
       *[false] { $name } joue
    }
code-thinking = Je réfléchis...
code-which-number = Quel nombre ? Tape-le ou clique dessus, pour le barrer ou le remettre.
code-change-or-send = Change-le, ou envoie-le quand même avec Entrée.
code-press-enter = Appuie sur Entrée pour valider.
code-type-or-click = Tape ou choisis { $terms }.
code-ten = Tape 0 pour 10.
code-guess = Valider
code-rub-out = Effacer
code-cross-out = Barrer
code-hint-next = Dis-m’en plus
code-hint-use = Prendre cet essai
code-turn-off = Désactiver
code-turn-on = Activer
code-cracked = Trouvé !
code-good-try = Bien essayé
code-next = Code suivant
code-story = L’histoire de la partie
code-earlier = Avant
code-cell =
    { $is_out ->
        [true] { $number } en position { $place }, barré
       *[false] { $number } en position { $place }
    }
code-draft =
    { $numbers ->
        [0] Cet essai : vide
       *[other] Cet essai : { $code }
    }
code-guesses = Essais
code-no-hint = Pas d’indice pour l’instant.
code-find =
    { $is_you ->
        [true] Trouve { $terms }.
       *[false] { $name } doit trouver { $terms }.
    } Une réponse dit combien sont bons, mais jamais lesquels.
code-full-buttons = Ton essai est complet. Appuie sur Valider, ou enlève un nombre.
code-too-short =
    Il faut { $length ->
        [one] { $length } nombre
       *[other] { $length } nombres
    } dans un essai. Ajoutes-en { $missing }.
code-number-crossed = { $number }, barré
code-hint-use-short = Prendre
code-grid = Grille
code-story-working = Analyse de la partie…
code-was-heading = Le code était
