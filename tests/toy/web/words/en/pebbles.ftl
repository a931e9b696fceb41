pebbles-set-table = Set the table
pebbles-beaches = Beaches
pebbles-uncombed = Not combed yet
pebbles-record = Record
