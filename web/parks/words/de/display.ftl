parks-ended-unscored = Die Partie endete ohne Wertung
parks-event-row = { $row ->
        [sun] Ereignis: Zeile Sonne
       *[water] Ereignis: Zeile Wasser
    }
parks-tallies-in = Wertungen abgegeben: { $done } von { $count }
