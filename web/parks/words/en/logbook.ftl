parks-logbook-tracking-score = Scores only
parks-logbook-tracking-setup = Set-up and scores
parks-logbook-tracking-trail = Trail tracked
parks-logbook-tracking-full = Fully tracked
parks-logbook-ratings = Solo PARKS
parks-logbook-no-hike = No solo hike is finished yet
parks-logbook-hikes = { $count ->
        [one] { $count } hike
       *[other] { $count } hikes
    }
