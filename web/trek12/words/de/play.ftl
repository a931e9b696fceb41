trek12-waiting-for = Warten auf { $names }
trek12-waiting-for-you = dich
trek12-die-face = { $colour ->
        [yellow] Gelb { $value }
       *[red] Rot { $value }
    }
trek12-roll-anyway = Trotzdem würfeln
trek12-roll-now = Würfeln
trek12-rolls-so-far = Die bisherigen Würfe
trek12-roll-of = Wurf { $number } von { $count }
trek12-rolls-to-come = Noch { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
trek12-waiting-for-roll = Warten auf den nächsten Wurf
trek12-ready = Bereit
trek12-rolls-behind = { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    } nachzuholen
trek12-score-so-far = Punkte bisher
trek12-summit-at = Gipfel { $summit }
trek12-orphans-so-far = { $orphans } bisher: { $numbers }
trek12-orphan-count = { $count ->
        [one] { $count } einsamer Kreis
       *[other] { $count } einsame Kreise
    }
trek12-orphan-number = die { $number }
trek12-roll-early = Jetzt schon weiterwürfeln
trek12-max-name = Max
trek12-max-score = Max’ Punkte bisher
trek12-max-sheet = Max’ Bogen
trek12-result-unrolled = { $operation }, noch { $left }
trek12-result-offered = { $frown ->
        [all] { $operation }: { $result }, ein Schmollgesicht, noch { $left }
        [some] { $operation }: { $result }, ein Schmollgesicht in einem gefährlichen Kreis, noch { $left }
       *[none] { $operation }: { $result }, noch { $left }
    }
trek12-which-link = Womit verbindest du die { $number }?
trek12-another-circle = Anderer Kreis
trek12-tap-lit-circle = { $operation }: Tippe auf einen hellen Kreis
trek12-pick-result = Wähle ein Ergebnis
trek12-part-orphans = Einsame Kreise
trek12-part-frowns = Schmollgesichter und einsame Kreise
trek12-part-longest = Längste Seilroute
trek12-part-largest = Größte Kletterzone
trek12-assist-cards = Unterstützungskarten
trek12-explain-group-line = Seilroute: { $number } + { $others ->
        [one] { $others } weiterer Kreis
       *[other] { $others } weitere Kreise
    } = { $points }.
trek12-explain-group-zone = Kletterzone: { $number } + { $others ->
        [one] { $others } weiterer Kreis
       *[other] { $others } weitere Kreise
    } = { $points }.
trek12-explain-frown = { $cost ->
        [none] Ein Schmollgesicht.
       *[other] Ein Schmollgesicht: { $cost }.
    }
trek12-explain-empty = Leer.
trek12-explain-orphan = { $cost ->
        [none] Ein einsamer Kreis, ohne Seilroute und Kletterzone.
       *[other] Ein einsamer Kreis, ohne Seilroute und Kletterzone: { $cost }.
    }
trek12-explain-hint = Tippe auf eine Route oder Zone, um ihre Punkte zu sehen.
trek12-counting-note = Zähle nur die { $other } Kreise: Die Seilroute 11-12 bringt 13, eine Kletterzone aus drei Sechsen 8.
trek12-counting-note-other = weiteren
trek12-total-high = { $total } ist sehr hoch. Stimmt das?
trek12-total-confirm = Ja, { $total } speichern
trek12-enter-total = Summe von { $name } eingeben
trek12-add-paper-player = Papierbogen hinzufügen
trek12-faulty-sheet = Der { $sheet } ergibt { $total }, hat aber einen Fehler.
trek12-accept-anyway = Trotzdem annehmen
trek12-mend-or-ask = Korrigiere ihn oder bitte den Gastgeber, ihn anzunehmen.
trek12-paper-player = Ein Papierbogen
trek12-total-without-cards = Summe ohne Unterstützungskarten
trek12-add-up-sheet = Die App rechnen lassen
trek12-verdict-badge-unchecked = ungeprüft
trek12-verdict-badge-accepted = mit Fehler angenommen
trek12-verdict-badge-valid = geprüft
trek12-ascent-of = { $mountain }, { $ascent } von 3
trek12-just-dice = Nur die Würfel
trek12-summit-badge = Gipfel
trek12-no-sheet = Es wurde kein Bogen eingegeben.
trek12-added-on-paper = Auf Papier zusammengezählt.
trek12-the-last-roll = Der letzte Wurf
trek12-no-results = Keine Ergebnisse
trek12-no-results-yet = Noch keine Ergebnisse
trek12-expedition-won = { $count ->
        [one] { $names } gewinnt die Expedition
       *[other] { $names } gewinnen die Expedition gemeinsam
    }
trek12-level-on-stars = Gleich viele Sterne; { $first } zu { $second } Punkte
trek12-leading = { $count ->
        [one] { $names } führt
       *[other] { $names } führen
    }
trek12-totals-awaited = { $count ->
        [one] Vorläufig: Die Summe von { $names } fehlt noch
       *[other] Vorläufig: Die Summen von { $names } fehlen noch
    }
