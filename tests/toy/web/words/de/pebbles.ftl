pebbles-set-table = Tisch eröffnen
pebbles-beaches = Strände
pebbles-uncombed = Noch nicht abgesucht
pebbles-record = Rekord
