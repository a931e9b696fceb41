trek12-waiting-for = Waiting for { $names }
trek12-waiting-for-you = you
trek12-die-face = { $colour ->
        [yellow] yellow { $value }
       *[red] red { $value }
    }
trek12-roll-anyway = Roll anyway
trek12-roll-now = Roll
trek12-rolls-so-far = The rolls so far
trek12-roll-of = Roll { $number } of { $count }
trek12-rolls-to-come = { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    } to come
trek12-waiting-for-roll = Waiting for the next roll
trek12-ready = Ready
trek12-rolls-behind = { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    } to catch up
trek12-score-so-far = Score so far
trek12-summit-at = summit { $summit }
trek12-orphans-so-far = { $orphans } so far: { $numbers }
trek12-orphan-count = { $count ->
        [one] { $count } orphan
       *[other] { $count } orphans
    }
trek12-orphan-number = the { $number }
trek12-roll-early = Make the next roll now
trek12-max-name = Max
trek12-max-score = Max’s score so far
trek12-max-sheet = Max’s sheet
trek12-result-unrolled = { $operation }, { $left } left
trek12-result-offered = { $frown ->
        [all] { $operation }: { $result }, a frown, { $left } left
        [some] { $operation }: { $result }, a frown in a dangerous circle, { $left } left
       *[none] { $operation }: { $result }, { $left } left
    }
trek12-which-link = Which way does the { $number } link?
trek12-another-circle = Another circle
trek12-tap-lit-circle = { $operation }: tap a lit circle
trek12-pick-result = Pick a result
trek12-part-orphans = Orphans
trek12-part-frowns = Frowns and orphans
trek12-part-longest = Longest line
trek12-part-largest = Largest zone
trek12-assist-cards = Assist cards
trek12-explain-group-line = Fixed Line: { $number } + { $others ->
        [one] { $others } other circle
       *[other] { $others } other circles
    } = { $points }.
trek12-explain-group-zone = Zone: { $number } + { $others ->
        [one] { $others } other circle
       *[other] { $others } other circles
    } = { $points }.
trek12-explain-frown = { $cost ->
        [none] A frown.
       *[other] A frown: { $cost }.
    }
trek12-explain-empty = Empty.
trek12-explain-orphan = { $cost ->
        [none] An orphan, in no line and no zone.
       *[other] An orphan, in no line and no zone: { $cost }.
    }
trek12-explain-hint = Tap a line or a zone to see its points.
trek12-enter-total = Enter { $name }’s total
trek12-add-paper-player = Add a paper player
trek12-verdict-badge-unchecked = unchecked
trek12-verdict-badge-accepted = accepted with a fault
trek12-verdict-badge-valid = checked
trek12-ascent-of = { $mountain }, { $ascent } of 3
trek12-just-dice = Just the dice
trek12-summit-badge = summit
trek12-no-sheet = No sheet was entered.
trek12-added-on-paper = Added up on paper.
trek12-the-last-roll = The last roll
trek12-no-results = No results
trek12-no-results-yet = No results yet
trek12-expedition-won = { $count ->
        [one] { $names } wins the Expedition
       *[other] { $names } share the Expedition
    }
trek12-level-on-stars = Level on stars; { $first } points to { $second }
trek12-leading = { $count ->
        [one] { $names } leads
       *[other] { $names } lead
    }
trek12-totals-awaited = { $count ->
        [one] Provisional: waiting for { $names }’s total
       *[other] Provisional: waiting for totals from { $names }
    }
trek12-score-a-sheet = Score a sheet
trek12-reopen-sheet = Reopen { $name }’s sheet
trek12-total-saved = Saved: { $name } has { $total }.
trek12-enter-for = Still awaited: enter a total for
trek12-more-totals-awaited = Provisional: more totals are awaited
trek12-own-places = On this phone
trek12-podium-only = Only the podium is shown to everyone.
trek12-all-places = Every place, for the host alone
trek12-again-on = Next mountain
trek12-spoken-roll = Yellow { $yellow }, red { $red }.
trek12-spoken-last-roll = Last roll: yellow { $yellow }, red { $red }.
trek12-answered-count = { $answered ->
        [one] { $answered } of { $count } has answered
       *[other] { $answered } of { $count } have answered
    }
trek12-all-rolls = Every roll

## The way to the coach

trek12-hint = Hint
trek12-hint-warning = With a hint, this game sets no record.
trek12-hint-taken = You took a hint, so this game sets no record.
trek12-practice-note = Practice. The first time, you scored { $total }.
trek12-review = Review
trek12-review-of = Review of { $mountain }
trek12-review-note = Was it the dice, or your choices?
trek12-other-opponents = Choose other opponents
