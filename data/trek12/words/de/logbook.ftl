trek12-logbook-express = Schnellaufstieg
trek12-logbook-express-against-max = Schnellaufstieg gegen Max
trek12-logbook-expedition = Expeditions-Modus
trek12-logbook-expedition-against-max = Expeditions-Modus gegen Max
trek12-logbook-mountains = { $names }
