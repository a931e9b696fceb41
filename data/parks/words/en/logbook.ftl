parks-logbook-solo = Solo
parks-logbook-base-game = Base game

## The solo ratings, and the totals that earn them

parks-rating-legend = Legend of the Trail
parks-rating-backpacker = Seasoned Backpacker
parks-rating-wanderer = Weekend Wanderer
parks-rating-tripper = Day Tripper
parks-rating-band-from = { $least } or more
parks-rating-band-between = { $least } to { $most }
parks-rating-band-under = under { $limit }
