## What the coach cannot answer

trek12-coach-busy = The limit is { $most } requests waiting for the coach. Try again.
trek12-illegal-turn = Turn { $turn } is illegal. { $reason }
trek12-turn-fits-no-roll = Turn { $turn } is not a legal answer to its roll.
trek12-coach-assisted = An Assist card was played on roll { $turn }. The coach does not know Assist cards, so it cannot judge this ascent.
trek12-review-needs-all-turns = A review needs all { $size } turns of an ascent, not { $count }.
trek12-coach-needs-all-rolls = This mountain takes { $size } rolls, not { $count }.
trek12-advice-on-full-sheet = The sheet is full, so there is no move left to advise.

## Hints and practice

trek12-hint-not-yours = Only a player’s own phone can ask for a hint.
trek12-hints-off = With company, hints are off unless the host allows them when setting the table.
trek12-nothing-to-hint = There is no roll to answer just now.
trek12-log-hinted = { $name } took a hint, and sets no record in this game
trek12-no-turn-to-try = This mountain has { $size } turns, so there is no turn { $turn }.
trek12-log-practice = Practice began at roll { $turn }, with the dice of an earlier ascent
trek12-practice-is-alone = This is someone’s practice, so it has no other seat.

## Why another move was better

trek12-reason-no-frown = The better move writes a number, where yours wrote a frown.
trek12-reason-makes-line = The better move makes a line from { $low } to { $high }.
trek12-reason-makes-zone = The better move makes a zone of { $number }s with { $count } circles.
trek12-reason-last-box = { $operation ->
        [lower] Your move spends your last lower die.
        [higher] Your move spends your last higher die.
        [difference] Your move spends your last difference.
        [sum] Your move spends your last sum.
       *[product] Your move spends your last product.
    }
trek12-reason-both-ends = The better move keeps both ends of the { $low } to { $high } line open.
trek12-reason-one-end = The better move leaves the { $low } to { $high } line an open end.
trek12-reason-zone-open = The better move leaves the zone of { $number }s room to grow.
trek12-reason-stranded = Your move shuts the lone { $number } in, so it is sure to be an orphan.
trek12-reason-dangerous-circle = The better move fills a dangerous circle, and keeps a safe one for a high number.
trek12-reason-more-points = { $points ->
        [one] The better move scores { $points } more point at once.
       *[other] The better move scores { $points } more points at once.
    }
trek12-reason-saves-box = { $operation ->
        [lower] The better move saves a lower die for later, of the { $left } that were left.
        [higher] The better move saves a higher die for later, of the { $left } that were left.
        [difference] The better move saves a difference for later, of the { $left } that were left.
        [sum] The better move saves a sum for later, of the { $left } that were left.
       *[product] The better move saves a product for later, of the { $left } that were left.
    }
trek12-reason-more-room = The better move gives the { $number } more empty neighbours to join: { $here }, not { $there }.
trek12-reason-tucked-away = The better move uses up a circle with fewer empty neighbours: { $here }, not { $there }.
trek12-reason-in-the-long-run = No one thing decides it: the coach expects more of the circles that the better move leaves.
