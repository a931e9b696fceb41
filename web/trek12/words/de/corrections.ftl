trek12-allow-number = Andere Zahl
trek12-allow-anywhere = Beliebiger Kreis
trek12-allow-extra-link = Extra-Verbindung
trek12-allow-no-tick = Kein Kreuz
trek12-allow-no-limit = Kein Höchstwert
trek12-tap-extra-link = Tippe auf den Kreis für die Extra-Verbindung
trek12-say-allowance = Gib an, was die Karte erlaubt
trek12-pick-number = Wähle die Zahl
trek12-card-allows = Die Unterstützungskarte erlaubt
trek12-read-card = Lies deine Karte. Sie erlaubt
trek12-with-card = Mit einer Unterstützungskarte
trek12-the-number = Die Zahl
trek12-tap-its-circle = Tippe auf den Kreis dafür
trek12-redo-roll = { $name }: Wurf { $roll } neu eintragen
trek12-which-number = Welche Zahl ist falsch?
trek12-later-turns-stay = Spätere Züge bleiben, ihre Verbindungen werden neu gezogen.
trek12-roll-really = Wurf { $roll } war eigentlich …
trek12-which-roll = Welcher Wurf ist vertippt?
trek12-ascent = Aufstieg
trek12-total-of = Summe von { $name }
trek12-cards-of = Unterstützungskarten von { $name }
trek12-held-at = Auf der Hand
trek12-held-at-start = Zu Beginn
trek12-held-at-end = Am Ende
trek12-how-many = Wie viele
trek12-roll-of-honour = Die Ehrentafel
trek12-record-on = { $record ->
        [none] { $mountain }: keiner
       *[other] { $mountain }: { $record }
    }
trek12-record = Rekord
trek12-record-holder = Gehalten von (optional)
trek12-no-record = Es gibt keinen Rekord
trek12-close-ascent-ask = Diesen Aufstieg beenden?
trek12-close-ascent-do = Beenden
trek12-close-ascent-note = Wer nicht fertig ist, bekommt an diesem Berg nichts. Du kannst das zurücknehmen.
trek12-correct-turn = Ein Zug auf dem Bogen von { $name }
trek12-correct-paper = Papierbogen von { $name }, Kreis für Kreis
trek12-correct-roll = Ein vertippter Wurf
trek12-correct-record = Der Rekord eines Bergs
trek12-correct-close = Aufstieg beenden, ohne zu warten
trek12-correct-title = Etwas korrigieren
trek12-correct-nothing = Auf diesem Handy wurde noch nichts eingegeben.
trek12-roll-corrected = Wurf { $roll } war in Wirklichkeit Gelb { $yellow }, Rot { $red }.
trek12-corrected-on-paper = Trage ihn auf Papier neu ein.
trek12-corrected-none = { $was ->
        [frown] Bei { $name } bleibt das Schmollgesicht.
       *[other] Bei { $name } bleibt die { $was }.
    }
trek12-corrected-number = Bei { $name } wurde aus { $was ->
        [frown] dem Schmollgesicht
       *[other] der { $was }
    } { $written ->
        [frown] ein Schmollgesicht
       *[other] eine { $written }
    }.
trek12-corrected-links = { $count ->
        [one] Die Verbindungen von Wurf { $rolls } haben sich geändert.
       *[other] Die Verbindungen der Würfe { $rolls } haben sich geändert.
    }
trek12-corrected-keep = So lassen
trek12-corrected-seen = Verstanden
trek12-corrected-again = Neu eintragen
