## A move that is not listed

parks-nothing-to-decide = Vous n’avez rien à décider pour l’instant.
parks-not-a-choice = Ce choix n’est pas proposé pour « { $prompt } ».
parks-not-with-those-tokens = Ce n’est pas possible avec ces jetons. Une possibilité : { $way }.

## The actions of Sites

parks-ask-take = { $site } : que prenez-vous ?
parks-take = Prendre { $tokens }
parks-take-with-gear = Prendre { $tokens } ({ $gear })
parks-took = { $name } a pris { $tokens }.
parks-took-with-gear = { $name } a pris { $tokens } { FORM($gear, "with") }.
parks-season-adds = La { $season } ajoute { $tokens }.
parks-ask-vista-both = Panorama : touchez la gourde piochée, ou prenez une photo
parks-ask-vista-canteen = Panorama : touchez la gourde piochée
parks-ask-vista-photo = Panorama : prenez une photo
parks-ask-trade = Quel jeton payez-vous pour 1 animal ?
parks-trade = Payer { $give } pour 1 animal
parks-ask-swap = Refuge : échangez 1 jeton contre 1
parks-swap = Échanger { $give } contre { $take }
parks-swapped = { $name } a échangé { $give } contre { $take }.
parks-ask-second-swap = Un second échange ?
parks-ask-needed-swap = Échangez encore, pour pouvoir payer
parks-no-second-swap = Pas de second échange
parks-swapped-once = { $name } n’a fait qu’un échange.
parks-ask-lookout = Tour de guet : faites une action
parks-ask-copy = Rivière : quel lieu copiez-vous ?
parks-copy = Copier { FORM($site, "the") }
parks-copy-for = Copier { FORM($site, "the") } pour { $tokens }
parks-copied = { $name } a copié { FORM($site, "the") }.
parks-copied-for = { $name } a copié { FORM($site, "the") } pour { $tokens }.
parks-cannot-copy = La Rivière copie un lieu occupé par un randonneur, dont vous pouvez faire l’action.

## Photos

parks-ask-photo = Une photo ?
parks-ask-season-photo = La saison est finie : une photo pour 1 jeton ?
parks-ask-gear-photo = Une photo avec votre nouvel équipement ?
parks-photo-and-camera = Photo, et prendre l’appareil
parks-photo-for = Photo pour { $tokens }
parks-no-photo = Pas de photo
parks-took-photo = { $name } a pris une photo.
parks-took-photo-and-camera = { $name } a pris une photo et récupéré l’appareil.
parks-paid-photo = { $name } a pris une photo pour { $tokens }.
parks-paid-photo-and-camera = { $name } a pris une photo pour { $tokens }, et récupéré l’appareil.
parks-took-no-photo = { $name } n’a pas pris de photo.

## Canteens

parks-ask-canteen-dealt = Quelle gourde avez-vous reçue ?
parks-ask-canteen-drawn = Quelle gourde avez-vous piochée ?
parks-ask-canteen-use = Utilisez votre gourde
parks-draw-canteen = Gourde : { $effect }
parks-draw-some-canteen = Piocher une gourde
parks-drew-canteen = { $name } a pioché une gourde : { $effect }.
parks-drew-some-canteen = { $name } a pioché une gourde.
parks-fill = Remplir une gourde : { $effect }
parks-free-fill = { $gear }, gratuit : { $effect }
parks-filled = { $name } a rempli une gourde : { $effect }.
parks-filled-with-gear = { $name } a rempli une gourde { FORM($gear, "with") } : { $effect }.
parks-cannot-fill = Seule une pluie gagnée ce tour-ci remplit une gourde vide, et vous devez pouvoir payer ensuite.

## The Trail End

parks-ask-trail-end = Fin du parcours : faites une action
parks-pass = Passer
parks-passed = { $name } n’a pu faire aucune action.
parks-must-act = Vous ne pouvez passer que si aucune des trois actions n’est possible.

## Visiting a Park

parks-visit = Visiter { $park }
parks-visit-using-token = Visiter { $park }, grâce à son jeton { $kind }
parks-visit-some-park = Visiter un parc
parks-chose-park = { $name } a choisi de visiter { $park }.
parks-visited = { $name } a visité { $park }.
parks-visited-for = { $name } a visité { $park } pour { $tokens }.
parks-visited-some-park = { $name } a visité un parc.
parks-ask-second-visit = Visiter un autre parc ?
parks-no-second-visit = Pas d’autre parc
parks-visited-no-second = { $name } n’a pas visité de second parc.
parks-reserved-this-turn = Vous pourrez visiter { $park } à partir de votre prochain tour.
parks-park-taken = Le parc { $park } est déjà pris.
parks-cannot-pay-park = Vous ne pouvez pas payer { $tokens } pour { $park }.

## Reserving a Park

parks-reserve = Réserver { $park }
parks-reserve-some-park = Réserver un parc
parks-reserve-some-park-and-marker = Réserver un parc et prendre le jeton Premier randonneur
parks-reserved = { $name } a réservé { $park }.
parks-reserved-and-marker = { $name } a réservé { $park } et pris le jeton Premier randonneur.
parks-reserving-closed = Les rangers ont fermé les réservations à la fin du parcours pour cette saison.

## The Season's token on a Park

parks-ask-park-token = Y a-t-il un jeton { $kind } sur { $park } ?
parks-park-token-yes = Oui, un jeton { $kind }
parks-park-token-no = Aucun jeton
parks-took-park-token = { $name } a pris le jeton { $kind } posé sur { $park }.
parks-park-token-returned = Le jeton { $kind } posé sur { $park } retourne dans la réserve.
parks-park-had-no-token = Il n’y avait aucun jeton sur { $park }.

## Buying Gear

parks-buy = Acheter { $gear } pour { $tokens }
parks-buy-some-gear = Acheter un équipement
parks-buy-some-gear-cheaper = Acheter un équipement, pour 1 soleil de moins
parks-chose-gear = { $name } a choisi d’acheter la carte { $gear }.
parks-bought = { $name } a acheté la carte { $gear }.
parks-bought-for = { $name } a acheté la carte { $gear } pour { $tokens }.
parks-bought-some-gear = { $name } a acheté un équipement.
parks-bought-some-gear-cheaper = { $name } a acheté un équipement pour 1 soleil de moins.
parks-cannot-pay-gear = Vous ne pouvez pas payer la carte { $gear }.
parks-gear-not-on-top = La carte { $gear } n’est pas au sommet d’une pile.
parks-gear-owned = La carte { $gear } appartient déjà à quelqu’un.

## Paying

parks-ask-pay = La carte { $card } vous coûte { $tokens }
parks-pay = Payer { $tokens }

## Closing a turn

parks-ask-close = Autre chose ?
parks-done = Terminé
parks-ended-turn = { $name } a terminé son tour.
parks-ask-discard = Vous pouvez garder { $limit } jetons : défaussez-en { $count }
parks-token-limit = Vous pouvez garder { $limit } jetons : défaussez-en { $count }, parmi ceux que vous avez.
parks-discard = Défausser { $tokens }
parks-discarded = { $name } a défaussé { $tokens }.

## A turn's summary: a list of things to do to the cardboard

parks-chores = { $name } : { SENTENCES($chores, between: " ; ") }.
parks-chore-none = aucun jeton à prendre ni à rendre
parks-chore-light = rallumer le feu de camp
parks-chore-put-out = éteindre le feu de camp
parks-chore-pick-up = ramasser { $tokens }
parks-chore-take = prendre { $things }
parks-chore-return = rendre { $tokens }
parks-chore-pour =
    poser { $count } { $count ->
        [one] pluie sur une gourde
       *[other] pluies sur des gourdes
    }
parks-chore-trail-end = faire une action de fin du parcours
parks-chore-site = { FORM($action, "chore") }
parks-chore-bonus = la { $season } ajoute { $tokens }
parks-piece-photo = une photo
parks-piece-camera = l’appareil photo
parks-piece-marker = le jeton Premier randonneur
parks-piece-gear = la carte { $gear }
parks-piece-reserved = { $park } (réservé)
