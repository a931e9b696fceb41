## The menu

table-take-seat = Prendre place
table-say-who = Dire qui vous êtes
table-say-who-note = Reprendre une place ou le rôle d’hôte
table-your-correction = Votre correction
table-not-sent = Envoi en attente
table-correct = Corriger quelque chose
table-log = Historique
table-log-order = Du plus récent au plus ancien
table-players = Autour de la table
table-rules = Règles
table-screen = Écran de table
table-screen-note = Pour un ordinateur, une tablette ou une télé visible de tous
table-sound-on = Son à mon tour : activé
table-sound-off = Son à mon tour : désactivé
table-finish-now = Terminer la partie maintenant
table-finish-question = Terminer la partie maintenant ?
table-finish = Terminer
table-finish-note = Qui n’a pas de résultat reste hors classement. Vous pourrez revenir en arrière.
table-other-address = Si les téléphones ne se connectent pas, essayez une autre adresse

## The players

table-change-player = Modifier { $name }
table-flat-battery = Batterie à plat ? Scannez le code avec un autre téléphone, puis touchez votre nom.
table-rename = Renommer
table-move-seat-here = Reprendre la place sur ce téléphone
table-remove-from-game = Retirer de la partie
