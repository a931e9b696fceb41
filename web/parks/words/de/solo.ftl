parks-lift-hiker = Den Wanderer von { $name } aufnehmen
parks-lift-ranger = Einen Ranger aufnehmen
parks-put-here = Hier absetzen
parks-leave-here = Hier stehen lassen
parks-tap-destination = Tippe jetzt auf das Ziel.
parks-tap-piece = Tippe auf eine Figur, um sie zu versetzen.
parks-tracker-holds = Rangertafel: { $tokens }
parks-tracker = Rangertafel
parks-rangers-have-marker = Ranger haben den Startspielermarker
parks-camera-in-supply = Kamera im Vorrat
parks-reserving-closed = Reservieren ist gesperrt
parks-slot-empty = { $slot ->
        [left] Kein Park links
        [middle] Kein Park in der Mitte
       *[right] Kein Park rechts
    }
parks-pile-size = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
parks-pile-bare = Stapel leer
parks-gear-piles = Ausrüstungsstapel
parks-event-read = { $row ->
        [sun] Ereignis: Lies die Zeile { $token } Sonne
       *[water] Ereignis: Lies die Zeile { $token } Wasser
    }
parks-active-ranger = Aktiver Ranger: der auf Abschnitt { $site } angekommene
parks-other-changes = Weitere Änderungen
parks-why = Warum?
parks-rangers-open = Die Ranger haben den Marker und beginnen.
parks-step-last = Jahreszeit { $season } endet
parks-step-clear = Aufräumen
parks-step-trail = Jahreszeit { $season } auslegen
parks-step-of = Schritt { $step } von { $count }
parks-step-before = Einen Schritt zurück
parks-step-done = Weiter
