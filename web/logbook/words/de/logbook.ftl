logbook-title = Logbuch
logbook-games = Partien
logbook-players = Personen
logbook-records = Rekorde
logbook-locked = Das Logbuch führt der Besitzer
logbook-locked-note = Jede hier gespielte Partie steht darin. Öffne es mit dem Besitzer-Link. Er steht in dem Terminal, in dem Table Companion gestartet wurde.

## The list of games

logbook-game = Spiel
logbook-player = Person
logbook-all-games = Alle Spiele
logbook-everyone = Alle
logbook-no-match = Noch keine solche Partie
logbook-no-match-note = Wähle ein anderes Spiel oder eine andere Person.
logbook-blank = Die erste Seite ist noch leer
logbook-blank-note = Jede Partie wird von selbst eingetragen, sobald ihr Tisch eröffnet ist.
logbook-older = Ältere Partien
logbook-status-lobby = Nicht begonnen
logbook-status-playing = Läuft
logbook-imported = Importiert
logbook-provisional = Vorläufig
logbook-winner = Gewonnen:
logbook-stars = { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }

## One game

logbook-see-results = Ergebnis ansehen
logbook-open-table = Zum Tisch
logbook-become-host = Gastgeber werden
logbook-become-host-question = Gastgeber werden?
logbook-become-host-note = Du kannst die Partie dann von diesem Gerät aus beenden oder korrigieren. Der bisherige Gastgeber behält seine Plätze.
logbook-delete = Diese Partie löschen
logbook-delete-question = Partie { $code } löschen?
logbook-delete-finished = Ihre Punkte, ihr Verlauf und alle darin aufgestellten Rekorde gehen endgültig verloren.
logbook-delete-unfinished = Sie ist nicht beendet. Wer noch spielt, verliert den Tisch endgültig.
logbook-deleted = Die Partie wurde gelöscht.

## Players

logbook-nobody = Noch niemand
logbook-nobody-note = Wer einen Platz einnimmt, bekommt hier eine Seite mit Siegen und Punkten.
logbook-play-count = { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
logbook-win-count = { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
logbook-no-score = Noch keine beendete Partie
logbook-no-score-note = Hier entsteht Partie für Partie die Punktekurve.
logbook-plays = Partien
logbook-wins = Siege
logbook-best = Rekord
logbook-mean = Mittel
logbook-win = Sieg
logbook-won = Sieg
logbook-latest = Letzte Ergebnisse
logbook-chart = { $count } Ergebnisse im Lauf der Zeit, von { $first } am { $since } bis { $last } am { $until }
logbook-chart-score = { $day }: { $total }
logbook-spellings = Andere Schreibweisen
logbook-merge = Weiteren Namen zuordnen
logbook-merge-question = Wie heißt { $name } noch?
logbook-merge-note = Die bisherigen und künftigen Partien unter diesem Namen zählen dann hier. Du kannst das wieder trennen.
logbook-no-other-name = Im Logbuch steht kein anderer Name.
logbook-separate = Trennen
logbook-separate-name = { $name } trennen

## Records

logbook-entered = Vom Gastgeber eingetragen
logbook-no-record = Noch keiner
logbook-any-mode = Alle Modi
logbook-ratings = Ränge
logbook-best-rated = Beste Solo-Ergebnisse

## Files

logbook-files = Import und Export
logbook-import-games = Partien importieren
logbook-export-all-note = CSV aller beendeten Partien, auf Englisch
logbook-open = Öffnen
# $count is the number of $names.
logbook-now-here = { $count ->
        [0] Die Partie { $game } steht jetzt im Logbuch.
       *[other] Die Partie { $game } mit { $names } steht jetzt im Logbuch.
    }
logbook-here-already = { $count ->
        [0] Die Partie { $game } war schon da.
       *[other] Die Partie { $game } mit { $names } war schon da.
    }
# $cause is the server's own sentence.
logbook-not-imported = { $file } wurde nicht importiert. { $cause }
logbook-backup = Für eine Kopie von allem führe auf dem Server { $command } aus.
logbook-import-note = Die Datei einer Partie oder das Zip eines Logbuchs
logbook-export-zip = Logbuch exportieren
logbook-export-zip-note = Ein Zip mit beendeten Partien und eigenen Plänen, für einen anderen Table Companion
logbook-export-all = Tabelle aller Ergebnisse
logbook-importing = Der Import läuft. Ein langes Logbuch braucht ein paar Minuten.
logbook-exporting = Die Datei wird erstellt …
logbook-count-added = Importiert
logbook-count-here = Unverändert
logbook-count-refused = Abgelehnt
logbook-file-later = { $count ->
        [0] Die Partie { $game } ist schon da, aber die Datei ist neuer.
       *[other] Die Partie { $game } mit { $names } ist schon da, aber die Datei ist neuer.
    }
logbook-played-here = { $count ->
        [0] Die Partie { $game } wurde hier gespielt und wird deshalb nicht durch die neuere Datei ersetzt.
       *[other] Die Partie { $game } mit { $names } wurde hier gespielt und wird deshalb nicht durch die neuere Datei ersetzt.
    }
logbook-replaced = { $count ->
        [0] Die Partie { $game } wurde durch die neuere Datei ersetzt.
       *[other] Die Partie { $game } mit { $names } wurde durch die neuere Datei ersetzt.
    }
logbook-replace = { $count ->
        [one] Kopie ersetzen
       *[other] { $count } Kopien ersetzen
    }
logbook-faulty = fehlerhaft
logbook-the-app = die App
