parks-logbook-tracking-score = Scores seuls
parks-logbook-tracking-setup = Mise en place et scores
parks-logbook-tracking-trail = Parcours suivi
parks-logbook-tracking-full = Suivi complet
parks-logbook-ratings = PARKS en solo
parks-logbook-no-hike = Aucune randonnée en solo n’est encore terminée
parks-logbook-hikes = { $count ->
        [one] { $count } randonnée
       *[other] { $count } randonnées
    }
