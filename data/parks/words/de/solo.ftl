## Flipping Gear for the Rangers

parks-rangers-start = Die Ranger haben den Startspielermarker und beginnen.
parks-ask-flip = Decke eine Ausrüstung für die Ranger auf: Was kostet sie?
parks-ask-stride = Keine Ausrüstung mehr: Wie weit ziehen die Ranger?
parks-flip-cost = Kosten { $cost }
parks-gear-deck-empty = Auch nach dem Neumischen ist keine Ausrüstung mehr übrig. Wähle die Kosten für die Ranger.
parks-gear-deck-remade = Der Nachziehstapel der Ausrüstung wird aus den überdeckten Karten der drei Stapel neu gemischt.

## Their move

parks-which-ranger-either = einen Ranger
parks-which-ranger-front = den vorderen Ranger
parks-which-ranger-back = den hinteren Ranger
parks-which-ranger-last = den letzten Ranger
parks-move-ranger = Ziehe { $ranger } { FORM($origin, "from") } { FORM($to, "to") }.
parks-move-ranger-past = Ziehe { $ranger } { FORM($origin, "from") } { FORM($to, "to") }, an deinem Wanderer vorbei.
parks-flipped-gear = Die Karte { $gear }
parks-flipped-unseen = Die Karte
parks-ranger-why-other-home = { $card } kostet { $cost }, und der andere Ranger ist schon am Ziel.
parks-ranger-why-hiker-ahead = { $card } kostet { $cost }, und dein vorderer Wanderer ist beiden voraus.
parks-ranger-why-none-out-ahead = { $card } kostet { $cost }, und kein Wanderer auf dem Weg ist beiden voraus.
parks-ranger-why-none-ahead = { $card } kostet { $cost }, und keiner deiner Wanderer ist beiden voraus.
parks-ranger-why-event = Das Ereignis hat ihn bewegt, also handelt er nach der letzten Karte, mit Kosten { $cost }.
parks-tracker-grows =
    Lege seinen { FORM($kind, "token") } auf die Rangertafel, das macht { $sun } { $sun ->
        [one] Sonne
       *[other] Sonnen
    } und { $water } Wasser.
parks-tracker-fires = Sein { FORM($kind, "token") } ist der dritte: Lege alle drei zurück und lies die { FORM($kind, "row") } des Ereignisses.

## At the Trail End

parks-slot-park-left = den linken Park
    .on = dem linken Park
    .of = des linken Parks
parks-slot-park-middle = den mittleren Park
    .on = dem mittleren Park
    .of = des mittleren Parks
parks-slot-park-right = den rechten Park
    .on = dem rechten Park
    .of = des rechten Parks
parks-ranger-arrives-again = In dieser Jahreszeit ist schon ein Ranger mit Kosten { $cost } angekommen, also passiert nichts.
parks-ranger-closes-reserving = Wirf { $park } ab und lass sein Feld leer. Das Reservieren am Wegende ist für diese Jahreszeit gesperrt.
parks-ranger-takes-marker = Wirf { $park } ab und lass sein Feld leer. Die Ranger nehmen den Startspielermarker.
parks-ranger-returns-camera = Wirf { $park } ab und lass sein Feld leer. Die Kamera kommt in den Vorrat.
parks-ranger-shuffles-pile = Wirf { $park } ab und lass sein Feld leer. Der Stapel mit Kosten 3 wird wieder in die Ausrüstung gemischt.
parks-ranger-acts-by-last-card = Der Ranger handelt nach der letzten Karte, mit Kosten { $cost }. { $effect }
parks-rangers-follow = Beide Wanderer sind am Ziel, also folgen die Ranger ohne Aktion.
parks-hikers-follow = Beide Ranger sind am Ziel, also folgt { $name } und führt eine Aktion am Wegende aus.

## Events

parks-ask-event = Ereignis: Lies die { FORM($kind, "row") }. Aktiv ist der Ranger, der { FORM($place, "at") } angehalten hat. Gib ein, was die Karte ändert.
parks-carry-on = Weiter
parks-event-moves = Das Ereignis bewegt { $piece } { FORM($origin, "from") } { FORM($to, "to") }.
parks-event-over = Lege die Ereigniskarte unter ihren Stapel und decke die nächste auf.

## The reply in brief: short enough to take in at a glance, or to hear

parks-brief-ranger-either = Ein Ranger
parks-brief-ranger-front = Vorderer Ranger
parks-brief-ranger-back = Hinterer Ranger
parks-brief-ranger-last = Letzter Ranger
parks-brief-to-site = { $ranger } { FORM($site, "to") }.
parks-brief-to-end = { $ranger } zum Wegende.
parks-brief-weather = { $kind } auf die Rangertafel.
parks-brief-third = Dritter { FORM($kind, "token") }: alle drei zurück.
parks-brief-read-event = Ereignis: Lies die { FORM($kind, "row") }.
parks-brief-next-event = Ereignis unter den Stapel. Decke das nächste auf.
parks-brief-nothing = Dort passiert nichts.
parks-brief-discard = Wirf { $park } ab. Nicht auffüllen.
parks-brief-effect-marker = Startspielermarker an die Ranger.
parks-brief-effect-reserving = Dort kein Reservieren mehr in dieser Jahreszeit.
parks-brief-effect-camera = Kamera in den Vorrat.
parks-brief-effect-pile = Mische den 3er-Stapel wieder ein.
parks-brief-rangers-home = Beide Ranger sind am Ziel.
parks-brief-hikers-follow = Deine Wanderer folgen, für eine einzige Aktion.
parks-brief-hikers-home = Deine beiden Wanderer sind am Ziel.
parks-brief-rangers-follow = Die Ranger folgen ohne Aktion.
