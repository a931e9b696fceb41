## The menu

table-take-seat = Platz nehmen
table-say-who = Sag, wer du bist
table-say-who-note = Platz oder Gastgeberrolle zurückholen
table-your-correction = Deine Korrektur
table-not-sent = Noch nicht gesendet
table-correct = Etwas korrigieren
table-log = Verlauf
table-log-order = Neueste zuerst
table-players = Mitspielende
table-rules = Regeln
table-screen = Tischanzeige
table-screen-note = Für Laptop, Tablet oder Fernseher in der Mitte
table-sound-on = Ton, wenn ich dran bin: an
table-sound-off = Ton, wenn ich dran bin: aus
table-finish-now = Partie jetzt beenden
table-finish-question = Partie jetzt beenden?
table-finish = Beenden
table-finish-note = Wer kein Ergebnis hat, bleibt ohne Platzierung. Du kannst das zurücknehmen.
table-other-address = Wenn Handys keine Verbindung bekommen, probiere eine andere Adresse

## The players

table-change-player = { $name } bearbeiten
table-flat-battery = Akku leer? Scanne den Code mit einem anderen Handy und tippe dort auf deinen Namen.
table-rename = Umbenennen
table-move-seat-here = Platz auf dieses Handy holen
table-remove-from-game = Aus der Partie entfernen
