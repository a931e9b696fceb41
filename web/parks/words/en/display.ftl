parks-ended-unscored = The game ended with no scores
parks-event-row = { $row ->
        [sun] Event: the sun row
       *[water] Event: the water row
    }
parks-tallies-in = { $done } of { $count ->
        [one] { $count } score
       *[other] { $count } scores
    } in
