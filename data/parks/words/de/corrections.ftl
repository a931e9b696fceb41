## Who may correct what, and when

parks-host-corrects = Das kann nur der Gastgeber korrigieren.
parks-not-your-seat = Das kann nur die Person auf diesem Platz oder der Gastgeber korrigieren.
parks-nothing-to-correct = Vor Beginn der Partie gibt es nichts zu korrigieren.
parks-no-tally = Im Moment gibt es keine Wertung zu korrigieren.
parks-undo-end-first = Die Partie ist vorbei. Nimm zuerst ihr Ende zurück.
parks-only-in-season = Das lässt sich nur während einer Jahreszeit korrigieren.
parks-already-tallied = Das ändert keine Wertung, die schon da ist. Korrigiere die Wertung selbst.
parks-needs-trail = Das verfolgt die App hier nicht: Dazu braucht es eine Partie mit Wanderweg.
parks-needs-hikers = Das verfolgt die App hier nicht: Dazu muss sie den Wanderweg oder alles verfolgen.
parks-needs-rangers = Das verfolgt die App hier nicht: Dazu muss sie in einer Solopartie die Ranger führen.
parks-needs-gear = Das verfolgt die App hier nicht: Dazu muss sie alles verfolgen oder solo die Ausrüstung mischen.
parks-needs-full = Das verfolgt die App hier nicht: Dazu muss sie alles verfolgen.
parks-not-held = { $name } hat das nicht mehr. Prüfe, was jetzt da ist.
parks-too-many-tokens = Dafür braucht es { $excess } { FORM($kind, "token") } mehr als die { $box } in der Schachtel.
parks-too-many-cards = Damit gäbe es { $card } { $count }-mal, in der Schachtel aber nur { $box }-mal.

## What a player holds

parks-corrected-tokens = Korrigiert: { $name } hat { $tokens }.
parks-corrected-no-tokens = Korrigiert: { $name } hat keine Marker.
parks-corrected-photos =
    Korrigiert: { $name } hat { $count } { $count ->
        [one] Foto
       *[other] Fotos
    }.
parks-corrected-canteens =
    Korrigiert: { $name } hat { $count } { $count ->
        [one] Feldflasche
       *[other] Feldflaschen
    }, davon { $filled } gefüllt.
parks-corrected-visited = Korrigiert: { $name } hat { $parks } besucht.
parks-corrected-none-visited = Korrigiert: { $name } hat keinen Park besucht.
parks-corrected-reserved = Korrigiert: { $name } hat { $parks } reserviert.
parks-corrected-none-reserved = Korrigiert: { $name } hat keinen Park reserviert.
parks-corrected-gear = Korrigiert: { $name } hat als Ausrüstung { $gear }.
parks-corrected-no-gear = Korrigiert: { $name } hat keine Ausrüstung.
parks-corrected-year = Korrigiert: { $name } hat die Vorsatzkarte { $year }.
parks-corrected-cost = Korrigiert: { $card } kostet { $tokens }.
parks-corrected-campfire-lit = Korrigiert: Das Lagerfeuer von { $name } brennt.
parks-corrected-campfire-out = Korrigiert: Das Lagerfeuer von { $name } ist aus.

## The pieces on the trail

parks-hiker-of = den Wanderer von { $name }
parks-corrected-position = Korrigiert: { $piece } { FORM($origin, "from") } { FORM($to, "to") } versetzt.
parks-no-hiker-there = Auf Position { $position } steht kein solcher Wanderer.
parks-no-ranger-there = Auf Position { $position } steht kein Ranger.
parks-no-rangers = Nenne einen Platz: Ranger gibt es nur im Solospiel.
parks-corrected-marker = Korrigiert: { $name } hat den Startspielermarker.
parks-corrected-marker-rangers = Korrigiert: Die Ranger haben den Startspielermarker.
parks-corrected-camera = Korrigiert: { $name } hat die Kamera.
parks-corrected-camera-supply = Korrigiert: Die Kamera ist im Vorrat.
parks-corrected-turn = Korrigiert: { $name } ist am Zug.
parks-corrected-turn-rangers = Korrigiert: Die Ranger sind am Zug.
parks-hikers-home = Beide Wanderer von { $name } sind am Wegende.
parks-corrected-tracker =
    Korrigiert: Die Rangertafel zeigt { $sun } { $sun ->
        [one] Sonne
       *[other] Sonnen
    } und { $water } Wasser.

## The trail and the cards beside it

parks-corrected-weather = Korrigiert: Ein { FORM($kind, "token") } liegt { FORM($place, "at") }.
parks-corrected-no-weather = Korrigiert: Es liegt kein Wetter { FORM($place, "at") }.
parks-weather-off-trail = Wetter liegt auf den Abschnitten 1 bis { $last }.
parks-corrected-season = Korrigiert: Es ist die { $season }.
parks-corrected-trail = Korrigiert: Der Wanderweg ist { $sites }.
parks-wrong-sites =
    Zu diesem Wanderweg gehören { $sites } sowie { $advanced } { $advanced ->
        [one] besonderer Abschnitt
       *[other] besondere Abschnitte
    }.
parks-corrected-pile =
    Korrigiert: Der Ausrüstungsstapel mit Kosten { $cost } hat { $count } { $count ->
        [one] Karte
       *[other] Karten
    }.
parks-pile-needs-names = Die App verwaltet die Ausrüstung, also muss jede Karte eines Stapels benannt sein.
parks-wrong-pile = { $gear } gehört auf den Stapel mit Kosten { $cost }.
parks-corrected-park-tokens =
    Korrigiert: Auf den offenen Parks { $count ->
        [one] liegt
       *[other] liegen
    } { $count } Marker.
parks-too-many-park-tokens =
    Auf den offenen Parks { $count ->
        [one] kann
       *[other] können
    } höchstens { $count } Marker liegen.

## The Trail End

parks-corrected-trail-end = Am Wegende korrigiert: { $facts }.
parks-fact-marker-won = Der Startspielermarker ist schon vergeben
parks-fact-marker-open = Der Startspielermarker ist noch zu haben
parks-fact-reserving-closed = das Reservieren ist gesperrt
parks-fact-reserving-open = das Reservieren ist erlaubt
parks-fact-slot-empty = das Feld { FORM($park, "of") } ist leer
parks-fact-no-slot-empty = kein Feld ist leer
parks-fact-discounts =
    der Rabatt auf Ausrüstung gilt noch für { $count } { $count ->
        [one] Kauf
       *[other] Käufe
    }
parks-too-many-discounts =
    An diesem Tisch gibt es pro Jahreszeit { $count } { $count ->
        [one] Rabatt
       *[other] Rabatte
    } auf Ausrüstung.
parks-only-rangers-close = Nur die Ranger sperren das Reservieren oder lassen das Feld eines Parks leer.

## Tracking less

parks-tracking-only-drops = Die App kann nur auf weniger umstellen: von allem auf den Wanderweg oder auf den Aufbau.
parks-tracks-only-trail = Ab jetzt verfolgt die App nur noch den Wanderweg.
parks-tracks-only-setup = Ab jetzt verfolgt die App nur noch den Aufbau.
