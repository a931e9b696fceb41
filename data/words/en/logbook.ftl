## Games and players

table-already-deleted = No table has that code. It may be deleted already.
unknown-player = Nobody called “{ $name }” is in the logbook.
same-player = “{ $name }” and “{ $into }” are one player already.
not-merged = “{ $name }” is not merged into another name.

## Files

finish-before-export = A game can be exported once it is finished.
not-an-export = This is not a game that Table Companion exported.
newer-export = This file is from a newer Table Companion. This one reads format { $format }: upgrade it.
malformed-export = This file is damaged, or was changed after it was exported. Export the game again, and import the new file. The fault is in { $fault }.
export-of-another-game = This file holds a game that is not played on this server: “{ $game }”. Import it where that game is offered.
import-too-heavy = This game is over the limit of { $seconds } seconds to replay.
# $cause is one of the clauses below.
inconsistent-export = This file does not hold together: { $cause }. Export the game again, and import the new file.
export-changed = it was changed after it was exported, so its checksum no longer matches
export-entry-missing = entry { $entry } is missing
export-set-up-misplaced = the first entry, and no other, holds the set-up
export-wrong-undo = entry { $entry } undoes an entry that is not an earlier move
export-too-many-seats = it has more seats than any game allows
export-unfinished = its log ends before the game does
export-other-results = its log gives other results than those it lists
export-other-players = its results are not those of the players who were seated
export-not-this-game = its log is not a game of { $game }
export-cannot-be-shown = its log gives a table that cannot be shown ({ $fault })

## Dates

log-dated = The date of the game was set to { $year }-{ $month }-{ $day }
only-host-sets-date = Only the host can change the date of the game.
impossible-date = Pick a day between the year { $year } and today.
