## The frame

table-title = Table { $code }
table-offline = Hors ligne.
table-move-kept = Votre coup est conservé, et partira dès le retour de la connexion.
table-reconnecting = Reconnexion…
table-scan-again = Si cela dure, vérifiez le Wi-Fi et scannez à nouveau le code sur l’ordinateur.
table-not-remembered = Ce navigateur ne peut rien enregistrer. Une fois cet onglet fermé, il oubliera votre place.
table-go-home = Aller à l’accueil
table-undo = Annuler le coup
table-invite = Inviter
table-menu = Menu
table-due = { $name } : { $prompt }
table-entering-for = Saisie pour

## Joining

table-welcome = Prenez place
table-full = Cette table est complète
table-under-way = Cette partie a déjà commencé
table-your-name = Votre nom
table-your-name-optional = Votre nom, si vous voulez
table-already-playing = Vous jouez déjà ?
table-i-am = Je suis { $name }
table-i-am-host = Je suis l’hôte
table-also-here = Aussi sur ce téléphone ?
table-only-hosting = Je n’ai pas de place
table-seat-declined = Ce téléphone n’a pas reçu la place de { $name }. Si c’est la vôtre, prévenez l’hôte et redemandez-la.
table-host-declined = Ce téléphone n’a pas reçu le rôle d’hôte.
table-host-moved = Un autre appareil est désormais l’hôte.
table-understood = Compris
table-join = Rejoindre
table-join-on-phone = Jouer sur ce téléphone
table-join-on-paper = Jouer sur papier
table-watch = Juste regarder

## The lobby

table-qr-code = Code QR de { $address }
table-scan-or-type = Scannez-le, ou ouvrez { $address } et saisissez le code.
table-another-player = Une autre personne sur ce téléphone
table-add = Ajouter
table-add-on-paper = Ajouter, sur papier
table-badge-paper = papier
table-badge-this-phone = ce téléphone
table-remove-player = Retirer { $name }
table-remove-question = Retirer { $name } ?
table-remove = Retirer
table-remove-note = Ses coups seront retirés aussi, et c’est définitif.
table-remove-lobby-note = Cette personne perd sa place et pourra rejoindre la table à nouveau.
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
