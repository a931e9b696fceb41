parks-logbook-solo = Solo
parks-logbook-base-game = Grundspiel

## The solo ratings, and the totals that earn them

parks-rating-legend = Wanderlegende
parks-rating-backpacker = Rucksackprofi
parks-rating-wanderer = Wochenend-Wanderfan
parks-rating-tripper = Tagesgast
parks-rating-band-from = { $least } oder mehr
parks-rating-band-between = { $least } bis { $most }
parks-rating-band-under = unter { $limit }
