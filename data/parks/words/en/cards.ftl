## Tokens

parks-token-name-forest = forest
parks-token-name-mountain = mountain
parks-token-name-sun = sun
parks-token-name-water = water
parks-token-name-wildlife = wildlife
parks-amount-of-forest = { $count } forest
parks-amount-of-mountain = { $count } mountain
parks-amount-of-sun = { $count } sun
parks-amount-of-water = { $count } water
parks-amount-of-wildlife = { $count } wildlife
parks-no-tokens = nothing

## Seasons

parks-card-name-season-of-flowers = Season of Flowers
    .short = Flowers
parks-card-name-season-of-starlight = Season of Starlight
    .short = Starlight
parks-card-name-season-of-wind = Season of Wind
    .short = Wind
parks-card-name-season-of-growth = Season of Growth
    .short = Growth
parks-card-name-season-of-reefs = Season of Reefs
    .short = Reefs
parks-card-name-season-of-stone = Season of Stone
    .short = Stone
parks-card-name-season-of-snow = Season of Snow
    .short = Snow
parks-card-name-season-of-waves = Season of Waves
    .short = Waves
parks-card-name-season-of-rain = Season of Rain
    .short = Rain
parks-card-name-season-of-splendor = Season of Splendor
    .short = Splendor
parks-season-short-name = { FORM($season, "short") }

## Gear

parks-card-name-binoculars = Binoculars
parks-card-name-trail-map = Trail Map
parks-card-name-flashlight = Flashlight
parks-card-name-compass = Compass
parks-card-name-sleeping-bag = Sleeping Bag
parks-card-name-water-filter = Water Filter
parks-card-name-water-bottle = Water Bottle
parks-card-name-wide-angle-lens = Wide Angle Lens
parks-card-name-park-pass = Park Pass
parks-card-name-journal = Journal
parks-card-name-sunscreen = Sunscreen
parks-card-name-rain-gear = Rain Gear
parks-card-name-tent = Tent
parks-gear-title = { $gear } ({ $details })

## What the cards do

parks-sentences = { SENTENCES($sentences) }
parks-effect-park-discount = Parks cost { $tokens } less.
parks-effect-gear-discount = Gear costs { $tokens } less.
parks-effect-on-gain = Once a turn, gaining { $kind } also gives { $bonus }.
parks-effect-on-canteen = Once a turn, gaining a Canteen also gives { $bonus }.
parks-effect-on-parks = Put { $tokens } on each face-up Park, for whoever visits or reserves it.
parks-effect-stand-in = On Parks, { $kind } may pay for { $symbol }.
parks-effect-instead = At the { $site }, you may take { $tokens } instead.
parks-effect-also-free-fill = At the { $site }, you may also fill a Canteen with water from the supply.
parks-effect-also-photo = At the { $site }, you may also pay for a Photo.
parks-effect-second-visit = After visiting a Park, you may visit one more.
parks-effect-revisit = In place of moving, put out your Campfire to visit a Hiker's Site again.
parks-effect-instant-draw-canteen = When you buy it, draw a Canteen.
parks-effect-instant-photo = When you buy it, you may pay for a Photo.

## Canteens

parks-canteen-title = the Canteen “{ $effect }”
parks-canteen-gain = gain { $tokens }
parks-canteen-one-of = { LIST($actions, style: "or") }
parks-canteen-action-swap = swap 1 token for 1, once or twice
parks-canteen-action-trade-for-wildlife = pay 1 token for 1 wildlife
parks-canteen-action-reserve = reserve a Park

## Parks

parks-park-title =
    { $park } ({ $points } { $points ->
        [one] point
       *[other] points
    })
parks-some-park = a Park
parks-ambiguous-park = “{ $typed }” could be { LIST($parks, style: "or") }. Say which.
parks-unknown-park = No Park is called “{ $typed }”. You can enter it by its points instead.
parks-unknown-park-like = No Park is called “{ $typed }”. Did you mean { LIST($parks, style: "or") }?

## Year cards

parks-card-name-year-of-woods = Year of Woods
parks-card-name-year-of-peaks = Year of Peaks
parks-card-name-year-of-sun = Year of Sun
parks-card-name-year-of-surf = Year of Surf
parks-card-name-year-of-leaves = Year of Leaves
parks-card-name-year-of-heights = Year of Heights
parks-card-name-year-of-light = Year of Light
parks-card-name-year-of-tides = Year of Tides
parks-card-name-year-of-plenty = Year of Plenty
parks-card-name-year-of-travel = Year of Travel
parks-card-name-year-of-ascent = Year of Ascent
parks-card-name-year-of-gear = Year of Gear
parks-year-counts-gear = sun in printed Gear costs
parks-year-counts-worth = visited Parks worth { LIST($points, style: "or") } points
parks-year-counts-showing = visited Parks showing { $kind }
parks-year-counts-symbols = { $kind } symbols on visited Parks
parks-year-counts-any-symbols = symbols of any one kind on visited Parks
parks-year-number-gear = { $count } sun in printed Gear costs
parks-year-number-worth =
    { $count } visited { $count ->
        [one] Park
       *[other] Parks
    } worth { LIST($points, style: "or") } points
parks-year-number-showing =
    { $count } visited { $count ->
        [one] Park
       *[other] Parks
    } showing { $kind }
parks-year-number-symbols =
    { $count } { $kind } { $count ->
        [one] symbol
       *[other] symbols
    } on visited Parks
parks-year-number-any-symbols =
    { $count } { $count ->
        [one] symbol
       *[other] symbols
    } of any one kind on visited Parks
parks-year-needs = { $count } or more
parks-year-needs-photos =
    { $count } or more, with { $photos } { $photos ->
        [one] Photo
       *[other] Photos
    }
parks-year-tier = { $needs }: { $points } points.
parks-year-text = Count the { $counted }. { SENTENCES($tiers) }
parks-photo-count =
    { $count } { $count ->
        [one] Photo
       *[other] Photos
    }
parks-year-pays =
    { $year } pays { $points ->
        [0] nothing
       *[other] { $points }
    } for { $have }.
parks-year-next-tier = For { $points } points it takes { $needs }.

## A card that is unknown, or corrected wrongly

parks-no-such-park = No Park has the id “{ $card }”.
parks-no-such-gear = No Gear card has the id “{ $card }”.
parks-no-such-canteen = No Canteen has the id “{ $card }”.
parks-no-such-season = No Season card has the id “{ $card }”.
parks-no-such-year = No Year card has the id “{ $card }”.
parks-unknown-park-or-gear = No Park or Gear card has the id “{ $card }”.
parks-card-values-missing = Give the card's true cost, its true points, or both.
parks-park-needs-symbol = A Park costs at least one symbol, such as 2 forest.
parks-gear-values = Gear has a cost of 1, 2 or 3, and no points.
parks-card-not-corrected = No correction is kept for that card.
