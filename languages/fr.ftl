# French. Everyone is « tu », the teacher too, and nothing agrees with a player's gender. The apostrophe is ’. A no-break
# space goes before ! ? : ; % and inside « », which hold what is typed. Zero is singular. Avoid « de » before a name.
# Directions are typed as words, as the letters D and B already mean down and board.
#
# ship bateau, strait détroit, harbour port, goal but, way route, square (and a move, as a distance) case, row ligne,
# throw lancer, order ordre, sail aller or avancer, launch tirer, block bloquer, guard protéger, trap piège,
# fuel carburant, level niveau, turn tour, game partie, terms réglages, clock chrono, time bank réserve, seat place,
# invite invitation, host hôte (the verb: inviter), watch regarder, give up abandonner, call off annuler,
# record enregistrement, replay revoir, review analyse, tip conseil, hint indice, puzzle défi, streak série, rating cote,
# guess essai, number nombre, place (in a code) position, clue piste, cross out barrer, settings paramètres,
# tournament tournoi, organiser organisateur, standings classement, pass sésame, made-up name pseudo,
# rehearsal répétition, pretend child élève fictif.

language-name = Français
language-direction = ltr
number-thousands = { "\u00A0" }
number-decimal = { $whole },{ $tenths }
list-comma = { $first }, { $next }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-sentences = { $first } { $next }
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
page-description = Deux bateaux, un détroit. Qui arrivera en premier ?
page-needs-script = Missile Crisis a besoin de JavaScript, dans un navigateur de 2023 ou plus récent.
download-no-answer = Le serveur ne répond pas.
download-busy = Le serveur est occupé.
download-intercepted = Quelque chose entre toi et le jeu a répondu à sa place (HTTP { $status }).
keyboard-enter = Entrée
keyboard-space = Espace
keyboard-escape = Échap
keyboard-delete = Suppr
keyboard-tab = Tab
keyboard-home-end = Début Fin
keyboard-any = Une touche
keyboard-arrows-or-letters = ↑↓←→
screen-rows-beyond = encore { $count }
screen-too-small = Cette fenêtre est trop petite. Agrandis-la : tout tient en 80 sur 24.
screen-help = Aide
screen-more = suite
