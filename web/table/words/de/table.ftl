## The frame

table-title = Tisch { $code }
table-offline = Offline.
table-move-kept = Dein Zug bleibt erhalten und wird gesendet, sobald der Tisch wieder erreichbar ist.
table-reconnecting = Verbinde neu …
table-undo = Zurücknehmen
table-invite = Einladen
table-menu = Menü
table-due = { $name }: { $prompt }
table-entering-for = Eingabe für

## Joining

table-hello-again = Willkommen zurück, { $name }
table-host-is-asked = Der Gastgeber wird gerade gefragt, ob du den Platz bekommst.
table-welcome = Setz dich dazu
table-full = Dieser Tisch ist voll
table-under-way = Diese Partie läuft schon
table-your-name = Dein Name
table-your-name-optional = Dein Name, wenn du magst
table-already-playing = Du spielst schon mit?
table-i-am = Ich bin { $name }
table-join = Mitspielen
table-join-on-phone = Auf diesem Handy spielen
table-join-on-paper = Auf Papier spielen
table-watch = Nur zuschauen
table-claim = Ein Handy meldet sich als { $name }.
table-give-seat = Platz übergeben

## The lobby

table-qr-code = QR-Code für { $address }
table-scan-or-type = Scanne ihn, oder öffne { $address } und gib den Code ein.
table-another-player = Noch jemand an diesem Handy
table-add = Hinzufügen
table-add-on-paper = Hinzufügen, auf Papier
table-badge-paper = Papier
table-badge-this-phone = dieses Handy
table-remove-player = { $name } entfernen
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
