trek12-coach-thinking = The coach is thinking…
trek12-coach-move = { $operation }: { $number }
trek12-coach-frown = { $operation }: frown
trek12-coach-in-circle = In circle { $circle }

## A hint

trek12-coach-hint-title = The coach’s best moves
trek12-coach-hint-note = Each with the total that it leads to on average. Tap one to write it.

## A review

trek12-coach-scored = You scored { $total }.
trek12-coach-against-par = Par is { $par }.
trek12-coach-dice-cost = { $loss ->
        [0] The dice cost you { $luck }, and your choices nothing.
       *[other] The dice cost you { $luck }, and your choices { $loss }.
    }
trek12-coach-dice-gave = { $loss ->
        [0] The dice gave you { $luck }, and your choices cost you nothing.
       *[other] The dice gave you { $luck }, and your choices cost you { $loss }.
    }
trek12-coach-dice-even = { $loss ->
        [0] The dice were even, and your choices cost you nothing.
       *[other] The dice were even, and your choices cost you { $loss }.
    }
trek12-coach-chart-turn = Roll { $turn }: the dice { $luck }, lost { $loss }.
trek12-coach-chart-dice = Each roll’s luck
trek12-coach-chart-choices = Your choice’s cost
trek12-coach-roll = Roll { $turn }
trek12-coach-your-move = Your move
trek12-coach-better-move = Better
trek12-coach-try-again = Try again from here
trek12-coach-faultless = The coach found no better move.
trek12-coach-par-is = Par is the total that the coach expects on this mountain, before any roll.
trek12-coach-no-cards = The coach does not know Assist cards. Points for cards held are not in these figures.
trek12-coach-my-progress = My progress

## A paper sheet

trek12-coach-this-sheet = This sheet
trek12-coach-par = Par
trek12-coach-name = Coach
trek12-coach-par-note = The coach climbed with the same dice, one roll at a time. Par is what it expects before any roll.
trek12-coach-own-sheet = The coach’s sheet

## Progress

trek12-coach-progress = Points lost per ascent
trek12-coach-progress-figures = { $mean } on average, and { $latest } in the latest game.
trek12-coach-progress-chart = Points lost in each game, oldest first: { $losses }
trek12-coach-progress-waiting = { $count ->
        [one] The coach has { $count } more game to look at…
       *[other] The coach has { $count } more games to look at…
    }
trek12-coach-progress-note = What the choices cost in Trek 12, with the luck taken out: lower is better. Hints, paper and Assist cards leave an ascent out.
trek12-coach-express = Express Ascent
trek12-coach-expedition = Expedition
