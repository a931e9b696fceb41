## Faults. Paper shows no circle numbers, so the page marks the circles and these name what is written in them.

trek12-fault-over-limit = The marked { $number } is above its circle's limit of { $limit }. Correct it, or make it a frown.
trek12-fault-unknown-circle = This sheet has circles 1 to { $size }, but a link names { $unknown }. Remove it.
trek12-fault-link-to-itself = The marked { $written ->
        [frown] frown
       *[other] { $written }
    } is linked to itself. Remove that link.
trek12-fault-link-to-frown = The marked { $written ->
        [frown] frowns
       *[other] { $written } and frown
    } are linked, but a frown joins nothing. Remove the link, or enter the number if one was written there.
trek12-fault-link-repeated = The link between the marked { $numbers } is given { $times } times. Give it once.
trek12-fault-not-touching = The marked { $numbers } are linked, but do not touch. Remove the link.
trek12-fault-not-consecutive = The marked { $numbers } are linked, but are not consecutive. Remove the link, or correct a number.
trek12-fault-branches = The marked { $number } is linked to more than one { $other }, but a line never branches. Keep only one of those links.
trek12-fault-link-missing = The marked { $numbers } touch and are both free to link. Link them.
trek12-fault-one-link-missing = In whatever order the marked { $numbers } were written, one of them had to draw a link that is not here. Add the missing link.
trek12-fault-no-order = No order of play gets through more than { $reached } of the { $size } rolls: roll { $roll } (yellow { $yellow }, red { $red }) then fits nowhere, with the marked circles still empty. { $mend }
trek12-fault-undecided = This sheet has too many possibilities to check them all. { $mend }

## Whole sentences that follow a fault

trek12-mend-others-first = Mend the other faults first.
trek12-mend-rolls = Check the rolls, their order and those circles.
trek12-mend-enter-links = Enter the links as they are drawn.
trek12-mend-without-rolls = Check it without the rolls.
trek12-mend-by-eye = Look over its links by eye.

## Notes

trek12-note-sound-with-both = This sheet is sound if a new number links both up and down.
trek12-note-sound-with-one = This sheet is sound if a new number draws one link only.
trek12-note-open-links = The links can be drawn in more than one way, so the lowest-scoring drawing is scored. Settle { $count ->
        [one] { $count } open choice
       *[other] { $count } open choices
    } to score the sheet as it was drawn.
trek12-note-open-links-with-rolls = The links can be drawn in more than one way with these rolls, so the lowest-scoring drawing is scored. Settle { $count ->
        [one] { $count } open choice
       *[other] { $count } open choices
    } to score the sheet as it was drawn.

## A check that is refused

trek12-number-count = { $sheet } has { $size } circles, so give { $size } numbers, not { $given }.
trek12-roll-count = { $sheet } has { $size } circles, so give { $size } rolls, not { $given }.
trek12-checker-busy = The limit is { $most } sheets waiting for a check. Try again.
