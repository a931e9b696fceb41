## The frame

table-title = Table { $code }
table-offline = Offline.
table-move-kept = Your move is kept, and goes when the table is back.
table-reconnecting = Reconnecting…
table-scan-again = If this lasts, check the Wi-Fi and scan the code on the laptop again.
table-not-remembered = This browser cannot save. Once this tab is closed, it will not remember your seat.
table-go-home = Go to the home page
table-undo = Undo
table-invite = Invite
table-menu = Menu
table-due = { $name }: { $prompt }
table-entering-for = Entering for

## Joining

table-welcome = Pull up a chair
table-full = This table is full
table-under-way = This game is under way
table-your-name = Your name
table-your-name-optional = Your name, if you like
table-already-playing = Already playing?
table-i-am = I am { $name }
table-i-am-host = I am the host
table-also-here = Also on this phone?
table-only-hosting = I have no seat
table-seat-declined = This phone was not given { $name }’s seat. If it is yours, tell the host and ask again.
table-host-declined = This phone was not made the host.
table-host-moved = Another device is now the host.
table-understood = Understood
table-join = Join
table-join-on-phone = Play on this phone
table-join-on-paper = Play on paper
table-watch = Just watch

## The lobby

table-qr-code = QR code for { $address }
table-scan-or-type = Scan it, or open { $address } and type the code.
table-another-player = Another player on this phone
table-add = Add
table-add-on-paper = Add, on paper
table-badge-paper = paper
table-badge-this-phone = this phone
table-remove-player = Remove { $name }
table-remove-question = Remove { $name }?
table-remove = Remove
table-remove-note = Their moves go with them, and this cannot be undone.
table-remove-lobby-note = They lose their seat, and can join again.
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
