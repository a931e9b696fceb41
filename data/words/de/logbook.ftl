## Games and players

table-already-deleted = Kein Tisch hat diesen Code. Vielleicht ist er schon gelöscht.
unknown-player = Im Logbuch heißt niemand „{ $name }“.
same-player = „{ $name }“ und „{ $into }“ sind schon dieselbe Person.
not-merged = „{ $name }“ ist mit keinem anderen Namen zusammengeführt.

## Files

finish-before-export = Eine Partie lässt sich exportieren, sobald sie beendet ist.
not-an-export = Das ist keine Partie, die Table Companion exportiert hat.
newer-export = Diese Datei stammt von einem neueren Table Companion. Dieser liest Format { $format }: Aktualisiere ihn.
export-of-another-game = Diese Datei enthält ein Spiel, das dieser Server nicht anbietet: „{ $game }“. Importiere sie dort, wo es dieses Spiel gibt.
import-too-heavy = Diese Partie nachzuspielen dauert länger als die erlaubten { $seconds } Sekunden.
# $cause is one of the clauses below.
inconsistent-export = Diese Datei ist in sich nicht stimmig: { $cause }. Exportiere die Partie noch einmal und importiere die neue Datei.
export-changed = Sie wurde nach dem Export geändert, und ihre Prüfsumme passt nicht mehr
export-entry-missing = Eintrag { $entry } fehlt
export-set-up-misplaced = Nur der erste Eintrag darf den Aufbau enthalten
export-wrong-undo = Eintrag { $entry } nimmt etwas zurück, das kein früherer Zug ist
export-too-many-seats = Sie hat mehr Plätze, als ein Spiel erlaubt
export-unfinished = Ihr Verlauf endet vor der Partie
export-other-results = Ihr Verlauf ergibt andere Ergebnisse als die angegebenen
export-other-players = Ihre Ergebnisse gehören nicht zu denen, die am Tisch saßen
export-not-this-game = Ihr Verlauf ist keine Partie { $game }

## Dates

log-dated = Die Partie wurde auf den { $day }.{ $month }.{ $year } datiert
only-host-sets-date = Nur der Gastgeber kann das Datum der Partie ändern.
impossible-date = Wähle einen Tag zwischen dem Jahr { $year } und heute.

## A file that is not what was expected

file-too-large = Diese Datei ist größer als die erlaubten { $limit } KiB.
file-empty = Diese Datei ist leer. Exportiere die Partie noch einmal und importiere die neue Datei.
file-cut-off = Diese Datei ist abgeschnitten: Ihr Ende fehlt. Kopiere sie noch einmal oder lade sie neu herunter.
file-damaged = Diese Datei ist beschädigt: Eine Zahl darin hat zu viele Ziffern oder ist keine. Exportiere sie noch einmal.
file-damaged-at = Diese Datei ist in Zeile { $line } beschädigt. Exportiere sie noch einmal.
file-not-text = Einige Buchstaben dieser Datei sind unlesbar. Speichere sie als UTF-8 oder exportiere sie noch einmal.
file-is-spreadsheet = Das ist eine Tabelle, die nur die Punkte enthält. Exportiere „Die ganze Partie“ und importiere diese Datei.
file-is-bgstats = Diese Datei ist für Board Game Stats und enthält nur die Punkte. Exportiere „Die ganze Partie“ und importiere diese Datei.
file-is-zip = Das ist ein Zip-Archiv und keine einzelne Partie. Importiere es gesondert im Logbuch.
file-is-backup = Das ist eine Datenbank, etwa die Sicherung eines Servers. Sie lässt sich auf einem Server wiederherstellen, aber nicht importieren.
malformed-export = Diese Datei ist beschädigt oder wurde nach dem Export geändert. Exportiere die Partie noch einmal und importiere die neue Datei.
export-holds-more = Diese Datei enthält etwas, das dieser Table Companion nicht kennt. Stammt sie von einem neueren, aktualisiere diesen. Wurde sie bearbeitet, exportiere die Partie noch einmal.
export-cannot-be-shown = Ihr Verlauf ergibt einen Tisch, der sich nicht anzeigen lässt

## A game that is here already

file-later-than-copy = Diese Datei ist neuer als die Kopie hier, die unverändert bleibt. Der Besitzer kann die Kopie ersetzen.
file-later-than-table = Diese Datei ist neuer, aber die Partie wurde hier gespielt und wird deshalb nie ersetzt. Korrigiere sie an ihrem Tisch.

## Zips

zip-damaged = Dieses Zip-Archiv ist beschädigt oder abgeschnitten. Kopiere es noch einmal oder lade es neu herunter.
zip-empty = Dieses Zip-Archiv enthält keine Dateien.
zip-too-large = Ein Zip-Archiv darf { $files } Dateien und entpackt { $size } MiB enthalten. Dieses enthält mehr: Teile es auf.
zip-locked = Diese Datei hat ein Passwort oder ist ungewöhnlich gepackt. Entpacke das Archiv und importiere die Datei selbst.
zip-file-damaged = Diese Datei ist im Archiv beschädigt. Exportiere das Logbuch noch einmal.
left-out-of-zip = Die Partie { $code } fehlt in diesem Archiv, weil ihr Verlauf unlesbar ist.

## A board of the players’ own that has the name of one in the box

own-board = { $name } (selbst gemacht)
