## Keeping a custom sheet

trek12-unknown-sheet = Diesen Bogen gibt es nicht. Vielleicht wurde er gelöscht.
trek12-box-sheet = Ein Bogen aus der Schachtel lässt sich nicht ändern. Leg eine Kopie an.
trek12-not-your-sheet = Diesen Bogen kannst du nur mit dem Handy ändern, das ihn angelegt hat, oder mit dem Link des Besitzers. Leg eine Kopie an.
trek12-too-many-sheets = Es gibt schon { $most } eigene Bögen, mehr sind nicht möglich. Lösche einen.

## Why a sheet cannot be played

trek12-too-few-circles = Ein Bogen braucht mindestens { $fewest } Kreise. Füge weitere hinzu.
trek12-too-many-circles = Dieser Bogen hat { $count } Kreise, aber es gibt nur { $most } Kästchen zum Ankreuzen. Entferne { $over } davon.
trek12-circle-repeated = Mehrere Kreise haben die Nummer { LIST($numbers, style: "or") }. Vergib die Nummern 1 bis { $size } je einmal.
trek12-circle-missing = Kein Kreis hat die Nummer { LIST($numbers, style: "or") }. Vergib die Nummern 1 bis { $size } je einmal.
trek12-circle-limit = Kreis { $circle } hat den Höchstwert { $limit }. Nimm 12 oder, für einen gefährlichen Kreis, 6.
trek12-touch-itself = Kreis { $circle } soll an sich selbst grenzen. Entferne diese Angabe.
trek12-touch-unknown-circle = Kreis { $circle } soll an Kreis { $other } grenzen, den es auf dem Bogen nicht gibt. Entferne diese Angabe.
trek12-touch-one-sided = Kreis { $circle } soll an Kreis { $other } grenzen, aber nicht umgekehrt. Gib es bei beiden an oder bei keinem.
trek12-circles-overlap = Die Kreise { $circles } überlappen sich. Schieb sie auseinander.
trek12-sheet-too-wide = Die Kreise verteilen sich über { $span } Durchmesser, erlaubt sind { $most }. Gib ihre Lage in Durchmessern an, sodass angrenzende Kreise den Abstand 1 haben.
trek12-not-connected = Der Bogen hängt nicht zusammen: { $count ->
        [one] Kreis { $circles } ist vom Rest aus nicht erreichbar. Rück ihn heran.
       *[other] Die Kreise { $circles } sind vom Rest aus nicht erreichbar. Rück sie heran.
    }
