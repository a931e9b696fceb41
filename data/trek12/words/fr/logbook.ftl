trek12-logbook-express = Ascension Express
trek12-logbook-express-against-max = Ascension Express contre Max
trek12-logbook-expedition = Expédition
trek12-logbook-expedition-against-max = Expédition contre Max
trek12-logbook-mountains = { $names }

## Mountains as files

trek12-mountain-is-no-game = Ceci est le fichier d’une montagne, et non une partie. Ajoutez-le aux montagnes de Trek 12.
trek12-game-is-no-mountain = Ceci est l’export d’une partie, et non une montagne. Importez-le dans le carnet.
trek12-not-a-mountain = Ceci n’est pas le fichier d’une montagne : il n’a ni cases ni sommet.
trek12-mountain-damaged = Le fichier de cette montagne est abîmé, ou a été modifié à la main. Téléchargez-le de nouveau.
trek12-mountain-added = La montagne { $name } a été ajoutée.
trek12-mountain-here = La montagne { $name } était déjà là.
trek12-mountain-differs = La montagne { $name } existe ici dans une autre version, qui a été conservée.
