trek12-part-points = Punkte
trek12-still-thinking = { $count ->
        [one] { $count } überlegt noch
       *[other] { $count } überlegen noch
    }
trek12-all-answered = Alle sind fertig
trek12-earlier-rolls = Frühere Würfe
trek12-last-roll = Letzter Wurf
trek12-roll-number = Wurf { $number }
trek12-climber-on = { $name }, auf { $mountain }
trek12-follow = Folgen
trek12-follow-mover = Wer am Zug ist
