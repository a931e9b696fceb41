parks-piece-hiker = { $name }’s Hiker
parks-piece-ranger = a Ranger
parks-trailhead = Trailhead
parks-next-tile = Next tile
parks-trail-end = Trail End
parks-tile-named = Site { $number }, { $name }
parks-tile-weather = Weather: { $weather }
parks-the-trail = The trail
parks-setting-up = Setting up
parks-season-end = At the Season’s end
parks-lay-out = Lay out a trail
parks-lay-out-note = The Sites, the weather and the Season card, for all four Seasons.
parks-party-size = How many players?
parks-another-trail = Another trail
parks-season-for = Season { $season } of 4 · { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
parks-score-game = Score the game
parks-season-pick = Season
parks-take-back = Take back the last tile or card
