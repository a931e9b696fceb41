trek12-summit-height = Gipfel { $summit }
trek12-upload-refused = { $file } wurde nicht hinzugefügt. { $reason }
trek12-upload-empty = { $file } wurde nicht hinzugefügt. Die Datei ist leer.
trek12-mountains = Berge
trek12-from-box = Aus der Schachtel
trek12-your-own = Deine eigenen
trek12-your-own-hint = Übertrage einen Bogen aus einem Umschlag oder einer anderen Schachtel oder denk dir einen aus. Dann spiele ihn hier oder drucke ihn.
trek12-upload = Hochladen
trek12-draw-one = Zeichnen
trek12-mountain-size = { $count ->
        [one] { $count } Kreis
       *[other] { $count } Kreise
    } · Gipfel { $summit }
trek12-print = Drucken
trek12-print-note = Ein leerer Bogen, auf A4 oder Letter
trek12-mountain-change = Ändern
trek12-mountain-change-note = Schon eröffnete Partien behalten ihre Kopie
trek12-mountain-copy = Kopie anlegen
trek12-mountain-copy-note = Als Vorlage für einen neuen Berg
trek12-mountain-download = Herunterladen
trek12-mountain-download-note = JSON, zum Aufheben oder Weitergeben
trek12-mountain-play = Spielen
trek12-mountain-delete-ask = { $mountain } löschen?
trek12-mountain-delete-note = Der Berg verschwindet für alle auf diesem Server. Darauf gespielte Partien bleiben im Logbuch.
trek12-mountain-gone = Diesen Berg gibt es nicht. Vielleicht wurde er gelöscht.
trek12-free-place = Freier Platz, Reihe { $row }, Spalte { $column }
trek12-the-mountain = Der Berg
trek12-unnamed = Mein Berg
trek12-copy-name = { $name } (Kopie)
trek12-tool-name-circles = Kreise
trek12-tool-name-danger = Gefahr
trek12-tool-name-touches = Kontakt
trek12-tool-hint-circles = Tippen setzt oder entfernt einen Kreis.
trek12-tool-hint-danger = Tippe auf die Kreise für höchstens 6.
trek12-tool-hint-touches = Tippe auf zwei Kreise: trennen oder verbinden.
trek12-editor-change = Berg ändern
trek12-editor-draw = Berg zeichnen
trek12-circle-count = { $count ->
        [one] { $count } Kreis
       *[other] { $count } Kreise
    }
trek12-editor-summit = Gipfel
trek12-more-room = Mehr Platz
trek12-less-room = Weniger Platz
trek12-editor-other-circle = Tippe jetzt auf den anderen Kreis.
trek12-editor-clear-ask = Neu anfangen?
trek12-editor-clear-note = Was du gezeichnet und nicht gespeichert hast, geht verloren.
trek12-blank-each-more = je weiterer
trek12-blank-dashed = Gestrichelter Kreis: höchstens 6.
trek12-blank-bar = Ein Balken trennt zwei Kreise.
trek12-blank-dots = Durch Punkte verbundene Kreise grenzen aneinander.
trek12-blank-bonus-circles = Kreise der größten Route oder Zone
trek12-blank-bonus = Bonus
trek12-blank-label = Ein leerer Bogen: { $mountain }
trek12-blank-rolls = { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
trek12-blank-climber = Name
trek12-blank-date = Datum
trek12-blank-lines-note = Höchste Zahl, +1 je weiterem Kreis
trek12-blank-zones-note = Die Zahl, +1 je weiterem Kreis
trek12-blank-longest = längste
trek12-blank-largest = größte
trek12-blank-frowns = Schmollgesichter
trek12-blank-frowns-note = Und am Ende einsame Kreise
trek12-blank-unofficial = Ein inoffizieller Bogen für Trek 12, gezeichnet mit Table Companion
trek12-blank-subtitle = Leerer Bogen für A4 oder Letter
trek12-upload-too-large = Sie ist zu groß für einen Berg. Eine Partie wird im Logbuch importiert.
