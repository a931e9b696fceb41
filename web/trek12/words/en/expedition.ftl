trek12-after-mountain = After { $mountain }
trek12-award-badge-best = top score
trek12-award-badge-record = new record
trek12-star-count = { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
trek12-more-cards = More
trek12-cards-counted = By the app’s count: { $count }
trek12-stake-summit = Reach the summit: { $summit }
trek12-stake-best = The top score
trek12-stake-first-record = Set the first record
trek12-stake-record = Beat the record: { $record }
trek12-stake-record-held = Beat the record: { $record }, by { $holder }
trek12-card-earned = A new Zone of { $number }s: take a face-up Assist card.
trek12-card-count = { $count ->
        [one] { $count } Assist card
       *[other] { $count } Assist cards
    }
trek12-play-card = Play an Assist card
trek12-stars-on = Stars on { $mountain }
trek12-cards-face-up = { $count } Assist cards lie face up. A new Zone of 0s, 1s or 2s earns one.
trek12-ascent-missed = missed
trek12-point-count = { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
trek12-next-mountain = Next: { $mountain }
trek12-no-hurry = No hurry: the Expedition is saved, and waits on the home page for another day.
trek12-host-begins = The host begins the next ascent
trek12-card-earned-by = { $name } made a new Zone of { $number }s, and takes a face-up Assist card.
