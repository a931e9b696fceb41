## A move that is not listed

parks-nothing-to-decide = There is nothing for you to decide just now.
parks-not-a-choice = That is not one of the choices for “{ $prompt }”.
parks-not-with-those-tokens = You cannot do that with those tokens. One way: { $way }.

## The actions of Sites

parks-ask-take = { $site }: take which?
parks-take = Take { $tokens }
parks-take-with-gear = Take { $tokens } ({ $gear })
parks-took = { $name } took { $tokens }.
parks-took-with-gear = { $name } took { $tokens } with the { $gear }.
parks-season-adds = { $season } adds { $tokens }.
parks-ask-vista-both = Vista: tap the Canteen you draw, or take a Photo
parks-ask-vista-canteen = Vista: tap the Canteen you draw
parks-ask-vista-photo = Vista: take a Photo
parks-ask-trade = Pay which token for 1 wildlife?
parks-trade = Pay { $give } for 1 wildlife
parks-ask-swap = Lodge: swap 1 token for 1
parks-swap = Swap { $give } for { $take }
parks-swapped = { $name } swapped { $give } for { $take }.
parks-ask-second-swap = Swap once more?
parks-ask-needed-swap = Swap once more, to be able to pay
parks-no-second-swap = No second swap
parks-swapped-once = { $name } swapped only once.
parks-ask-lookout = Lookout: take one action
parks-ask-copy = River: copy which Site?
parks-copy = Copy the { $site }
parks-copy-for = Copy the { $site } for { $tokens }
parks-copied = { $name } copied the { $site }.
parks-copied-for = { $name } copied the { $site } for { $tokens }.
parks-cannot-copy = The River copies a Site with a Hiker, whose action you can take.

## Photos

parks-ask-photo = Photo?
parks-ask-season-photo = The Season is over: take a Photo for 1 token?
parks-ask-gear-photo = Take a Photo with your new Gear?
parks-photo-and-camera = Photo, and take the Camera
parks-photo-for = Photo for { $tokens }
parks-no-photo = No Photo
parks-took-photo = { $name } took a Photo.
parks-took-photo-and-camera = { $name } took a Photo, and the Camera.
parks-paid-photo = { $name } took a Photo for { $tokens }.
parks-paid-photo-and-camera = { $name } took a Photo for { $tokens }, and the Camera.
parks-took-no-photo = { $name } took no Photo.

## Canteens

parks-ask-canteen-dealt = Which Canteen were you dealt?
parks-ask-canteen-drawn = Which Canteen did you draw?
parks-ask-canteen-use = Use your Canteen
parks-draw-canteen = Canteen: { $effect }
parks-draw-some-canteen = Draw a Canteen
parks-drew-canteen = { $name } drew a Canteen: { $effect }.
parks-drew-some-canteen = { $name } drew a Canteen.
parks-fill = Fill a Canteen: { $effect }
parks-free-fill = { $gear }, free: { $effect }
parks-filled = { $name } filled a Canteen: { $effect }.
parks-filled-with-gear = { $name } filled a Canteen with the { $gear }: { $effect }.
parks-cannot-fill = Only water gained this turn fills an empty Canteen, and you must still be able to pay after.

## The Trail End

parks-ask-trail-end = Trail End: take one action
parks-pass = Pass
parks-passed = { $name } could take no action.
parks-must-act = You may pass only when you can take none of the three actions.

## Visiting a Park

parks-visit = Visit { $park }
parks-visit-using-token = Visit { $park }, using the { $kind } on it
parks-visit-some-park = Visit a Park
parks-chose-park = { $name } chose to visit { $park }.
parks-visited = { $name } visited { $park }.
parks-visited-for = { $name } visited { $park } for { $tokens }.
parks-visited-some-park = { $name } visited a Park.
parks-ask-second-visit = Visit one more Park?
parks-no-second-visit = No more Parks
parks-visited-no-second = { $name } visited no second Park.
parks-reserved-this-turn = { $park } can be visited from your next turn on.
parks-park-taken = { $park } has already been taken.
parks-cannot-pay-park = You cannot pay { $tokens } for { $park }.

## Reserving a Park

parks-reserve = Reserve { $park }
parks-reserve-some-park = Reserve a Park
parks-reserve-some-park-and-marker = Reserve a Park, and take the First Hiker Marker
parks-reserved = { $name } reserved { $park }.
parks-reserved-and-marker = { $name } reserved { $park } and took the First Hiker Marker.
parks-reserving-closed = The Rangers have closed reserving at the Trail End this Season.

## The Season's token on a Park

parks-ask-park-token = Is there a { $kind } token on { $park }?
parks-park-token-yes = Yes, it has a { $kind } token
parks-park-token-no = No token
parks-took-park-token = { $name } took the { $kind } on { $park }.
parks-park-token-returned = The { $kind } on { $park } returns to the supply.
parks-park-had-no-token = There was no token on { $park }.

## Buying Gear

parks-buy = Buy { $gear } for { $tokens }
parks-buy-some-gear = Buy Gear
parks-buy-some-gear-cheaper = Buy Gear, for 1 sun less
parks-chose-gear = { $name } chose to buy { $gear }.
parks-bought = { $name } bought { $gear }.
parks-bought-for = { $name } bought { $gear } for { $tokens }.
parks-bought-some-gear = { $name } bought Gear.
parks-bought-some-gear-cheaper = { $name } bought Gear for 1 sun less.
parks-cannot-pay-gear = You cannot pay for { $gear }.
parks-gear-not-on-top = { $gear } is not on top of a pile.
parks-gear-owned = { $gear } is already owned.

## Paying

parks-ask-pay = { $card } costs you { $tokens }
parks-pay = Pay { $tokens }

## Closing a turn

parks-ask-close = Anything else?
parks-done = Done
parks-ended-turn = { $name } ended the turn.
parks-ask-discard = You may keep { $limit } tokens: discard { $count }
parks-token-limit = You may keep { $limit } tokens: discard { $count }, from the tokens that you hold.
parks-discard = Discard { $tokens }
parks-discarded = { $name } discarded { $tokens }.

## A turn's summary: a list of things to do to the cardboard

parks-chores = { $name }: { SENTENCES($chores, between: "; ") }.
parks-chore-none = no tokens to take or return
parks-chore-light = light the Campfire
parks-chore-put-out = put out the Campfire
parks-chore-pick-up = pick up { $tokens }
parks-chore-take = take { $things }
parks-chore-return = return { $tokens }
parks-chore-pour =
    put { $count } water on { $count ->
        [one] a Canteen
       *[other] Canteens
    }
parks-chore-trail-end = take one Trail End action
parks-chore-site = { FORM($action, "chore") }
parks-chore-bonus = { $season } adds { $tokens }
parks-piece-photo = a Photo
parks-piece-camera = the Camera
parks-piece-marker = the First Hiker Marker
parks-piece-gear = { $gear }
parks-piece-reserved = { $park } (reserved)
