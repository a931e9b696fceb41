list-more = { $count } weitere
no-answer = Der Tisch ist nicht erreichbar. Prüfe das WLAN und ob der Laptop wach ist.
unloaded = Dieser Teil konnte nicht geladen werden.
try-again = Noch einmal
unseated = Dieses Handy hat keinen Platz mehr an diesem Tisch.

## Words that any screen may use

back = Zurück
cancel = Abbrechen
close = Schließen
delete = Löschen
done = Fertig
home = Start
name = Name
next = Weiter
save = Speichern
total = Gesamt
yes = Ja
no = Nein
