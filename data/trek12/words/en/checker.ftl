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
trek12-fault-link-missing = It looks as if a link is missing: the marked { $numbers } touch, and are both free to link.
trek12-fault-one-link-missing = In whatever order the marked { $numbers } were written, one of them had to draw a link that is not here. Add the missing link.
trek12-fault-no-order = The sheet fits { $reached } of the { $size } rolls, but then roll { $roll }, a yellow { $yellow } and a red { $red }, has nowhere to go. { $mend }
trek12-fault-undecided = This sheet has too many possibilities to check them all. { $mend }

## Whole sentences that follow a fault

trek12-mend-others-first = Mend the other faults first.
trek12-mend-rolls = Have another look at the rolls, their order and the numbers.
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
trek12-fault-one-link-likely = Even one way only, a link is missing here. It is most likely between the marked { $numbers }.
trek12-fault-short-of-rolls = { $written ->
        [frown] { $rolls ->
                [0] None of the rolls gives a frown here.
               *[other] There are { $count } frowns, and the rolls give only { $rolls }.
            }
       *[other] { $rolls ->
                [0] None of the rolls gives the marked { $written }.
               *[other] The marked { $written } is here { $count } times, and only { $rolls } of the rolls can give it.
            }
    } Was something miscopied?
trek12-fault-too-few-boxes = These { $circles } circles can only come from { LIST($operations, style: "or") }, and there are just { $boxes } boxes to tick for that.
trek12-mend-suspects = { $count ->
        [one] Have another look at that roll and the marked circle.
       *[other] Have another look at that roll and the marked circles.
    }
