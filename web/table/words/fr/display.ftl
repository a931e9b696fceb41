## The table screen

table-scan-to-join = Scannez pour rejoindre
table-the-scores = Les scores
table-leave-screen = Quitter l’écran de table
table-space-bar = barre d’espace

## Stepping through a game

table-replay-step = { $step } sur { $count }
table-replay-move = Coup
