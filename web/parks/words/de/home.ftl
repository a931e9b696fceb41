parks-home-credit = PARKS ist ein Spiel von Keymaster Games.
parks-home-trail = Wanderweg auslegen
