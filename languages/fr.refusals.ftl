refusal-launch-on-land = Un missile doit tomber dans l’eau.
refusal-launch-closed = Cette case est déjà fermée.
refusal-launch-strait = Le détroit reste toujours ouvert.
refusal-launch-ship = Un missile ne peut pas toucher un bateau.
refusal-launch-harbour = Un missile ne peut pas toucher un port.
refusal-launch-last-way = Un bateau n’aurait plus de route vers son but.
refusal-newer-rules = Les règles de cette partie demandent un Missile Crisis plus récent.
refusal-no-missiles-left = Tu n’as plus de missile. Avance plutôt.
refusal-no-fuel = Sans carburant, tu dois te rapprocher du but. Choisis une autre direction.
refusal-watching = Tu regardes cette partie.
refusal-claim-in-tournament = En tournoi, seul le chrono décide.
refusal-claim-by-days = Dans une partie sur plusieurs jours, seul le délai décide.
refusal-claim-too-soon = Tu n’as pas encore attendu une minute que l’autre revienne jouer.
refusal-claim-alone = Personne d’autre ne joue ici.
refusal-game-ended = Cette partie est terminée. Demande une nouvelle invitation.
refusal-game-full = Cette partie est complète, mais tu peux la regarder.
refusal-terms-not-now = Les réglages se choisissent à deux, avant de jouer.
refusal-other-turn = C’est à l’autre de jouer.
refusal-without-missiles = Cette partie se joue sans missiles.
refusal-throw-first = Lance d’abord le dé.
refusal-move-first = Tu as un six : avance d’abord.
refusal-order-first = Tu as un ordre à donner : avance ou tire d’abord.
refusal-not-in-play = La partie n’est pas en cours.
refusal-hint-needs-computer = Les indices sont réservés aux parties contre l’ordinateur.
refusal-hint-needs-order = Pour un indice, il faut avoir un ordre à donner.
refusal-failed = Le serveur n’a pas réussi ce calcul.
refusal-lesson-not-now = La leçon se suit pendant le choix des réglages.
refusal-rematch-not-now = La revanche se joue après la fin d’un match.
refusal-no-offer = Tu n’as aucune offre de revanche à retirer.
refusal-too-much-talk = Ça fait beaucoup de messages. Attends un peu.
refusal-launch = { $fault } Choisis une autre case.
refusal-guess-length =
    Il faut { $length ->
        [one] { $length } nombre
       *[other] { $length } nombres
    } dans un essai, et celui-ci en a { $given }.
refusal-guess-numbers =
    { $symbols ->
        [1] Le seul nombre de cette partie est 1.
       *[other] Dans cette partie, les nombres vont de 1 à { $symbols }.
    }
refusal-stale = La partie en est à l’événement { $event }.
refusal-levels-reversed = Le premier niveau ne peut pas venir après le dernier.
refusal-two-clocks = Une partie sur plusieurs jours n’a pas d’autre chrono : choisis des jours, ou des secondes et une réserve.
refusal-name-empty = Il faut au moins une lettre dans un nom.
refusal-name-long = Un nom a 24 lettres au plus.
refusal-name-control = Un nom ne peut pas contenir de caractères de contrôle.
refusal-name-invisible = Ce nom est invisible. Tape une lettre ou deux.
refusal-client-too-old = Le programme d’un des joueurs ne connaît pas ces règles : il lui faut une version plus récente.
refusal-days-need-two = Une partie sur plusieurs jours se joue à deux personnes, chacune sur son appareil.
refusal-days-too-many = Ce serveur ne garde pas une partie aussi longtemps. Choisis moins de jours.
refusal-code-of-game = Ce code est celui d’une partie, pas d’un tournoi.
refusal-watchers-full = Cette partie ne peut plus accueillir de spectateurs.
refusal-host-gone = La personne qui attendait est partie.
refusal-seat-lost = Cette place n’est plus à toi.
refusal-unknown-rules = Ce serveur ne connaît pas ces règles.
refusal-no-such-game = Aucune partie n’a ce code. Il est mal tapé, ou la partie a expiré.
refusal-game-damaged = Cette partie est abîmée sur le serveur. Les autres fonctionnent toujours.
refusal-cannot-read = Le serveur ne peut pas lire ses parties pour l’instant. Réessaie bientôt.
refusal-cannot-save = Le serveur ne peut pas enregistrer pour l’instant : rien n’a été fait. Réessaie bientôt.
refusal-game-newer = Cette partie vient d’un serveur plus récent : celui-ci ne peut pas l’arbitrer.
refusal-seat-empty = Une place de cette partie est vide : impossible de la rejouer.
refusal-server-silent = Le serveur de cette partie ne répond pas. Réessaie bientôt.
refusal-server-full = Le serveur n’a plus de place pour une autre partie. Réessaie bientôt.
refusal-server-fault = Le serveur a eu un problème dans cette partie. Réessaie.
refusal-many-seeking = Beaucoup de monde cherche une partie en même temps. Réessaie bientôt.
refusal-invited-only = Ce lien ne sert que pour la partie où l’on t’invite. Demande l’invitation à l’hôte.
refusal-rehearsal = C’est une répétition avec des élèves fictifs. Demande le vrai code à l’organisateur.
refusal-door-closed = L’organisateur a fermé la porte aux nouveaux joueurs. Demande-lui de l’ouvrir.
refusal-tournament-full = Ce tournoi est complet, avec 4 000 joueurs.
refusal-finish-first = Termine d’abord ta partie.
refusal-changed-too-often = Ce tournoi a déjà été modifié autant de fois que possible.
refusal-not-started = Le tournoi n’a pas commencé.
refusal-pretend-child = C’est un élève fictif : il n’a pas d’appareil.
refusal-token-used = Ce jeton a déjà servi. Rends la place une nouvelle fois.
refusal-time-just-added = Du temps vient d’être ajouté.
refusal-rehearsal-too-long = Une répétition dure 15 minutes au plus.
refusal-time-too-long = Le temps s’ajoute en secondes entières, jusqu’à 4 heures pour tout le tournoi.
refusal-player-gone = Cette personne n’est pas dans le tournoi.
refusal-tournament-ended = Ce tournoi est terminé.
refusal-tournament-length = Un tournoi dure de 10 secondes à 4 heures (14400 secondes).
refusal-title-empty = Il faut au moins une lettre dans un titre.
refusal-title-long = Un titre a 80 lettres au plus.
refusal-title-control = Un titre ne peut pas contenir de caractères de contrôle.
refusal-rehearsal-too-late = Les élèves fictifs n’entrent qu’avant le début, et avant tout le monde. Crée un nouveau tournoi pour répéter.
refusal-tournament-watchers-full = Ce tournoi ne peut plus accueillir de spectateurs.
refusal-place-moved = L’organisateur a transféré cette place du tournoi sur un autre appareil.
refusal-not-organiser = Ce n’est pas le lien d’organisateur de ce tournoi.
refusal-place-lost = Cette place dans le tournoi n’est plus à toi.
refusal-workbook-failed = Le serveur n’a pas réussi à écrire le classeur.
refusal-code-of-tournament = Ce code est celui d’un tournoi. Chacune de ses parties a son enregistrement.
refusal-record-too-large = Cet enregistrement est trop gros pour que ce serveur l’envoie.
refusal-busy-with-records = Le serveur envoie d’autres enregistrements. Réessaie bientôt.
refusal-no-such-puzzle = Aucun défi ne porte ce nom.
refusal-replay-too-large = L’enregistrement de cette partie dépasse 1 Mio : il est trop gros pour être revu.
refusal-replay-called-off = Cette partie a été annulée avant de commencer : il n’y a rien à revoir.
refusal-replay-unfinished = Cette partie n’est pas finie, ou son enregistrement est coupé : impossible de la revoir.
refusal-replay-newer = Cette partie demande un Missile Crisis plus récent.
refusal-replay-unfair = Cet enregistrement ne respecte pas les règles et les dés : impossible de le revoir.
refusal-file-too-large = Ce fichier est coupé, ou dépasse 1 Mio : impossible de l’analyser ou de le revoir.
refusal-cannot-review = Impossible d’analyser ce fichier : { $why }.
refusal-cannot-replay = Impossible de revoir ce fichier : { $why }.
refusal-record-empty = il est vide
refusal-record-huge = il est plus gros que tout enregistrement ({ $mebibytes } Mio)
refusal-record-no-header = la ligne { $line } n’est pas l’en-tête d’un enregistrement de Missile Crisis
refusal-record-bad-header = l’en-tête de la ligne { $line } est abîmé : { $why }
refusal-record-newer = il est au format { $format }, qui demande un Missile Crisis plus récent
refusal-record-cut-off = il est coupé à la ligne { $line }
refusal-record-not-json = la ligne { $line } n’est pas du JSON
refusal-record-bad-event = la ligne { $line } n’est pas un événement : { $why }
refusal-too-many-connections = Trop de connexions viennent de ton adresse.
refusal-no-more-connections = Le serveur est plein.
refusal-too-many-codes = Trop de mauvais codes ont été essayés d’ici. Attends un peu.
refusal-too-many-games = Trop de parties ont été créées d’ici. Attends un peu.
refusal-too-many-pairings = Trop de parties ont été lancées d’ici. Attends un peu.
refusal-too-many-tournaments = Trop de tournois ont été créés d’ici. Attends quelques minutes.
refusal-too-many-records = Trop d’enregistrements ont été demandés d’ici. Attends un peu.
refusal-too-many-reviews = Trop d’analyses ont été demandées d’ici. Attends un peu.
refusal-too-many-questions = L’ordinateur a reçu trop de questions d’ici. Attends un peu.
refusal-too-much-play = On a trop joué par ce lien aujourd’hui. Attends un peu.
refusal-too-many-messages = Trop de messages. Ralentis un peu.
refusal-busy-with-work = Le serveur est occupé à autre chose. Réessaie bientôt.
refusal-upload-too-slow = L’envoi a pris trop de temps.
refusal-too-many-files = Trop de fichiers sont en cours d’envoi. Attends un peu.
refusal-busy-with-files = Le serveur s’occupe d’autres fichiers. Réessaie bientôt.
refusal-pass-length = Un sésame a 10 lettres et chiffres.
refusal-pass-letters = Un sésame n’a ni voyelle, ni S, Y, Z, 0, 1, 5 ou 8. Relis-le bien.
common-foul-other-game = Les réglages sont ceux d’une autre partie.
common-foul-no-cause = Rien n’a pu causer cela.
common-foul-other-secret = Le secret n’est pas celui qui avait été scellé.
common-foul-after-end = La partie était déjà finie.
common-foul-not-over = La partie n’était pas encore finie.
common-foul-order = L’événement { $due } devrait venir ici, et non l’événement { $found }.
common-foul-die = Le lancer { $throw } montre { $die }, mais les dés scellés donnent { $fair }.
common-foul-event = Les règles donnent { $event }
common-foul-level = Le niveau { $level } ne commence pas comme le veulent les règles, le sceau et les sels.
common-name-whole =
    { $name ->
        [Sailor] Matelot
        [Player] Joueur
        [Friend] Camarade
        [Computer] Ordinateur
        [Easy_computer] Ordi facile
        [Hard_computer] Ordi difficile
        [Expert_computer] Ordi expert
        [Albatross] Albatros
        [Barracuda] Barracuda
        [Pip_Puddle] Pip Plouf
        [Dozy_Dot] Dot Dodo
        [Bosun_Bo] Bo le Bosco
        [Fizz_Firecracker] Fizz Pétard
        [Marlo_Mast] Marlo Grand-Mât
        [Watchful_Wren] Wren la Vigie
        [Crafty_Kit] Kit la Malice
        [Tully_Tide] Tully des Marées
        [Commodore_Isla] Commodore Isla
        [Admiral_Nova] Amiral Nova
       *[other] { "" }
    }
common-name-pretend = Robot { $name }
common-name-marked = { $name } { $mark }
common-name-made-up = { $animal } { $quality }
common-name-quality =
    { $word ->
        [Amber] Mythique
        [Bold] Intrépide
        [Brave] Brave
        [Bright] Splendide
        [Calm] Calme
        [Cheery] Sympa
        [Clever] Habile
        [Cosmic] Cosmique
        [Daring] Épique
        [Eager] Dynamique
        [Gallant] Héroïque
        [Gentle] Paisible
        [Golden] Superbe
        [Happy] Drôle
        [Jolly] Espiègle
        [Keen] Énergique
        [Kind] Aimable
        [Lively] Tonique
        [Lucky] Magique
        [Merry] Fidèle
        [Mighty] Solide
        [Nimble] Agile
        [Noble] Noble
        [Plucky] Tenace
        [Rapid] Rapide
        [Silver] Lunaire
        [Snowy] Polaire
        [Steady] Honnête
        [Sunny] Solaire
        [Swift] Véloce
        [Wise] Sage
       *[other] { "" }
    }
common-name-animal =
    { $word ->
        [Albatross] Albatros
        [Badger] Castor
        [Condor] Condor
        [Crane] Cigogne
        [Dolphin] Dauphin
        [Eagle] Aigle
        [Falcon] Faucon
        [Fox] Renard
        [Gecko] Gecko
        [Heron] Héron
        [Jaguar] Jaguar
        [Koala] Koala
        [Lynx] Lynx
        [Manta] Manta
        [Marlin] Espadon
        [Narwhal] Narval
        [Octopus] Poulpe
        [Orca] Orque
        [Osprey] Goéland
        [Otter] Loutre
        [Owl] Hibou
        [Panda] Panda
        [Pelican] Pélican
        [Penguin] Pingouin
        [Puffin] Macareux
        [Robin] Mésange
        [Salmon] Saumon
        [Seahorse] Hippocampe
        [Seal] Otarie
        [Starfish] Colibri
        [Tiger] Tigre
        [Turtle] Tortue
       *[other] { "" }
    }
