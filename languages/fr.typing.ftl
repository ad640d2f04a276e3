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
question-help = Réponds à la question et appuie sur Entrée, ou tape « quitter » pour sortir.
question-leave = Quitter ?
question-yes-or-no = Tape « oui » ou « non ».
question-with-usual = { $question } Entrée pour { $usual }.
question-to-confirm = { $question } Oui ou non ?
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
