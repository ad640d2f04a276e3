player-unnamed = Joueur { $ship }
player-is-away = { $name } n’est pas là.
player-claim-in =
    Victoire à réclamer dans { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }.
player-taking-lesson = { $name } suit la leçon.
player-arrived = { $name } est là.
player-habit = { $name } : { $style }
pair-question = Qui joue ? Tape deux noms.
pair-incomplete = Tape les deux noms, par exemple Ada et Bo.
player-you = { $name } (toi)
player-joined =
    { $is_you ->
        [true] Tu as rejoint la partie.
       *[false] { $name } a rejoint la partie.
    }
player-is-back = { $name } est de retour.
player-has-gone = { $name } n’est plus là.
player-back-from-lesson = { $name } revient de la leçon.
player-new-name = Le joueur { $ship } s’appelle maintenant { $name }.
player-connected-again = La connexion est revenue.
rules-title =
    { $rules ->
        [missiles] Avec missiles
        [islands] Îles
       *[classic] Classique
    }
rules-name =
    { $rules ->
        [missiles] missiles
        [islands] îles
       *[classic] classique
    }
rules-brief-classic = Lancez le dé à tour de rôle. Un six te fait avancer d’une case sur l’eau : en haut, en bas, à gauche ou à droite. Le premier bateau au but gagne le niveau. Gagne le plus de niveaux pour remporter le match.
rules-brief-missiles = Fonce vers le but ! Chaque lancer donne un ou deux ordres. Un ordre fait avancer d’une case, ou tire un missile qui ferme une case d’eau. Tu ne peux toucher ni bateau, ni port, ni le détroit, ni fermer la dernière route d’un bateau. Le tout premier lancer d’un niveau donne un ordre de moins.
rules-brief-islands = Fonce vers le but, entre des îles identiques des deux côtés. Chaque lancer donne un ou deux ordres. Un ordre fait avancer d’une case, ou tire un missile qui en ferme une : bloque l’autre bateau, ou protège ta route. On ne peut pas fermer une dernière route. Après 20 cases, plus de carburant : tu dois te rapprocher du but.
rules-throws = 1 ou 2 au dé : un ordre. 3, 4, 5 ou 6 : deux ordres.
rules-mastermind = L’ordinateur cache un code fait de nombres, et tu as dix tours pour le trouver. Un nombre peut y être plusieurs fois. Après chaque essai, tu apprends combien de nombres sont bons et bien placés, et combien sont bons mais mal placés. Mais on ne te dit pas lesquels !
rules-claim = Si l’autre s’absente et te fait attendre une minute, tu peux réclamer la victoire.
rules-clock =
    Le chrono donne { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    } par lancer ou déplacement. Qui dépasse ce temps perd le match.
rules-bank = Ta réserve de temps baisse pendant ton tour. Si elle se vide, tu perds le match.
waiting-guest-gone = Ton adversaire n’est plus là. L’invitation marche toujours.
waiting-found-listed = Tu as pris la place libre d’une partie de la liste.
waiting-host-passed-over = Cet hôte n’a pas répondu : la recherche continue.
waiting-listed = Partie publiée : sur ce serveur, tout le monde peut jouer ou regarder.
waiting-also-a-link = Elle s’ouvre aussi dans un navigateur.
waiting-other-game = Quelqu’un attend pour jouer en mode { $rules }.
newcomer-question = Tu découvres ce jeu ?
newcomer-lesson-is-free = Ça prend une minute, et le match t’attend.
newcomer-lesson-can-wait = La leçon peut attendre.
waiting-getting-ready = Préparation...
waiting-calling = Connexion à { $address }...
waiting-finding = Recherche de la partie…
waiting-seeking-said = Recherche d’un adversaire.
waiting-seeking = Recherche d’un adversaire...
waiting-switch-key = Appuie sur S pour y jouer.
waiting-switch-word = Tape « changer » pour y jouer.
waiting-switch-button = Passer en mode { $rules }
waiting-computer-key = Encore personne. Appuie sur C pour jouer contre l’ordinateur, ou attends.
waiting-computer-word = Encore personne. Tape « ordinateur » pour jouer contre lui, ou attends.
waiting-computer-button = Jouer contre l’ordinateur
waiting-for-friend =
    { $is_you ->
        [true] En attente de ton adversaire.
       *[false] { $name } attend son adversaire.
    }
waiting-invites-you = { $name } t’invite
waiting-invite-title = Invite quelqu’un
waiting-send-link = Envoie ce lien. Il s’ouvre dans un navigateur, ou avec Rejoindre.
waiting-send-link-title = Envoie ce lien à quelqu’un
waiting-tell-friend = Dis à l’autre de choisir Rejoindre, et de taper :
waiting-or-browser = Ou d’ouvrir ceci dans un navigateur :
waiting-copy-link = Copier le lien
waiting-help-key = Pour l’aide, appuie sur « ? ».
waiting-free-seat = Place libre
waiting-take-seat = Prendre la place libre
waiting-or-watch = Ou reste ici pour regarder.
waiting-you-play = Tu joues contre { $name }.
waiting-paired-with = { $host } va jouer contre { $guest }.
waiting-about-to-begin = La partie va commencer…
waiting-resumed = Voici ta partie, là où tu l’avais laissée.
waiting-seat-free-again = La personne invitée est partie : la place est de nouveau libre.
newcomer-type-lesson = Tape d’abord « leçon ».
newcomer-invitation = Tu découvres ce jeu ? La leçon prend une minute, et le match t’attend.
newcomer-take-lesson = Suivre la leçon
demo-no-answer = Le serveur de la démo n’a pas répondu
terms-levels =
    { $count ->
        [1] niveau { $from }
       *[other] niveaux { $from } à { $to }
    }
terms-levels-and-rules =
    { $rules ->
        [missiles] { $levels } avec missiles
        [islands] { $levels } avec îles
       *[classic] { $levels }
    }
terms-first-to =
    { $is_crossing ->
        [true] course à travers le détroit
       *[false] course jusqu’au détroit
    }
terms-each-turn = { $time } par tour
terms-each-bank = { $time } par joueur pour le match
terms-code =
    { $symbols ->
        [1] { $length ->
            [1] le seul nombre 1
           *[other] { $length } nombres de 1 à 1
        }
       *[other] { $length ->
            [one] { $length } nombre
           *[other] { $length } nombres
        } de 1 à { $symbols }
    }
terms-code-repeating = { $code }, répétitions permises
terms-difficulty = Difficulté { $number }
terms-code-count =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
terms-goal =
    { $is_crossing ->
        [true] traverser le détroit
       *[false] atteindre le détroit
    }
terms-rematch = Une revanche, en échangeant les places.
terms-own-ship = Tu es maintenant { $ship }.
terms-first-level = Premier niveau
terms-last-level = Dernier niveau
terms-rules-row = Règles
terms-goal-row = But
terms-clock-row = Chrono
terms-bank-row = Réserve
terms-days-row = Jours par tour
terms-none = sans
terms-short-minutes = { $count } min
terms-short-seconds = { $count } s
terms-accept = Accepter
terms-start = Commencer
terms-ready = On y va
terms-state =
    { $state ->
        [away] pas là
        [lesson] suit la leçon
        [ready] d’accord !
        [other] veut autre chose
        [coming] arrive
       *[choosing] choisit
    }
terms-players-choosing = Les joueurs choisissent les niveaux.
terms-both-choosing = { $host } et { $guest } choisissent les niveaux.
terms-choose = Règle ta partie.
terms-accept-key = Accepte avec Entrée, ou change les réglages avec les flèches.
terms-waiting = { $name } doit encore accepter.
terms-waiting-by-days = { $name } peut accepter à tout moment, même si tu pars.
terms-start-key = { $name } propose ceci. Entrée pour commencer !
terms-wanted =
    { $is_you ->
        [true] Tu proposes : { $terms }.
       *[false] { $name } propose : { $terms }.
    }
terms-do-you = D’accord ?
terms-offer-key = Entrée propose plutôt tes réglages.
terms-chosen =
    { $is_you ->
        [true] Tu as choisi : { $terms }.
       *[false] { $name } a choisi : { $terms }.
    }
terms-ship-of = { $name } est maintenant { $ship }.
terms-prompt = On joue ainsi : { $terms } ? Entrée accepte. Ou tape d’autres niveaux, comme 2-5, ou un mot : détroit, traversée, { $rules }.
terms-days-refused = Les jours servent à jouer contre une personne qui est ailleurs.
terms-not-understood = Le match n’a pas commencé. Entrée accepte les réglages, et « aide » en dit plus.
terms-new-invite = Ce sont d’autres réglages : voici une nouvelle invitation.
deed-threw =
    { $is_you ->
        [true] Tu fais { $die }.
       *[false] { $name } fait { $die }.
    }
deed-sailed =
    { $is_you ->
        [true] Tu vas { $direction }.
       *[false] { $name } va { $direction }.
    }
deed-fired =
    { $is_you ->
        [true] Tu tires un missile.
       *[false] { $name } tire un missile.
    }
deed-won-level =
    { $is_you ->
        [true] Niveau { $level } pour toi !
       *[false] Niveau { $level } pour { $name } !
    }
deed-wins-level =
    { $is_you ->
        [true] Tu gagnes le niveau { $level } !
       *[false] { $name } gagne le niveau { $level } !
    }
deed-threw-orders =
    { $is_you ->
        [true] Tu fais { $die }
       *[false] { $name } fait { $die }
    } : { $orders ->
        [one] { $orders } ordre
       *[other] { $orders } ordres
    }.
deed-threw-six =
    { $is_you ->
        [true] Tu fais un six !
       *[false] { $name } fait un six !
    }
deed-no-six =
    { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    } sans six.
deed-launched-at =
    { $is_you ->
        [true] Tu tires un missile, qui ferme la case { $square }.
       *[false] { $name } tire un missile, qui ferme la case { $square }.
    }
deed-sailed-to =
    { $is_you ->
        [true] Tu vas { $direction } : { $square }.
       *[false] { $name } va { $direction } : { $square }.
    }
deed-level-begins = Le niveau { $level } commence.
deed-none-yet = Aucun bateau n’a bougé.
turn-whose =
    { $is_you ->
        [true] À toi de jouer
       *[false] À { $name } de jouer
    }
turn-against = À toi de jouer contre { $name }.
headline-lost = Connexion perdue
headline-waiting = En attente d’un joueur
headline-paired = Adversaire trouvé
headline-agreeing = Choix des réglages
headline-wins =
    { $is_you ->
        [true] Tu gagnes
       *[false] { $name } gagne
    }
turn-sailing-home = Les missiles ne changent plus rien : droit au but ! Ton bateau avance seul...
turn-fuel-low =
    Peu de carburant ! Dans { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, tu devras aller au but par le plus court.
turn-fuel-gone = Plus de carburant. Tu peux avancer, mais seulement au plus court.
turn-cannot-sail =
    { $has_fuel ->
        [true] Il n’y a pas d’eau par là. Va { $directions }.
       *[false] Sans carburant, tu dois te rapprocher. Va { $directions }.
    }
headline-friend-here = Ton adversaire est là
headline-rematch = Rejouer ?
turn-no-link = En attente de la connexion…
turn-throw-key = Appuie sur Espace pour lancer le dé.
turn-first-throw-key = Espace lance le dé. Comme tu commences, tu auras un ordre au plus.
turn-space-key = Appuie sur Espace.
turn-click-die = Clique sur le dé pour le lancer.
turn-throw =
    { $is_you ->
        [true] À toi. Lance le dé !
       *[false] { $name }, lance le dé !
    }
turn-throw-word =
    { $is_you ->
        [true] À toi de lancer : Entrée, ou « auto ».
       *[false] À { $name } de lancer : Entrée, ou « auto ».
    }
turn-throwing-for =
    { $is_you ->
        [true] Le dé roule pour toi...
       *[false] Le dé roule pour { $name }...
    }
turn-sailing-home-for = Les missiles ne changent plus rien. { $name } file au but...
turn-six = Un six !
turn-orders =
    Tu as { $count ->
        [one] { $count } ordre
       *[other] { $count } ordres
    }{ $has_fuel ->
        [true] { "." }
       *[false] , sans carburant.
    }
turn-going-first = Qui commence n’a qu’un ordre.
turn-sail = Va { $directions }.
turn-sail-or-key = Va { $directions }, ou tire avec M.
turn-sail-or-missile = Va { $directions }, ou tire un missile.
turn-sail-no-fuel =
    Plus de carburant : rapproche-toi. { $can_launch ->
        [true] Va { $directions }, ou tire avec M.
       *[false] Va { $directions }.
    }
turn-may-go = Tu peux aller { $directions }.
turn-or-launch = Ou tire, par exemple avec « tirer { $row } { $column } ».
turn-teach-order = Un ordre fait avancer d’une case. Ou bloque l’autre avec un missile (M).
turn-teach-missile = Un missile ferme une case pour tous, mais jamais la dernière route.
turn-how-to-click =
    { $can_launch ->
        [true] Clique à côté de ton bateau pour avancer, ou sur Missile pour viser.
       *[false] Clique sur une case à côté de ton bateau pour avancer.
    }
turn-no-missile = Tu n’as pas de missile à tirer : avance.
turn-no-order = Il n’y a pas d’ordre à donner pour l’instant.
turn-other-throws = À { $name } de lancer.
turn-other-orders = { $name } donne ses ordres.
turn-other-six = { $name } a un six !
turn-still-away = Ton adversaire n’est toujours pas là.
turn-claim-key = Réclame la victoire avec C, ou attends.
turn-claim-word = Tape « réclamer » pour gagner, ou attends.
turn-claim-soon =
    Dans moins de { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }, tu pourras réclamer la victoire.
turn-banks = Réserves : { $first } { $first_time }, { $second } { $second_time }.
hint-coming = Je cherche un indice…
hint-launch-key = Entrée tire ici.
hint-launch-here = Tire ici.
hint-said = Indice : { $order }. { $reason }
hint-shortest = Le plus court est d’aller { $direction }.
hint-too-soon = Il n’y a encore rien à jouer.
hint-declined = Pas d’indice, alors. C’est toujours à toi.
refusal-no-way =
    { $has_missiles ->
        [true] Ça ne passe pas par là. Tu gardes ton ordre : choisis une autre direction.
       *[false] Il n’y a pas d’eau par là. Tu gardes ton six : choisis une autre direction.
    }
aim-level-over = Ce niveau est terminé.
aim-same-way =
    { $ship } reste à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }.
aim-longer-way =
    { $ship } passe de { $before } à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    }.
aim-how-keys = Vise avec la souris ou les flèches, au-dessus ou en dessous du détroit.
aim-how-touch = Choisis la case d’eau à fermer, puis tire.
aim-here = Si tu tires ici : { $effect }
aim-there = Si tu tires là : { $effect }
aim-at = Case { $square } : { $effect }
aim-cannot-hit = Tu ne peux pas toucher la case { $square }.
aim-no-missiles = Cette partie n’a pas de missiles.
aim-cannot-launch = Tu ne peux pas tirer maintenant.
aim-targets = Ligne { $row } : colonne { $columns }.
side-level = Niveau { $level }
side-level-range = ({ $from } à { $to })
side-threw = Dé de { $ship } : { $die }
side-orders-left =
    Encore { $count ->
        [one] { $count } ordre
       *[other] { $count } ordres
    }
side-to-go = reste { $moves }
side-fuel = carb. { $count }
side-away = pas là { $time }
side-bank = réserve { $time }
side-auto = Lancer auto :
side-on = OUI
side-series = Matchs : A { $first }, B { $second }
side-watching = Public : { $count }
side-watching-at = Public : { $count }, sur
card-turn = tour
card-bank = réserve
card-throws = lancers
card-to-go = cases
card-fuel = carb.
card-missiles =
    { $count ->
        [one] missile
       *[other] missiles
    }
card-levels-won =
    { $count ->
        [one] niveau gagné
       *[other] niveaux gagnés
    }
card-won = niv.
odds-title = Chances
odds-label =
    { $is_exact ->
        [true] de gagner le niveau
       *[false] de gagner, environ
    }
odds-label-short =
    { $is_exact ->
        [true] de gagner
       *[false] estimation
    }
odds-said =
    { $is_exact ->
        [true] { $name } a { $chance } % de chances.
       *[false] { $name } a environ { $chance } % de chances.
    }
odds-graph = { $name } avait { $first } % de chances au départ, puis entre { $least } % et { $most } %.
odds-none = Pas encore de pronostic.
card-you = (toi)
board-square = ligne { $row }, colonne { $column }
board-guess =
    { $code } : { $exact ->
        [one] { $exact } bien placé
       *[other] { $exact } bien placés
    }, { $misplaced ->
        [one] { $misplaced } mal placé
       *[other] { $misplaced } mal placés
    }.
board-standing =
    Niveau { $level }. { $first } mène le bateau A, avec { $first_wins ->
        [one] { $first_wins } victoire
       *[other] { $first_wins } victoires
    }. { $second } mène le bateau B, avec { $second_wins ->
        [one] { $second_wins } victoire
       *[other] { $second_wins } victoires
    }.
board-missiles-left = Missiles restants : A { $first }, B { $second }. Les cases fermées sont des X.
board-how-to-hear = Tape « où » ou « voir » pour une description du plateau.
board-position =
    { $is_you ->
        [true] Par rapport au but, tu es { $offsets }.
       *[false] Par rapport au but, { $name } est { $offsets }.
    }
board-offset =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } { $side ->
        [U] plus haut
        [D] plus bas
        [L] à gauche
       *[R] à droite
    }
board-way =
    { $ship } est à { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } du but : { $legs }.
board-leg = { $count } { $direction }
board-fuel = Carburant : { $count }.
board-ship-at =
    { $is_you ->
        [true] Ton bateau { $ship } est à la { $square }.
       *[false] Le bateau { $ship } est à la { $square }.
    }
board-goal = Le but est le détroit, à la { $square }.
board-goals = Le détroit est à la { $square }. Le but de A est à la { $first }. Le but de B est à la { $second }.
board-round-ship = Autour du bateau { $ship }, { $square } : { $neighbours }.
board-neighbour = { $contents } { $direction }
board-contents =
    { $ships ->
        [both] { $terrain } avec les deux bateaux
        [A] { $terrain } avec le bateau A
        [B] { $terrain } avec le bateau B
       *[none] { $terrain }
    }
board-terrain =
    { $terrain ->
        [strait] le détroit
        [harbour] le port de { $ship }
        [goal] le but de { $ship }
        [water] de l’eau
        [closed] une case fermée
        [island] une île
       *[land] la terre
    }
board-ocean = L’océan de { $ship } va de la ligne { $first } à la ligne { $last }.
board-islands =
    { $count ->
        [0] Aucune île.
        [one] { $count } île : { $squares }.
       *[other] { $count } îles : { $squares }.
    }
board-closed =
    { $count ->
        [0] Aucune case fermée.
        [one] { $count } case fermée : { $squares }.
       *[other] { $count } cases fermées : { $squares }.
    }
board-look = Ligne { $row }, colonne { $column } : { $contents }. Autour : { $neighbours }.
board-row-span = Sur cette ligne, la mer va de la colonne { $first } à la colonne { $last }.
board-row-narrow = Sur cette ligne, la mer n’occupe que la colonne { $column }.
board-beyond = Le plateau a les lignes 0 à { $row }, et les colonnes 0 à { $column }.
board-give-square =
    { $command ->
        [aim] Donne une ligne et une colonne, comme « viser 5 4 ».
       *[look] Donne une ligne et une colonne, comme « voir 5 4 ».
    }
board-size =
    Une mer de { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }.
board-ship-of =
    { $is_you ->
        [true] Ton bateau
       *[false] Le bateau mené par { $name }
    }
board-ship-and-star = { $ship } est à la { $square }, et son étoile à la { $goal }.
board-ship-and-way =
    { $ship } est à la { $square }, et son étoile à la { $goal }, à { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } de là.
talk-hello = Salut !
talk-good-luck = Courage !
talk-nice-move = Joli !
talk-wow = Waouh !
talk-hooray = Hourra !
talk-good-game = Bien joué !
talk-said = { $name } : { $phrase }
talk-watcher-said = Le public : { $phrase }
talk-muting =
    { $is_muted ->
        [true] Tu ne verras pas les messages des autres.
       *[false] Tu verras les messages des autres.
    }
talk-title = Dis quelque chose
talk-hide = Cacher les messages des autres
talk-choices = Tu peux dire { $phrases }.
talk-offline = Tu pourras parler au retour de la connexion.
ask-claim-cost = Le match s’arrête ici, et ton adversaire le perd.
ask-call-off-cost = Tu laisses ta place, et tu ne pourras pas la reprendre.
ask-answer-cost = Le défi du jour ne comptera pas, et ta série s’arrêtera.
control-throw = Lancer
control-missile = Missile
control-put-away = Ranger
control-claim = Réclamer
control-launch = Tirer
control-hint = Indice
control-put-missile-away = Ranger le missile
control-arrow =
    { $is_aiming ->
        [true] Viser { $direction }
       *[false] Aller { $direction }
    }
control-claim-the-win = Réclamer la victoire
tool-auto = Auto
tool-coach = Coach
tool-talk = Parler
tool-invite = Inviter
tool-give-up = Abandon
tool-call-off = Annuler
tool-other-device = Transfert
tool-leave = Quitter
tool-own-seat = Jouer ici : { $name }
tool-invite-title = Invite tes amis à regarder
ask-keep-playing = Continuer à jouer
ask-stay = Rester
ask-hint = Prendre un indice ?
ask-hint-cost = Gagner avec des indices débloque le capitaine suivant, mais l’étoile se gagne sans indice.
ask-hint-yes = Oui, un indice
ask-give-up = Abandonner ?
ask-give-up-and-lose = Abandonner et perdre ?
ask-give-up-cost = Tu perdras cette partie.
ask-give-up-shared = La personne dont c’est le tour perdra.
ask-give-up-turn = C’est à { $loser } de jouer : { $winner } gagnera donc le match.
ask-give-up-code =
    { $has_wait ->
        [true] Tu verras le code, et tu attendras le suivant 30 secondes.
       *[false] Tu verras le code.
    }
ask-give-up-yes = Oui, abandonner
ask-claim = Réclamer la victoire ?
ask-claim-no = Attendre encore
ask-claim-yes = Oui, la réclamer
ask-call-off = Annuler la partie ?
ask-call-off-offline = Tu pourras le faire au retour de la connexion.
ask-call-off-no = La garder
ask-call-off-yes = Oui, l’annuler
ask-leave = Quitter la partie ?
ask-leave-clock-soon = Si la partie commence entre-temps, ton chrono tournera.
ask-leave-claim = Tu peux y revenir. Après une minute d’attente, ton adversaire pourra réclamer la victoire.
ask-leave-waits = Tu peux y revenir.
ask-leave-yes = Oui, quitter
days-rule = Sur plusieurs jours, pas besoin d’être là en même temps. Pars quand tu veux, et reviens par Reprendre, dans le menu. Qui laisse passer son délai perd.
days-hosting = Ton adversaire ne peut jouer que si cette partie est ouverte ici. Sinon, le délai est suspendu. Pour éviter cela, joue sur missile-crisis-server --internet.
days-two-units = { $large } { $small }
time-left = encore { $time }
days-own-turn-timed =
    { $has_name ->
        [true] À toi de jouer, { $left }, contre { $name } ({ $code })
       *[false] À toi de jouer, { $left } ({ $code })
    }
days-own-turn =
    { $has_name ->
        [true] À toi de jouer contre { $name } ({ $code })
       *[false] À toi de jouer ({ $code })
    }
days-other-turn = À { $name } de jouer ({ $code })
days-ended = Terminée : { $game }
days-missed-turn =
    { $is_you ->
        [true] Tu { $deeds }.
       *[false] { $name } { $deeds }.
    }
days-deed =
    { $is_you ->
        [true] { $deed ->
            [threw] as fait { $value }
            [sailed] as avancé { $value }
            [fired] as tiré un missile
           *[won] as gagné le niveau { $value }
        }
       *[false] { $deed ->
            [threw] a fait { $value }
            [sailed] a avancé { $value }
            [fired] a tiré un missile
           *[won] a gagné le niveau { $value }
        }
    }
days-closing-temporary = Cette adresse ne durera pas. Avant de partir, garde ton lien, dans « Transfert ».
days-closing-hosted = Tu peux fermer cette page, et revenir quand l’hôte a la partie ouverte.
days-closing = Tu peux fermer cette page, et revenir pour ton tour.
days-rule-page = Joue ton tour quand tu veux, et ferme la page entre deux tours. Qui ne finit pas son tour à temps perd le match.
days-free-to-go = Cette partie dure des jours : tu peux partir, et revenir par Reprendre, dans le menu.
days-may-close = Tu peux fermer cette page : la partie restera sur l’accueil.
days-may-quit = Rien ne t’attend pour l’instant. Tu peux quitter, et reprendre plus tard.
days-may-cancel = Ou tape « annuler » pour y renoncer.
days-may-leave = Tu peux partir, et revenir plus tard.
days-keep-open = L’autre ne peut jouer que si ceci reste ouvert.
days-deadline = { $turn } : { $left }
days-since = Depuis ta dernière visite :
moving-lacks-salt = Ces réglages doivent être acceptés sur ton autre appareil.
moving-giving-back = Tu reçois un sésame pour son nouvel appareil. L’ancien ne marchera plus.
moving-title = Privé : transférer ta place
moving-warning = Avec ce lien, on joue à ta place. Ne le montre à personne.
moving-how = Ouvre-le sur ton autre appareil, dans un navigateur ou avec Rejoindre.
moving-keep-open = Garde cette fenêtre ouverte : elle fait tourner la partie.
moving-no-star = Un match transféré ne donne pas d’étoile.
moving-pass-title = Privé : un sésame pour { $name }
moving-pass-warning = Avec ce sésame, on joue sous le nom { $name }. Ne le projette pas.
moving-pass-how = L’élève ouvre son lien, ou le tape à l’entrée. Dans un terminal, il se tape après l’invitation.
moving-pass-is = Le sésame est { $pass }
moving-this-computer = Il ne marche que sur cet ordinateur.
moving-this-network = Il ne marche que sur ce réseau.
moving-moved =
    { $is_host ->
        [true] Ta place est sur un autre appareil. Laisse ouvert : la partie tourne ici.
       *[false] Ta place est sur un autre appareil, où la partie continue.
    }
sentence-of = { $words }.
moving-too-soon = Tu pourras transférer ta place après avoir accepté les réglages, dans une partie en réseau.
moving-button = Passer sur un autre appareil
moving-how-page = Ouvre-le sur ton autre appareil.
moving-link-label = Lien privé
moving-code-label = Code QR du lien privé
moving-code-coming = Dessin du code QR…
moving-code-too-big = Agrandis la fenêtre pour voir le code QR.
moving-clock-running = Ton chrono tourne !
moving-accept-there = Accepte cette partie sur ton autre appareil
moving-accept-there-why = Elle a commencé là-bas, et lui seul peut sceller ses dés. Ensuite, tu pourras jouer ici.
moving-back-word = Tape « retour » pour jouer ici.
moving-is-elsewhere = Ta place est sur un autre appareil.
moving-back-offline = Tu pourras la reprendre au retour de la connexion.
moving-arrival =
    { $kind ->
        [seat] Ce lien privé donne la place d’un joueur dans la partie { $code }.
       *[place] Ce lien privé donne la place d’un joueur dans le tournoi { $code }.
    } Si c’est toi, continue ici.
moving-play-here = Jouer ici
moving-play-here-instead = Jouer plutôt ici
moving-opened-elsewhere = Cette partie a été ouverte ailleurs, et continue là-bas.
moving-resume-takes-back = Reprendre, dans le menu, la ramène ici.
moving-link-cut-off = Ce lien privé est coupé. Copie-le en entier, et réessaie.
moving-link-newer = Ce lien privé vient d’une version plus récente du jeu : cette page ne peut pas le lire.
moving-link-dead = Ce lien privé ne mène à aucune place. Crées-en un autre sur l’appareil qui a la partie.
moving-new-link-button = La partie a un nouveau lien ?
moving-new-link-title = La partie a un nouveau lien
moving-new-link-how = Si l’hôte t’a envoyé un nouveau lien, colle-le ici. Ta place te suivra : n’utilise donc que le sien.
moving-new-link-field = Son lien
moving-new-link-bad = Il n’y a pas d’adresse là-dedans. Colle le lien en entier.
moving-new-link-go = Y aller
trouble-busy = Le serveur est occupé. Nouvelle tentative…
trouble-wrong-store =
    { $what ->
        [tournament] Ce serveur n’a pas ton tournoi.
       *[game] Ce serveur n’a pas ta partie.
    } A-t-il été lancé depuis un autre dossier ? Ce navigateur garde ta place, et continuera au retour du bon serveur.
trouble-cannot-save = Ce navigateur ne peut pas enregistrer la partie : garde cette page ouverte.
trouble-seat-kept = Ce serveur n’a pas ta partie : il a peut-être été lancé depuis un autre dossier. Ta place est gardée. Reprendre, dans le menu, permet de réessayer ou de l’oublier.
trouble-new-beside-kept = Ce serveur n’a pas ta partie enregistrée : en voici une nouvelle. L’ancienne reste dans le menu, sous Reprendre.
trouble-seat-freed = Ton absence a trop duré, et ta place a été libérée. Rejoins de nouveau la partie.
trouble-seat-freed-watching = Ton absence a trop duré : ta place a été libérée.
trouble-full = Cette partie est complète : tu la regardes.
trouble-expired = Cette partie a expiré, et son serveur l’a supprimée.
trouble-out-of-order = Le serveur a perdu le fil de la partie. Rejoins-la de nouveau pour te remettre à jour.
trouble-out-of-order-page = Le serveur a perdu le fil de la partie. Recharge la page pour te remettre à jour.
trouble-moved-to-rematch = Les joueurs sont passés à la revanche.
called-off-by-you = Tu as annulé la partie.
called-off-because =
    { $cause ->
        [you_left] Tu as quitté la partie : elle est annulée.
        [host_left] L’hôte a quitté la partie : elle est annulée.
        [other_left] Ton adversaire a quitté la partie : elle est annulée.
        [you_silent] Ton absence a trop duré : la partie est annulée.
        [other_silent] L’absence de ton adversaire a trop duré : la partie est annulée.
        [not_agreed] Les réglages n’ont pas été acceptés à temps : la partie est annulée.
       *[unknown] La partie a été annulée avant de commencer.
    }
called-off-rematch =
    { $cause ->
        [you_left] Tu as quitté la partie : pas de revanche.
        [other_left] Ton adversaire a quitté la partie : pas de revanche.
        [you_silent] Ton absence a trop duré : pas de revanche.
        [other_silent] L’absence de ton adversaire a trop duré : pas de revanche.
        [not_agreed] Les réglages n’ont pas été acceptés à temps : pas de revanche.
       *[unknown] La partie a été annulée : pas de revanche.
    }
called-off-unaccepted = Ce match a été annulé avant que tu l’acceptes.
called-off-search-goes-on = Ce match n’a pas commencé : la recherche continue.
called-off-new-invite = Ton adversaire n’est plus là : voici une nouvelle invitation.
called-off-you-missed = Tu n’étais pas là : cette partie n’a pas commencé et ne compte pas.
called-off-other-missed = Ton adversaire n’était pas là : cette partie n’a pas commencé et ne compte pas.
called-off-not-counted = Cette partie a été annulée, et ne compte pas.
ending-unfinished = La partie n’est pas finie.
ending-found-code =
    { $is_you ->
        [true] Tu as trouvé
       *[false] { $name } a trouvé
    } le code en { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } !
ending-out-of-turns =
    { $is_you ->
        [true] Tu as utilisé tous tes tours.
       *[false] { $name } a utilisé tous ses tours.
    }
ending-gave-up =
    { $is_you ->
        [true] Tu as abandonné.
       *[false] { $name } a abandonné.
    }
ending-out-of-bank =
    { $is_you ->
        [true] Tu as vidé ta réserve de temps.
       *[false] { $name } a vidé sa réserve de temps.
    }
ending-out-of-time =
    { $is_you ->
        [true] Tu as dépassé le temps.
       *[false] { $name } a dépassé le temps.
    }
ending-left-tournament =
    { $is_you ->
        [true] Tu n’étais plus là, ou tu as quitté le tournoi.
       *[false] { $name } n’était plus là, ou a quitté le tournoi.
    }
ending-stayed-away =
    { $is_you ->
        [true] Tu n’étais plus là.
       *[false] { $name } n’était plus là.
    }
ending-wins-match =
    { $is_you ->
        [true] Tu gagnes le match.
       *[false] { $name } gagne le match.
    }
ending-wins-by =
    { $is_you ->
        [true] Tu gagnes le match, { $won } à { $lost }.
       *[false] { $name } gagne le match, { $won } à { $lost }.
    }
ending-wins-early =
    { $is_you ->
        [true] Tu gagnes
       *[false] { $name } gagne
    } le match, { $won } à { $lost }, à { $spare ->
        [one] { $spare } niveau
       *[other] { $spare } niveaux
    } de la fin.
ending-draw = Match nul, { $score } partout.
ending-called-off = La partie a été annulée.
ending-over = La partie est terminée.
ending-title-over = Partie finie
ending-series = Matchs gagnés : { $first } { $first_wins }, { $second } { $second_wins }.
ending-sixes =
    { $name } : { $sixes } six en { $throws ->
        [one] { $throws } lancer
       *[other] { $throws } lancers
    } ; la moyenne est de { $expected }.
ending-title-wins =
    { $is_you ->
        [true] Tu gagnes !
       *[false] { $name } gagne !
    }
ending-title-lost = Beau match
ending-title-draw = Match nul
ending-title-foul = Tricherie !
ending-best =
    Ton record : { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }.
ending-star-earned = Sans indice : tu gagnes l’étoile !
ending-star-kept = Tu gardes ton étoile.
ending-star-missed = Pour l’étoile, gagne sans indice, sur un seul appareil.
ending-play-again = Rejouer
ending-take-back = Retirer
ending-review = Analyse
ending-next-game = Partie suivante
ending-voyage = Voyage
ending-menu = Menu
ending-save-record = Garder
ending-keys =
    { $choice ->
        [voyage] Appuie sur R pour l’analyse, ou sur Entrée pour le voyage.
        [both] Appuie sur P pour rejouer, ou sur R pour l’analyse.
        [review] Appuie sur R pour l’analyse.
       *[rematch] Appuie sur P pour rejouer.
    }
ending-review-word = Tape « analyse » pour voir la part de la chance et celle du jeu.
ending-review-question = Analyser le match ?
ending-another-question = Une autre partie ? Tape « oui », « non », une difficulté, ou « analyse ».
rematch-question = Rejouer ? Oui ou non.
rematch-wanted = { $name } veut rejouer.
rematch-key = Appuie sur P !
rematch-waiting = Ton adversaire doit encore dire oui.
rematch-withdraw-word = Tape « retirer » pour retirer ton offre.
rematch-lapsed = L’offre de revanche ne tient plus.
rematch-needs-both = Pour une revanche, il faut être là tous les deux.
rematch-other-gone = Ton adversaire n’est plus là.
ending-in-all =
    En tout : { $won ->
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
verdict-checking = Vérification...
verdict-fair =
    { $is_code ->
        [true] Vérifié : le code n’a jamais changé.
       *[false] Lancers vérifiés : les dés étaient honnêtes.
    }
verdict-consistent =
    { $is_code ->
        [true] Les réponses concordent, mais cet appareil n’a pas vu le début.
       *[false] Les lancers concordent, mais cet appareil n’a pas vu le début.
    }
verdict-foul = ATTENTION : CETTE PARTIE ÉTAIT TRUQUÉE. { $why }
verdict-unchecked = ATTENTION : partie non vérifiée, car son enregistrement manque ou est trop récent.
foul-tampered = ATTENTION : le serveur a changé ce qui fixe les dés. Cette partie est truquée, et tu l’as quittée.
foul-false-board = ATTENTION : le serveur a envoyé un faux plateau. Cette partie est truquée, et tu l’as quittée.
foul-salt = Un sel n’est pas celui qui avait été promis.
foul-commitments = Ce qui fixe les dés a été changé.
foul-throw = Le lancer { $number } n’est pas celui des dés scellés.
foul-throw-missing = Le lancer { $number } a été sauté.
foul-thrower = Le lancer { $number } est allé au mauvais joueur.
foul-board = Le niveau { $level } avait un faux plateau.
foul-code = Le code n’est pas celui qui avait été scellé.
foul-answer = Une réponse ne correspond pas au code scellé.
foul-event = L’événement { $number } a été raconté de deux façons.
foul-record = L’enregistrement n’est pas celui de la partie jouée.
foul-no-secret = L’enregistrement ne montre pas le secret.
replay-title-level = Revoir : niveau { $level }
replay-coming = Lecture de la partie…
replay-begins = La partie commence.
replay-how-keys = → avance d’un pas, et Espace lance la lecture.
replay-how-words = Entrée continue, « retour » recule d’un coup, « plateau » montre le plateau, « analyse » analyse une course, « quitter » fait sortir.
replay-not-understood = Appuie sur Entrée, ou tape « retour », « plateau », « analyse » ou « quitter ».
replay-step-of = Étape { $step } sur { $count }
replay-step = Étape
replay-first = Première étape
replay-back = Étape précédente
replay-forward = Étape suivante
replay-last = Dernière étape
replay-play = Lecture
replay-pause = Pause
replay-wrong = ENREGISTREMENT FAUX
replay-wrong-where = CET ENREGISTREMENT EST FAUX. La commande verify dit où.
replay-skipped = Cet événement est abîmé ou trop récent : il est ignoré.
watch-looking = Recherche de la meilleure partie…
watch-none = Aucune partie publiée n’est en cours. La prochaine s’affichera ici.
watch-still = Personne ne bouge dans les parties publiées. La première qui reprend s’affichera ici.
watch-invited-only = Ici, on joue sur invitation.
watch-go-home = Aller à l’accueil
command-auto =
    { $is_on ->
        [true] Le lancer automatique est activé.
       *[false] Le lancer automatique est désactivé.
    }
command-throw-first = Lance d’abord le dé, avec Entrée. Tape « aide » pour en savoir plus.
command-which-way = Tape « haut », « bas », « gauche », « droite » ou « aide ».
command-not-your-turn = Ce n’est pas encore ton tour. Tape « aide » pour en savoir plus.
command-not-begun = Le match n’a pas commencé. Tape « quitter » pour sortir.
command-no-sea = Il n’y a pas de mer avant le début du match.
command-no-claim = Tu ne peux pas réclamer la victoire maintenant.
command-no-claim-in-tournament = En tournoi, on ne peut pas réclamer la victoire.
command-no-lesson = La leçon se suit avant d’accepter l’invitation à une partie avec missiles. Elle est aussi dans le menu.
command-watching = Tu regardes. Tape « plateau », « aide » ou « quitter ».
command-game-over = Cette partie est terminée. Entrée pour continuer.
command-no-such-answer = Ce n’est pas une des réponses possibles.
commands-race = Entrée lance le dé. « haut », « bas », « gauche » ou « droite » fait avancer. Autres mots : « auto » active ou coupe le lancer automatique, « plateau » montre le plateau, « indice » donne la route la plus courte, « dire » envoie un mot gentil, « silence » cache ces messages, « abandonner » arrête la partie, « réclamer » prend la victoire quand c’est proposé, « transférer » donne un lien privé pour un autre appareil, « quitter » fait sortir.
commands-missiles = « tirer 5 4 » ferme la case ligne 5, colonne 4, numérotées depuis 0 comme sur le plateau. « viser 5 4 » dit ce que ferait ce tir, et « cibles » dit où tu peux tirer. Sur le plateau, X est une case fermée, ^ une île, et les points sont les routes les plus courtes. Contre l’ordinateur, « indice » donne le meilleur ordre et l’explique.
commands-looking = « où » dit où sont les bateaux et le but. « voir » dit ce qui entoure chaque bateau, et donne les îles et les cases fermées. « voir 5 4 » dit ce qu’il y a ligne 5, colonne 4, et autour.
commands-before-play = Avant de jouer, « chrono 30 » propose 30 secondes par tour, « réserve 3m » 3 minutes par joueur pour tout le match, et « jours 3 » 3 jours par tour. « publier » met ta partie dans la liste, et « cacher » l’en retire.
commands-guest-lesson = « leçon » t’apprend le jeu en une minute, pendant que le match attend.
commands-spectator = Tu regardes. « plateau » montre la partie, « où » et « voir » décrivent une course, « dire » envoie un encouragement, « silence » cache ces messages, et « quitter » fait sortir.
commands-picture = Sur le plateau, # est la terre, ~ est l’eau, A et B sont les bateaux, a et b leurs sillages, et + là où les deux sont passés.
help-menu = Clique sur une ligne, ou choisis-la avec les flèches et appuie sur Entrée.
help-far-away = De loin, un service (souvent srv.us) transporte la partie et peut la lire.
help-same-network = Si l’autre n’arrive pas à se connecter, vérifie que vous êtes sur le même Wi-Fi, et autorise ce programme dans le pare-feu (TCP, port 1962, sauf si l’invitation en montre un autre).
help-other-network = Pour inviter quelqu’un sur un autre réseau, choisis « Loin d’ici ». Ton ordinateur appelle alors srv.us, ou sinon localhost.run, et reçoit un lien qui marche partout. Ce service transporte la partie et peut la lire.
help-kiosk = Tes amis peuvent entrer comme toi et taper le code d’une partie, ou ouvrir son lien dans un navigateur.
help-classic-screen = L’étoile est le but, et chaque bateau laisse un sillage. Les six sont rares : le jeu lance donc le dé pour toi, et t’attend à chaque six. La touche A coupe ou remet cela.
help-missiles-screen = Les points montrent la route la plus courte de chaque bateau vers l’étoile. Quand tu vises, ils montrent l’effet du tir. Le jeu lance le dé pour toi, et te mène au but quand les missiles ne changent plus rien. La touche A coupe ou remet cela.
help-classic-page = L’étoile est le but. Les six sont rares : avec Auto, le jeu lance donc le dé pour toi. Il t’attend dès que tu as un choix à faire.
help-missiles-page = Les points et les losanges montrent la route la plus courte de chaque bateau vers son étoile. Gagne le plus de niveaux pour remporter le match.
help-cross-out = Quand tu sais qu’un nombre n’est pas dans le code, barre-le. Dans la grille, tu peux le barrer pour une seule position.
help-coach-page = Le coach n’en sait pas plus que toi. Il montre quelle ligne contredit un essai. Un indice dit où regarder, puis ce qu’on y voit, et seulement après propose un essai.
help-islands-page = Qui commence a un ordre au plus. Le match s’arrête quand l’écart ne peut plus être rattrapé.
