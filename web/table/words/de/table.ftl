## The frame

table-title = Tisch { $code }
table-offline = Offline.
table-move-kept = Dein Zug bleibt erhalten und wird gesendet, sobald der Tisch wieder erreichbar ist.
table-reconnecting = Verbinde neu …
table-scan-again = Dauert das an, prüfe das WLAN und scanne den Code am Laptop neu.
table-not-remembered = Dieser Browser kann nichts speichern. Schließt du den Tab, vergisst er deinen Platz.
table-go-home = Zur Startseite
table-undo = Zurücknehmen
table-invite = Einladen
table-menu = Menü
table-due = { $name }: { $prompt }
table-entering-for = Eingabe für

## Joining

table-welcome = Setz dich dazu
table-full = Dieser Tisch ist voll
table-under-way = Diese Partie läuft schon
table-your-name = Dein Name
table-your-name-optional = Dein Name, wenn du magst
table-already-playing = Du spielst schon mit?
table-i-am = Ich bin { $name }
table-i-am-host = Ich bin Gastgeber
table-also-here = Auch auf diesem Handy?
table-only-hosting = Ich habe keinen Platz
table-seat-declined = Dieses Handy hat den Platz von { $name } nicht bekommen. Ist es deiner, sag es dem Gastgeber und frag noch einmal.
table-host-declined = Dieses Handy hat die Gastgeberrolle nicht bekommen.
table-host-moved = Ein anderes Gerät ist jetzt Gastgeber.
table-understood = Verstanden
table-join = Mitspielen
table-join-on-phone = Auf diesem Handy spielen
table-join-on-paper = Auf Papier spielen
table-watch = Nur zuschauen

## The lobby

table-qr-code = QR-Code für { $address }
table-scan-or-type = Scanne ihn, oder öffne { $address } und gib den Code ein.
table-another-player = Noch jemand an diesem Handy
table-add = Hinzufügen
table-add-on-paper = Hinzufügen, auf Papier
table-badge-paper = Papier
table-badge-this-phone = dieses Handy
table-remove-player = { $name } entfernen
table-remove-question = { $name } entfernen?
table-remove = Entfernen
table-remove-note = Auch die Züge dieser Person werden entfernt. Das lässt sich nicht zurücknehmen.
table-remove-lobby-note = Die Person verliert ihren Platz und kann wieder beitreten.
table-player-count = { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
table-nobody-yet = Noch niemand da
table-waiting-for-others = Warten auf die anderen
table-host-starts = Der Gastgeber startet die Partie
table-start = Starten

## The results

table-scores = { $name } erreicht { $total }
table-wins = { $name } gewinnt
table-share-win = { $names } teilen sich den Sieg
table-no-result = kein Ergebnis
table-play-again = Noch eine Partie
table-step-through = Nachspielen
table-export = Exportieren
table-next-game = Zur nächsten Partie
table-next-waits = Die nächste Partie ist bereit. Mach hier fertig und tippe dann auf „Zur nächsten Partie“.
table-your-place = Deine Platzierung
