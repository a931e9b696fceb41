## Faults. Paper shows no circle numbers, so the page marks the circles and these name what is written in them.

trek12-fault-over-limit = Die markierte { $number } liegt über dem Höchstwert { $limit } ihres Kreises. Korrigiere sie oder mach ein Schmollgesicht daraus.
trek12-fault-unknown-circle = Dieser Bogen hat die Kreise 1 bis { $size }, aber eine Verbindung nennt { $unknown }. Entferne sie.
trek12-fault-link-to-itself = { $written ->
        [frown] Das markierte Schmollgesicht
       *[other] Die markierte { $written }
    } ist mit sich selbst verbunden. Entferne diese Verbindung.
trek12-fault-link-to-frown = { $written ->
        [frown] Die markierten Schmollgesichter sind
       *[other] Die markierte { $written } ist mit einem Schmollgesicht
    } verbunden, aber ein Schmollgesicht verbindet nichts. Entferne die Verbindung oder gib die Zahl ein, falls dort eine stand.
trek12-fault-link-repeated = Die Verbindung zwischen den markierten Zahlen { $numbers } ist { $times }-mal angegeben. Gib sie nur einmal an.
trek12-fault-not-touching = Die markierten Zahlen { $numbers } sind verbunden, grenzen aber nicht aneinander. Entferne die Verbindung.
trek12-fault-not-consecutive = Die markierten Zahlen { $numbers } sind verbunden, folgen aber nicht aufeinander. Entferne die Verbindung oder korrigiere eine Zahl.
trek12-fault-branches = Die markierte { $number } ist mit mehr als einer { $other } verbunden, aber eine Seilroute verzweigt sich nie. Behalte nur eine dieser Verbindungen.
trek12-fault-link-missing = Hier fehlt wohl eine Verbindung: Die markierten Zahlen { $numbers } grenzen aneinander und sind beide noch frei.
trek12-fault-one-link-missing = Egal, in welcher Reihenfolge die markierten Zahlen { $numbers } eingetragen wurden: Eine davon verlangte eine Verbindung, die hier fehlt. Ergänze sie.
trek12-fault-no-order = Der Bogen passt zu { $reached } der { $size } Würfe, doch dann findet Wurf { $roll }, eine gelbe { $yellow } und eine rote { $red }, keinen Platz. { $mend }
trek12-fault-undecided = Dieser Bogen lässt zu viele Möglichkeiten offen, um alle zu prüfen. { $mend }

## Whole sentences that follow a fault

trek12-mend-others-first = Behebe zuerst die anderen Fehler.
trek12-mend-rolls = Sieh dir die Würfe, ihre Reihenfolge und die Zahlen noch einmal an.
trek12-mend-enter-links = Gib die Verbindungen so ein, wie sie gezeichnet sind.
trek12-mend-without-rolls = Prüfe ihn ohne die Würfe.
trek12-mend-by-eye = Sieh dir seine Verbindungen selbst an.

## Notes

trek12-note-sound-with-both = Dieser Bogen stimmt, wenn eine neue Zahl nach oben und nach unten verbunden wird.
trek12-note-sound-with-one = Dieser Bogen stimmt, wenn eine neue Zahl nur eine Verbindung bekommt.
trek12-note-open-links = Die Verbindungen lassen sich auf mehrere Arten ziehen, daher zählt die mit den wenigsten Punkten. Kläre { $count ->
        [one] die offene Stelle
       *[other] die { $count } offenen Stellen
    }, um den Bogen so zu werten, wie er gezeichnet wurde.
trek12-note-open-links-with-rolls = Mit diesen Würfen lassen sich die Verbindungen auf mehrere Arten ziehen, daher zählt die mit den wenigsten Punkten. Kläre { $count ->
        [one] die offene Stelle
       *[other] die { $count } offenen Stellen
    }, um den Bogen so zu werten, wie er gezeichnet wurde.

## A check that is refused

trek12-number-count = Der Bogen { $sheet } hat { $size } Kreise. Gib also { $size } Zahlen an, nicht { $given }.
trek12-roll-count = Der Bogen { $sheet } hat { $size } Kreise. Gib also { $size } Würfe an, nicht { $given }.
trek12-checker-busy = Höchstens { $most } Bögen können auf eine Prüfung warten. Versuch es noch einmal.
trek12-fault-one-link-likely = Auch mit nur einer Richtung fehlt hier eine Verbindung, wohl zwischen den markierten Zahlen { $numbers }.
trek12-fault-short-of-rolls = { $written ->
        [frown] { $rolls ->
                [0] Kein Wurf ergibt hier ein Schmollgesicht.
               *[other] Hier stehen { $count } Schmollgesichter, die Würfe ergeben aber nur { $rolls }.
            }
       *[other] { $rolls ->
                [0] Kein Wurf ergibt die markierte { $written }.
               *[other] Die markierte { $written } steht { $count }-mal da, die Würfe ergeben sie aber nur { $rolls }-mal.
            }
    } Vielleicht falsch abgeschrieben?
trek12-fault-too-few-boxes = Diese { $circles } Kreise gehen nur mit { LIST($operations, style: "or") }, und dafür gibt es bloß { $boxes } Kästchen.
trek12-mend-suspects = { $count ->
        [one] Sieh dir diesen Wurf und den markierten Kreis noch einmal an.
       *[other] Sieh dir diesen Wurf und die markierten Kreise noch einmal an.
    }
