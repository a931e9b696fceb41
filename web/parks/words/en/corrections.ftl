parks-fix-cards = { $name }’s cards
parks-fix-gear = { $name }’s Gear
parks-fix-stock = { $name }’s tokens and Photos
parks-fix-cards-note = Canteens, Parks and Gear
parks-fix-year = { $name }’s Year card
parks-fix-year-note = If the wrong one was named. Everyone sees the change
parks-fix-piece = Move a piece
parks-fix-piece-note = A Hiker or a Ranger
parks-fix-markers = Turn and markers
parks-fix-markers-note = Campfires, the marker, the Camera
parks-fix-markers-solo-note = Campfires, the marker, the Camera, the Tracker
parks-fix-order = The order of the Sites
parks-fix-season = The Season card
parks-fix-trail-end = The Trail End
parks-fix-trail-end-solo-note = Reserving, and discarded Parks
parks-fix-trail-end-note = The marker and the Gear discount
parks-fix-piles = The Gear piles
parks-fix-cost = A card’s true cost
parks-fix-cost-note = When the real card differs from ours
parks-fix-tracking = Track less
parks-fix-tracking-note = For the rest of this game
parks-fix-other = Something else
parks-fix-event-title = What did the event change?
parks-fix-title = Correct something
parks-fix-nothing = There is nothing for this phone to correct just now. The host corrects the trail, and Undo takes back a move.
parks-card-corrected = { $card } is corrected for this game.
parks-card-kept = { $card } is corrected for this game and later ones.
parks-as-printed = As printed, before any discount.
parks-card-points = points
parks-keep-for = Keep it for
parks-keep-this-game = This game
parks-keep-later-games = Later games too
parks-keep-needs-owner = This holds for this game. A device that has opened the owner’s link can keep it for later ones.
parks-which-card = Which card differs?
parks-card-beyond = By the app’s count, you cannot take this now. If your card differs, put it right here.
parks-step-down = Less { $thing }
parks-step-up = More { $thing }
parks-unseen-card = A card
parks-remove-card = Remove { $card }
parks-add-to = Add to { $list }
parks-filled = Filled
parks-remove-canteen = Remove the Canteen: { $effect }
parks-canteens = Canteens
parks-add-canteen = Add one
parks-reserved-parks = Reserved Parks
parks-gear-held = Gear
parks-piles-hint = The top card of each pile is its last.
parks-pile-cost = Cost { $cost }
parks-weather-change = { $weather ->
        [sun] Change to sun
        [water] Change to water
       *[none] Change to no weather
    }
parks-weather-hint = Each tap changes a Site: sun, water, none.
parks-swap-here = Swap with this
parks-pick-up = Pick up
parks-swap-with = Swap the { $site } with which?
parks-swap-hint = Tap two Sites to swap them.
parks-swap-boxed = Or with one from the box
parks-season-on-table = The card on the table
parks-the-rangers = The Rangers
parks-campfire-of = { $name }’s Campfire
parks-fire-lit = Lit
parks-fire-out = Out
parks-host-corrects = The host corrects the turn, the marker and the Camera.
parks-whose-turn = Whose turn
parks-the-supply = The supply
parks-tracker-row = Tracker: { $token }
parks-parks-with-token = Face-up Parks with { $token } on them
parks-slot-park = { $slot ->
        [left] The left Park
        [middle] The middle Park
       *[right] The right Park
    }
parks-slot-face-up = Face up
parks-slot-discarded = Discarded
parks-season-marker = This Season’s marker
parks-marker-open = Still to win
parks-marker-won = Won
parks-reserving = Reserving
parks-reserving-is-open = Open
parks-reserving-is-closed = Closed
parks-discounts-left = Gear discounts left
parks-track-trail-note = Turns, Hikers and weather, but no tokens or cards
parks-track-setup = Just the set-up
parks-track-setup-note = It only lays out each Season
parks-track-less-hint = The tally will start from what the app knows now. Only Undo brings the tracking back.
