history-title = Meine Solopartien
history-games = Partien
history-best = Bestwert
history-mean = Schnitt
history-latest = Die letzten Ergebnisse, älteste zuerst: { $totals }
history-ratings = Ränge
history-game-count = { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
history-whose = Wessen Partien
history-kind = Art der Partie
history-none = Beende eine Solopartie, dann steht sie hier.
history-kept-here = Sie sind auf diesem Handy gespeichert.
history-play = Solo spielen
history-your-name = Dein Name
history-keep-name = Namen merken
history-remove-game = Die { $total } vom { $day } entfernen
history-remove-question = Diese Partie entfernen?
history-remove = Entfernen
history-remove-note = Sie zählt auf diesem Handy nicht mehr. Im Logbuch bleibt sie.

## On the results

history-first = Deine erste Solopartie hier. Diesen Wert gilt es zu schlagen.
history-new-best = { $count ->
        [one] Neuer Bestwert, um { $count } Punkt!
       *[other] Neuer Bestwert, um { $count } Punkte!
    }
history-equals-best = Damit stellst du deinen Bestwert ein.
history-below-best = { $count ->
        [one] Platz { $rank } deiner { $games } Partien, { $count } Punkt unter dem Bestwert.
       *[other] Platz { $rank } deiner { $games } Partien, { $count } Punkte unter dem Bestwert.
    }
