trek12-allow-number = Another number
trek12-allow-anywhere = Any circle
trek12-allow-extra-link = An extra link
trek12-allow-no-tick = No tick
trek12-allow-no-limit = No limit
trek12-tap-extra-link = Tap the circle for the extra link
trek12-say-allowance = Say what the card allows
trek12-pick-number = Pick the number
trek12-card-allows = The Assist card allows
trek12-read-card = Read your card. It allows
trek12-with-card = With an Assist card
trek12-the-number = The number
trek12-tap-its-circle = Tap its circle
trek12-redo-roll = { $name }: roll { $roll } again
trek12-which-number = Which number is wrong?
trek12-later-turns-stay = Later turns stay, and their links are drawn again.
trek12-roll-really = Roll { $roll } was really…
trek12-which-roll = Which roll was mistyped?
trek12-ascent = Ascent
trek12-total-of = { $name }’s total
trek12-cards-of = { $name }’s Assist cards
trek12-held-at = Held at
trek12-held-at-start = The start
trek12-held-at-end = The end
trek12-how-many = How many
trek12-roll-of-honour = The roll of honour
trek12-record-on = { $record ->
        [none] { $mountain }: none
       *[other] { $mountain }: { $record }
    }
trek12-record = Record
trek12-record-holder = Held by, if you like
trek12-no-record = There is no record
trek12-close-ascent-ask = Close this ascent?
trek12-close-ascent-do = Close it
trek12-close-ascent-note = Whoever has not finished earns nothing on this mountain. You can undo this.
trek12-correct-turn = A turn on { $name }’s sheet
trek12-correct-paper = { $name }’s paper sheet, circle by circle
trek12-correct-roll = A mistyped roll
trek12-correct-record = A mountain’s record
trek12-correct-close = Close this ascent without waiting
trek12-correct-title = Correct something
trek12-correct-nothing = Nothing has been entered on this phone yet.
trek12-roll-corrected = Roll { $roll } was really yellow { $yellow }, red { $red }.
trek12-corrected-on-paper = On paper, answer it again.
trek12-corrected-none = { $was ->
        [frown] { $name }’s frown stays.
       *[other] { $name }’s { $was } stays.
    }
trek12-corrected-number = { $name }’s { $was ->
        [frown] frown
       *[other] { $was }
    } became { $written ->
        [frown] a frown
       *[other] { $written }
    }.
trek12-corrected-links = { $count ->
        [one] The links of roll { $rolls } changed.
       *[other] The links of rolls { $rolls } changed.
    }
trek12-corrected-keep = Keep it
trek12-corrected-seen = Got it
trek12-corrected-again = Answer it again
