## The table screen

table-scan-to-join = Scan to join
table-the-scores = The scores
table-leave-screen = Leave the table screen
table-space-bar = space bar

## Stepping through a game

table-replay-step = { $step } of { $count }
table-replay-move = Move
