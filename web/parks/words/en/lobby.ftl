parks-is-first = { $name } is the First Hiker
parks-move-up = Move { $name } up
parks-first-hiker = First Hiker
parks-clockwise = Clockwise round the table. { $name } is the First Hiker.
parks-add-phoneless = Add a player with no phone
parks-play-solo = Play solo, against the Rangers
parks-play-alone = Play alone, with no Rangers
