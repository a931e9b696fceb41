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

## The page's form never sends these, so they name the fields for a program.

parks-year-missing = Indiquez la carte Année (`year`) ou son bonus (`year_points`).
parks-year-twice = Indiquez la carte Année (`year`) ou son bonus (`year_points`), pas les deux.
parks-year-points = Le bonus d’une carte Année (`year_points`) vaut { LIST($bonuses, style: "or") }.
parks-count-without-year = `year_count` doit accompagner sa carte Année (`year`).
parks-gear-cost-missing = L’{ $year } demande le nombre de { $counted } : indiquez `gear_cost`.
parks-year-count-missing = L’{ $year } demande le nombre de { $counted } : indiquez `year_count`, ou chaque parc par son nom ou avec son `cost`.
