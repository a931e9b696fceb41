trek12-coach-thinking = Der Coach überlegt …
trek12-coach-move = { $operation }: { $number }
trek12-coach-frown = { $operation }: Schmollgesicht
trek12-coach-in-circle = In Kreis { $circle }

## A hint

trek12-coach-hint-title = Die besten Züge
trek12-coach-hint-note = Jeweils mit dem mittleren Endstand. Tippe einen an, um ihn einzutragen.

## A review

trek12-coach-scored = Du hast { $total } erreicht.
trek12-coach-against-par = Par ist { $par }.
trek12-coach-dice-cost = { $loss ->
        [0] Die Würfel haben dich { $luck } gekostet, deine Züge nichts.
       *[other] Die Würfel haben dich { $luck } gekostet, deine Züge { $loss }.
    }
trek12-coach-dice-gave = { $loss ->
        [0] Die Würfel haben dir { $luck } gebracht, und deine Züge haben nichts gekostet.
       *[other] Die Würfel haben dir { $luck } gebracht, deine Züge haben dich { $loss } gekostet.
    }
trek12-coach-dice-even = { $loss ->
        [0] Die Würfel waren ausgeglichen, und deine Züge haben nichts gekostet.
       *[other] Die Würfel waren ausgeglichen, deine Züge haben dich { $loss } gekostet.
    }
trek12-coach-chart-turn = Wurf { $turn }: Würfel { $luck }, verschenkt { $loss }.
trek12-coach-chart-dice = Würfelglück
trek12-coach-chart-choices = Verschenkte Punkte
trek12-coach-roll = Wurf { $turn }
trek12-coach-your-move = Dein Zug
trek12-coach-better-move = Besser
trek12-coach-try-again = Ab hier neu versuchen
trek12-coach-faultless = Der Coach hat keinen besseren Zug gefunden.
trek12-coach-par-is = Par ist die Punktzahl, die der Coach auf diesem Berg vor dem ersten Wurf erwartet.
trek12-coach-no-cards = Der Coach kennt keine Unterstützungskarten. Punkte für Karten auf der Hand zählen hier nicht mit.
trek12-coach-my-progress = Mein Fortschritt

## A paper sheet

trek12-coach-this-sheet = Dieser Bogen
trek12-coach-par = Par
trek12-coach-name = Coach
trek12-coach-par-note = Der Coach ist mit denselben Würfeln geklettert, Wurf für Wurf. Par ist, was er vor dem ersten Wurf erwartet.
trek12-coach-own-sheet = Der Bogen des Coachs

## Progress

trek12-coach-progress = Verschenkte Punkte je Aufstieg
trek12-coach-progress-figures = { $mean } im Schnitt und { $latest } in der letzten Partie.
trek12-coach-progress-chart = Verschenkte Punkte je Partie, die älteste zuerst: { $losses }
trek12-coach-progress-waiting = { $count ->
        [one] Der Coach sieht sich noch { $count } Partie an …
       *[other] Der Coach sieht sich noch { $count } Partien an …
    }
trek12-coach-progress-note = Was die Züge bei Trek 12 gekostet haben, ohne das Glück: Weniger ist besser. Aufstiege mit Tipps, auf Papier oder mit Unterstützungskarte fehlen.
trek12-coach-express = Schnellaufstieg
trek12-coach-expedition = Expeditions-Modus
