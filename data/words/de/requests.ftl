## A body

body-too-large = Der Inhalt überschreitet die Grenze von { $limit } KiB.
json-broken = Das ist kein JSON, oder es ist abgeschnitten. Der Fehler liegt in Zeile { $line }, Spalte { $column }.
json-not-text = Das ist kein Text in UTF-8 oder UTF-16, oder er ist abgeschnitten.
json-not-a-number = { $word } ist keine JSON-Zahl.
json-long-number = Das JSON enthält eine Zahl mit zu vielen Ziffern.
json-too-deep = Das JSON ist tiefer verschachtelt als die erlaubten { $limit } Ebenen.
json-too-many-values = Das JSON hat mehr als die erlaubten { $limit } Werte.
json-too-many-parts = Das JSON überschreitet die Grenze von { $limit } Listen und Objekten.

## What a player can type wrongly. A fault that only a program can make stays in English.

field-fault = { $field }: { $fault }
field-faults = { SENTENCES($faults) }
field-out-of-range = Die Zahl muss zwischen { $least } und { $most } liegen.
field-wrong-length = Der Text muss 1 bis { $most } Zeichen lang sein.
field-control-characters = Der Text darf keine Steuerzeichen und kein ungültiges Unicode enthalten.

## HTTP

http-not-found = Unter dieser Adresse hat der Server nichts.
http-server-error = Beim Server ist ein Fehler aufgetreten. Versuch es noch einmal.
