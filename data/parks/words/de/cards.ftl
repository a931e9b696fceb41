## Tokens

parks-token-name-forest = Wald
    .token = Waldmarker
parks-token-name-mountain = Berg
    .token = Bergmarker
parks-token-name-sun = Sonne
    .stem = Sonnen
    .token = Sonnenmarker
    .row = Sonnenzeile
parks-token-name-water = Wasser
    .token = Wassermarker
    .row = Wasserzeile
parks-token-name-wildlife = Wildtier
    .token = Wildtiermarker
parks-amount-of-forest =
    { $count } { $count ->
        [one] Wald
       *[other] Wälder
    }
parks-amount-of-mountain =
    { $count } { $count ->
        [one] Berg
       *[other] Berge
    }
parks-amount-of-sun =
    { $count } { $count ->
        [one] Sonne
       *[other] Sonnen
    }
parks-amount-of-water = { $count } Wasser
parks-amount-of-wildlife =
    { $count } { $count ->
        [one] Wildtier
       *[other] Wildtiere
    }
parks-no-tokens = 0 Marker

## Seasons

parks-card-name-season-of-flowers = Jahreszeit der Blumen
    .short = Blumen
parks-card-name-season-of-starlight = Jahreszeit der Sterne
    .short = Sterne
parks-card-name-season-of-wind = Jahreszeit des Windes
    .short = Wind
parks-card-name-season-of-growth = Jahreszeit des Wachstums
    .short = Wachstum
parks-card-name-season-of-reefs = Jahreszeit der Riffe
    .short = Riffe
parks-card-name-season-of-stone = Jahreszeit der Steine
    .short = Steine
parks-card-name-season-of-snow = Jahreszeit des Schnees
    .short = Schnee
parks-card-name-season-of-waves = Jahreszeit der Wellen
    .short = Wellen
parks-card-name-season-of-rain = Jahreszeit des Regens
    .short = Regen
parks-card-name-season-of-splendor = Jahreszeit der Pracht
    .short = Pracht
parks-season-short-name = { FORM($season, "short") }

## Gear

parks-card-name-binoculars = Fernglas
    .with = mit dem Fernglas
parks-card-name-trail-map = Wanderkarte
parks-card-name-flashlight = Taschenlampe
parks-card-name-compass = Kompass
parks-card-name-sleeping-bag = Schlafsack
    .with = mit dem Schlafsack
parks-card-name-water-filter = Wasserfilter
    .with = mit dem Wasserfilter
parks-card-name-water-bottle = Wasserflasche
    .with = mit der Wasserflasche
parks-card-name-wide-angle-lens = Weitwinkelobjektiv
parks-card-name-park-pass = Parkpass
parks-card-name-journal = Tagebuch
parks-card-name-sunscreen = Sonnencreme
parks-card-name-rain-gear = Regenkleidung
parks-card-name-tent = Zelt
parks-gear-title = { $gear } ({ $details })

## What the cards do

parks-sentences = { SENTENCES($sentences) }
parks-effect-park-discount = Parks kosten { $tokens } weniger.
parks-effect-gear-discount = Ausrüstung kostet { $tokens } weniger.
parks-effect-on-gain = Einmal pro Zug gibt es zu einem { FORM($kind, "token") } { $bonus } dazu.
parks-effect-on-canteen = Einmal pro Zug gibt es zu einer neuen Feldflasche { $bonus } dazu.
parks-effect-on-parks = Lege { $tokens } auf jeden offenen Park. Wer ihn besucht oder reserviert, erhält den Marker.
parks-effect-stand-in = Bei Parks darfst du { $kind } statt { $symbol } zahlen.
parks-effect-instead = Du darfst { FORM($site, "at") } stattdessen { $tokens } nehmen.
parks-effect-also-free-fill = Du darfst { FORM($site, "at") } auch eine Feldflasche mit Wasser aus dem Vorrat füllen.
parks-effect-also-photo = Du darfst { FORM($site, "at") } auch ein Foto kaufen.
parks-effect-second-visit = Nach einem Parkbesuch darfst du noch einen Park besuchen.
parks-effect-revisit = Statt zu ziehen, lösche dein Lagerfeuer und nutze den Abschnitt eines deiner Wanderer erneut.
parks-effect-instant-draw-canteen = Ziehe beim Kauf eine Feldflasche.
parks-effect-instant-photo = Beim Kauf darfst du auch ein Foto kaufen.

## Canteens

parks-canteen-title = Feldflasche „{ $effect }“
parks-canteen-gain = { $tokens } nehmen
parks-canteen-one-of = { LIST($actions, style: "or") }
parks-canteen-action-swap = ein- oder zweimal 1 Marker gegen 1 tauschen
parks-canteen-action-trade-for-wildlife = 1 Marker für 1 Wildtier zahlen
parks-canteen-action-reserve = einen Park reservieren

## Parks

parks-park-title =
    { $park } ({ $points } { $points ->
        [one] Punkt
       *[other] Punkte
    })
parks-some-park = einen Park
parks-ambiguous-park = „{ $typed }“ kann { LIST($parks, style: "or") } sein. Gib an, welcher Park gemeint ist.
parks-unknown-park = Kein Park heißt „{ $typed }“. Du kannst stattdessen seine Punkte eingeben.
parks-unknown-park-like = Kein Park heißt „{ $typed }“. Meinst du { LIST($parks, style: "or") }?

## Year cards

parks-card-name-year-of-woods = Jahr der Wälder
parks-card-name-year-of-peaks = Jahr der Gipfel
parks-card-name-year-of-sun = Jahr der Sonne
parks-card-name-year-of-surf = Jahr der Brandung
parks-card-name-year-of-leaves = Jahr der Blätter
parks-card-name-year-of-heights = Jahr der Höhen
parks-card-name-year-of-light = Jahr des Lichts
parks-card-name-year-of-tides = Jahr der Gezeiten
parks-card-name-year-of-plenty = Jahr der Fülle
parks-card-name-year-of-travel = Jahr des Reisens
parks-card-name-year-of-ascent = Jahr des Aufstiegs
parks-card-name-year-of-gear = Jahr der Ausrüstung
parks-year-counts-gear = Sonnen in den aufgedruckten Ausrüstungskosten
parks-year-counts-worth = besuchte Parks mit { LIST($points, style: "or") } Punkten
parks-year-counts-showing = besuchte Parks mit dem Symbol { $kind }
parks-year-counts-symbols = { FORM($kind, "stem") }symbole auf besuchten Parks
parks-year-counts-any-symbols = Symbole einer Sorte auf besuchten Parks
parks-year-number-gear =
    { $count } { $count ->
        [one] Sonne
       *[other] Sonnen
    } in den aufgedruckten Ausrüstungskosten
parks-year-number-worth =
    { $count } { $count ->
        [one] besuchten Park
       *[other] besuchte Parks
    } mit { LIST($points, style: "or") } Punkten
parks-year-number-showing =
    { $count } { $count ->
        [one] besuchten Park
       *[other] besuchte Parks
    } mit dem Symbol { $kind }
parks-year-number-symbols =
    { $count } { $count ->
        [one] { FORM($kind, "stem") }symbol
       *[other] { FORM($kind, "stem") }symbole
    } auf besuchten Parks
parks-year-number-any-symbols =
    { $count } { $count ->
        [one] Symbol
       *[other] Symbole
    } einer Sorte auf besuchten Parks
parks-year-needs = mindestens { $count }
parks-year-needs-photos =
    mindestens { $count }, dazu { $photos } { $photos ->
        [one] Foto
       *[other] Fotos
    }
parks-year-tier = { $points } Punkte für { $needs }.
parks-year-text = Zähle { $counted }. { SENTENCES($tiers) }
parks-photo-count =
    { $count } { $count ->
        [one] Foto
       *[other] Fotos
    }
parks-year-pays =
    Das { $year } bringt { $points ->
        [0] nichts
       *[other] { $points } Punkte
    } für { $have }.
parks-year-next-tier = Für { $points } Punkte braucht es { $needs }.

## A card that is unknown, or corrected wrongly

parks-no-such-park = Kein Park hat die Kennung „{ $card }“.
parks-no-such-gear = Keine Ausrüstung hat die Kennung „{ $card }“.
parks-no-such-canteen = Keine Feldflasche hat die Kennung „{ $card }“.
parks-no-such-season = Keine Jahreszeitenkarte hat die Kennung „{ $card }“.
parks-no-such-year = Keine Vorsatzkarte hat die Kennung „{ $card }“.
parks-unknown-park-or-gear = Kein Park und keine Ausrüstung hat die Kennung „{ $card }“.
parks-card-values-missing = Gib die richtigen Kosten der Karte an, ihre Punkte oder beides.
parks-park-needs-symbol = Ein Park kostet mindestens ein Symbol, etwa 2 Wälder.
parks-gear-values = Ausrüstung kostet 1, 2 oder 3 und bringt keine Punkte.
parks-card-not-corrected = Für diese Karte ist keine Korrektur gespeichert.
