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

## The page's form never sends these, so they name the fields for a program.

parks-year-missing = Give the Year card (`year`) or its bonus (`year_points`).
parks-year-twice = Give the Year card (`year`) or its bonus (`year_points`), not both.
parks-year-points = A Year card's bonus (`year_points`) is { LIST($bonuses, style: "or") }.
parks-count-without-year = `year_count` needs the Year card (`year`) that it is for.
parks-gear-cost-missing = { $year } needs the number of { $counted }: give `gear_cost`.
parks-year-count-missing = { $year } needs the number of { $counted }: give `year_count`, or give every Park by name or with its `cost`.
