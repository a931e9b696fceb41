parks-part-parks = Parks
parks-part-year = Vorsatz
parks-part-marker = Start­marker
parks-part-other = Sonstiges
parks-tie-of = { $name }:
parks-no-results = Keine Ergebnisse
parks-rating-band = Die Stufe für { $band } Punkte
parks-change-year = Meine Vorsatzkarte ändern
parks-park-count = { $count ->
        [one] { $count } Park
       *[other] { $count } Parks
    }
parks-who-has-marker = Wer hat den Startspielermarker?
parks-one-question = Eine letzte Frage
parks-tie-waits = Punktgleich: Die Parks entscheiden
parks-count-parks-of = Parks von { $name } zählen
