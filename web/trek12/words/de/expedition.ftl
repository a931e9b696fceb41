trek12-after-mountain = Nach dem { $mountain }
trek12-award-badge-best = Bestwert
trek12-award-badge-record = neuer Rekord
trek12-star-count = { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
trek12-more-cards = Mehr
trek12-cards-counted = Laut App: { $count }
trek12-stake-summit = Den Gipfel erreichen: { $summit }
trek12-stake-best = Die meisten Punkte
trek12-stake-first-record = Den ersten Rekord aufstellen
trek12-stake-record = Den Rekord brechen: { $record }
trek12-stake-record-held = Den Rekord brechen: { $record }, von { $holder }
trek12-card-earned = Eine neue { $number }er-Kletterzone: Nimm eine offene Unterstützungskarte.
trek12-card-count = { $count ->
        [one] { $count } Unterstützungskarte
       *[other] { $count } Unterstützungskarten
    }
trek12-play-card = Karte ausspielen
trek12-stars-on = Sterne am { $mountain }
trek12-cards-face-up = { $count } Unterstützungskarten liegen offen. Eine neue Kletterzone aus Nullen, Einsen oder Zweien bringt eine davon.
trek12-ascent-missed = verpasst
trek12-point-count = { $count ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
trek12-next-mountain = Als Nächstes: { $mountain }
trek12-no-hurry = Keine Eile: Die Expedition ist gespeichert und wartet auf der Startseite auf einen anderen Tag.
trek12-host-begins = Der Gastgeber beginnt den nächsten Aufstieg
trek12-card-earned-by = { $name } hat eine neue Kletterzone aus { $number }en und nimmt eine offene Unterstützungskarte.
