trek12-logbook-express = Express Ascent
trek12-logbook-express-against-max = Express Ascent against Max
trek12-logbook-expedition = Expedition
trek12-logbook-expedition-against-max = Expedition against Max
trek12-logbook-mountains = { LIST($names, style: "unit") }
