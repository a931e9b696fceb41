parks-host-laying = Der Gastgeber legt den Wanderweg aus
parks-turn-of = { $name } ist am Zug
parks-naming-canteens = Feldflaschen werden angegeben
parks-last-season = Letzte Jahreszeit
parks-season-over = Jahreszeit { $season } ist vorbei
parks-new-season = Neue Jahreszeit!
parks-legend = Regeln
parks-weather = Wetter
parks-hike-here = Hierher wandern
parks-hike-here-campfire = Hierher wandern, mit dem Lagerfeuer
parks-hiker-at = { $site ->
        [0] Wanderer am Start
       *[other] Wanderer auf Abschnitt { $site }
    }
parks-site-number = Abschnitt { $site }
parks-tent = Zelt
parks-choice-fill = { $canteen } füllen
parks-choice-free-fill = { $canteen } gratis füllen
parks-choice-photo = Foto für { $tokens }
parks-choice-copy = { $site } für { $tokens }
parks-choice-pay = { $tokens } zahlen
parks-choice-discard = { $tokens } abgeben
parks-other-tokens = Andere Marker
parks-has-marker = Hat den Startspielermarker
parks-has-camera = Hat die Kamera
parks-campfire-lit = Lagerfeuer brennt
parks-campfire-out = Lagerfeuer aus
parks-players = Mitspielende
