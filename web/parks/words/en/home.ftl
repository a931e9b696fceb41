parks-home-credit = PARKS is by Keymaster Games.
parks-home-trail = Lay out a trail
parks-home-last-trail = Back to my trail, Season { $season }
parks-home-games = My solo games
