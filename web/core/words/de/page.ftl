list-more = { $count } weitere
no-answer = Der Tisch ist nicht erreichbar. Prüfe das WLAN und ob der Laptop wach ist, oder scanne seinen Code neu.
unloaded = Dieser Teil konnte nicht geladen werden.
one-phone = Für mehrere Handys starte Table Companion auf einem Laptop.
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
no = Nein
player-number = Spieler { $number }

## The frame and its controls

before = Zurück
minus = Minus
title-your-turn = Du bist dran · { $title }
language = Sprache
language-of-phone = Sprache dieses Geräts
language-translated = Die Übersetzungen stammen von einem KI-Modell und können von den Begriffen deiner Ausgabe abweichen.
language-offline = Dieses Handy ist offline, deshalb bleibt die Sprache, wie sie ist.
