parks-part-parks = Parks
parks-parks-visited = { $count } besucht
parks-part-year = Vorsatz
parks-part-marker = Startmarker
parks-part-other = Sonstiges
parks-correct-tally = Wertung von { $name } korrigieren
parks-tie-of = { $name }:
parks-no-results = Keine Ergebnisse
parks-rating-band = Die Stufe für { $band } Punkte
parks-change-year = Meine Vorsatzkarte ändern
parks-park-count = { $count ->
        [one] { $count } Park
       *[other] { $count } Parks
    }
