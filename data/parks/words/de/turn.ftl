## A move that is not listed

parks-nothing-to-decide = Du hast gerade nichts zu entscheiden.
parks-not-a-choice = Das steht bei „{ $prompt }“ nicht zur Wahl.
parks-not-with-those-tokens = Mit diesen Markern geht das nicht. Eine Möglichkeit: { $way }.

## The actions of Sites

parks-ask-take = { $site }: Was nimmst du?
parks-take = { $tokens } nehmen
parks-take-with-gear = { $tokens } nehmen ({ $gear })
parks-took = { $name } hat { $tokens } genommen.
parks-took-with-gear = { $name } hat { FORM($gear, "with") } { $tokens } genommen.
parks-season-adds = Die { $season } gibt { $tokens } dazu.
parks-ask-vista-both = Aussicht: Tippe auf die gezogene Feldflasche oder mach ein Foto
parks-ask-vista-canteen = Aussicht: Tippe auf die gezogene Feldflasche
parks-ask-vista-photo = Aussicht: Mach ein Foto
parks-ask-trade = Welchen Marker zahlst du für 1 Wildtier?
parks-trade = { $give } für 1 Wildtier zahlen
parks-ask-swap = Hütte: Tausche 1 Marker gegen 1
parks-swap = { $give } gegen { $take } tauschen
parks-swapped = { $name } hat { $give } gegen { $take } getauscht.
parks-ask-second-swap = Noch einmal tauschen?
parks-ask-needed-swap = Tausche noch einmal, um zahlen zu können
parks-no-second-swap = Kein zweiter Tausch
parks-swapped-once = { $name } hat nur einmal getauscht.
parks-ask-lookout = Ausguck: Wähle eine Aktion
parks-ask-copy = Fluss: Welchen Abschnitt kopierst du?
parks-copy = { $site } kopieren
parks-copy-for = { $site } für { $tokens } kopieren
parks-copied = { $name } hat { FORM($site, "the") } kopiert.
parks-copied-for = { $name } hat { FORM($site, "the") } für { $tokens } kopiert.
parks-cannot-copy = Der Fluss kopiert einen Abschnitt mit Wanderer, dessen Aktion du ausführen kannst.

## Photos

parks-ask-photo = Ein Foto?
parks-ask-season-photo = Die Jahreszeit ist vorbei: ein Foto für 1 Marker?
parks-ask-gear-photo = Ein Foto mit deiner neuen Ausrüstung?
parks-photo-and-camera = Foto, und die Kamera nehmen
parks-photo-for = Foto für { $tokens }
parks-no-photo = Kein Foto
parks-took-photo = { $name } hat ein Foto gemacht.
parks-took-photo-and-camera = { $name } hat ein Foto gemacht und die Kamera genommen.
parks-paid-photo = { $name } hat für { $tokens } ein Foto gemacht.
parks-paid-photo-and-camera = { $name } hat für { $tokens } ein Foto gemacht und die Kamera genommen.
parks-took-no-photo = { $name } hat kein Foto gemacht.

## Canteens

parks-ask-canteen-dealt = Welche Feldflasche hast du bekommen?
parks-ask-canteen-drawn = Welche Feldflasche hast du gezogen?
parks-ask-canteen-use = Nutze deine Feldflasche
parks-draw-canteen = Feldflasche: { $effect }
parks-draw-some-canteen = Feldflasche ziehen
parks-drew-canteen = { $name } hat eine Feldflasche gezogen: { $effect }.
parks-drew-some-canteen = { $name } hat eine Feldflasche gezogen.
parks-fill = Feldflasche füllen: { $effect }
parks-free-fill = { $gear }, gratis: { $effect }
parks-filled = { $name } hat eine Feldflasche gefüllt: { $effect }.
parks-filled-with-gear = { $name } hat { FORM($gear, "with") } eine Feldflasche gefüllt: { $effect }.
parks-cannot-fill = Nur Wasser aus diesem Zug füllt eine leere Feldflasche, und du musst danach noch zahlen können.

## The Trail End

parks-ask-trail-end = Wegende: Wähle eine Aktion
parks-pass = Passen
parks-passed = { $name } konnte keine Aktion ausführen.
parks-must-act = Du darfst nur passen, wenn keine der drei Aktionen möglich ist.

## Visiting a Park

parks-visit = { $park } besuchen
parks-visit-using-token = { $park } besuchen, mit dem { FORM($kind, "token") } darauf
parks-visit-some-park = Park besuchen
parks-chose-park = { $name } will { $park } besuchen.
parks-visited = { $name } hat { $park } besucht.
parks-visited-for = { $name } hat { $park } für { $tokens } besucht.
parks-visited-some-park = { $name } hat einen Park besucht.
parks-ask-second-visit = Noch einen Park besuchen?
parks-no-second-visit = Kein weiterer Park
parks-visited-no-second = { $name } hat keinen zweiten Park besucht.
parks-reserved-this-turn = { $park } kannst du ab deinem nächsten Zug besuchen.
parks-park-taken = { $park } ist schon vergeben.
parks-cannot-pay-park = Du kannst { $tokens } für { $park } nicht zahlen.

## Reserving a Park

parks-reserve = { $park } reservieren
parks-reserve-some-park = Park reservieren
parks-reserve-some-park-and-marker = Park reservieren und den Startspielermarker nehmen
parks-reserved = { $name } hat { $park } reserviert.
parks-reserved-and-marker = { $name } hat { $park } reserviert und den Startspielermarker genommen.
parks-reserving-closed = Die Ranger haben das Reservieren am Wegende für diese Jahreszeit gesperrt.

## The Season's token on a Park

parks-ask-park-token = Liegt ein { FORM($kind, "token") } auf { FORM($park, "on") }?
parks-park-token-yes = Ja, ein { FORM($kind, "token") }
parks-park-token-no = Kein Marker
parks-took-park-token = { $name } hat den { FORM($kind, "token") } von { FORM($park, "on") } genommen.
parks-park-token-returned = Der { FORM($kind, "token") } auf { FORM($park, "on") } kommt in den Vorrat zurück.
parks-park-had-no-token = Auf { FORM($park, "on") } lag kein Marker.

## Buying Gear

parks-buy = { $gear } für { $tokens } kaufen
parks-buy-some-gear = Ausrüstung kaufen
parks-buy-some-gear-cheaper = Ausrüstung kaufen, 1 Sonne günstiger
parks-chose-gear = { $name } will die Karte { $gear } kaufen.
parks-bought = { $name } hat die Karte { $gear } gekauft.
parks-bought-for = { $name } hat die Karte { $gear } für { $tokens } gekauft.
parks-bought-some-gear = { $name } hat Ausrüstung gekauft.
parks-bought-some-gear-cheaper = { $name } hat Ausrüstung gekauft, 1 Sonne günstiger.
parks-cannot-pay-gear = Du kannst die Karte { $gear } nicht bezahlen.
parks-gear-not-on-top = Die Karte { $gear } liegt auf keinem Stapel oben.
parks-gear-owned = Die Karte { $gear } gehört schon jemandem.

## Paying

parks-ask-pay = { $card } kostet dich { $tokens }
parks-pay = { $tokens } zahlen

## Closing a turn

parks-ask-close = Noch etwas?
parks-done = Fertig
parks-ended-turn = { $name } hat den Zug beendet.
parks-ask-discard = Du darfst { $limit } Marker behalten: Gib { $count } ab
parks-token-limit = Du darfst { $limit } Marker behalten: Gib { $count } von deinen eigenen ab.
parks-discard = { $tokens } abgeben
parks-discarded = { $name } hat { $tokens } abgegeben.

## A turn's summary: a list of things to do to the cardboard

parks-chores = { $name }: { SENTENCES($chores, between: "; ") }.
parks-chore-none = keine Marker zu nehmen oder zurückzulegen
parks-chore-light = Lagerfeuer anzünden
parks-chore-put-out = Lagerfeuer löschen
parks-chore-pick-up = { $tokens } aufsammeln
parks-chore-take = { $things } nehmen
parks-chore-return = { $tokens } zurücklegen
parks-chore-pour =
    { $count } Wasser auf { $count ->
        [one] eine Feldflasche
       *[other] Feldflaschen
    } legen
parks-chore-trail-end = eine Aktion am Wegende ausführen
parks-chore-site = { $action }
parks-chore-bonus = die { $season } gibt { $tokens } dazu
parks-piece-photo = ein Foto
parks-piece-camera = die Kamera
parks-piece-marker = den Startspielermarker
parks-piece-gear = die Karte { $gear }
parks-piece-reserved = { $park } (reserviert)
