### French. Everyone is « tu », the teacher too, and nothing agrees with a player's gender. The apostrophe is ’. A no-break
### space goes before ! ? : ; % and inside « », which hold what is typed. Zero is singular. Avoid « de » before a name.
### Directions are typed as words, as the letters D and B already mean down and board.
###
### ship bateau, strait détroit, harbour port, goal but, way route, square (and a move, as a distance) case, row ligne,
### throw lancer, order ordre, sail aller or avancer, launch tirer, block bloquer, guard protéger, trap piège,
### fuel carburant, level niveau, turn tour, game partie, terms réglages, clock chrono, time bank réserve, seat place,
### invite invitation, host hôte (the verb: inviter), watch regarder, give up abandonner, call off annuler,
### record enregistrement, replay revoir, review analyse, tip conseil, hint indice, puzzle défi, streak série, rating cote,
### guess essai, number nombre, place (in a code) position, clue piste, cross out barrer, settings paramètres,
### tournament tournoi, organiser organisateur, standings classement, pass sésame, made-up name pseudo,
### rehearsal répétition, pretend child élève fictif.

## The language itself

language-name = Français
language-direction = ltr

## Numbers and lists

number-thousands = { "\u00A0" }
number-decimal = { $whole },{ $tenths }
list-comma = { $first }, { $next }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-sentences = { $first } { $next }

## Words that many screens use

common-direction =
    { $way ->
        [U] en haut
        [D] en bas
        [L] à gauche
       *[R] à droite
    }
common-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
common-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
common-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
common-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

## The page before it starts

page-description = Deux bateaux, un détroit. Qui arrivera en premier ?
page-needs-script = Missile Crisis a besoin de JavaScript, dans un navigateur de 2023 ou plus récent.
download-no-answer = Le serveur ne répond pas.
download-busy = Le serveur est occupé.
download-intercepted = Quelque chose entre toi et le jeu a répondu à sa place (HTTP { $status }).

## The names of keys

keyboard-enter = Entrée
keyboard-space = Espace
keyboard-escape = Échap
keyboard-delete = Suppr
keyboard-tab = Tab
keyboard-home-end = Début Fin
keyboard-any = Une touche
keyboard-arrows-or-letters = ↑↓←→

## Around every screen of the terminal

screen-rows-beyond = encore { $count }
screen-too-small = Cette fenêtre est trop petite. Agrandis-la : tout tient en 80 sur 24.
screen-help = Aide
screen-more = suite

## The menu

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

## The page's first screen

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

## Settings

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

## Lists in the menu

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

## Names, invites and servers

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

## Setting up a game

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

## A server's list of games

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

## Hosting, and who can use an invite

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

## The connection, and leaving a game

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

## Saved games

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

## Past games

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

## Tournaments: setting one up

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

## Tournaments: the way in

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

## Tournaments: how it stands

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

## Tournaments: a player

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

## Tournaments: the standings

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

## Tournaments: the organiser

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

## Tournaments: the projector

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

## Tournaments: the results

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

## Tournaments: typed commands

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

## Players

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

## The rules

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

## Waiting for a game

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

## The terms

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

## Choosing the terms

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

## What a player did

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

## Whose turn it is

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

## Aiming a missile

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

## Beside the board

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

## The board in words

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

## Talk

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

## Buttons and questions at a table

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

## Games by days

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

## Moving a seat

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

## Losing a seat or a game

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

## The end of a game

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

## Fairness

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

## Replays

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

## Watching

watch-looking = Recherche de la meilleure partie…
watch-none = Aucune partie publiée n’est en cours. La prochaine s’affichera ici.
watch-still = Personne ne bouge dans les parties publiées. La première qui reprend s’affichera ici.
watch-invited-only = Ici, on joue sur invitation.
watch-go-home = Aller à l’accueil

## Typed commands, in plain mode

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

## Help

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

## What is good about a turn

praise-goal = Ce coup atteint le but.
praise-trap = Ce coup tend un piège : maintenant, { $threat }.
praise-trap-start = Ce coup prépare un piège, en fermant une case dans l’océan de { $other }.
praise-closes = Ce coup ferme une case dans l’océan de { $other }.
praise-block =
    Ce coup bloque { $other }, qui doit faire { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } de plus.
praise-block-twice =
    Ce coup bloque { $other } avec deux missiles : { $other } doit faire { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } de plus.
praise-guard =
    { $is_second ->
        [true] Il protège aussi { $ship } : { $safety }.
       *[false] Ce coup protège { $ship } : { $safety }.
    }
praise-guard-start =
    { $is_second ->
        [true] Il commence aussi à protéger { $ship }, en fermant une case de son océan.
       *[false] Ce coup commence à protéger { $ship }, en fermant une case de son océan.
    }
praise-closes-own =
    { $is_second ->
        [true] Il ferme aussi une case dans l’océan de { $ship }.
       *[false] Avec ce coup, { $ship } ferme une case de son propre océan.
    }
praise-escape = Ce coup éloigne du danger : { $safety }.
praise-way-round =
    Ce coup prend une autre route : { $ship } est à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } du but.
praise-keeps =
    Ce coup fait avancer, et garde { $missiles ->
        [one] { $missiles } missile
       *[other] { $missiles } missiles
    } pour plus tard.
praise-shortest =
    Ce coup va au plus court : { $ship } est à { $moves ->
        [one] { $moves } case
       *[other] { $moves } cases
    } du but.
praise-threat =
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
praise-safety =
    { $moves ->
        [0] maintenant, { $threat }
       *[other] maintenant, { $threat }, au lieu de { $was }
    }

## What is wrong with a turn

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

## A line: the turns that the board plays out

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

## Tips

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

## The sentence that opens a review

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

## Why there is no review or verdict

advice-review-unfinished = Ce match n’est pas fini : on ne peut pas encore l’analyser.
advice-review-no-race = Aucune course n’a été jouée dans cette partie : il n’y a rien à analyser.
advice-review-too-long = Ce match a plus de { $events } événements : il est trop long à analyser.
advice-review-newer = Ce match demande un Missile Crisis plus récent.
advice-review-unsound = Cet enregistrement ne respecte pas les règles et les dés : impossible de l’analyser.
advice-no-more-orders = Il n’y a plus d’ordre dans ce tour.
advice-cannot-rate = L’ordinateur ne peut pas évaluer cette position.

## The lesson's three problems, each with what is said once it is solved

advice-lesson-sail = Tu es le bateau A. Le premier bateau sur l’étoile gagne. Vas-y !
advice-lesson-sailed = Tu as gagné le niveau. Chaque lancer de dé te donne un ou deux ordres comme celui-là.
advice-lesson-block = B est plus près que toi. Pour le bloquer, tire un missile dans l’eau, devant lui.
advice-lesson-blocked = Cette case est fermée : B doit faire 2 cases de plus. Un missile ne peut jamais fermer la dernière route d’un bateau.
advice-lesson-guard = B pourrait te bloquer aussi. Protège ta route courte : tire sur ton grand détour, à droite.
advice-lesson-guarded = La route courte est maintenant ta dernière route : personne ne peut la fermer.

## How each captain plays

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

## The Mastermind coach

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

## The coach's hints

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

## The coach's story of a finished game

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

## Buttons of the screens below

button-next = Suivant
button-done = Terminé
button-cancel = Annuler
button-take-back = Annuler
button-play = Jouer
button-send = Envoyer
button-copy = Copier

## The lesson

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

## Any problem: in the lesson, a puzzle or a review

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

## Playing on from a problem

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

## A problem in plain mode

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

## Puzzles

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

## The review of a match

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

## The voyage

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

## Progress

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

## Saving and merging progress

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

## Mastermind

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

## Why the server refused something in a game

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

## Why a game cannot be made or entered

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

## Why the server refused something in a tournament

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

## Why a record cannot be given, replayed or reviewed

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

## Limits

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

## A mistyped pass

refusal-pass-length = Un sésame a 10 lettres et chiffres.
refusal-pass-letters = Un sésame n’a ni voyelle, ni S, Y, Z, 0, 1, 5 ou 8. Relis-le bien.

## What shows that a game was not fair

common-foul-other-game = Les réglages sont ceux d’une autre partie.
common-foul-no-cause = Rien n’a pu causer cela.
common-foul-other-secret = Le secret n’est pas celui qui avait été scellé.
common-foul-after-end = La partie était déjà finie.
common-foul-not-over = La partie n’était pas encore finie.
common-foul-order = L’événement { $due } devrait venir ici, et non l’événement { $found }.
common-foul-die = Le lancer { $throw } montre { $die }, mais les dés scellés donnent { $fair }.
common-foul-event = Les règles donnent { $event }
common-foul-level = Le niveau { $level } ne commence pas comme le veulent les règles, le sceau et les sels.

## Names that the game makes up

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

## Files that cannot be used

file-unreadable = Impossible de lire { $path } : { $why }.
file-disk-hangs = le disque ne répond pas
file-fault-in = Dans { $path }, { $why }.
file-seat-unused = Impossible de reprendre une partie enregistrée. { $why }
file-progress-unused = Tes progrès ne sont pas pris en compte. { $why }
file-settings-unused = Tes paramètres ne sont pas pris en compte. { $why }
file-progress-unsaved = Impossible d’enregistrer tes progrès : { $why }.
file-settings-unsaved = Impossible d’enregistrer tes paramètres dans { $path } : { $why }.
file-setting-fault =
    { $fault ->
        [format] Le paramètre { $key } ne vaut pas 1 : certains paramètres demandent peut-être un Missile Crisis plus récent.
        [name] Le paramètre { $key } est ignoré, car un nom fait de 1 à 24 lettres, entre guillemets.
        [servers] Le paramètre { $key } est en partie ignoré, car il doit être une liste d’adresses.
        [switch] Le paramètre { $key } est ignoré, car il doit valoir true ou false.
        [language] Le paramètre { $key } est ignoré, car le terminal n’a pas cette langue.
       *[unknown] Le paramètre { $key } est ignoré, car cette version ne le connaît pas.
    } Il se trouve dans { $path }.

## Why a server cannot be reached

link-unknown-host = Aucun ordinateur ne s’appelle { $server }. Vérifie l’orthographe de l’invitation.
link-refused = Aucune partie n’est en cours sur { $server }. Vérifie l’invitation, et que l’hôte a lancé le jeu.
link-unreachable = Impossible de joindre { $server }. Vérifie que vous êtes sur le même réseau.
link-timed-out = Pas de réponse depuis { $server }. Vérifie l’invitation, le réseau et le pare-feu de l’hôte.
link-busy = Le serveur sur { $server } est occupé ou redémarre. Réessaie dans une minute.
link-unknown-protocol = Ce qui répond sur { $server } n’est pas un serveur Missile Crisis connu de cette version. Vérifie l’invitation.
link-outdated = Le serveur sur { $server } est trop ancien pour ce Missile Crisis. Demande à son responsable de le mettre à jour.
link-lost = La connexion à { $server } est perdue. Vérifie le réseau et réessaie.
link-untrusted = Personne ne se porte garant pour { $server }. Demande le certificat à son responsable, et indique-le avec --certificate.
link-wrong-name = Le certificat présenté par { $server } porte un autre nom. Vérifie l’invitation.
link-expired = Le certificat présenté par { $server } est périmé. Vérifie l’heure de cet ordinateur, et préviens le responsable du serveur.
link-not-encrypted = Le serveur sur { $server } ne propose aucun chiffrement connu de ce programme. Vérifie le début de l’invitation.
link-only-encrypted = Le serveur sur { $server } n’accepte que les connexions chiffrées. Utilise son lien https://.
link-confined = D’ici, on ne peut rejoindre que les parties sur { $server }. Si c’en est une, tape seulement son code.
link-this-computer = cet ordinateur

## What is wrong with an invite

invite-fault-incomplete = Une invitation, c’est une adresse suivie d’un code, comme 192.168.1.5/KQ7M2X.
invite-fault-host = Ce n’est pas l’adresse d’un ordinateur : elle doit ressembler à 192.168.1.5 ou à games.example.org.
invite-fault-port = Le port, après les deux-points, doit être un nombre de 1 à 65535.
invite-fault-path = Le chemin après l’adresse n’est pas valable. Il doit ressembler à /games/.
invite-fault-code = Le code après l’adresse est fait de quelques lettres et chiffres, comme KQ7M2X.
invite-fault-long = C’est bien trop long pour une invitation.
invite-fault-token = Ce lien d’organisateur est incomplet. Copie-le de nouveau.
invite-fault-cut = Ce lien privé est incomplet. Copie-le de nouveau.
invite-fault-newer = Ce lien privé vient d’une autre version : il faut un Missile Crisis plus récent.
invite-fault-pass = Un sésame a 10 lettres et chiffres, comme KQ7M2 XB3GK. Vérifie-le avec l’organisateur.
invite-fault-stray = Aucune partie n’a le code { $code }. Un code ne contient jamais { $stray }. Vérifie-le avec la personne qui t’invite.
invite-fault-length = Aucune partie n’a le code { $code }. Un code a { $whole } lettres et chiffres, pas { $length }. Vérifie-le avec la personne qui t’invite.

## The tunnel that gives a link for the internet

tunnel-own = Ton propre tunnel
tunnel-disclosure = { $service } transporte la partie, et peut la lire.
tunnel-fault-dropped = La liaison a été coupée.
tunnel-fault-own-missing = Le programme que nomme ta commande de tunnel n’est pas installé.
tunnel-fault-own-no-address = Ton tunnel n’a affiché aucune adresse https://. Vérifie la commande de tunnel.
tunnel-fault-own-ended = Ton tunnel s’est arrêté sur « { $said } ». Vérifie la commande de tunnel.
tunnel-fault-no-ssh = Cet ordinateur n’a pas de programme ssh. Installe le client OpenSSH.
tunnel-fault-key = Impossible d’enregistrer la clé du tunnel : { $why }.
tunnel-fault-no-address = { $service } ne donne pas d’adresse : il est peut-être en panne. Réessaie plus tard.
tunnel-fault-unknown = { $service } est introuvable. Vérifie que cet ordinateur est connecté à Internet.
tunnel-fault-unreachable = Impossible de joindre { $service }. Vérifie que cet ordinateur est connecté à Internet.
tunnel-fault-silent = { $service } ne répond pas sur le port 22, que certains réseaux bloquent. Essaie un autre réseau, comme celui d’un téléphone.
tunnel-fault-refused = { $service } refuse le port 22 : il est en panne, ou ce réseau le bloque. Essaie plus tard, ou sur un autre réseau.
tunnel-fault-other-key = { $service } a changé de clé depuis la dernière fois : il n’est donc pas sûr. Essaie un autre réseau, ou supprime tunnel/known_hosts dans le dossier du jeu.
tunnel-fault-ended = La liaison ssh vers { $service } s’est arrêtée sur « { $said } ». Réessaie plus tard.
tunnel-command-port = une commande de tunnel doit contenir { "{port}" } à la place du port du jeu
tunnel-command-quotes = les guillemets d’une commande de tunnel vont par deux

## Records, saved games and a kiosk

file-seat-in-use = Cette partie est ouverte dans une autre fenêtre.
file-newer = il faut un Missile Crisis plus récent
kiosk-full = Toutes les places sont prises. Réessaie dans quelques minutes.
kiosk-plain = Le jeu s’affichera en lignes de texte.
kiosk-pass-unknown = Ce sésame est inconnu ici. Il est peut-être mal tapé, ou trop ancien.
kiosk-pass-malformed = Un sésame a douze lettres et chiffres, comme celui ci-dessus.
kiosk-no-game = Aucune partie n’a commencé.
kiosk-replaced = Tu viens d’entrer par une autre fenêtre.
file-cannot-replay = Impossible de revoir { $path } : { $why }.
file-events-skipped =
    { $more ->
        [0] L’événement de la ligne { $line } est abîmé ou trop récent : il est ignoré.
        [one] L’événement de la ligne { $line } et { $more } autre sont abîmés ou trop récents : ils sont ignorés.
       *[other] L’événement de la ligne { $line } et { $more } autres sont abîmés ou trop récents : ils sont ignorés.
    }
file-event-out-of-order = L’événement de la ligne { $line } n’est pas à sa place : l’enregistrement s’arrête juste avant.
file-record-not-whole = L’enregistrement est incomplet : { $why }.
file-seat-unforgotten = Impossible d’oublier cette partie : { $why }.
file-review-needs-whole = Seul un enregistrement complet peut être analysé. { $why }
file-certificate-empty = { $path } ne contient aucun certificat : il devrait avoir une ligne BEGIN CERTIFICATE.
file-certificate-unreadable = Impossible de lire le certificat { $path } : { $why }.
puzzle-date-not-out = Le défi du { $date } n’est pas encore sorti.
puzzle-misnamed = Un défi est une date, comme 2026-12-25, ou une difficulté de 1 à 7 et un numéro, comme 3-17.
kiosk-welcome =
    Bienvenue dans Missile Crisis.

    Ton sésame est { $pass }
    Note-le, et garde-le pour toi. Il te permet de retrouver tes parties.
    Pour un lecteur d’écran, tape d’abord « texte ».
kiosk-question = Appuie sur Entrée pour commencer, ou tape un ancien sésame.
kiosk-goodbye = Au revoir.
kiosk-idle = Aucune touche n’a été pressée depuis { $time }.
kiosk-come-back = { $reason } Pour retrouver tes parties, utilise ton sésame : { $pass }

## What a key does, in the terminal's bottom line

key-a-minute-more = +1 minute
key-accept = accepter
key-aim = viser
key-answer = solution
key-at-one-sitting = d’une traite
key-auto = auto
key-back = retour
key-by-days = sur des jours
key-by-move = par coup
key-call-off = annuler
key-change = changer
key-choose = choisir
key-claim-the-win = réclamer
key-close = fermer
key-close-door = fermer la porte
key-coach = coach
key-compare = comparer
key-copy-the-link = copier le lien
key-cross-out = barrer
key-done = fini
key-end = terminer
key-ends = extrémités
key-fill-in = remplir
key-follow = suivre
key-forget = oublier
key-game = jeu
key-give-back = sésame
key-give-up = abandon
key-go = valider
key-go-back = revenir
key-go-on = continuer
key-grid = grille
key-guess = valider
key-hear-talk = voir les messages
key-help = aide
key-hide-it = cacher
key-hint = indice
key-how-to-play = leçon
key-in-every-place = partout
key-invite-only = sur invitation
key-last = dernier
key-launch = tirer
key-leave-at-once = quitter aussitôt
key-link-as-text = lien en texte
key-list-it-for-anyone = publier
key-look-at-this-turn = voir ce tour
key-make-up-names = pseudos
key-menu = menu
key-merge-a-file = fusionner
key-missile = missile
key-move = bouger
key-new-game = nouvelle partie
key-next = suivant
key-next-game = partie suivante
key-next-puzzle = défi suivant
key-next-turn = tour suivant
key-no = non
key-off-on = non, oui
key-open = ouvrir
key-open-door = ouvrir la porte
key-other-device = autre appareil
key-other-game = autre jeu
key-other-servers = autres serveurs
key-page = page
key-pause = pause
key-play = jouer
key-play-again = rejouer
key-play-back = lecture
key-play-here-again = revenir ici
key-play-on = jouer la suite
key-play-the-computer = contre l’ordi
key-players = joueurs
key-put-away = ranger
key-puzzle = défi
key-qr-code = code QR
key-quit = quitter
key-rehearse = répéter
key-remove = exclure
key-rename = renommer
key-resume = reprendre
key-review = analyse
key-row = ligne
key-rub-out = effacer
key-sail = avancer
key-save-the-results = enregistrer
key-save-to-a-file = enregistrer
key-scroll = défiler
key-send-away = renvoyer
key-share = partager
key-silence-talk = silence
key-skip-the-lesson = passer la leçon
key-standings = classement
key-start = commencer
key-step = pas à pas
key-stop = arrêter
key-switch-game = changer de jeu
key-take-back = annuler
key-take-it-back = retirer
key-talk = parler
key-throw = lancer
key-try-again = réessayer
key-undo = annuler
key-voyage = voyage
key-watch = regarder
key-yes = oui
key-your-link = ton lien

## What to type instead

mistyped-levels = Les niveaux vont de 1 à 10. Tape par exemple 1-3, ou 4 pour un seul niveau.
mistyped-goal = Le but est « détroit » ou « traversée ».
mistyped-strength = L’ordinateur est « facile », « normal », « difficile » ou « expert ».
mistyped-square = Donne une ligne et une colonne, comme « tirer 5 4 », ou tape « cibles ».
mistyped-clock = Le chrono va de 1 à 3600 secondes. Tape 0 pour jouer sans.
mistyped-bank = La réserve va jusqu’à 7200 secondes, comme 180 ou 3m. Tape 0 pour jouer sans.
mistyped-days = Un tour peut durer de 1 à 14 jours. Tape 0 pour jouer sans.
mistyped-difficulty = La difficulté va de 1 à 10, ou bien tape « classique ».
mistyped-levels-reversed = Le plus petit niveau vient en premier : tape { $lower }-{ $higher }.
mistyped-rules = Choisis les règles : { $names }.
mistyped-minutes = Donne un nombre entier de minutes, de 1 à { $most }.

## Questions in plain mode

question-help = Réponds à la question et appuie sur Entrée, ou tape « quitter » pour sortir.
question-leave = Quitter ?
question-yes-or-no = Tape « oui » ou « non ».
question-with-usual = { $question } Entrée pour { $usual }.
question-to-confirm = { $question } Oui ou non ?

## Commands in plain mode

typed-words =
    yes: oui, o
    no: non
    help: aide
    quit: quitter, sortir
    plain: texte
    more: suite, plus
    forget: oublier
    new: créer, nouvelle, nouveau
    watch: regarder
    resume: reprendre
    save: enregistrer, sauvegarder
    merge: fusionner
    and: et
    islands: îles, île
    missiles: missiles
    classic: classique
    strait: détroit
    crossing: traversée, traverser
    easy: facile
    normal: normal
    hard: difficile
    expert: expert
    difficulty: difficulté
    levels: niveaux, niveau
    to: en, à
    clock: chrono
    bank: réserve
    seconds: secondes, seconde
    minutes: minutes
    day: jour
    days: jours
    off: sans, aucun, aucune
    lesson: leçon
    computer: ordinateur, ordi
    switch: changer
    list: publier
    unlist: cacher
    cancel: annuler
    sail: aller, va
    up: haut, en haut
    down: bas, en bas
    left: gauche, à gauche
    right: droite, à droite
    throw: lancer, lance
    launch: tirer, tire, tir
    auto: auto
    hint: indice
    board: plateau
    where: où
    look: voir
    targets: cibles
    aim: viser
    row: ligne
    column: colonne
    say: dire
    mute: silence
    resign: abandonner
    claim: réclamer
    move: transférer
    back: retour
    withdraw: retirer
    again: rejouer, encore
    next: suivant
    review: analyse, analyser
    skip: passer
    answer: solution
    play: jouer
    play worse: jouer pire
    stop: stop, arrêter
    coach: coach
    cross: barrer
    in: position, en position, dans
    grid: grille
    fill: remplir
    standings: classement
    time: temps
    invite: invitation
    puzzle: défi
    key: clé, clef
    start: commencer, démarrer
    pause: pause
    close: fermer
    open: ouvrir
    rehearse: répéter
    dismiss: renvoyer
    end: terminer
    names: pseudos
    add: ajouter
    remove: exclure
    pass: sésame
    rename: renommer

## The organiser's workbook

workbook-out-of-guesses = N’avait plus d’essais.
workbook-gave-up = A abandonné.
workbook-unfinished = N’a pas terminé.
workbook-note-names = « Nom » est ce que l’élève a tapé, suivi d’un numéro si ce nom était déjà pris. « Nom affiché » est ce que la classe a vu. Un élève exclu n’a aucune ligne et, comme adversaire, s’appelle Joueur suivi d’un numéro.
workbook-note-record = Le code de la partie. Il termine son lien, et donne son nom à son fichier dans le dossier des parties qu’enregistre un terminal.
workbook-note-race-quality = De 0 à 100 : à quel point les tours de l’élève s’approchent des meilleurs que trouve l’ordinateur, quels que soient les dés. Les tours décisifs comptent davantage. Le capitaine le plus faible obtient environ 40, et le plus fort 100. La case est vide si trop peu de choix ont compté.
workbook-note-race-roughness = La marge d’erreur est d’environ 12 sur une partie, et d’environ 6 sur quatre. Deux élèves à moins de 10 d’écart se valent donc. Ce chiffre sert à ouvrir la discussion : ce n’est pas une note.
workbook-note-idea = L’idée qui a coûté le plus à l’élève sur l’ensemble de ses parties. Le conseil s’adresse à l’élève.
workbook-note-race-points = Une victoire vaut 2 et un match nul 1. La chance y joue un rôle : le rang et la qualité peuvent donc diverger.
workbook-note-code-quality = De 0 à 100 : la part des essais, hormis le premier de chaque code, qui respectaient toutes les pistes déjà obtenues.
workbook-note-code-roughness = Un code ne demande que quelques essais : une seule étourderie peut déplacer ce chiffre de 20 ou plus. Ce n’est pas une note.
workbook-note-clue = Un essai qui ne pouvait pas être le code, vu les pions précédents. C’est souvent une étourderie, mais un bon joueur peut le faire exprès, pour en apprendre plus.
workbook-note-code-points = Chaque code trouvé vaut 1 point.
workbook-rehearsal = C’était une répétition avec des élèves fictifs.
workbook-not-ended = Le tournoi n’était pas terminé.
workbook-no-game = Aucune partie n’a été terminée.
workbook-left-out = Certaines parties n’ont pas pu être analysées : voir « Parties analysées ». Toutes comptent pour les points.
workbook-rough = La qualité va de 0 à 100, et reste approximative sur peu de parties : voir « Remarques ».
workbook-no-quality = Trop peu de choix ont compté pour mesurer la qualité de quiconque.
workbook-names = Noms
workbook-record = Enregistrement
workbook-quality = Qualité
workbook-how-rough-it-is = Marge d’erreur
workbook-most-missed-idea = Idée la plus manquée
workbook-points = Points
workbook-against-a-clue = Contraire à une piste
workbook-about = Sujet
workbook-what-it-means = Explication
workbook-children = Élèves
workbook-notes = Remarques
workbook-name = Nom
workbook-shown-as = Nom affiché
workbook-turns-judged = Tours évalués
workbook-rank = Rang
workbook-games-reviewed = Parties analysées
workbook-tip = Conseil
workbook-opponent = Adversaire
workbook-first-guess-against-a-clue = Premier essai contraire à une piste
workbook-costliest-mistake = Erreur la plus coûteuse
workbook-result = Résultat
workbook-how-it-went = Déroulement
workbook-not-reviewed = Non analysée.
workbook-none-was-found = Rien à signaler.
workbook-cut-short = La liste de chaque élève s’arrête à la partie { $last }.
workbook-code-found = A trouvé le code à l’essai { $row }.
workbook-against-clue =
    L’essai { $row } ({ $guess }) ne pouvait pas être le code, car l’essai { $earlier_row } ({ $earlier }) avait { $exact ->
        [one] { $exact } bien placé
       *[other] { $exact } bien placés
    } et { $misplaced ->
        [one] { $misplaced } mal placé
       *[other] { $misplaced } mal placés
    }.
workbook-clue-idea = Utilise toutes les pistes
workbook-clue-tip = Avant de valider, imagine que ton essai est le code. Chaque ligne précédente aurait-elle eu les mêmes pions ?
workbook-game = Partie
