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
trek12-enter-total = Summe von { $name } eingeben
trek12-add-paper-player = Papierbogen hinzufügen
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
trek12-score-a-sheet = Bogen werten
trek12-reopen-sheet = Bogen von { $name } wieder öffnen
trek12-total-saved = Gespeichert: { $total } für { $name }.
trek12-enter-for = Fehlt noch: Summe eingeben für
trek12-more-totals-awaited = Vorläufig: Es fehlen noch Summen
trek12-own-places = Auf diesem Handy
trek12-podium-only = Alle sehen nur das Podest.
trek12-all-places = Alle Plätze, nur für den Gastgeber
trek12-again-on = Nächster Berg
trek12-spoken-roll = Gelb { $yellow }, Rot { $red }.
trek12-spoken-last-roll = Letzter Wurf: Gelb { $yellow }, Rot { $red }.
trek12-answered-count = { $answered ->
        [one] { $answered } von { $count } hat geantwortet
       *[other] { $answered } von { $count } haben geantwortet
    }
trek12-all-rolls = Alle Würfe

## The way to the coach

trek12-hint = Tipp
trek12-hint-warning = Mit einem Tipp gibt es in dieser Partie keinen Rekord.
trek12-hint-taken = Du hattest einen Tipp, also gibt es keinen Rekord.
trek12-practice-note = Training. Beim ersten Mal hattest du { $total }.
trek12-review = Rückblick
trek12-review-of = Rückblick: { $mountain }
trek12-review-note = Lag es an den Würfeln oder an dir?
trek12-other-opponents = Andere Gegner wählen
