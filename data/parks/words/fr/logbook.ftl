parks-logbook-solo = Solo
parks-logbook-base-game = Jeu de base

## The solo ratings, and the totals that earn them

parks-rating-legend = Légende des sentiers
parks-rating-backpacker = As du sac à dos
parks-rating-wanderer = Adepte du week-end
parks-rating-tripper = Touriste d’un jour
parks-rating-band-from = { $least } ou plus
parks-rating-band-between = { $least } à { $most }
parks-rating-band-under = moins de { $limit }
