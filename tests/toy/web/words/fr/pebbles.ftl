pebbles-set-table = Ouvrir la table
pebbles-beaches = Plages
pebbles-uncombed = Pas encore ratissée
pebbles-record = Record
