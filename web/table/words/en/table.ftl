## The frame

table-title = Table { $code }
table-offline = Offline.
table-move-kept = Your move is kept, and goes when the table is back.
table-reconnecting = Reconnecting…
table-undo = Undo
table-invite = Invite
table-menu = Menu
table-due = { $name }: { $prompt }
table-entering-for = Entering for

## Joining

table-hello-again = Hello again, { $name }
table-host-is-asked = The host’s phone is asking whether to give you the seat.
table-welcome = Pull up a chair
table-full = This table is full
table-under-way = This game is under way
table-your-name = Your name
table-your-name-optional = Your name, if you like
table-already-playing = Already playing?
table-i-am = I am { $name }
table-join = Join
table-join-on-phone = Play on this phone
table-join-on-paper = Play on paper
table-watch = Just watch
table-claim = A phone says that it is { $name }.
table-give-seat = Give the seat

## The lobby

table-qr-code = QR code for { $address }
table-scan-or-type = Scan it, or open { $address } and type the code.
table-another-player = Another player on this phone
table-add = Add
table-add-on-paper = Add, on paper
table-badge-paper = paper
table-badge-this-phone = this phone
table-remove-player = Remove { $name }
table-player-count = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
table-nobody-yet = Nobody yet
table-waiting-for-others = Waiting for the others
table-host-starts = The host starts the game
table-start = Start

## The results

table-scores = { $name } scores { $total }
table-wins = { $name } wins
table-share-win = { $names } share the win
table-no-result = no result
table-play-again = Play again
table-step-through = Step through
table-export = Export
table-next-game = The next game
table-next-waits = The next game is ready. Finish here, then tap “The next game”.
table-your-place = Your place
