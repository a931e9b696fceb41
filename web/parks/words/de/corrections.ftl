parks-fix-cards = Karten von { $name }
parks-fix-gear = Ausrüstung von { $name }
parks-fix-stock = Marker und Fotos von { $name }
parks-fix-cards-note = Feldflaschen, Parks und Ausrüstung
parks-fix-year = Vorsatzkarte von { $name }
parks-fix-year-note = Falls die falsche angegeben wurde. Alle sehen die Änderung
parks-fix-piece = Eine Figur versetzen
parks-fix-piece-note = Einen Wanderer oder Ranger
parks-fix-markers = Zug und Anzeiger
parks-fix-markers-note = Lagerfeuer, Startspielermarker, Kamera
parks-fix-markers-solo-note = Lagerfeuer, Startspielermarker, Kamera, Rangertafel
parks-fix-order = Die Reihenfolge der Abschnitte
parks-fix-season = Die Jahreszeitenkarte
parks-fix-trail-end = Das Wegende
parks-fix-trail-end-solo-note = Reservieren und abgeworfene Parks
parks-fix-trail-end-note = Startspielermarker und Rabatt auf Ausrüstung
parks-fix-piles = Die Ausrüstungsstapel
parks-fix-cost = Die wahren Kosten einer Karte
parks-fix-cost-note = Wenn die echte Karte von unserer abweicht
parks-fix-tracking = Weniger mitverfolgen
parks-fix-tracking-note = Für den Rest dieser Partie
parks-fix-other = Etwas anderes
parks-fix-event-title = Was hat das Ereignis geändert?
parks-fix-title = Etwas korrigieren
parks-fix-nothing = Auf diesem Handy gibt es gerade nichts zu korrigieren. Der Gastgeber korrigiert den Wanderweg, und einen Zug kannst du zurücknehmen.
parks-card-corrected = Die Karte { $card } ist für diese Partie korrigiert.
parks-card-kept = Die Karte { $card } ist für diese und spätere Partien korrigiert.
parks-as-printed = Wie aufgedruckt, ohne Rabatt.
parks-card-points = Punkte
parks-keep-for = Gilt für
parks-keep-this-game = Diese Partie
parks-keep-later-games = Auch spätere
parks-keep-needs-owner = Das gilt für diese Partie. Ein Gerät, das den Link des Besitzers geöffnet hat, kann es für spätere speichern.
parks-which-card = Welche Karte ist anders?
parks-card-beyond = Laut App kannst du diese Karte jetzt nicht nehmen. Ist deine Karte anders, korrigiere sie hier.
parks-step-down = Weniger: { $thing }
parks-step-up = Mehr: { $thing }
parks-unseen-card = Eine Karte
parks-remove-card = Entfernen: { $card }
parks-add-to = Hinzufügen: { $list }
parks-filled = Gefüllt
parks-remove-canteen = Feldflasche entfernen: { $effect }
parks-canteens = Feldflaschen
parks-add-canteen = Eine hinzufügen
parks-reserved-parks = Reservierte Parks
parks-gear-held = Ausrüstung
parks-piles-hint = Die oberste Karte jedes Stapels steht zuletzt.
parks-pile-cost = Kosten { $cost }
parks-weather-change = { $weather ->
        [sun] Zu Sonne ändern
        [water] Zu Wasser ändern
       *[none] Wetter entfernen
    }
parks-weather-hint = Jedes Tippen ändert einen Abschnitt: Sonne, Wasser, nichts.
parks-swap-here = Hiermit tauschen
parks-pick-up = Aufnehmen
parks-swap-with = { $site }: womit tauschen?
parks-swap-hint = Tippe auf zwei Abschnitte, um sie zu tauschen.
parks-swap-boxed = Oder mit einem aus der Schachtel
parks-season-on-table = Die Karte auf dem Tisch
parks-the-rangers = Die Ranger
parks-campfire-of = Lagerfeuer von { $name }
parks-fire-lit = Brennt
parks-fire-out = Aus
parks-host-corrects = Der Gastgeber korrigiert Zug, Startspielermarker und Kamera.
parks-whose-turn = Wer ist am Zug
parks-the-supply = Der Vorrat
parks-tracker-row = Rangertafel: { $token }
parks-parks-with-token = Offene Parks mit einem Marker „{ $token }“
parks-slot-park = { $slot ->
        [left] Der linke Park
        [middle] Der mittlere Park
       *[right] Der rechte Park
    }
parks-slot-face-up = Liegt offen
parks-slot-discarded = Abgeworfen
parks-season-marker = Startspielermarker dieser Jahreszeit
parks-marker-open = Noch zu haben
parks-marker-won = Vergeben
parks-reserving = Reservieren
parks-reserving-is-open = Möglich
parks-reserving-is-closed = Gesperrt
parks-discounts-left = Übrige Rabatte auf Ausrüstung
parks-track-trail-note = Züge, Wanderer und Wetter, aber keine Marker oder Karten
parks-track-setup = Nur der Aufbau
parks-track-setup-note = Die App legt nur jede Jahreszeit aus
parks-track-less-hint = Die Wertung beginnt mit dem, was die App jetzt weiß. Nur Zurücknehmen stellt das Mitverfolgen wieder her.
