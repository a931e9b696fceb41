## The menu

table-take-seat = Take a seat
table-say-who = Say who you are
table-say-who-note = Get a seat back, or the host’s role
table-your-correction = Your correction
table-not-sent = Not sent yet
table-correct = Correct something
table-log = What has happened
table-log-order = Newest first
table-players = Players
table-rules = Rules
table-screen = Table screen
table-screen-note = For a laptop, tablet or TV in the middle
table-sound-on = Sound on my turn: on
table-sound-off = Sound on my turn: off
table-finish-now = Finish the game now
table-finish-question = Finish the game now?
table-finish = Finish
table-finish-note = Whoever has no result is left unranked. You can undo this.
table-other-address = If phones cannot connect, try another address

## The players

table-change-player = Change { $name }
table-flat-battery = Flat battery? Scan the code on another phone, and tap your name there.
table-rename = Rename
table-move-seat-here = Move the seat to this phone
table-remove-from-game = Remove from the game
