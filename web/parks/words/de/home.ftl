parks-home-credit = Ein Spiel von Keymaster Games
parks-home-trail = Wanderweg auslegen
