parks-home-credit = PARKS ist ein Spiel von Keymaster Games.
parks-home-trail = Wanderweg auslegen
parks-home-last-trail = Mein Wanderweg, Jahreszeit { $season }
parks-home-games = Meine Solopartien
