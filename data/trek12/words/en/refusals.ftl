## Setting a table, and its seats

trek12-expedition-sheets = An Expedition climbs { $sheets }. Leave out `sheet`.
trek12-no-seats = Someone must take a seat first.
trek12-table-full = Trek 12 seats { $most } players at most.
trek12-free-solo = Free Solo is for exactly one player, on a phone sheet.
trek12-max-needs-opponent = Max needs an opponent. Finish the game instead.
trek12-game-finished = This game is over. Only an Express Ascent’s paper players can be added.
trek12-other-game = That table plays { $game }, not Trek 12.
trek12-not-yours-to-see = Only that player or the host can look at a sheet in play.

## Moves

trek12-wrong-move = A `{ $move }` move does not answer this decision: { $prompt }
trek12-code-with-real-dice = A dice code has the app roll, so it cannot go with real dice. Choose one of the two.
trek12-dice-needed = This table rolls real dice. Give both `yellow` and `red`.
trek12-app-rolls = The app rolls at this table. Leave out `yellow` and `red`.
trek12-no-box-left = All { $boxes } boxes of { FORM($operation, "within") } are ticked. Pick another operation.
trek12-no-such-circle = { $sheet } has circles 1 to { $size }.
trek12-circle-filled = That circle is already filled. Pick an empty one.
trek12-circle-not-touching = That circle must touch one that is already filled.
trek12-choose-links = This { $number } can link in more than one way. Pick one.
trek12-wrong-links = Links are compulsory, and go only to touching, consecutive numbers that are still free.
trek12-no-assist-cards = Assist cards are played only in an Expedition.
trek12-extra-link-needs-numbers = An extra link joins two numbers, not a frown or an empty circle.
trek12-linked-anyway = Those two circles are linked anyway, with no Assist card.

## Corrections

trek12-not-yours-to-correct = Only that player or the host can correct a sheet.
trek12-only-host-corrects-roll = Only the host can correct a roll that someone else typed.
trek12-only-host-accepts = Only the host can accept a faulty sheet.
trek12-only-host-enters-record = Only the host can enter a record.
trek12-only-host-closes = Only the host can close an ascent.
trek12-only-expedition-has-cards = Only an Expedition has Assist cards.
trek12-only-expedition-has-records = Only an Expedition has records.
trek12-only-expedition-closes = Only an Expedition has ascents to close.
trek12-no-such-ascent = Ascent { $ascent } has not begun.
trek12-ascent-not-open = That ascent is not being climbed.
trek12-no-sheet-on-ascent = Seat { $seat } has no sheet on this ascent.
trek12-no-such-turn = { $name } has not written roll { $roll }.
trek12-no-such-roll = Roll { $roll } has not been made.
trek12-app-rolled = The app rolled these dice. Only a typed roll can be corrected.
trek12-later-turn-illegal = Your later move for roll { $roll } would no longer be legal. { $reason }
trek12-sheet-unfinished = The cards at the end are counted once the sheet is scored.
trek12-not-of-this-expedition = This Expedition climbs { $ids }.

## Paper sheets at a table

trek12-not-on-paper = { $name } plays on a phone. Correct a turn instead.
trek12-rolls-remain = A paper result is entered after the last roll.
trek12-rolls-changed = A roll was corrected during the check. Send the sheet again.
trek12-faulty-sheet = An earlier ascent takes only a sound sheet or a total. { $fault }
trek12-nothing-to-accept = { $name } has no faulty sheet waiting.
trek12-later-turn-of-illegal = { $name }’s later move for roll { $roll } would no longer be legal. { $reason }
trek12-only-host-sees-register = Only the host can see how everyone is getting on.
trek12-line-too-long = A line of { $circles } circles scores more than any line entered.
trek12-zone-too-large = A zone of { $circles } circles scores more than any zone entered.
