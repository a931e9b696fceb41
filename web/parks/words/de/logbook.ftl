parks-logbook-tracking-score = Nur Wertung
parks-logbook-tracking-setup = Aufbau und Wertung
parks-logbook-tracking-trail = Mit Wanderweg
parks-logbook-tracking-full = Alles mitgeführt
parks-logbook-ratings = PARKS solo
parks-logbook-no-hike = Noch ist keine Solo-Wanderung beendet
parks-logbook-hikes = { $count ->
        [one] { $count } Wanderung
       *[other] { $count } Wanderungen
    }
