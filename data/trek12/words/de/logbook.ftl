trek12-logbook-express = Schnellaufstieg
trek12-logbook-express-against-max = Schnellaufstieg gegen Max
trek12-logbook-expedition = Expeditions-Modus
trek12-logbook-expedition-against-max = Expeditions-Modus gegen Max
trek12-logbook-mountains = { $names }

## Mountains as files

trek12-mountain-is-no-game = Das ist die Datei eines Bergs und keine Partie. Füge sie den Bergen von Trek 12 hinzu.
trek12-game-is-no-mountain = Das ist der Export einer Partie und kein Berg. Importiere ihn im Logbuch.
trek12-not-a-mountain = Das ist nicht die Datei eines Bergs: Sie hat weder Kreise noch einen Gipfel.
trek12-mountain-damaged = Die Datei dieses Bergs ist beschädigt oder wurde von Hand geändert. Lade sie neu herunter.
trek12-mountain-added = Der Berg { $name } wurde hinzugefügt.
trek12-mountain-here = Der Berg { $name } war schon da.
trek12-mountain-differs = Den Berg { $name } gibt es hier in einer anderen Fassung, die erhalten bleibt.
