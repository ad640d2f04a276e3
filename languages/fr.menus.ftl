game-islands = Îles
game-islands-about = Une mer toujours neuve. Avance, bloque, protège.
game-classic = Classique 1962
game-classic-about = Fais un six pour avancer. La chance décide.
menu-host = Inviter
menu-host-about = Crée une partie et invite quelqu’un.
menu-join = Rejoindre
menu-join-about = Joue avec l’invitation qu’on t’a donnée.
menu-watch = Regarder
menu-watch-about = Suis la partie d’autres joueurs.
game-mastermind = Mastermind
game-mastermind-about = Trouve le code secret.
menu-demo = Démo
menu-demo-about = Regarde jouer deux ordinateurs.
menu-computer = Contre l’ordi
menu-computer-about = Pas besoin de réseau.
menu-computer-captains = Un match, ou dix capitaines.
menu-keyboard = À deux sur un clavier
menu-keyboard-about = Jouez côte à côte, à tour de rôle.
menu-quick = Match rapide
menu-quick-about = Joue contre qui attend sur un serveur.
menu-find = Trouver une partie
menu-find-about = Les parties d’un serveur, à rejoindre ou à regarder.
menu-server = Inviter sur un serveur
menu-server-about = Crée une partie sur un serveur qui reste allumé.
menu-name = Changer de nom
menu-name-about = Choisis comment on t’appelle.
menu-name-current = Les autres t’appellent { $name }.
menu-quit = Quitter
menu-quit-about = Sors de Missile Crisis.
menu-resume = Reprendre
menu-resume-about = Retrouve une partie en cours.
menu-past-games = Historique
menu-past-games-about = Revois une partie, ou analyse-la.
menu-voyage = Le voyage
menu-voyage-about = Bats dix capitaines aux Îles, un par un.
menu-puzzle = Défi du jour
menu-puzzle-about = Trouve le meilleur coup.
menu-lesson = Comment jouer
menu-lesson-about = Apprends les Îles en une minute.
menu-progress = Progrès
menu-progress-about = Ta cote, tes étoiles et tes scores.
menu-settings = Paramètres
menu-settings-about = Nom, langue, sonnerie, souris.
menu-tournament = Créer un tournoi
menu-tournament-about = Un seul lien pour toute la classe.
menu-endless = Défis sans fin
menu-endless-about = Autant que tu veux.
menu-endless-rating = Autant que tu veux. Ta cote est de { $rating }.
menu-past-puzzles = Anciens défis
menu-past-puzzles-about = Le défi d’un autre jour.
menu-friend = Jouer à deux
menu-friend-about = Côte à côte, ou à distance.
menu-watching-about = Deux ordis, ou d’autres joueurs.
menu-puzzles = Défis
menu-puzzles-about = Celui du jour, et plein d’autres.
menu-more = Plus
menu-more-about = Historique, progrès, leçon.
menu-puzzle-solved =
    Réussi ! Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
menu-puzzle-streak =
    Continue ta série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
home-progress = Progrès et analyses
home-strength = Force et réglages
home-friend = Jouer à deux
home-quick-about = Contre qui est là
home-voyage-about = Bats les capitaines
home-voyage-beaten =
    { $beaten ->
        [one] { $beaten } capitaine battu
       *[other] { $beaten } capitaines battus
    }
home-pair = À deux ici
home-pair-about = À tour de rôle
home-tournament-about = Pour toute la classe
home-watch-about = Le meilleur direct
home-puzzle = Défi du jour
home-puzzle-tomorrow = Un nouveau demain
home-puzzle-solved = Réussi. Série : { $streak }
home-puzzle-new = Nouveau ! Série : { $streak }
home-puzzles-about = À ton niveau
home-by-invitation = Ici, on joue sur invitation. Ouvre le lien qu’on t’a envoyé, ou tape son code.
storage-blocked = Ce navigateur n’enregistre ni tes parties ni tes progrès : ils disparaîtront avec cette page. Son stockage est bloqué ou plein.
page-close = Fermer
page-back = Retour
page-reload = Recharger
page-try-again = Réessayer
page-loading = Chargement…
settings-tip = Chaque changement est enregistré aussitôt.
settings-pass = Ton sésame est { $pass }
settings-throws = Lancer automatique
settings-throws-about = Le dé est lancé pour toi.
settings-animations = Animations
settings-animations-about = Dés, bateaux et missiles bougent.
settings-bell = Sonnerie
settings-bell-about = Sonne à une arrivée, et à ton tour.
settings-mouse = Souris
settings-mouse-about = Clique pour choisir. Sinon, elle sélectionne.
settings-mute = Silence
settings-mute-about = Cache les messages des autres.
settings-on = oui
settings-off = non
language-setting = Langue
language-of-system = La langue du système
language-of-browser = La langue du navigateur
language-chosen = Nouvelle langue : { $name }.
language-needs-cookies = Ce navigateur bloque les cookies : il ne peut pas retenir une langue. Autorise-les, ou change la langue du navigateur.
settings-sound = Son
menu-heading = Missile Crisis. Le menu :
menu-game =
    { $is_chosen ->
        [true] { $title } : { $about } C’est le jeu choisi.
       *[false] { $title } : { $about } Tape « { $word } » pour le choisir.
    }
pick-row = { $title } : { $about }
pick-heading = { $title } :
menu-unknown = Ce numéro ou ce mot n’est pas dans le menu.
menu-ask = Tape un numéro.
menu-type-resume = { $game }. Tape « reprendre ».
pick-ask =
    { $may_forget ->
        [true] { $has_more ->
            [true] Tape un numéro, « oublier » et un numéro, « suite » pour remonter plus loin, ou Entrée pour revenir.
           *[false] Tape un numéro, « oublier » et un numéro, ou Entrée pour revenir.
        }
       *[false] { $has_more ->
            [true] Tape un numéro, « suite » pour remonter plus loin, ou Entrée pour revenir.
           *[false] Tape un numéro, ou Entrée pour revenir.
        }
    }
pick-out-of-range = Les numéros vont de 1 à { $last }.
pick-not-saved = Ce n’est pas une partie enregistrée.
working-title = Un instant
pick-empty = Il n’y a encore rien ici.
ask-name = Comment t’appelles-tu ?
ask-pair-usual = Entrée pour { $names }.
ask-invite-like = Tape l’invitation, comme { $example }.
ask-server-known = Tu as déjà utilisé { $servers }.
ask-server-address = Tape l’adresse du serveur.
full-watch-it = Cette partie est complète. La regarder ?
full-use-watch = Cette partie est complète, mais `watch` avec la même invitation la montre.
full-question = Regarder cette partie ?
full-reason = Elle a déjà tous ses joueurs.
ask-name-title = Bonjour !
ask-name-skip = Ou appuie juste sur Entrée, et tu seras Matelot.
ask-pair-skip = Ou appuie juste sur Entrée, pour { $names }.
ask-invite-title = À bord !
ask-invite = Tape l’invitation
ask-invite-example = Elle est sur l’écran de l’hôte, comme { $example }
ask-server-title = En mer !
ask-server = Quel serveur ?
ask-server-example = Son adresse, comme games.example.org
ask-file-save = Enregistrer
ask-file-merge = Fusionner
ask-file-tip = Ctrl-U efface le nom. Tu peux glisser un fichier ici.
ask-too-long = C’est trop long pour tenir ici.
ask-done = OK
ask-code = Un code ?
ask-code-find = OK
address-unknown = Il n’y a rien à cette adresse.
address-advice = Un code a six lettres et chiffres, sans voyelle. Vérifie le tien, et réessaie.
ask-name-label = Ton nom
strength-easy = Facile
strength-easy-about = Un match pour apprendre.
strength-normal = Normal
strength-normal-about = Un match où tu as tes chances.
strength-hard = Difficile
strength-hard-about = Un match où les erreurs se paient.
strength-expert = Expert
strength-expert-about = Un match contre le plus fort de tous.
strength-last = La dernière fois : { $strength }.
ask-difficulty = Quelle difficulté, de 1 à 10, ou « classique » ?
ask-levels = Quels niveaux, de 1 à 10 ?
difficulty-question = Quelle difficulté ?
difficulty-best = record { $turns }
setup-game = Jeu
setup-play = Jouer
setup-together = En même temps
setup-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } par tour
setup-days-about = Chacun joue son tour quand il veut. Un tour en retard fait perdre le match.
setup-together-about = Ou sur plusieurs jours, si vous n’êtes pas libres à la même heure.
setup-who-joins = Qui peut jouer
setup-who-watches = Qui peut regarder
setup-friends = Amis
setup-friends-about = Seulement ceux qui ont ton lien.
setup-anyone = Tous
setup-anyone-about = La partie sera dans la liste.
setup-strength = Force
setup-terms-next = Tu choisiras ensuite les niveaux et les chronos.
setup-difficulty = Difficulté
setup-code =
    Trouve { $terms }, en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
setup-best =
    Ton record : { $best ->
        [one] { $best } tour
       *[other] { $best } tours
    }.
setup-first-player = Premier joueur
setup-second-player = Second joueur
setup-pair-about = Votre score continue tant que vous rejouez.
setup-go = C’est parti
setup-no-bank = Sans
lobby-join = Rejoindre { $names }
lobby-watch = Regarder { $names }
lobby-rules-and-levels =
    { $rules ->
        [islands] îles, { $levels }
       *[other] { $rules }, { $levels }
    }
lobby-title = Parties
lobby-title-paged = Parties : page { $number }
lobby-following = En attente du prochain match...
lobby-looking = Recherche...
lobby-empty-press = Aucune partie dans la liste. Appuie sur N pour en créer une.
lobby-empty = Aucune partie dans la liste pour l’instant.
lobby-ask =
    { $has_more ->
        [true] Tape un numéro, « regarder » et un numéro, « suite » pour la page suivante, « créer » pour une nouvelle partie, ou Entrée pour actualiser.
       *[false] Tape un numéro, « regarder » et un numéro, « créer » pour une nouvelle partie, ou Entrée pour actualiser.
    }
lobby-last-page = C’est la dernière page.
lobby-nothing-to-pick = Il n’y a aucune partie à choisir.
lobby-next-match = En attente du prochain match.
lobby-here = Les parties ici
lobby-empty-start = Aucune pour l’instant. Crées-en une !
lobby-more = Plus de parties
lobby-gone = N’est plus dans la liste.
search-waited = La recherche a attendu ton retour.
where-friend = Où est ton adversaire ?
where-class = Où sont les joueurs ?
where-here = Ici
where-here-about = Sur le même Wi-Fi ou le même réseau.
where-far = Loin d’ici
where-far-about = N’importe où, par un lien Internet.
hosting-no-tunnel-port = Le tunnel n’obtient pas de port
hosting-no-port = Cet ordinateur ne laisse pas le jeu ouvrir un port
hosting-port-in-use = Le port { $port } est déjà pris. Ferme l’autre partie ou le programme qui l’utilise, et réessaie.
hosting-cannot-listen = Cet ordinateur ne peut pas écouter sur { $address } ({ $why }). Essaie une autre adresse.
invite-copied-perhaps = Le lien est copié, si ton terminal le permet.
invite-this-computer = Invitation valable sur cet ordinateur seul.
invite-this-network = Invitation valable sur ce réseau seul.
invite-anywhere = Le lien marche partout.
tunnel-dialling = Création du lien...
tunnel-temporary = Ce lien ne durera pas.
tunnel-send-again = L’ancien lien ne marche plus : envoie celui-ci à ceux qui l’avaient.
tunnel-trouble =
    { $had_link ->
        [true] Le lien Internet est coupé.
       *[false] Pas de lien Internet.
    } { $why } Nouvelle tentative...
tunnel-up = Le lien Internet est prêt : { $link }
invite-same-network = Ce lien ne marche que sur le même Wi-Fi ou réseau. Pour quelqu’un de loin, l’hôte lance le jeu avec --internet.
invite-code = Code de la partie
invite-link = Lien vers cette partie
invite-copied = Le lien est copié.
invite-not-copied = Copie le lien dans son cadre.
invite-send = Envoyer
invite-not-sent = Impossible d’envoyer le lien. Copie-le plutôt.
invite-qr = Code QR du lien pour les joueurs
connection-stopped = Le serveur s’est arrêté. La partie est enregistrée, et reprendra à son retour.
connection-other-store = Ce serveur n’est pas celui de la partie. A-t-il été lancé depuis un autre dossier ? En attente du bon...
connection-no-host = L’hôte n’est pas encore là. Nouvelle tentative...
connection-lost = Connexion perdue. Nouvelle tentative...
connection-lost-clock = Connexion perdue, et le chrono tourne peut-être encore. Nouvelle tentative...
connection-lost-claim = Connexion perdue. Après une minute, l’autre peut réclamer la victoire. Nouvelle tentative...
connection-lost-safe = Connexion perdue. La partie ne risque rien. Nouvelle tentative...
connection-retrying = { $why } Nouvelle tentative...
connection-needed-to-resign = Tu pourras abandonner au retour de la connexion.
leaving-host-of-moved = Tu es l’hôte : la partie s’arrête sur tous les appareils. Reprendre, dans le menu, la relance.
leaving-rematch = La revanche sera annulée.
leaving-bot = Une partie contre ton robot n’est pas gardée : si tu pars, elle est finie.
leaving-invite = La partie sera annulée, et son invitation ne marchera plus.
leaving-unsaved = Cette partie n’a pas pu être enregistrée : tu ne pourras peut-être pas y revenir.
leaving-clock = Le chrono continue de tourner : tu peux perdre le match pendant ton absence.
leaving-claim = Tu peux revenir par Reprendre, dans le menu. Après une minute, ton adversaire pourra réclamer la victoire.
leaving-host = Tu es l’hôte : le match se met en pause pour tout le monde. Reprendre, dans le menu, le relance.
leaving-saved = La partie est enregistrée. Tu peux revenir par Reprendre, dans le menu.
connection-no-server = Le serveur n’est pas encore là. Nouvelle tentative...
saved-title = Reprendre une partie
saved-tip = Une partie a pu se terminer depuis ton départ.
saved-unreadable = Une partie illisible
saving-elsewhere = Cette partie est enregistrée dans un autre dossier. { $why }
saving-impossible = Cette partie ne peut pas être enregistrée : si tu pars, elle est finie. { $why }
saving-in-use = Une autre fenêtre utilise les fichiers de cette partie. Ferme-la, et réessaie.
saving-disk-silent = { $folder } : le disque ne répond pas
saving-stuck = Cette partie attend, faute de pouvoir être enregistrée : le disque est plein ou bloqué, ou le dossier du jeu a disparu.
saving-replaced = Ta partie enregistrée ne s’ouvre pas : en voici une nouvelle. { $why }
saving-failed =
    { $is_tournament ->
        [true] Impossible d’enregistrer ce tournoi sur cet ordinateur : { $why }.
       *[false] Impossible d’enregistrer cette partie sur cet ordinateur : { $why }.
    }
saved-untitled = Un tournoi
saved-results = Résultats : { $title } ({ $code })
saved-as-organiser = { $title }, que tu organises ({ $code })
saved-as-player = { $title }, où tu joues ({ $code })
saved-mastermind = Mastermind, { $terms } ({ $code })
saved-match = { $name } contre { $opponent } ({ $code })
saved-waiting = { $name }, en attente d’un adversaire ({ $code })
saved-your-turn = À toi de jouer
saved-awaiting =
    { $has_limit ->
        [true] { $left }, contre { $opponent } ({ $code })
       *[false] contre { $opponent } ({ $code })
    }
saved-forget-question = Oublier cette partie ?
saved-forget-cost = Tu ne pourras plus y revenir.
saved-resume = Reprendre : { $game }
own-games = Tes parties
own-games-all =
    { $count ->
        [one] Ta partie
       *[other] Tes { $count } parties
    }
own-last-game = Ta dernière partie
own-level = Au niveau { $level }
own-unfinished = Pas finie
own-nobody = Personne n’est encore venu
own-turn-to-agree =
    { $is_you ->
        [true] À toi de dire oui
       *[false] À { $name } de dire oui
    }
own-score = Niveau { $level }, { $own }–{ $other }
own-against = Contre { $opponent }
own-game-with-code = { $title }, partie { $code }
own-remove-question = Retirer cette partie ?
own-cost = { $title }. { $cost }
answer-remove = Oui, retirer
own-damaged = Elle est abîmée, ou demande une page plus récente.
own-see = Voir
own-try = Essayer
own-go-on = Continuer
own-expired = Expirée, et supprimée
own-elsewhere = Pas sur ce serveur
own-unreadable = Illisible
own-invitation = Une invitation
own-waiting = En attente d’un adversaire
own-tournaments = Tes tournois
own-older-tournaments = Tournois plus anciens
own-role =
    { $role ->
        [organiser] Tu l’organises.
       *[player] Tu y participes.
    } Code { $code }
organiser-forget-cost = Seule une copie de ton lien personnel pourra te rendre les commandes.
own-forget-places = Ceux qui y sont entrés sur cet appareil ne pourront plus retrouver leur place.
own-forget-tournament = Oublier ce tournoi ?
answer-forget = Oui, l’oublier
own-open = Ouvrir
own-open-as =
    { $role ->
        [organiser] Ouvrir : { $title }, que tu organises
       *[player] Ouvrir : { $title }, où tu joues
    }
own-forget-as =
    { $role ->
        [organiser] Oublier : { $title }, que tu organises
       *[player] Oublier : { $title }, où tu joues
    }
past-unreadable = Illisible : { $file }
past-won = Gagné
past-lost = Perdu
past-drew = Nul
past-foul = (TRUQUÉE) { $summary }
past-mastermind = Mastermind, { $terms }
past-against = contre { $opponent }
past-players = { $first } contre { $second }
past-no-result = Résultat illisible, { $players }
past-score = { $own } à { $other }, { $players }
past-called-off = Annulée, { $players }
past-loser =
    { $is_you ->
        [true] { $how ->
            [resigned] Tu as abandonné
            [timeout] Tu as dépassé le temps
           *[forfeit] Tu n’étais plus là
        }
       *[false] { $how ->
            [resigned] { $name } a abandonné
            [timeout] { $name } a dépassé le temps
           *[forfeit] { $name } n’était plus là
        }
    }
past-totals =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }, { $drawn ->
        [one] { $drawn } nul
       *[other] { $drawn } nuls
    }{ $is_part ->
        [true] , sur les { $most } dernières
       *[false] { "" }
    }
past-ending =
    { $ending ->
        [won] Tu as gagné.
        [lost] Tu as perdu.
        [drawn] Match nul.
        [unplayed] Annulée avant de commencer.
       *[over] C’est fini.
    }
past-in-tournament = En tournoi
past-replay = Revoir
tournament-name = Tournoi
tournament-which-game = À quel jeu va-t-on jouer ?
contest-islands-about = Avance, bloque, protège. Le talent décide.
contest-classic-about = Un six pour avancer. Chacun a sa chance.
contest-mastermind-about = Qui trouvera le plus de codes ?
tournament-how-long = Combien de temps ? Il ne s’écoule qu’une fois le tournoi lancé.
contest-classic = Classique
common-title-usual =
    { $game ->
        [islands] Tournoi des Îles
        [classic] Tournoi classique
       *[mastermind] Tournoi de Mastermind
    }
tournament-new = Nouveau tournoi
tournament-title = Titre
tournament-lasts = Durée
tournament-each-game = Chaque partie
tournament-short = Courte
tournament-long = Longue
tournament-make = Créer le tournoi
tournament-race-rules = Les matchs s’enchaînent jusqu’à la fin du temps. Une victoire vaut 2 points, et un match nul 1. À égalité, on compte les niveaux gagnés, puis les points des adversaires.
tournament-code-rules = Au Mastermind, chacun cherche ses propres codes jusqu’à la fin du temps. Un code vaut 1 point. À égalité, l’emporte qui a fait le moins d’essais sur les codes trouvés, puis le plus sur les autres.
tournament-nobody-yet = Personne n’est encore entré.
door-closed = La porte est fermée aux nouveaux joueurs.
door-open = La porte est ouverte aux nouveaux joueurs.
tournament-codes = codes avec { $terms }
tournament-levels-and-bank = { $levels }, { $bank } par joueur et par match
door-too-late = Le temps est écoulé : un nouveau joueur n’aurait pas de partie.
door-invite = L’invitation est { $invite }
door-link = Dans un navigateur, ouvre { $link }
tournament-welcome = { $title } : { $length }, { $terms }.
pass-malformed = Un sésame a dix lettres et chiffres, sans voyelle. Vérifie le tien, et réessaie.
contest-race = { $terms }. Une victoire vaut 2 points, et un match nul 1.
contest-code = Mastermind avec { $terms }. Chaque code trouvé vaut 1 point.
door-controls = Ouvrir les commandes
door-ended = Ce tournoi est terminé.
door-made-up = Seul l’organisateur le verra. Tu joueras sous un pseudo.
door-enter = Entrer dans le tournoi
door-someone-else = Quelqu’un d’autre ?
pass-offer = J’ai un sésame
pass-label = Ton sésame
pass-use = L’utiliser
door-go-on =
    { $is_named ->
        [true] Continuer : { $name }
       *[false] Continuer comme avant
    }
door-see-result =
    { $is_named ->
        [true] Voir ton résultat : { $name }
       *[false] Voir ton résultat
    }
door-no-controls = Ce navigateur n’a pas les commandes. Ouvre le lien personnel de l’organisateur.
caption-playing = Tournoi : encore { $left }
caption-paused = Tournoi en pause
caption-closing = Finis d’ici { $left } !
caption-over = Tournoi terminé
tournament-calling = Connexion au tournoi...
tournament-offline = Connexion perdue. Les points ne risquent rien. Nouvelle tentative...
tournament-waiting = Le tournoi n’a pas encore commencé.
tournament-playing = Le tournoi est en cours.
common-title-rehearsal = Répétition : { $title }
rehearsal-waiting = C’est une répétition. Les élèves fictifs attendent le départ.
rehearsal-playing = La répétition est en cours.
tournament-paused = Tournoi en pause. Les chronos sont arrêtés, et aucune partie ne commence.
tournament-longer = Le tournoi dure { $length } de plus.
tournament-closing = Le temps est écoulé. Les dernières parties ont encore un moment pour finir.
tournament-no-winner = Le tournoi est terminé, et personne n’a marqué.
tournament-winner = Le tournoi est terminé. { $name } gagne !
tournament-winners = Le tournoi est terminé. { $names } partagent la première place !
tournament-many-winners = Le tournoi est terminé, et la première place est partagée.
tournament-gone = Ce tournoi n’est plus sur son serveur.
tournament-state-and-time = { $state } Il reste { $left }.
news-entered = { $name } est dans le tournoi.
news-renamed =
    { $is_named ->
        [true] { $old } s’appelle maintenant { $name }.
       *[false] Quelqu’un s’appelle maintenant { $name }.
    }
news-scored =
    { $name } a { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, et se classe { $place }.
news-removed =
    { $is_named ->
        [true] L’organisateur a exclu { $name }.
       *[false] L’organisateur a exclu quelqu’un.
    }
live-none = Aucune partie n’est en cours.
live-guess =
    { $first }, tour { $turn } : { $exact ->
        [one] { $exact } bien placé
       *[other] { $exact } bien placés
    }, { $misplaced ->
        [one] { $misplaced } mal placé
       *[other] { $misplaced } mal placés
    }.
live-new-code = { $first } a un nouveau code.
live-chances = Les chances : { $first } { $a } %, { $second } { $b } %.
live-players = { $first } joue contre { $second }.
timer-finished = Terminé
timer-waiting = Pas commencé
timer-playing = Temps restant
timer-closing = Temps écoulé. Dernières parties
caption-clocks-stopped = Pause : chronos arrêtés
caption-time-up = Temps écoulé
tournament-making = Création du tournoi…
player-rank =
    { $is_over ->
        [true] Tu finis
       *[false] Tu es
    } { $is_shared ->
        [true] { $place } ex æquo
       *[false] { $place }
    } sur { $entrants }, avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
player-leaving = Tu gardes tes points. Tu peux revenir par Reprendre, dans le menu.
player-away = Tu n’as pas l’air d’être là. Appuie sur Entrée pour avoir une partie.
player-in = Tu es dans le tournoi. Tu joueras dès qu’il aura commencé.
player-next-code-in =
    Ton prochain code arrive dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
player-next-code = Ton prochain code arrive.
player-unpaired = En attente d’un adversaire. Ta partie commencera toute seule.
player-game-paused = Le tournoi est en pause. Les chronos sont arrêtés, et cette partie compte toujours.
player-game-resumed = Le tournoi reprend.
player-game-closing = Le temps est écoulé. Cette partie compte si elle finit vite.
player-removed = L’organisateur a retiré ton nom du tournoi.
player-place-gone = Ta place n’est plus ici, ou est passée sur un autre appareil. Demande à l’organisateur.
player-game-cut-short = Le tournoi s’est terminé pendant ta partie : elle ne compte pas.
player-place-kept = Ce serveur n’a pas ton tournoi : il a peut-être été lancé depuis un autre dossier. Ta place est gardée. Reprendre, dans le menu, permet de réessayer ou de l’oublier.
player-replaced = Ta place dans le tournoi a été ouverte ailleurs, et continue là-bas. Reprendre, dans le menu, la ramène ici, sauf si l’organisateur a créé un sésame pour elle.
player-dead-link = Ce lien ou ce sésame ne mène à aucune place du tournoi. Vérifie-le, ou demande un sésame à l’organisateur.
player-renamed = L’organisateur a changé ton nom en { $name }.
player-game-here = Ta prochaine partie est prête.
player-name = Tu joues sous le nom { $name }.
tournament-leave-question = Quitter le tournoi ?
player-someone-else = Quelqu’un d’autre sur cet appareil
player-elsewhere = Ta place est passée dans un autre onglet ou appareil : tu continues là-bas.
player-missed = Tu es là ? Continue pour avoir une partie.
player-no-more-codes = Le temps sera écoulé avant ton prochain code.
player-no-game = Tu n’as fini aucune partie.
player-last-uncounted = Ta dernière partie n’est pas allée jusqu’au bout : elle n’a pas compté.
player-last-found = Tu as trouvé ton dernier code.
player-last-missed = Tu n’as pas trouvé ton dernier code.
player-last-game =
    { $points ->
        [0] Tu as perdu ta dernière partie.
        [1] Tu as fait match nul à ta dernière partie.
       *[2] Tu as gagné ta dernière partie.
    }
player-last-game-against =
    { $points ->
        [0] Tu as perdu ta dernière partie contre { $opponent }.
        [1] Tu as fait match nul contre { $opponent }.
       *[2] Tu as gagné ta dernière partie contre { $opponent }.
    }
player-watch = Regarder une partie
player-stop-watching = Ne plus regarder
player-puzzle = Faire un défi
player-gain =
    +{ $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
player-going-on = La suite dans { $seconds }…
player-there = Tu es là ?
player-name-now = Ici, tu t’appelles maintenant { $name }.
player-unsaved = Ce navigateur ne peut pas enregistrer ta place : garde cette page ouverte.
player-last-foul = Ta dernière partie était truquée. { $why }
standings-title = Classement
standings-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
standings-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
standings-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
standings-record =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
standings-away = pas là
standings-ordinal = n°{ $rank }
standings-row = { $place } : { $name }, { $facts }.
standings-points-heading = points
tiebreak-levels-heading = niveaux
tiebreak-opponents-heading = adv.
tiebreak-guesses-heading = essais
tiebreak-tries-heading = autres
tiebreak-levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
tiebreak-opponents =
    adversaires à { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tiebreak-opponents-brief = { $count } pts adv.
tiebreak-guesses =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
tiebreak-tries =
    { $count ->
        [one] { $count } autre essai
       *[other] { $count } autres essais
    }
tiebreak-code-order = À égalité : le moins d’essais sur les codes trouvés, puis le plus ailleurs.
tiebreak-race-order =
    { $has_levels ->
        [true] À égalité, on compte les niveaux gagnés, puis les points des adversaires.
       *[false] À égalité, on compte les points des adversaires.
    }
standings-points-unit =
    { $points ->
        [one] point
       *[other] points
    }
organiser-offline = Ce sera possible au retour de la connexion.
organiser-help = Le premier écran peut être projeté. Pas la liste des joueurs : elle montre les noms qu’ils ont donnés, et ton lien personnel. Pour un écran de projection à part, lance missile-crisis watch avec l’invitation.
organiser-link-about = Il te rend les commandes, dans un navigateur ou avec missile-crisis join. Avec lui, n’importe qui peut diriger le tournoi : ne le projette pas.
organiser-end-question = Terminer le tournoi ?
organiser-end-cost = Les parties en cours ne compteront pas, et il ne pourra pas reprendre.
organiser-remove-question = Exclure { $name } ?
organiser-remove-cost = Cette personne sort du classement, et perd sa partie en cours.
organiser-dismiss-question = Renvoyer la classe fictive ?
organiser-dismiss-cost = Elle sort du classement. Si la répétition a commencé, il faut un nouveau tournoi pour une vraie classe.
organiser-names-question = Donner des pseudos ?
organiser-names-cost = Chacun reçoit un nom comme Loutre Brave. Toi, tu vois toujours qui est qui.
organiser-give-back-question = Rendre sa place à { $name } ?
organiser-leaving-unsaved = Les résultats et ton rapport ne sont pas tous enregistrés. Tu les retrouveras par Reprendre, dans le menu.
organiser-leaving-links = Tu es l’hôte : les liens ne marcheront plus. Ce que tu as enregistré reste.
organiser-leaving-host = Tu es l’hôte : il s’arrête pour tout le monde. Reprendre, dans le menu, le relance.
organiser-leaving = Il continue sans toi. Reprendre, dans le menu, te rend les commandes.
organiser-pass-in-doubt = La connexion a été perdue avant que la place soit rendue : recommence.
organiser-rename = Renommer
organiser-rename-question = Quel nom lui donner ?
organiser-rename-tip = Ctrl-U efface l’ancien nom.
organiser-start = Commencer le tournoi
organiser-save = Enregistrer les résultats
organiser-players = Joueurs
organiser-players-tip = Cette liste est pour toi : ne la projette pas.
organiser-link = Ton lien personnel
organiser-unsaved = Ce navigateur ne peut pas retenir les commandes : copie ton lien personnel.
tournament-code = Code
organiser-add-time = Ajouter 2 minutes
organiser-close-door = Fermer la porte
organiser-open-door = Ouvrir la porte
organiser-names = Donner des pseudos
organiser-names-done = Pseudos donnés
organiser-players-link = Lien pour les joueurs
organiser-end = Terminer le tournoi
organiser-projector = Ouvrir la projection
organiser-projector-tip = Ouvre la projection pour montrer le code. Les joueurs s’affichent ici à leur arrivée.
organiser-search = Chercher un nom
organiser-not-found = Personne ne porte ce nom.
organiser-entered-as = nom donné : { $name }
organiser-change = Modifier
organiser-change-player = Modifier { $name }
answer-no = Non
organiser-end-yes = Oui, terminer
organiser-names-yes = Oui, des pseudos
organiser-dismiss-yes = Oui, la renvoyer
organiser-remove-open = Elle peut se réinscrire tant que la porte est ouverte.
organiser-give-back-effect = Tu reçois un sésame qui lui permet de continuer, avec ses points, sur un autre appareil. L’ancien n’aura plus accès.
organiser-give-back-yes = Oui, créer un sésame
organiser-pass = Sésame pour { $name }
organiser-pass-warning = Ne le montre qu’à cette personne.
organiser-pass-how = Elle le scanne, ou choisit « J’ai un sésame » à l’entrée.
organiser-pass-offline = Garde ceci ouvert jusqu’au retour de la connexion.
organiser-forget-question = Oublier les commandes ?
organiser-forget-yes = Oui, les oublier
organiser-new-name = Nouveau nom
organiser-remove = Exclure
organiser-give-back = Lui rendre sa place sur un autre appareil
organiser-link-warning = Il te rend ces commandes sur tout appareil. Avec lui, n’importe qui peut diriger le tournoi : cache-le à la classe.
organiser-link-label = Lien d’organisateur
organiser-forget = L’oublier sur cet appareil
rehearsal-start = Répéter avec une classe fictive
rehearsal-advice =
    C’est une répétition avec des élèves fictifs. { $is_waiting ->
        [true] Choisis Commencer pour les voir jouer.
       *[false] Pour une vraie classe, crée un nouveau tournoi.
    }
rehearsal-dismiss = Renvoyer la classe fictive
live-turn = tour { $turn }
projector-get-ready = En place !
projector-address = Va à cette adresse, et donne le code :
projector-link = Ouvre le lien. Le code est :
tournament-paused-title = Pause
projector-stand-by = Patience
projector-join-at = Rendez-vous sur { $link }
projector-stopped = Le chrono est arrêté.
projector-scan = Scanne pour entrer
projector-scan-or-go = Scanne, ou va sur
projector-some-players =
    { $entrants ->
        [one] { $entrants } joueur
       *[other] { $entrants } joueurs
    }, dont { $shown } à l’écran
projector-first = Qui arrivera en premier ?
projector-more =
    Et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }.
results-not-sent = Le serveur n’a pas envoyé les résultats. Réessaie.
results-no-answer = Le serveur n’a pas répondu.
results-saved = Les résultats sont dans { $sheet } et ton rapport dans { $report }.
results-without-report = Les résultats sont dans { $sheet } mais ton rapport n’est pas enregistré. { $why }
results-records = Les enregistrements sont dans { $folder }.
results-lack-records =
    Il manque { $missing ->
        [one] { $missing } enregistrement
       *[other] { $missing } enregistrements
    } dans le dossier { $folder }.
results-not-written = Impossible d’enregistrer les résultats dans { $file } : { $why }.
podium-end = Fin
podium-cheer = Bravo à tous !
standings-more =
    et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
results-download-report = Télécharger ton rapport
results-report-about = Un classeur sur le jeu de chaque élève, avec les noms qu’ils ont donnés.
results-reviewing = Analyse des parties. Cela peut prendre une minute…
results-downloaded = Cherche { $file } dans tes téléchargements
results-button = Résultats et analyses
podium-title = Podium
podium-empty = Personne n’a marqué de point.
results-missed = Manqué
results-found = Trouvé
results-against = { $outcome } contre { $opponent }
results-title = Résultats
results-fetching = Chargement des résultats…
results-tip = Choisis une partie pour son analyse, ou ► pour la revoir.
results-rest = La suite est dans le tableur.
results-download = Télécharger pour un tableur
results-replay = Revoir la partie { $code }
commands-for-anyone = « classement » donne la liste des joueurs, « temps » dit ce qu’il reste, « invitation » donne le lien, « regarder » suit une partie en direct ou arrête de la suivre, « plateau » montre cette partie, et « quitter » fait sortir.
commands-for-players = « leçon » explique les missiles et « défi » donne le défi du jour, jusqu’à ta prochaine partie. « transférer » donne un lien privé pour un autre appareil.
commands-for-organiser = « commencer », « pause », « reprendre » et « terminer » dirigent le tournoi, et « ajouter 5 » donne 5 minutes de plus. « renommer Ada en Bo » et « exclure Ada » agissent sur une personne, « sésame Ada » lui rend sa place sur un autre appareil, et « pseudos » invente un nom pour chacun. « fermer » et « ouvrir » agissent sur la porte. « enregistrer » écrit les résultats, ton rapport sur chaque élève et les enregistrements des parties. « répéter » remplit un tournoi vide d’élèves fictifs, et « renvoyer » les fait partir. « clé » donne ton lien personnel, qui est secret.
commands-watching-on = Le direct est activé.
commands-watching-off = Le direct est désactivé.
commands-no-place = Tu n’as pas de place à transférer.
commands-key = Garde ce lien pour toi, car il rend les commandes : { $link }
commands-no-game = Tu n’as pas de partie pour l’instant. Tape « aide » pour en savoir plus.
commands-only-watching = Tu regardes. Tape « classement », « aide » ou « quitter ».
commands-rename-like = Tape par exemple « renommer Ada en Bo ».
commands-unknown = Ce n’est pas une des commandes. Tape « aide » pour les connaître.
commands-no-such-player = Personne ne porte ce nom. Tape « classement » pour avoir la liste.
commands-no-results = Il n’y a pas encore de résultats.
commands-after-lesson = Ta partie commencera toute seule.
commands-puzzle-waits = Le défi peut attendre.
commands-at-end = Tape « classement » pour le connaître, ou « enregistrer » pour un tableur et ton rapport.
commands-at-start = Tape « commencer » quand tout le monde est là, ou « aide ».
commands-help = Tape « aide » pour connaître les commandes.
commands-between-games = Entre deux parties, tu peux taper « classement », « regarder », « défi » ou « aide ».
commands-watching = Tu peux taper « classement », « regarder » ou « aide ».
commands-lesson = Tape « leçon » en attendant.
commands-watch-first = Tape d’abord « regarder ».
