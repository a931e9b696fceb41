## Who may correct what, and when

parks-host-corrects = Only the host can correct that.
parks-not-your-seat = Only that seat's player, or the host, can correct that.
parks-nothing-to-correct = There is nothing to correct before the game starts.
parks-no-tally = There is no tally to correct at this point.
parks-undo-end-first = The game is over. Undo its end first.
parks-only-in-season = That can be corrected only while a Season is being played.
parks-already-tallied = That would not change a tally that is in. Correct the tally itself.
parks-needs-trail = The app does not track that here: it takes a game with a trail.
parks-needs-hikers = The app does not track that here: it takes trail or full tracking.
parks-needs-rangers = The app does not track that here: it takes a solo game with the Rangers tracked.
parks-needs-gear = The app does not track that here: it takes full tracking, or solo with the app's Gear deck.
parks-needs-full = The app does not track that here: it takes full tracking.
parks-not-held = { $name } no longer has that. Check what is there now.
parks-too-many-tokens = That takes { $excess } more { $kind } than the box's { $box }.
parks-too-many-cards = That makes { $count } of { $card }, and the box has { $box }.

## What a player holds

parks-corrected-tokens = Corrected: { $name } has { $tokens }.
parks-corrected-no-tokens = Corrected: { $name } has no tokens.
parks-corrected-photos =
    Corrected: { $name } has { $count } { $count ->
        [one] Photo
       *[other] Photos
    }.
parks-corrected-canteens =
    Corrected: { $name } has { $count } { $count ->
        [one] Canteen
       *[other] Canteens
    }, { $filled } filled.
parks-corrected-visited = Corrected: { $name } has visited { $parks }.
parks-corrected-none-visited = Corrected: { $name } has visited no Park.
parks-corrected-reserved = Corrected: { $name } has reserved { $parks }.
parks-corrected-none-reserved = Corrected: { $name } has reserved no Park.
parks-corrected-gear = Corrected: { $name } has { $gear }.
parks-corrected-no-gear = Corrected: { $name } has no Gear.
parks-corrected-year = Corrected: { $name }'s Year card is { $year }.
parks-corrected-cost = Corrected: { $card } costs { $tokens }.
parks-corrected-campfire-lit = Corrected: { $name }'s Campfire is lit.
parks-corrected-campfire-out = Corrected: { $name }'s Campfire is out.

## The pieces on the trail

parks-hiker-of = { $name }'s Hiker
parks-corrected-position = Corrected: moved { $piece } from { $origin } to { $to }.
parks-no-hiker-there = There is no such Hiker at position { $position }.
parks-no-ranger-there = There is no such Ranger at position { $position }.
parks-no-rangers = Name a seat: only a solo game has Rangers.
parks-corrected-marker = Corrected: the First Hiker Marker is with { $name }.
parks-corrected-marker-rangers = Corrected: the First Hiker Marker is with the Rangers.
parks-corrected-camera = Corrected: the Camera is with { $name }.
parks-corrected-camera-supply = Corrected: the Camera is in the supply.
parks-corrected-turn = Corrected: the turn goes to { $name }.
parks-corrected-turn-rangers = Corrected: the turn goes to the Rangers.
parks-hikers-home = Both of { $name }'s Hikers are at the Trail End.
parks-corrected-tracker = Corrected: the Tracker shows { $sun } sun and { $water } water.

## The trail and the cards beside it

parks-corrected-weather = Corrected: { $place } has { $kind }.
parks-corrected-no-weather = Corrected: { $place } has no weather.
parks-weather-off-trail = Weather lies on Sites 1 to { $last }.
parks-corrected-season = Corrected: this is the { $season }.
parks-corrected-trail = Corrected: the trail is { $sites }.
parks-wrong-sites =
    This trail has the { $sites }, and { $advanced } advanced { $advanced ->
        [one] Site
       *[other] Sites
    }.
parks-corrected-pile =
    Corrected: the cost-{ $cost } Gear pile has { $count } { $count ->
        [one] card
       *[other] cards
    }.
parks-pile-needs-names = The app holds the Gear deck, so every card on a pile must be named.
parks-wrong-pile = { $gear } belongs on the cost-{ $cost } pile.
parks-corrected-park-tokens =
    Corrected: the face-up Parks have { $count } { $count ->
        [one] token
       *[other] tokens
    } on them.
parks-too-many-park-tokens =
    There can be { $count } { $count ->
        [one] token
       *[other] tokens
    } on the face-up Parks at most.

## The Trail End

parks-corrected-trail-end = Corrected: at the Trail End { $facts }.
parks-fact-marker-won = the marker is already won
parks-fact-marker-open = the marker is still to be won
parks-fact-reserving-closed = reserving is closed
parks-fact-reserving-open = reserving is open
parks-fact-slot-empty = { $park }'s slot is empty
parks-fact-no-slot-empty = no slot is empty
parks-fact-discounts =
    the Gear discount is open to { $count } more { $count ->
        [one] buyer
       *[other] buyers
    }
parks-too-many-discounts =
    This table has { $count } Gear { $count ->
        [one] discount
       *[other] discounts
    } a Season.
parks-only-rangers-close = Only the Rangers close reserving, or leave a Park's slot empty.

## Tracking less

parks-tracking-only-drops = Tracking can only drop: from full to trail, or to setup.
parks-tracks-only-trail = From here on the app tracks only the trail.
parks-tracks-only-setup = From here on the app tracks only the set-up.
