## The frame

table-title = Table { $code }
table-offline = Hors ligne.
table-move-kept = Votre coup est conservé, et partira dès le retour de la connexion.
table-reconnecting = Reconnexion…
table-undo = Annuler le coup
table-invite = Inviter
table-menu = Menu
table-due = { $name } : { $prompt }
table-entering-for = Saisie pour

## Joining

table-hello-again = Vous revoilà, { $name }
table-host-is-asked = L’hôte doit confirmer sur son téléphone que la place est à vous.
table-welcome = Prenez place
table-full = Cette table est complète
table-under-way = Cette partie a déjà commencé
table-your-name = Votre nom
table-your-name-optional = Votre nom, si vous voulez
table-already-playing = Vous jouez déjà ?
table-i-am = Je suis { $name }
table-join = Rejoindre
table-join-on-phone = Jouer sur ce téléphone
table-join-on-paper = Jouer sur papier
table-watch = Juste regarder
table-claim = Un téléphone demande la place de { $name }.
table-give-seat = Donner la place

## The lobby

table-qr-code = Code QR de { $address }
table-scan-or-type = Scannez-le, ou ouvrez { $address } et saisissez le code.
table-another-player = Une autre personne sur ce téléphone
table-add = Ajouter
table-add-on-paper = Ajouter, sur papier
table-badge-paper = papier
table-badge-this-phone = ce téléphone
table-remove-player = Retirer { $name }
table-player-count = { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
table-nobody-yet = Personne pour l’instant
table-waiting-for-others = En attendant les autres
table-host-starts = L’hôte lance la partie
table-start = Commencer

## The results

table-scores = Score de { $name } : { $total }
table-wins = { $name } gagne
table-share-win = { $names } se partagent la victoire
table-no-result = sans résultat
table-play-again = Rejouer
table-step-through = Revoir la partie
table-export = Exporter
table-next-game = La partie suivante
table-next-waits = La partie suivante est prête. Terminez ici, puis touchez « La partie suivante ».
table-your-place = Votre classement
