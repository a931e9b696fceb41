trek12-logbook-express = Express Ascent
trek12-logbook-express-against-max = Express Ascent against Max
trek12-logbook-expedition = Expedition
trek12-logbook-expedition-against-max = Expedition against Max
trek12-logbook-mountains = { LIST($names, style: "unit") }

## Mountains as files

trek12-mountain-is-no-game = This is a mountain’s file, not a game. Add it among Trek 12’s mountains.
trek12-game-is-no-mountain = This is a game’s export, not a mountain. Import it in the logbook.
trek12-not-a-mountain = This is not a mountain’s file: it has no circles and no summit.
trek12-mountain-damaged = This mountain’s file is damaged, or was changed by hand. Download it again.
trek12-mountain-added = The mountain { $name } was added.
trek12-mountain-here = The mountain { $name } was here already.
trek12-mountain-differs = The mountain { $name } is here in another version, which was kept.
