## Year cards and tallies

parks-ask-year = Quelle est votre carte Année ?
parks-year-named = { $name } a indiqué sa carte Année.
parks-year-renamed = { $name } a indiqué une autre carte Année.
parks-ask-tally = Comptez vos points
parks-enter-tally = La randonnée est finie : saisissez votre décompte.
parks-tally-in = { $name } a saisi son décompte.
parks-tally-corrected = Le décompte est corrigé pour { $name }.
parks-unnamed-player = Joueur { $number }

## Results

parks-tie-shared = À égalité avec { $names } aux points et aux parcs visités : la place est partagée.
parks-tie-broken =
    À égalité avec { $names } aux points ; les parcs visités départagent : { $count } { $count ->
        [one] parc
       *[other] parcs
    } contre { $theirs }.
parks-year-clash = { $names } ont indiqué la même carte Année, alors que la boîte n’en contient qu’une.

## A tally that cannot be right

parks-tally-refused = { $name } : { $cause }
parks-two-markers = Une seule personne a le jeton Premier randonneur, pas { $names } à la fois.
parks-park-twice = Le parc { $park } est saisi deux fois, par { $names }.
parks-year-count-differs = Le total saisi pour la carte Année est { $given }, mais le reste indique { $found }.
parks-year-count-too-high =
    Le total saisi pour la carte Année est { $given }, pour seulement { $parks } { $parks ->
        [one] parc visité
       *[other] parcs visités
    }.
parks-year-missing = Indiquez la carte Année, ou le bonus qu’elle a rapporté.
parks-year-twice = Indiquez la carte Année ou son bonus, pas les deux.
parks-year-points = Le bonus d’une carte Année vaut { LIST($bonuses, style: "or") }.
parks-count-without-year = Précisez à quelle carte Année correspond ce nombre.
parks-gear-cost-missing = L’{ $year } demande le nombre de { $counted } : additionnez les coûts imprimés.
parks-year-count-missing = L’{ $year } demande le nombre de { $counted } : indiquez-le, ou nommez chaque parc.
parks-year-count-beyond = Le total saisi pour la carte Année est { $given }, mais ces parcs ne peuvent donner que de { $least } à { $most }.
parks-subtotal-twice = Indiquez les parcs un par un ou par leur sous-total, pas les deux.
parks-subtotal-with-year = Avec un sous-total pour les parcs, indiquez le bonus de la carte Année en points.
parks-count-without-subtotal = Le nombre de parcs ne s’indique qu’avec leur sous-total.
parks-count-off-subtotal =
    Un sous-total de { $points } est impossible avec { $count } { $count ->
        [one] parc
       *[other] parcs
    }.

## The marker, and a tie that waits for a count

parks-marker-ends-with = { $name } a le jeton Premier randonneur.
parks-marker-with-nobody = Personne n’a le jeton Premier randonneur.
parks-marker-at-the-end = Cette question se pose une fois la randonnée finie.
parks-tie-open = À égalité avec { $names } aux points. Les parcs visités départagent, et leur nombre manque pour { $uncounted }.
