trek12-circle = Circle { $circle }
trek12-circle-dangerous = dangerous
trek12-circle-empty = empty
trek12-circle-frown = frown
trek12-circle-would-frown = would be a frown
trek12-circle-orphan = orphan
trek12-circle-in-zone = in a zone
trek12-circle-linked = linked to circle { $circle }
trek12-circle-touches = { $count ->
        [0] touches nothing
       *[other] touches { $circles }
    }
trek12-link-to = Link to { $ends }
trek12-link-end = the { $number } in circle { $circle }
trek12-sheet-of = { $name }’s sheet
trek12-mountain = Mountain
trek12-linking = A new number links
trek12-linking-both = Up and down
trek12-linking-one = One way only
trek12-operation-name-lower = Lower
trek12-operation-name-higher = Higher
trek12-operation-name-difference = Difference
trek12-operation-name-sum = Sum
trek12-operation-name-product = Product
trek12-operation-short-lower = Lower
trek12-operation-short-higher = Higher
trek12-operation-short-difference = Diff.
trek12-operation-short-sum = Sum
trek12-operation-short-product = Product
trek12-die = { $colour ->
        [yellow] yellow die: { $value }
       *[red] red die: { $value }
    }
trek12-die-unrolled = { $colour ->
        [yellow] yellow die: not rolled
       *[red] red die: not rolled
    }
trek12-part-lines = Fixed Lines
trek12-part-zones = Zones
trek12-start-again = Start again
trek12-circle-would-link = would link to circle { $circle }
trek12-circle-would-zone = would make a zone with circle { $circle }
trek12-circle-points = points: { $points }
trek12-circle-suggested = suggested: { $written }
trek12-summit-reached = The summit is reached
trek12-short-of-summit = { $points ->
        [one] { $points } point to the summit
       *[other] { $points } points to the summit
    }
trek12-own-mountain = { $name } (custom)
trek12-save-picture = Save as a picture
trek12-picture-summit = Summit reached
trek12-picture-short = The summit is at { $summit }
trek12-picture-faulty = With a fault
