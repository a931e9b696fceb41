## The Sites

parks-site-name-forest = Wald
    .the = den Wald
    .to = zum Wald
    .from = vom Wald
    .at = im Wald
parks-site-name-mountain = Berg
    .the = den Berg
    .to = zum Berg
    .from = vom Berg
    .at = am Berg
parks-site-name-valley = Tal
    .the = das Tal
    .to = zum Tal
    .from = vom Tal
    .at = im Tal
parks-site-name-ocean = Ozean
    .the = den Ozean
    .to = zum Ozean
    .from = vom Ozean
    .at = am Ozean
parks-site-name-vista = Aussicht
    .the = die Aussicht
    .to = zur Aussicht
    .from = von der Aussicht
    .at = an der Aussicht
parks-site-name-waterfall = Wasserfall
    .the = den Wasserfall
    .to = zum Wasserfall
    .from = vom Wasserfall
    .at = am Wasserfall
parks-site-name-wildlife = Wildtiere
    .the = die Wildtiere
    .to = zu den Wildtieren
    .from = von den Wildtieren
    .at = bei den Wildtieren
parks-site-name-lodge = Hütte
    .the = die Hütte
    .to = zur Hütte
    .from = von der Hütte
    .at = an der Hütte
parks-site-name-lookout = Ausguck
    .the = den Ausguck
    .to = zum Ausguck
    .from = vom Ausguck
    .at = am Ausguck
parks-site-name-river = Fluss
    .the = den Fluss
    .to = zum Fluss
    .from = vom Fluss
    .at = am Fluss
parks-place-site = { $site } (Abschnitt { $number })
    .to = { FORM($site, "to") } (Abschnitt { $number })
    .from = { FORM($site, "from") } (Abschnitt { $number })
    .at = { FORM($site, "at") } (Abschnitt { $number })
parks-place-trailhead = Start
    .to = zum Start
    .from = vom Start
    .at = am Start
parks-place-trail-end = Wegende
    .to = zum Wegende
    .from = vom Wegende
    .at = am Wegende

## What each Site does. The chore is its form within a turn's summary.

parks-site-gain = { $tokens } nehmen
parks-site-action-vista = Feldflasche ziehen oder Foto kaufen und die Kamera nehmen
parks-site-action-wildlife = 1 beliebigen Marker für 1 Wildtier zahlen
parks-site-action-lodge = 1 Marker gegen 1 tauschen, ein- oder zweimal (nie Wildtiere)
parks-site-action-lookout = Park reservieren, Park besuchen oder Ausrüstung kaufen
parks-site-action-river = 1 Wasser zahlen und einen anderen Abschnitt mit Wanderer kopieren

## Setting up

parks-setup-tokens = Lege die Marker für Wald, Berg, Sonne, Wasser und Wildtiere sowie die Fotos bereit.
parks-setup-parks = Mische die Parks und decke drei auf.
parks-setup-gear =
    Mische die Ausrüstung und decke drei Karten auf. In jeder Jahreszeit { $buyers ->
        [one] kostet der erste Kauf
       *[other] kosten die ersten beiden Käufe
    } am Wegende 1 weniger.
parks-setup-pieces = Gib jeder Person zwei Wanderer, ein brennendes Lagerfeuer und eine Feldflasche.
parks-setup-years = Gib jeder Person eine geheime Vorsatzkarte. In späteren Partien bekommt jede zwei und behält eine.
parks-setup-marker = Wer beginnt, nimmt den Startspielermarker. Wer zuletzt an der Reihe ist, nimmt die Kamera.
parks-setup-trail = Zwischen Start und Wegende kommen { $sites } sowie ein besonderer Streckenabschnitt.
parks-setup-hikers = Stelle alle Wanderer auf den Start.
parks-setup-solo-gear = Mische die Ausrüstung und lass sie verdeckt. Aufgedeckte Karten bilden drei Stapel, nach ihren Kosten.
parks-setup-solo-pieces = Nimm zwei Wanderer, ein brennendes Lagerfeuer, eine Feldflasche und eine Vorsatzkarte.
parks-setup-solo-marker = Nimm den Startspielermarker und die Kamera.
parks-setup-solo-trail = Zwischen Start und Wegende kommen { $sites } sowie ein besonderer Streckenabschnitt. Lege das Wegende mit der Soloseite nach oben.
parks-setup-solo-hikers = Stelle deine Wanderer auf den Start, dazu zwei einer anderen Farbe als Ranger.
parks-setup-solo-tracker = Lege die Rangertafel aus. Mische daneben die Ereigniskarten und decke eine auf.

## Opening a Season

parks-ask-site = Jahreszeit { $season }: Was liegt als Abschnitt { $number }?
parks-lay-site = { $site }: { $action }
parks-site-laid = Abschnitt { $number }: { $site }.
parks-tile-once = Jedes Plättchen liegt nur einmal, und pro Jahreszeit kommt nur ein besonderer Abschnitt dazu.
parks-ask-season-card = Jahreszeit { $number }: Welche Karte hast du aufgedeckt?
parks-season-dealt = Jahreszeit { $number } ist die { $season }. { $effect }
parks-all-seasons-laid = Alle vier Jahreszeiten liegen schon.
parks-season-twice = Keine Jahreszeitenkarte kommt in einer Partie zweimal vor.

## Closing a Season

parks-ask-next-season = Wenn Jahreszeit { $number } vorbei ist
parks-start-season = Jahreszeit { $number } beginnen
parks-score-game = Zur Wertung
parks-may-take-photo = { $name } hat die Kamera und darf für 1 Marker ein Foto machen.
parks-season-over = Jahreszeit { $number } ist vorbei.
parks-closing-photo = Wer die Kamera hat, darf für 1 Marker ein Foto machen.
parks-closing-photo-by = { $name } darf mit der Kamera für 1 Marker ein Foto machen.
parks-closing-score = Decke die Vorsatzkarten auf und zähle die Punkte.
parks-closing-canteens = Leere die Feldflaschen in den Vorrat.
parks-closing-weather = Lege übriges Wetter und alle Marker auf Parks in den Vorrat zurück.
parks-closing-slots = Fülle die leeren Felder der Parks auf. Die Rangertafel behält ihre Marker.
parks-closing-hikers = Stelle die Wanderer zurück auf den Start.
parks-closing-rangers = Stelle die Wanderer und die Ranger zurück auf den Start.
parks-closing-trail = Nimm einen besonderen Abschnitt dazu, lege den Wanderweg neu und decke eine neue Jahreszeit auf.
parks-closing-add-site = Nimm { FORM($sites, "the") } dazu und lege Wanderweg und Wetter wie gezeigt.

## Hiking

parks-ask-hike = Ziehe einen Wanderer
parks-ask-last-hike = Letzter Wanderer: Ziehe zum Wegende
parks-hike = Weg { FORM($origin, "from") } { FORM($to, "to") }
parks-hike-with-campfire = Weg { FORM($origin, "from") } { FORM($to, "to") }, mit dem Lagerfeuer
parks-stay = { $gear }: { FORM($place, "at") } bleiben
parks-hiked = { $name } ist { FORM($to, "to") } gewandert.
parks-hiked-with-campfire = { $name } ist { FORM($to, "to") } gewandert und hat das Lagerfeuer gelöscht.
parks-stayed = { $name } ist { FORM($place, "at") } geblieben und hat das Lagerfeuer gelöscht.
parks-campfire-relit = Das Lagerfeuer von { $name } brennt wieder.

## Why a Hiker cannot go there

parks-no-hiker-of-yours = Du hast keinen Wanderer auf Position { $position }.
parks-no-hiker-on-site = Du hast keinen Wanderer auf einem Abschnitt an Position { $position }.
parks-off-the-trail = Der Wanderweg endet an Position { $end }.
parks-backwards = Wanderer ziehen nur vorwärts.
parks-last-hiker = Der letzte Wanderer auf dem Weg muss zum Wegende ziehen.
parks-site-occupied = Dort steht schon jemand, und dein Lagerfeuer ist aus.
parks-no-tent = Du hast keine Ausrüstung, mit der ein Wanderer stehen bleiben darf.
parks-tent-needs-campfire = Stehenbleiben kostet dein Lagerfeuer, und es ist aus.
parks-river-needs-hiker = Für den Fluss muss ein Wanderer auf einem anderen Abschnitt stehen.
parks-supply-short = Der Vorrat reicht nicht für { $tokens }.
parks-cannot-use-vista = Es gibt keine Feldflaschen mehr, und du kannst kein Foto bezahlen.
parks-cannot-use-wildlife = Du brauchst hier einen Marker zum Zahlen, und im Vorrat muss ein Wildtier sein.
parks-cannot-use-lodge = Zum Tauschen brauchst du hier einen Marker, der kein Wildtier ist.
parks-cannot-use-lookout = Es gibt keinen Park mehr zum Reservieren und nichts, was du bezahlen kannst.
parks-cannot-use-river = Für den Fluss brauchst du 1 Wasser oder Wildtier und einen Abschnitt, dessen Aktion du danach ausführen kannst.
