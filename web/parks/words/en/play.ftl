parks-host-laying = The host is laying the trail
parks-turn-of = { $name }’s turn
parks-naming-canteens = Naming the Canteens
parks-last-season = Last Season
parks-season-over = Season { $season } is over
parks-new-season = New Season!
parks-legend = Rules
parks-weather = Weather
parks-hike-here = Hike here
parks-hike-here-campfire = Hike here, using the Campfire
parks-hiker-at = { $site ->
        [0] Hiker at Trailhead
       *[other] Hiker at Site { $site }
    }
parks-site-number = Site { $site }
parks-tent = Tent
parks-choice-fill = Fill { $canteen }
parks-choice-free-fill = Free fill { $canteen }
parks-choice-photo = Photo for { $tokens }
parks-choice-copy = { $site } for { $tokens }
parks-choice-pay = Pay { $tokens }
parks-choice-discard = Discard { $tokens }
parks-other-tokens = Other tokens
parks-has-marker = Has the First Hiker Marker
parks-has-camera = Has the Camera
parks-campfire-lit = Campfire lit
parks-campfire-out = Campfire out
parks-players = Players
