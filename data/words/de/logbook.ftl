## Games and players

table-already-deleted = Kein Tisch hat diesen Code. Vielleicht ist er schon gelöscht.
unknown-player = Im Logbuch heißt niemand „{ $name }“.
same-player = „{ $name }“ und „{ $into }“ sind schon dieselbe Person.
not-merged = „{ $name }“ ist mit keinem anderen Namen zusammengeführt.

## Files

finish-before-export = Eine Partie lässt sich exportieren, sobald sie beendet ist.
not-an-export = Das ist keine Partie, die Table Companion exportiert hat.
newer-export = Diese Datei stammt von einem neueren Table Companion. Dieser liest Format { $format }: Aktualisiere ihn.
malformed-export = Diese Datei ist beschädigt oder wurde nach dem Export geändert. Exportiere die Partie noch einmal und importiere die neue Datei. Technisches Detail auf Englisch: { $fault }.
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
export-cannot-be-shown = Ihr Verlauf ergibt einen Tisch, der sich nicht anzeigen lässt ({ $fault })

## Dates

log-dated = Die Partie wurde auf den { $day }.{ $month }.{ $year } datiert
only-host-sets-date = Nur der Gastgeber kann das Datum der Partie ändern.
impossible-date = Wähle einen Tag zwischen dem Jahr { $year } und heute.
