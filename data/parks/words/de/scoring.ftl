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
parks-year-missing = Gib die Vorsatzkarte an oder den Bonus, den sie gebracht hat.
parks-year-twice = Gib die Vorsatzkarte oder ihren Bonus an, nicht beides.
parks-year-points = Der Bonus einer Vorsatzkarte ist { LIST($bonuses, style: "or") }.
parks-count-without-year = Gib an, zu welcher Vorsatzkarte die Zahl gehört.
parks-gear-cost-missing = Das { $year } zählt { $counted }: Zähle die aufgedruckten Kosten zusammen.
parks-year-count-missing = Das { $year } zählt { $counted }: Gib die Anzahl an oder nenne jeden Park.
parks-year-count-beyond = Für die Vorsatzkarte ist { $given } angegeben, aber diese Parks ergeben nur { $least } bis { $most }.
parks-subtotal-twice = Gib die Parks einzeln oder als Summe an, nicht beides.
parks-subtotal-with-year = Gib zu einer Summe der Parks den Bonus der Vorsatzkarte in Punkten an.
parks-count-without-subtotal = Die Anzahl der Parks gehört nur zu ihrer Summe.
parks-count-off-subtotal =
    Eine Summe von { $points } ist mit { $count } { $count ->
        [one] Park
       *[other] Parks
    } nicht möglich.

## The marker, and a tie that waits for a count

parks-marker-ends-with = { $name } hat den Startspielermarker.
parks-marker-with-nobody = Niemand hat den Startspielermarker.
parks-marker-at-the-end = Das wird erst nach der Wanderung gefragt.
parks-tie-open = Punktgleich mit { $names }. Die besuchten Parks entscheiden, und ihre Anzahl fehlt noch für { $uncounted }.
