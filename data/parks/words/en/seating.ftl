## Who sits at the table

parks-unknown-seat = Nobody has seat { $seat }.
parks-already-started = This game of PARKS has started, so nobody more can join.
parks-no-paper-seats = PARKS has no paper seats. Join without paper.
parks-table-full = PARKS seats { $most } players at most.
parks-seats-stay = The game is over, so its seats stay as they are.
parks-last-seat = The last player cannot leave. Finish the game instead.
parks-marker-passes = The First Hiker Marker passes to { $name }.
parks-no-players = At least one player must join first.
parks-host-orders = Only the host can set the order.
parks-order-in-lobby = The order is set in the lobby. Correct whose turn it is instead.
parks-wrong-seats = List every seat once, in clockwise order.
parks-ordered = Clockwise: { $names }. { $first } starts.

## Colours

parks-colour-red = red
parks-colour-blue = blue
parks-colour-purple = purple
parks-colour-green = green
parks-colour-yellow = yellow
parks-colour-orange = orange
parks-colour-pink = pink
parks-colour-black = black
parks-colour-of-player = { $name } hikes in { $colour }.
parks-colour-of-rangers = The Rangers are { $colour }.
parks-colour-taken = { $name } has that colour.
