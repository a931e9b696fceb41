## The Sites

parks-site-name-forest = Forêt
    .the = la Forêt
    .to = à la Forêt
    .from = de la Forêt
parks-site-name-mountain = Montagne
    .the = la Montagne
    .to = à la Montagne
    .from = de la Montagne
parks-site-name-valley = Vallée
    .the = la Vallée
    .to = à la Vallée
    .from = de la Vallée
parks-site-name-ocean = Océan
    .the = l’Océan
    .to = à l’Océan
    .from = de l’Océan
parks-site-name-vista = Panorama
    .the = le Panorama
    .to = au Panorama
    .from = du Panorama
parks-site-name-waterfall = Cascade
    .the = la Cascade
    .to = à la Cascade
    .from = de la Cascade
parks-site-name-wildlife = Faune
    .the = la Faune
    .to = à la Faune
    .from = de la Faune
parks-site-name-lodge = Refuge
    .the = le Refuge
    .to = au Refuge
    .from = du Refuge
parks-site-name-lookout = Tour de guet
    .the = la Tour de guet
    .to = à la Tour de guet
    .from = de la Tour de guet
parks-site-name-river = Rivière
    .the = la Rivière
    .to = à la Rivière
    .from = de la Rivière
parks-place-site = { FORM($site, "the") } (lieu { $number })
    .to = { FORM($site, "to") } (lieu { $number })
    .from = { FORM($site, "from") } (lieu { $number })
parks-place-trailhead = le départ
    .to = au départ
    .from = du départ
parks-place-trail-end = la fin du parcours
    .to = à la fin du parcours
    .from = de la fin du parcours

## What each Site does. The chore is its form within a turn's summary.

parks-site-gain = Gagner { $tokens }
    .chore = gagner { $tokens }
parks-site-action-vista = Piocher une gourde, ou payer une photo et prendre l’appareil photo
    .chore = piocher une gourde, ou payer une photo et prendre l’appareil photo
parks-site-action-wildlife = Payer 1 jeton au choix pour 1 animal
    .chore = payer 1 jeton au choix pour 1 animal
parks-site-action-lodge = Échanger 1 jeton contre 1, une ou deux fois (jamais d’animal)
    .chore = échanger 1 jeton contre 1, une ou deux fois (jamais d’animal)
parks-site-action-lookout = Réserver un parc, visiter un parc ou acheter un équipement
    .chore = réserver un parc, visiter un parc ou acheter un équipement
parks-site-action-river = Payer 1 pluie pour copier un autre lieu occupé par un randonneur
    .chore = payer 1 pluie pour copier un autre lieu occupé par un randonneur

## Setting up

parks-setup-tokens = Placez les jetons forêt, montagne, soleil, pluie et animal et les photos à portée de main.
parks-setup-parks = Mélangez les parcs et révélez-en trois.
parks-setup-gear =
    Mélangez les équipements et révélez-en trois. À chaque saison, { $buyers ->
        [one] le premier achat coûte
       *[other] les deux premiers achats coûtent
    } 1 de moins à la fin du parcours.
parks-setup-pieces = Donnez à chaque personne deux randonneurs, un feu de camp allumé et une gourde.
parks-setup-years = Distribuez à chaque personne une carte Année secrète. Aux parties suivantes, distribuez-en deux pour en garder une.
parks-setup-marker = La personne qui commence prend le jeton Premier randonneur, et la dernière à jouer l’appareil photo.
parks-setup-trail = Entre le départ et la fin du parcours, placez les tuiles { $sites }, plus un lieu avancé.
parks-setup-hikers = Placez tous les randonneurs au départ.
parks-setup-solo-gear = Mélangez les équipements et laissez-les face cachée. Les cartes révélées forment trois piles, selon leur coût.
parks-setup-solo-pieces = Prenez deux randonneurs, un feu de camp allumé, une gourde et une carte Année.
parks-setup-solo-marker = Prenez le jeton Premier randonneur et l’appareil photo.
parks-setup-solo-trail = Entre le départ et la fin du parcours, placez les tuiles { $sites }, plus un lieu avancé. Posez la fin du parcours côté solo.
parks-setup-solo-hikers = Placez vos randonneurs au départ, avec deux pions d’une autre couleur pour les rangers.
parks-setup-solo-tracker = Posez la carte de suivi des rangers. Mélangez les cartes Événement à côté et révélez-en une.

## Opening a Season

parks-ask-site = Saison { $season } : quelle tuile est le lieu { $number } ?
parks-lay-site = { $site } : { FORM($action, "chore") }
parks-site-laid = Le lieu { $number } est { FORM($site, "the") }.
parks-tile-once = Chaque tuile se pose une fois, et une saison n’ajoute qu’un lieu avancé.
parks-ask-season-card = Saison { $number } : quelle carte Saison avez-vous révélée ?
parks-season-dealt = La saison { $number } est la { $season }. { $effect }
parks-all-seasons-laid = Les quatre saisons sont déjà posées.
parks-season-twice = Une carte Saison ne sort jamais deux fois dans une partie.

## Closing a Season

parks-ask-next-season = Quand la saison { $number } est finie
parks-start-season = Commencer la saison { $number }
parks-score-game = Passer au décompte
parks-may-take-photo = { $name } a l’appareil photo et peut prendre une photo pour 1 jeton.
parks-season-over = La saison { $number } est finie.
parks-closing-photo = Qui a l’appareil photo peut prendre une photo pour 1 jeton.
parks-closing-photo-by = { $name }, qui a l’appareil photo, peut prendre une photo pour 1 jeton.
parks-closing-score = Révélez les cartes Année et comptez les points.
parks-closing-canteens = Videz les gourdes dans la réserve.
parks-closing-weather = Remettez dans la réserve la météo restante et les jetons posés sur les parcs.
parks-closing-slots = Remplissez les emplacements de parc vides. La carte de suivi garde ses jetons.
parks-closing-hikers = Ramenez les randonneurs au départ.
parks-closing-rangers = Ramenez les randonneurs et les rangers au départ.
parks-closing-trail = Ajoutez un lieu avancé, refaites le parcours et révélez une nouvelle carte Saison.
parks-closing-add-site = Ajoutez { FORM($sites, "the") }, puis posez le parcours et sa météo comme indiqué.

## Hiking

parks-ask-hike = Déplacez un randonneur
parks-ask-last-hike = Dernier randonneur : allez à la fin du parcours
parks-hike = Aller { FORM($origin, "from") } { FORM($to, "to") }
parks-hike-with-campfire = Aller { FORM($origin, "from") } { FORM($to, "to") }, avec le feu de camp
parks-stay = { $gear } : rester { FORM($place, "to") }
parks-hiked = { $name } a marché jusqu’{ FORM($to, "to") }.
parks-hiked-with-campfire = { $name } a marché jusqu’{ FORM($to, "to") } en éteignant son feu de camp.
parks-stayed = { $name } a campé { FORM($place, "to") } en éteignant son feu de camp.
parks-campfire-relit = { $name } rallume son feu de camp.

## Why a Hiker cannot go there

parks-no-hiker-of-yours = Vous n’avez pas de randonneur en position { $position }.
parks-no-hiker-on-site = Vous n’avez pas de randonneur sur un lieu en position { $position }.
parks-off-the-trail = Le parcours s’arrête en position { $end }.
parks-backwards = Les randonneurs ne reculent jamais.
parks-last-hiker = Le dernier randonneur en chemin doit aller à la fin du parcours.
parks-site-occupied = Ce lieu est occupé et votre feu de camp est éteint.
parks-no-tent = Aucun de vos équipements ne permet de rester sur place.
parks-tent-needs-campfire = Rester sur place coûte votre feu de camp, et il est éteint.
parks-river-needs-hiker = Pour la Rivière, il faut un randonneur sur un autre lieu.
parks-supply-short = La réserve ne peut pas fournir { $tokens }.
parks-cannot-use-vista = Il n’y a plus de gourde à piocher et vous ne pouvez pas payer de photo.
parks-cannot-use-wildlife = Il vous faut un jeton pour payer ici, et un animal dans la réserve.
parks-cannot-use-lodge = Pour échanger ici, il vous faut un jeton autre qu’un animal.
parks-cannot-use-lookout = Il n’y a plus de parc à réserver, et vous ne pouvez rien payer.
parks-cannot-use-river = Pour la Rivière, il vous faut 1 pluie ou 1 animal, et un lieu à copier dont vous pourrez faire l’action.
