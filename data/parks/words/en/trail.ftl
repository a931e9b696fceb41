## The Sites

parks-site-name-forest = Forest
parks-site-name-mountain = Mountain
parks-site-name-valley = Valley
parks-site-name-ocean = Ocean
parks-site-name-vista = Vista
parks-site-name-waterfall = Waterfall
parks-site-name-wildlife = Wildlife
parks-site-name-lodge = Lodge
parks-site-name-lookout = Lookout
parks-site-name-river = River
parks-place-site = the { $site } (Site { $number })
parks-place-trailhead = the Trailhead
parks-place-trail-end = the Trail End

## What each Site does. The chore is its form within a turn's summary.

parks-site-gain = Gain { $tokens }
    .chore = gain { $tokens }
parks-site-action-vista = Draw a Canteen, or pay for a Photo and take the Camera
    .chore = draw a Canteen, or pay for a Photo and take the Camera
parks-site-action-wildlife = Pay any 1 token for 1 wildlife
    .chore = pay any 1 token for 1 wildlife
parks-site-action-lodge = Swap 1 token for 1, once or twice (never wildlife)
    .chore = swap 1 token for 1, once or twice (never wildlife)
parks-site-action-lookout = Reserve a Park, visit a Park or buy Gear
    .chore = reserve a Park, visit a Park or buy Gear
parks-site-action-river = Pay 1 water to copy another Site that has a Hiker
    .chore = pay 1 water to copy another Site that has a Hiker

## Setting up

parks-setup-tokens = Put the forest, mountain, sun, water and wildlife tokens and the Photos within reach.
parks-setup-parks = Shuffle the Parks and turn three face up.
parks-setup-gear =
    Shuffle the Gear and turn three face up. Each Season, the { $buyers ->
        [one] first buyer pays
       *[other] first two buyers pay
    } 1 less at the Trail End.
parks-setup-pieces = Give each player two Hikers, a lit Campfire and one Canteen.
parks-setup-years = Deal each player one secret Year card. In later games, deal two and keep one.
parks-setup-marker = The first player takes the First Hiker Marker, and the last in turn order the Camera.
parks-setup-trail = Between the Trailhead and the Trail End go the { $sites } tiles, and one advanced Site.
parks-setup-hikers = Put all Hikers on the Trailhead.
parks-setup-solo-gear = Shuffle the Gear and leave it face down. Flipped cards form three piles, by cost.
parks-setup-solo-pieces = Take two Hikers, a lit Campfire, one Canteen and one Year card.
parks-setup-solo-marker = Take the First Hiker Marker and the Camera.
parks-setup-solo-trail = Between the Trailhead and the Trail End go the { $sites } tiles, and one advanced Site. Lay the Trail End solo side up.
parks-setup-solo-hikers = Put your Hikers on the Trailhead, with two of a spare colour as the Rangers.
parks-setup-solo-tracker = Lay out the Ranger Tracker. Shuffle the event cards beside it and turn one up.

## Opening a Season

parks-ask-site = Season { $season }: which tile is Site { $number }?
parks-lay-site = { $site }: { $action }
parks-site-laid = Site { $number } is the { $site }.
parks-tile-once = Each tile is laid once, and a Season adds just one advanced Site.
parks-ask-season-card = Season { $number }: which Season card did you turn up?
parks-season-dealt = Season { $number } is the { $season }. { $effect }
parks-all-seasons-laid = All four Seasons are already laid.
parks-season-twice = No Season card comes twice in a game.

## Closing a Season

parks-ask-next-season = When Season { $number } is over
parks-start-season = Start Season { $number }
parks-score-game = Score the game
parks-may-take-photo = { $name } has the Camera, and may take a Photo for 1 token.
parks-season-over = Season { $number } is over.
parks-closing-photo = Whoever has the Camera may take one Photo for 1 token.
parks-closing-photo-by = { $name }, with the Camera, may take one Photo for 1 token.
parks-closing-score = Reveal the Year cards and count the score.
parks-closing-canteens = Empty the Canteens into the supply.
parks-closing-weather = Return leftover weather, and any tokens on Parks, to the supply.
parks-closing-slots = Refill the empty Park slots. The Tracker keeps its tokens.
parks-closing-hikers = Bring the Hikers back to the Trailhead.
parks-closing-rangers = Bring the Hikers and the Rangers back to the Trailhead.
parks-closing-trail = Add one advanced Site, lay the trail again and turn up a new Season card.
parks-closing-add-site = Add the { $sites }, and lay the trail and its weather as shown.

## Hiking

parks-ask-hike = Move a Hiker
parks-ask-last-hike = Last Hiker: go to the Trail End
parks-hike = From { $origin } to { $to }
parks-hike-with-campfire = From { $origin } to { $to }, using the Campfire
parks-stay = { $gear }: stay at { $place }
parks-hiked = { $name } hiked to { $to }.
parks-hiked-with-campfire = { $name } hiked to { $to }, putting out the Campfire.
parks-stayed = { $name } stayed at { $place }, putting out the Campfire.
parks-campfire-relit = { $name }'s Campfire is lit again.

## Why a Hiker cannot go there

parks-no-hiker-of-yours = You have no Hiker at position { $position }.
parks-no-hiker-on-site = You have no Hiker on a Site at position { $position }.
parks-off-the-trail = The trail ends at position { $end }.
parks-backwards = Hikers only move forward.
parks-last-hiker = The last Hiker on the trail must go to the Trail End.
parks-site-occupied = Someone is on that Site, and your Campfire is out.
parks-no-tent = You have no Gear that lets a Hiker stay put.
parks-tent-needs-campfire = Staying put costs your Campfire, and it is out.
parks-river-needs-hiker = The River needs a Hiker on another Site.
parks-supply-short = The supply does not have { $tokens }.
parks-cannot-use-vista = The Canteen deck is empty and you cannot pay for a Photo.
parks-cannot-use-wildlife = You need a token to pay here, and the supply needs a wildlife.
parks-cannot-use-lodge = You need a token other than wildlife to swap here.
parks-cannot-use-lookout = There is no Park left to reserve, and nothing that you can pay for.
parks-cannot-use-river = You need 1 water or wildlife for the River, and a Site to copy whose action you can then take.
