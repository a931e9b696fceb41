## The table of operations

trek12-operation-lower = Lower
    .within = lower
trek12-operation-higher = Higher
    .within = higher
trek12-operation-difference = Difference
    .within = difference
trek12-operation-sum = Sum
    .within = sum
trek12-operation-product = Product
    .within = product

## Prompts

trek12-prompt-roll = Make roll { $roll }
trek12-prompt-dice = Enter roll { $roll }
trek12-prompt-write = Write roll { $roll }
trek12-prompt-link-max = Choose the link for Max’s { $number }
trek12-prompt-total = Enter the total of your sheet
trek12-choice-cards = { $count }
trek12-prompt-cards-at-start = How many Assist cards do you hold at the start of { $sheet }?
trek12-prompt-cards-at-end = How many Assist cards do you hold at the end of { $sheet }?
trek12-prompt-climb = Climb { $sheet }

## Choices. No two of one decision may read the same.

trek12-choice-roll = Roll the dice
trek12-choice-dice = Yellow { $yellow }, red { $red }
trek12-choice-write = { $operation }: { $result } in circle { $circle }
trek12-choice-frown = { $operation }: { $result } in circle { $circle }, a frown
trek12-choice-linked = { $operation }: { $result } in circle { $circle }, linked to { $count ->
        [one] circle { $links }
       *[other] circles { $links }
    }
trek12-choice-link-max = Link to { $count ->
        [one] circle { $links }
       *[other] circles { $links }
    }

## The log

trek12-log-rival-wrote = { $name } answered roll { $roll }
trek12-log-rolled = Roll { $roll }: yellow { $yellow }, red { $red }
trek12-log-roll-corrected = Roll { $roll } was corrected to yellow { $yellow }, red { $red }
trek12-log-wrote = { $name } wrote { $written ->
        [frown] a frown
       *[other] { $written }
    }
trek12-log-wrote-assisted = { $name } wrote { $written ->
        [frown] a frown
       *[other] { $written }
    }, assisted ({ $assists })
trek12-log-corrected = { $name }’s roll { $roll } was corrected to { $written ->
        [frown] a frown
       *[other] { $written }
    }
trek12-log-corrected-assisted = { $name }’s roll { $roll } was corrected to { $written ->
        [frown] a frown
       *[other] { $written }
    }, assisted ({ $assists })
trek12-log-links-changed = { $name }’s links changed on { $count ->
        [one] roll { $rolls }
       *[other] rolls { $rolls }
    }
trek12-log-earns-card = { $name } made a Zone of { $number }s, and takes an Assist card
trek12-log-cards-at-start = { $name } holds { $count ->
        [one] { $count } Assist card
       *[other] { $count } Assist cards
    } at the start
trek12-log-cards-at-end = { $name } holds { $count ->
        [one] { $count } Assist card
       *[other] { $count } Assist cards
    } at the end
trek12-log-paper-total = { $name } scored { $total } on paper
trek12-log-sheet-valid = { $name } scored { $total } on paper, checked
trek12-log-sheet-unchecked = { $name } scored { $total } on paper, not checked
trek12-log-sheet-accepted = { $name } scored { $total } on paper, accepted by the host
trek12-log-asks-to-accept = { $name } asks the host to accept a faulty sheet
trek12-log-ascent-begun = The ascent of { $sheet } began
trek12-log-ascent-closed = The host closed the ascent of { $sheet }
trek12-log-record-set = The record for { $sheet } was set to { $total }
trek12-log-record-cleared = The record for { $sheet } was cleared

## What an Assist card allowed

trek12-assist-number = another number
trek12-assist-anywhere = a circle that touches nothing
trek12-assist-extra-link = an extra link
trek12-assist-no-tick = no tick
trek12-assist-no-limit = a limit lifted

## What a corrected roll changed

trek12-log-number-changed = { $name }’s { $was ->
        [frown] frown
       *[other] { $was }
    } became { $written ->
        [frown] a frown
       *[other] { $written }
    }
