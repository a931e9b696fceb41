## The table screen

table-scan-to-join = Zum Mitspielen scannen
table-the-scores = Die Wertung
table-leave-screen = Tischanzeige verlassen
table-space-bar = Leertaste

## Stepping through a game

table-replay-step = { $step } von { $count }
table-replay-move = Zug
