parks-you = You
parks-card-differs = My card differs
parks-my-year = My Year card
parks-name-year = Name my Year card
parks-name-year-again = Name my Year card again
parks-secret-year = Your secret Year card
parks-canteen-filled = Filled Canteen: { $effect }
parks-canteen-empty = Empty Canteen: { $effect }
parks-canteen-full = full
parks-reserved = Reserved
parks-reserved-payable = Reserved: you can pay
parks-reserved-short = Reserved: { $count } short, of { $tokens }
parks-photo-count = { $count ->
        [one] { $count } Photo
       *[other] { $count } Photos
    }
parks-supply = Supply
parks-action-tab = { $action ->
        [visit_park] Visit
        [buy_gear] Gear
       *[reserve_park] Reserve
    }
parks-action-heading = { $action ->
        [visit_park] Visit a Park
        [buy_gear] Buy Gear
       *[reserve_park] Reserve a Park
    }
parks-find-card = Find a card
parks-find-card-hint = Find: two letters will do
parks-park-worth = { $name } ({ $points } points)
parks-printed-cost = Printed cost: { $tokens }
parks-perk-marker = With it comes the First Hiker Marker.
parks-perk-discount = You are early, and pay 1 sun less.
parks-you-pay = you pay { $price } sun
parks-note-reserved = reserved
parks-actions = Action
parks-out-of-reach = Out of reach: { $count }
parks-no-such-card = No card that is left has that name.
