## Games and players

table-already-deleted = No table has that code. It may be deleted already.
unknown-player = Nobody called “{ $name }” is in the logbook.
same-player = “{ $name }” and “{ $into }” are one player already.
not-merged = “{ $name }” is not merged into another name.

## Files

finish-before-export = A game can be exported once it is finished.
not-an-export = This is not a game that Table Companion exported.
newer-export = This file is from a newer Table Companion. This one reads format { $format }: upgrade it.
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

## Dates

log-dated = The date of the game was set to { $year }-{ $month }-{ $day }
only-host-sets-date = Only the host can change the date of the game.
impossible-date = Pick a day between the year { $year } and today.

## A file that is not what was expected

file-too-large = This file is over the limit of { $limit } KiB.
file-empty = This file is empty. Export the game again, and import the new file.
file-cut-off = This file is cut off: its end is missing. Copy or download it again.
file-damaged = This file is damaged: a number in it has too many digits, or is no number. Export it again.
file-damaged-at = This file is damaged at line { $line }. Export it again.
file-not-text = Some letters in this file cannot be read. Save it as UTF-8, or export it again.
file-is-spreadsheet = This is a spreadsheet, which holds only the scores. Export “The whole game”, and import that file.
file-is-bgstats = This file is for Board Game Stats, and holds only the scores. Export “The whole game”, and import that file.
file-is-zip = This is a zip, not one game. Import it by itself in the logbook.
file-is-backup = This is a database, such as a server’s backup. It can be restored on a server, but not imported.
malformed-export = This file is damaged, or was changed after it was exported. Export the game again, and import the new file.
export-holds-more = This file holds something that this Table Companion does not know. If it comes from a newer one, upgrade this one. If it was edited, export the game again.
export-cannot-be-shown = its log gives a table that cannot be shown

## A game that is here already

file-later-than-copy = This file is later than the copy here, which was left as it is. The owner can replace the copy.
file-later-than-table = This file is later, but the game was played here, so it is never replaced. Correct it at its table.

## Zips

zip-damaged = This zip is damaged or cut off. Copy or download it again.
zip-empty = This zip holds no files.
zip-too-large = A zip may hold { $files } files and unpack to { $size } MiB. This one holds more: split it into smaller ones.
zip-locked = This file has a password, or is packed in an unusual way. Unpack the zip, and import the file itself.
zip-file-damaged = This file is damaged inside the zip. Export the logbook again.
left-out-of-zip = Game { $code } is not in this zip, because its log cannot be read.

## A board of the players’ own that has the name of one in the box

own-board = { $name } (custom)
