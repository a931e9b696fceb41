## The table of operations

trek12-operation-lower = Kleiner
trek12-operation-higher = Größer
trek12-operation-difference = Differenz
trek12-operation-sum = Summe
trek12-operation-product = Produkt

## Prompts

trek12-prompt-roll = Mach Wurf { $roll }
trek12-prompt-dice = Gib Wurf { $roll } ein
trek12-prompt-write = Trag Wurf { $roll } ein
trek12-prompt-link-max = Wähle die Verbindung für Max’ { $number }
trek12-prompt-total = Gib die Punktzahl deines Bogens ein
trek12-choice-cards = { $count }
trek12-prompt-cards-at-start = Wie viele Unterstützungskarten hast du vor dem Aufstieg auf den { $sheet }?
trek12-prompt-cards-at-end = Wie viele Unterstützungskarten hast du nach dem Aufstieg auf den { $sheet }?
trek12-prompt-climb = { $sheet } besteigen

## Choices. No two of one decision may read the same.

trek12-choice-roll = Würfeln
trek12-choice-dice = Gelb { $yellow }, Rot { $red }
trek12-choice-write = { $operation }: { $result } in Kreis { $circle }
trek12-choice-frown = { $operation }: { $result } in Kreis { $circle }, ein Schmollgesicht
trek12-choice-linked = { $operation }: { $result } in Kreis { $circle }, verbunden mit { $count ->
        [one] Kreis { $links }
       *[other] den Kreisen { $links }
    }
trek12-choice-link-max = Mit { $count ->
        [one] Kreis { $links }
       *[other] den Kreisen { $links }
    } verbinden

## The log

trek12-log-rival-wrote = { $name } hat Wurf { $roll } eingetragen
trek12-log-rolled = Wurf { $roll }: Gelb { $yellow }, Rot { $red }
trek12-log-roll-corrected = Wurf { $roll } wurde zu Gelb { $yellow }, Rot { $red } korrigiert
trek12-log-wrote = { $name } hat { $written ->
        [frown] ein Schmollgesicht
       *[other] eine { $written }
    } eingetragen
trek12-log-wrote-assisted = { $name } hat { $written ->
        [frown] ein Schmollgesicht
       *[other] eine { $written }
    } eingetragen, mit Unterstützungskarte ({ $assists })
trek12-log-corrected = Bei { $name } wurde der Eintrag für Wurf { $roll } zu { $written ->
        [frown] einem Schmollgesicht
       *[other] einer { $written }
    } korrigiert
trek12-log-corrected-assisted = Bei { $name } wurde der Eintrag für Wurf { $roll } zu { $written ->
        [frown] einem Schmollgesicht
       *[other] einer { $written }
    } korrigiert, mit Unterstützungskarte ({ $assists })
trek12-log-links-changed = Bei { $name } haben sich die Verbindungen { $count ->
        [one] von Wurf { $rolls }
       *[other] der Würfe { $rolls }
    } geändert
trek12-log-earns-card = { $name } hat eine Kletterzone mit der Zahl { $number } gebildet und nimmt eine Unterstützungskarte
trek12-log-cards-at-start = { $name } hat zu Beginn { $count ->
        [one] { $count } Unterstützungskarte
       *[other] { $count } Unterstützungskarten
    }
trek12-log-cards-at-end = { $name } hat am Ende { $count ->
        [one] { $count } Unterstützungskarte
       *[other] { $count } Unterstützungskarten
    }
trek12-log-paper-total = { $name } hat auf Papier { $total } erzielt
trek12-log-sheet-valid = { $name } hat auf Papier { $total } erzielt, geprüft
trek12-log-sheet-unchecked = { $name } hat auf Papier { $total } erzielt, ungeprüft
trek12-log-sheet-accepted = { $name } hat auf Papier { $total } erzielt, vom Gastgeber anerkannt
trek12-log-asks-to-accept = { $name } bittet den Gastgeber, einen fehlerhaften Bogen anzuerkennen
trek12-log-ascent-begun = Der Aufstieg auf den { $sheet } hat begonnen
trek12-log-ascent-closed = Der Gastgeber hat den Aufstieg auf den { $sheet } beendet
trek12-log-record-set = Der Rekord am { $sheet } wurde auf { $total } gesetzt
trek12-log-record-cleared = Der Rekord am { $sheet } wurde gelöscht

## What an Assist card allowed

trek12-assist-number = eine andere Zahl
trek12-assist-anywhere = ein Kreis ohne Nachbarn
trek12-assist-extra-link = eine zusätzliche Verbindung
trek12-assist-no-tick = kein Kreuz
trek12-assist-no-limit = kein Höchstwert

## What a corrected roll changed

trek12-log-number-changed = Bei { $name } wurde aus { $was ->
        [frown] dem Schmollgesicht
       *[other] der { $was }
    } { $written ->
        [frown] ein Schmollgesicht
       *[other] eine { $written }
    }
