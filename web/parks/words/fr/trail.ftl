parks-piece-hiker = le randonneur de { $name }
parks-piece-ranger = un ranger
parks-trailhead = Départ
parks-next-tile = Tuile suivante
parks-trail-end = Fin du parcours
parks-tile-named = Lieu { $number }, { $name }
parks-tile-weather = Météo : { $weather }
parks-the-trail = Le parcours
parks-setting-up = Mise en place
parks-season-end = À la fin de la saison
parks-lay-out = Préparer un parcours
parks-lay-out-note = Les lieux, la météo et la carte Saison, pour les quatre saisons.
parks-party-size = Combien êtes-vous ?
parks-another-trail = Un autre parcours
parks-season-for = Saison { $season } sur 4 · { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
parks-score-game = Faire le décompte
parks-season-pick = Saison
parks-take-back = Reprendre la dernière tuile ou carte
