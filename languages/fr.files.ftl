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
kiosk-welcome =
    Bienvenue dans Missile Crisis.

    Ton sésame est { $pass }
    Note-le, et garde-le pour toi. Il te permet de retrouver tes parties.
    Pour un lecteur d’écran, tape d’abord « texte ».
kiosk-question = Appuie sur Entrée pour commencer, ou tape un ancien sésame.
kiosk-goodbye = Au revoir.
kiosk-idle = Aucune touche n’a été pressée depuis { $time }.
kiosk-come-back = { $reason } Pour retrouver tes parties, utilise ton sésame : { $pass }
file-review-needs-whole = Seul un enregistrement complet peut être analysé. { $why }
file-certificate-empty = { $path } ne contient aucun certificat : il devrait avoir une ligne BEGIN CERTIFICATE.
file-certificate-unreadable = Impossible de lire le certificat { $path } : { $why }.
puzzle-date-not-out = Le défi du { $date } n’est pas encore sorti.
puzzle-misnamed = Un défi est une date, comme 2026-12-25, ou une difficulté de 1 à 7 et un numéro, comme 3-17.
