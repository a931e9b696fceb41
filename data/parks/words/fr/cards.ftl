## Tokens

parks-token-name-forest = forêt
parks-token-name-mountain = montagne
parks-token-name-sun = soleil
parks-token-name-water = pluie
parks-token-name-wildlife = animal
parks-amount-of-forest =
    { $count } { $count ->
        [one] forêt
       *[other] forêts
    }
parks-amount-of-mountain =
    { $count } { $count ->
        [one] montagne
       *[other] montagnes
    }
parks-amount-of-sun =
    { $count } { $count ->
        [one] soleil
       *[other] soleils
    }
parks-amount-of-water =
    { $count } { $count ->
        [one] pluie
       *[other] pluies
    }
parks-amount-of-wildlife =
    { $count } { $count ->
        [one] animal
       *[other] animaux
    }
parks-no-tokens = 0 jeton

## Seasons

parks-card-name-season-of-flowers = Saison des fleurs
    .short = Fleurs
parks-card-name-season-of-starlight = Saison des étoiles
    .short = Étoiles
parks-card-name-season-of-wind = Saison du vent
    .short = Vent
parks-card-name-season-of-growth = Saison des pousses
    .short = Pousses
parks-card-name-season-of-reefs = Saison des récifs
    .short = Récifs
parks-card-name-season-of-stone = Saison de la pierre
    .short = Pierre
parks-card-name-season-of-snow = Saison de la neige
    .short = Neige
parks-card-name-season-of-waves = Saison des vagues
    .short = Vagues
parks-card-name-season-of-rain = Saison des pluies
    .short = Pluies
parks-card-name-season-of-splendor = Saison de la splendeur
    .short = Splendeur
parks-season-short-name = { FORM($season, "short") }

## Gear

parks-card-name-binoculars = Jumelles
    .with = avec les jumelles
parks-card-name-trail-map = Plan des sentiers
parks-card-name-flashlight = Lampe torche
parks-card-name-compass = Boussole
parks-card-name-sleeping-bag = Sac de couchage
    .with = avec le sac de couchage
parks-card-name-water-filter = Filtre à eau
    .with = avec le filtre à eau
parks-card-name-water-bottle = Bouteille d’eau
    .with = avec la bouteille d’eau
parks-card-name-wide-angle-lens = Grand-angle
parks-card-name-park-pass = Pass des parcs
parks-card-name-journal = Journal
parks-card-name-sunscreen = Crème solaire
parks-card-name-rain-gear = Tenue de pluie
parks-card-name-tent = Tente
parks-gear-title = { $gear } ({ $details })

## What the cards do

parks-sentences = { SENTENCES($sentences) }
parks-effect-park-discount = Les parcs coûtent { $tokens } de moins.
parks-effect-gear-discount = L’équipement coûte { $tokens } de moins.
parks-effect-on-gain = Une fois par tour, gagner un jeton { $kind } rapporte aussi { $bonus }.
parks-effect-on-canteen = Une fois par tour, gagner une gourde rapporte aussi { $bonus }.
parks-effect-on-parks = Posez { $tokens } sur chaque parc visible, pour qui le visite ou le réserve.
parks-effect-stand-in = Pour les parcs, un jeton { $kind } peut remplacer un jeton { $symbol }.
parks-effect-instead = Vous pouvez prendre { $tokens } { FORM($site, "to") }, au lieu du gain habituel.
parks-effect-also-free-fill = Vous pouvez aussi, { FORM($site, "to") }, remplir une gourde avec une pluie de la réserve.
parks-effect-also-photo = Vous pouvez aussi, { FORM($site, "to") }, payer une photo.
parks-effect-second-visit = Après avoir visité un parc, vous pouvez en visiter un autre.
parks-effect-revisit = Au lieu d’avancer, éteignez votre feu de camp pour réutiliser le lieu d’un de vos randonneurs.
parks-effect-instant-draw-canteen = À l’achat, piochez une gourde.
parks-effect-instant-photo = À l’achat, vous pouvez payer une photo.

## Canteens

parks-canteen-title = Gourde « { $effect } »
parks-canteen-gain = gagner { $tokens }
parks-canteen-one-of = { LIST($actions, style: "or") }
parks-canteen-action-swap = échanger 1 jeton contre 1, une ou deux fois
parks-canteen-action-trade-for-wildlife = payer 1 jeton pour 1 animal
parks-canteen-action-reserve = réserver un parc

## Parks

parks-park-title =
    { $park } ({ $points } { $points ->
        [one] point
       *[other] points
    })
parks-some-park = un parc
parks-ambiguous-park = « { $typed } » peut désigner { LIST($parks, style: "or") }. Précisez lequel.
parks-unknown-park = Aucun parc ne s’appelle « { $typed } ». Vous pouvez le saisir par ses points.
parks-unknown-park-like = Aucun parc ne s’appelle « { $typed } ». Vouliez-vous dire { LIST($parks, style: "or") } ?

## Year cards

parks-card-name-year-of-woods = Année des bois
parks-card-name-year-of-peaks = Année des sommets
parks-card-name-year-of-sun = Année du soleil
parks-card-name-year-of-surf = Année du ressac
parks-card-name-year-of-leaves = Année des feuilles
parks-card-name-year-of-heights = Année des hauteurs
parks-card-name-year-of-light = Année de la lumière
parks-card-name-year-of-tides = Année des marées
parks-card-name-year-of-plenty = Année de l’abondance
parks-card-name-year-of-travel = Année du voyage
parks-card-name-year-of-ascent = Année de l’ascension
parks-card-name-year-of-gear = Année de l’équipement
parks-year-counts-gear = soleils dans le coût imprimé des équipements
parks-year-counts-worth = parcs visités valant { LIST($points, style: "or") } points
parks-year-counts-showing = parcs visités portant le symbole { $kind }
parks-year-counts-symbols = symboles { $kind } sur les parcs visités
parks-year-counts-any-symbols = symboles d’un même type sur les parcs visités
parks-year-number-gear =
    { $count } { $count ->
        [one] soleil
       *[other] soleils
    } dans le coût imprimé des équipements
parks-year-number-worth =
    { $count } { $count ->
        [one] parc visité
       *[other] parcs visités
    } valant { LIST($points, style: "or") } points
parks-year-number-showing =
    { $count } { $count ->
        [one] parc visité
       *[other] parcs visités
    } portant le symbole { $kind }
parks-year-number-symbols =
    { $count } { $count ->
        [one] symbole
       *[other] symboles
    } { $kind } sur les parcs visités
parks-year-number-any-symbols =
    { $count } { $count ->
        [one] symbole
       *[other] symboles
    } d’un même type sur les parcs visités
parks-year-needs = { $count } ou plus
parks-year-needs-photos =
    { $count } ou plus, avec { $photos } { $photos ->
        [one] photo
       *[other] photos
    }
parks-year-tier = { $needs } : { $points } points.
parks-year-text = Comptez les { $counted }. { SENTENCES($tiers) }
parks-photo-count =
    { $count } { $count ->
        [one] photo
       *[other] photos
    }
parks-year-pays =
    L’{ $year } { $points ->
        [0] ne rapporte rien
       *[other] rapporte { $points } points
    } pour { $have }.
parks-year-next-tier = Pour { $points } points, il en faut { $needs }.

## A card that is unknown, or corrected wrongly

parks-no-such-park = Aucun parc n’a l’identifiant « { $card } ».
parks-no-such-gear = Aucun équipement n’a l’identifiant « { $card } ».
parks-no-such-canteen = Aucune gourde n’a l’identifiant « { $card } ».
parks-no-such-season = Aucune carte Saison n’a l’identifiant « { $card } ».
parks-no-such-year = Aucune carte Année n’a l’identifiant « { $card } ».
parks-unknown-park-or-gear = Aucun parc ni équipement n’a l’identifiant « { $card } ».
parks-card-values-missing = Indiquez le vrai coût de la carte, ses vrais points, ou les deux.
parks-park-needs-symbol = Un parc coûte au moins un symbole, par exemple 2 forêts.
parks-gear-values = Un équipement coûte 1, 2 ou 3 et ne vaut aucun point.
parks-card-not-corrected = Aucune correction n’est enregistrée pour cette carte.
