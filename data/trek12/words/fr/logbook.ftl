trek12-logbook-express = Ascension Express
trek12-logbook-express-against-max = Ascension Express contre Max
trek12-logbook-expedition = Expédition
trek12-logbook-expedition-against-max = Expédition contre Max
trek12-logbook-mountains = { $names }
