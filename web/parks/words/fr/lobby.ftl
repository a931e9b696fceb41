parks-is-first = { $name } commence
parks-move-up = Monter { $name }
parks-first-hiker = Commence
parks-clockwise = Dans le sens horaire autour de la table. { $name } commence.
parks-add-phoneless = Ajouter quelqu’un sans téléphone
parks-play-solo = Jouer en solo, contre les rangers
parks-play-alone = Jouer en solo, sans rangers
