parks-lift-hiker = Lift { $name }’s Hiker
parks-lift-ranger = Lift a Ranger
parks-put-here = Put it here
parks-leave-here = Leave it here
parks-tap-destination = Now tap where it goes.
parks-tap-piece = Tap a piece to move it.
parks-tracker-holds = Ranger Tracker: { $tokens }
parks-tracker = Tracker
parks-rangers-have-marker = Rangers have the marker
parks-camera-in-supply = Camera in the supply
parks-reserving-closed = Reserving is closed
parks-slot-empty = { $slot ->
        [left] No left Park
        [middle] No middle Park
       *[right] No right Park
    }
parks-pile-size = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
parks-pile-bare = No Gear
parks-gear-piles = Gear piles
parks-event-read = { $row ->
        [sun] Event: read the { $token } sun row
       *[water] Event: read the { $token } water row
    }
parks-active-ranger = Active Ranger: the one that reached Site { $site }
parks-other-changes = Other changes
parks-why = Why?
parks-rangers-open = The Rangers have the marker, so they start.
parks-step-last = Season { $season } ends
parks-step-clear = Clear up
parks-step-trail = Lay out Season { $season }
parks-step-of = Step { $step } of { $count }
parks-step-before = The step before
parks-step-done = Next
