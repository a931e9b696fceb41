parks-part-parks = Parcs
parks-parks-visited = { $count ->
        [one] { $count } visité
       *[other] { $count } visités
    }
parks-part-year = Année
parks-part-marker = Jeton
parks-part-other = Autres
parks-correct-tally = Corriger le décompte de { $name }
parks-tie-of = { $name } :
parks-no-results = Aucun résultat
parks-rating-band = Le rang pour un total de { $band }
parks-change-year = Changer ma carte Année
parks-park-count = { $count ->
        [one] { $count } parc
       *[other] { $count } parcs
    }
