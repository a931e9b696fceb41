## Year cards and tallies

parks-ask-year = Which Year card is yours?
parks-year-named = { $name } named a Year card.
parks-year-renamed = { $name } named another Year card.
parks-ask-tally = Count your score
parks-enter-tally = The hiking is over: enter your tally.
parks-tally-in = { $name }'s tally is in.
parks-tally-corrected = { $name }'s tally is corrected.
parks-unnamed-player = Player { $number }

## Results

parks-tie-shared = Level with { $names } on points and on visited Parks, so the place is shared.
parks-tie-broken =
    Level with { $names } on points; visited Parks decide: { $count } { $count ->
        [one] Park
       *[other] Parks
    } to { $theirs }.
parks-year-clash = { $names } named the same Year card, and the box has only one.

## A tally that cannot be right

parks-tally-refused = { $name }: { $cause }
parks-two-markers = Only one player has the First Hiker Marker, not { $names }.
parks-park-twice = { $park } is entered twice, by { $names }.
parks-year-count-differs = The count for the Year card is { $given }, but the rest shows { $found }.
parks-year-count-too-high =
    The count for the Year card is { $given }, but only { $parks } { $parks ->
        [one] Park was
       *[other] Parks were
    } visited.
parks-year-missing = Give the Year card, or the bonus that it paid.
parks-year-twice = Give the Year card or its bonus, not both.
parks-year-points = A Year card's bonus is { LIST($bonuses, style: "or") }.
parks-count-without-year = Say which Year card the count is for.
parks-gear-cost-missing = { $year } needs the number of { $counted }: add up the printed costs.
parks-year-count-missing = { $year } needs the number of { $counted }: count them, or name every Park.
parks-year-count-beyond = The count for the Year card is { $given }, but these Parks can only give { $least } to { $most }.
parks-subtotal-twice = Give the Parks one by one or as a subtotal, not both.
parks-subtotal-with-year = With a subtotal for the Parks, give the Year card's bonus as points.
parks-count-without-subtotal = The number of Parks goes only with their subtotal.
parks-count-off-subtotal =
    A subtotal of { $points } cannot come from { $count } { $count ->
        [one] Park
       *[other] Parks
    }.

## The marker, and a tie that waits for a count

parks-marker-ends-with = { $name } has the First Hiker Marker.
parks-marker-with-nobody = No player has the First Hiker Marker.
parks-marker-at-the-end = That is asked once the hiking is over.
parks-tie-open = Level with { $names } on points. Visited Parks decide, and their number is missing for { $uncounted }.
