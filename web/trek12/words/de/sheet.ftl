trek12-circle = Kreis { $circle }
trek12-circle-dangerous = gefährlich
trek12-circle-empty = leer
trek12-circle-frown = Schmollgesicht
trek12-circle-would-frown = ergäbe ein Schmollgesicht
trek12-circle-orphan = einsam
trek12-circle-in-zone = in einer Kletterzone
trek12-circle-linked = verbunden mit Kreis { $circle }
trek12-circle-touches = { $count ->
        [0] grenzt an keinen Kreis
       *[other] grenzt an { $circles }
    }
trek12-link-to = Verbinden mit { $ends }
trek12-link-end = der { $number } in Kreis { $circle }
trek12-sheet-of = Bogen von { $name }
trek12-mountain = Berg
trek12-linking = Eine neue Zahl verbindet sich
trek12-linking-both = Nach oben und unten
trek12-linking-one = Nur in eine Richtung
trek12-operation-name-lower = Kleiner
trek12-operation-name-higher = Größer
trek12-operation-name-difference = Differenz
trek12-operation-name-sum = Summe
trek12-operation-name-product = Produkt
trek12-operation-short-lower = Kleiner
trek12-operation-short-higher = Größer
trek12-operation-short-difference = Diff.
trek12-operation-short-sum = Summe
trek12-operation-short-product = Produkt
trek12-die = { $colour ->
        [yellow] gelber Würfel: { $value }
       *[red] roter Würfel: { $value }
    }
trek12-die-unrolled = { $colour ->
        [yellow] gelber Würfel: nicht geworfen
       *[red] roter Würfel: nicht geworfen
    }
trek12-part-lines = Seilrouten
trek12-part-zones = Kletterzonen
trek12-start-again = Neu anfangen
trek12-circle-would-link = würde mit Kreis { $circle } verbunden
trek12-circle-would-zone = ergäbe eine Kletterzone mit Kreis { $circle }
trek12-circle-points = Punkte: { $points }
trek12-circle-suggested = Vorschlag: { $written }
trek12-summit-reached = Der Gipfel ist erreicht
trek12-short-of-summit = { $points ->
        [one] Noch { $points } Punkt bis zum Gipfel
       *[other] Noch { $points } Punkte bis zum Gipfel
    }
trek12-own-mountain = { $name } (selbst gemacht)
trek12-save-picture = Als Bild speichern
trek12-picture-summit = Gipfel erreicht
trek12-picture-short = Der Gipfel liegt bei { $summit }
trek12-picture-faulty = Mit einem Fehler
