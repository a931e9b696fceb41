parks-token-name-forest = Wald
parks-token-name-mountain = Berg
parks-token-name-sun = Sonne
parks-token-name-water = Wasser
parks-token-name-wildlife = Wildtier
parks-token-count-forest = { $count } Wald
parks-token-count-mountain = { $count ->
        [one] { $count } Berg
       *[other] { $count } Berge
    }
parks-token-count-sun = { $count ->
        [one] { $count } Sonne
       *[other] { $count } Sonnen
    }
parks-token-count-water = { $count } Wasser
parks-token-count-wildlife = { $count ->
        [one] { $count } Wildtier
       *[other] { $count } Wildtiere
    }
parks-no-tokens = nichts
parks-season-of = Jahreszeit { $season } von 4
parks-scores = Wertung
parks-finish-reveals = Alle sehen dann die eingegebenen Vorsatzkarten, auch wenn du es zurücknimmst.
parks-last-season-over = Die letzte Jahreszeit ist vorbei.
parks-point-count = { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
parks-photos = Fotos
parks-marker = Startspielermarker
parks-counting-up = Die Wertung läuft
parks-tally-of = Wertung von { $name }
parks-visited-parks = Besuchte Parks
parks-or = oder
parks-camera = Kamera
parks-change-colour = Farbe von { $name } ändern
