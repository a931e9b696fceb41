parks-part-parks = Parks
parks-part-year = Year
parks-part-marker = Marker
parks-part-other = Other
parks-tie-of = { $name }:
parks-no-results = No results
parks-rating-band = The rating for { $band }
parks-change-year = Change my Year card
parks-park-count = { $count ->
        [one] { $count } Park
       *[other] { $count } Parks
    }
parks-who-has-marker = Who has the First Hiker Marker?
parks-one-question = One last question
parks-tie-waits = Level on points: count the Parks
parks-count-parks-of = Count { $name }’s Parks
