parks-piece-hiker = der Wanderer von { $name }
parks-piece-ranger = ein Ranger
parks-trailhead = Start
parks-next-tile = Nächstes Teil
parks-trail-end = Wegende
parks-tile-named = Abschnitt { $number }, { $name }
parks-tile-weather = Wetter: { $weather }
parks-the-trail = Der Wanderweg
parks-setting-up = Aufbau
parks-season-end = Am Ende der Jahreszeit
parks-lay-out = Wanderweg auslegen
parks-lay-out-note = Abschnitte, Wetter und Jahreszeitenkarte für alle vier Jahreszeiten.
parks-party-size = Wie viele spielen mit?
parks-another-trail = Anderer Wanderweg
parks-season-for = Jahreszeit { $season } von 4 · { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
parks-score-game = Partie werten
parks-season-pick = Jahreszeit
