parks-part-parks = Parks
parks-parks-visited = { $count } visited
parks-part-year = Year
parks-part-marker = Marker
parks-part-other = Other
parks-correct-tally = Correct { $name }’s tally
parks-tie-of = { $name }:
parks-no-results = No results
parks-rating-band = The rating for { $band }
parks-change-year = Change my Year card
parks-park-count = { $count ->
        [one] { $count } Park
       *[other] { $count } Parks
    }
