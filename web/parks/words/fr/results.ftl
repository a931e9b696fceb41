parks-part-parks = Parcs
parks-part-year = Année
parks-part-marker = Jeton
parks-part-other = Autres
parks-tie-of = { $name } :
parks-no-results = Aucun résultat
parks-rating-band = Le rang pour un total de { $band }
parks-change-year = Changer ma carte Année
parks-park-count = { $count ->
        [one] { $count } parc
       *[other] { $count } parcs
    }
parks-who-has-marker = Qui a le jeton Premier randonneur ?
parks-one-question = Une dernière question
parks-tie-waits = Égalité aux points : comptez les parcs
parks-count-parks-of = Compter les parcs de { $name }
