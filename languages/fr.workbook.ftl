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
