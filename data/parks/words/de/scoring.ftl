## Year cards and tallies

parks-ask-year = Welche Vorsatzkarte hast du?
parks-year-named = { $name } hat eine Vorsatzkarte angegeben.
parks-year-renamed = { $name } hat eine andere Vorsatzkarte angegeben.
parks-ask-tally = Zähle deine Punkte
parks-enter-tally = Die Wanderung ist vorbei: Gib deine Wertung ein.
parks-tally-in = Die Wertung von { $name } ist da.
parks-tally-corrected = Die Wertung von { $name } ist korrigiert.
parks-unnamed-player = Person { $number }

## Results

parks-tie-shared = Gleichauf mit { $names } bei Punkten und besuchten Parks, also wird der Platz geteilt.
parks-tie-broken =
    Punktgleich mit { $names }; die besuchten Parks entscheiden: { $count } { $count ->
        [one] Park
       *[other] Parks
    } gegen { $theirs }.
parks-year-clash = { $names } haben dieselbe Vorsatzkarte angegeben, aber es gibt sie nur einmal.

## A tally that cannot be right

parks-tally-refused = { $name }: { $cause }
parks-two-markers = Nur eine Person hat den Startspielermarker, nicht { $names } zugleich.
parks-park-twice = { $park } ist zweimal eingetragen, von { $names }.
parks-year-count-differs = Für die Vorsatzkarte ist { $given } angegeben, aber der Rest ergibt { $found }.
parks-year-count-too-high =
    Für die Vorsatzkarte ist { $given } angegeben, aber es { $parks ->
        [one] wurde nur { $parks } Park
       *[other] wurden nur { $parks } Parks
    } besucht.

## The page's form never sends these, so they name the fields for a program.

parks-year-missing = Gib die Vorsatzkarte (`year`) oder ihren Bonus (`year_points`) an.
parks-year-twice = Gib die Vorsatzkarte (`year`) oder ihren Bonus (`year_points`) an, nicht beides.
parks-year-points = Der Bonus einer Vorsatzkarte (`year_points`) ist { LIST($bonuses, style: "or") }.
parks-count-without-year = Zu `year_count` gehört die Vorsatzkarte (`year`).
parks-gear-cost-missing = Das { $year } zählt { $counted }: Gib `gear_cost` an.
parks-year-count-missing = Das { $year } zählt { $counted }: Gib `year_count` an, oder jeden Park mit Namen oder mit `cost`.
