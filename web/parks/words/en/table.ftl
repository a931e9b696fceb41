parks-token-name-forest = forest
parks-token-name-mountain = mountain
parks-token-name-sun = sun
parks-token-name-water = water
parks-token-name-wildlife = wildlife
parks-token-count-forest = { $count } forest
parks-token-count-mountain = { $count } mountain
parks-token-count-sun = { $count } sun
parks-token-count-water = { $count } water
parks-token-count-wildlife = { $count } wildlife
parks-no-tokens = nothing
parks-season-of = Season { $season } of 4
parks-scores = Scores
parks-finish-reveals = Everyone will see the Year cards that have been entered, even if you then undo.
parks-last-season-over = The last Season is over.
parks-point-count = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
parks-photos = Photos
parks-marker = First Hiker Marker
parks-counting-up = Counting up
parks-tally-of = { $name }’s tally
parks-visited-parks = Visited Parks
parks-or = or
parks-camera = Camera
parks-change-colour = Change { $name }’s colour
