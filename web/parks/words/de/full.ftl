parks-you = Du
parks-card-differs = Meine Karte ist anders
parks-my-year = Meine Vorsatzkarte
parks-name-year = Meine Vorsatzkarte angeben
parks-name-year-again = Meine Vorsatzkarte neu angeben
parks-secret-year = Deine geheime Vorsatzkarte
parks-canteen-filled = Volle Feldflasche: { $effect }
parks-canteen-empty = Leere Feldflasche: { $effect }
parks-canteen-full = voll
parks-reserved = Reserviert
parks-reserved-payable = Reserviert: Du kannst zahlen
parks-reserved-short = { $count ->
        [one] Reserviert: Es fehlt { $count } von { $tokens }
       *[other] Reserviert: Es fehlen { $count } von { $tokens }
    }
parks-photo-count = { $count ->
        [one] { $count } Foto
       *[other] { $count } Fotos
    }
parks-supply = Vorrat
parks-action-tab = { $action ->
        [visit_park] Besuchen
        [buy_gear] Ausrüstung
       *[reserve_park] Reservieren
    }
parks-action-heading = { $action ->
        [visit_park] Einen Park besuchen
        [buy_gear] Ausrüstung kaufen
       *[reserve_park] Einen Park reservieren
    }
parks-find-card = Karte suchen
parks-find-card-hint = Suchen: zwei Buchstaben genügen
parks-park-worth = { $name } ({ $points } Punkte)
parks-printed-cost = Aufgedruckte Kosten: { $tokens }
parks-perk-marker = Dazu gibt es den Startspielermarker.
parks-perk-discount = Du bist früh da und zahlst 1 Sonne weniger.
parks-you-pay = du zahlst { $price ->
        [one] { $price } Sonne
       *[other] { $price } Sonnen
    }
parks-note-reserved = reserviert
parks-actions = Aktion
parks-out-of-reach = Nicht bezahlbar: { $count }
parks-no-such-card = Keine übrige Karte heißt so.
