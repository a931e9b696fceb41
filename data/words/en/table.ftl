## The log

log-table-set = A table was set for { $game }
log-joined = { $name } joined
log-joined-on-paper = { $name } joined, on paper
log-renamed = { $old } is now called { $new }
log-removed = The host removed { $name }
log-claimed = A phone asked for { $name }’s seat
log-claim-declined = A phone’s request for { $name }’s seat was declined
log-claim-withdrawn = A phone withdrew its request
log-host-claimed = A phone asked to be the host
log-host-claim-declined = A phone’s request to be the host was declined
log-host-given = The host’s role moved to another phone
log-seat-given = { $name }’s seat moved to another phone
log-seat-taken = { $name }’s seat moved to the host’s phone
log-owner-hosts = The owner took over as host
log-address-picked = The host changed the address in the QR code
log-started = The game started
log-finished = The host finished the game
log-again = The host set a table to play again
log-undone = Undone: { $line }
log-entry = Entry { $number }

## Who may do what

only-host-starts = Only the host can start the game.
only-host-finishes = Only the host can finish the game.
only-host-removes = Only the host can remove a seat.
only-host-gives-seats = Only the host can give a seat to another phone.
only-host-takes-seats = Only the host can take over a seat.
only-host-picks-address = Only the host can pick the address.
only-host-sees-addresses = Only the host can see the server's addresses.
only-host-plays-again = Only the host can set the next table.
only-own-seat-renames = Only that player or the host can rename a seat.
owner-only = This needs the owner's link, which the server prints when it starts.
decision-for = That decision is for { $name }.
decision-for-host = That decision is for the host.
unknown-token = This phone has no place at this table. Join it again.
token-needed = Send this phone's token as `Authorization: Bearer …`.
malformed-token = Send the token as `Authorization: Bearer …`.

## Refusals

unknown-table = No table has that code. Check it with the host.
table-unreadable = This table's stored log cannot be read. It is untouched, and other tables still work.
no-such-seat = There is no seat { $seat } at this table.
seat-already-here = { $name } is already on this phone.
already-host = This phone is the host already.
not-your-claim = Only the phone that asked can withdraw its request.
no-such-claim = No phone is waiting for that answer any more.
unknown-address = The server does not have that address. Pick one of those listed.
already-started = This game has already started.
game-not-started = This game has not started.
game-already-over = This game is already over.
stale-decision = That was already answered, undone or overtaken. Look at the table again.
cannot-undo = This phone cannot undo entry { $entry } now. A correction may do instead.
no-such-entry = The log has entries 1 to { $last }.
finish-before-again = Finish this game first.
finish-before-replay = A game can be stepped through once it is finished.
not-seated-there = This phone has no seat at the next table. Join { $code }.
imported-game = This game was imported, so it cannot be joined or changed.

## Limits

too-many-claims = { $limit } claims are waiting for the host, which is the limit.
too-many-tables = The limit is { $limit } tables. Delete some in the logbook.
log-full = The log is at its limit of { $limit } entries. Finish the game.

## Idempotency keys

malformed-key = An Idempotency-Key is 1 to 200 visible ASCII characters.
key-too-short = An Idempotency-Key that earns a token needs { $length } characters or more.
key-reused = That Idempotency-Key was used for another request. Use a new one.
log-withheld = A player made a move
only-host-exports = The host has kept some results private, so only the host can export this game.
