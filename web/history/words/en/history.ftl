history-title = My solo games
history-games = Games
history-best = Best
history-mean = Average
history-latest = The latest scores, oldest first: { $totals }
history-ratings = Ratings
history-game-count = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
history-whose = Whose games
history-kind = Kind of game
history-none = Finish a solo game, and it will be here.
history-kept-here = These are kept on this phone.
history-play = Play solo
history-your-name = Your name
history-keep-name = Keep my name
history-remove-game = Remove the { $total } of { $day }
history-remove-question = Remove this game?
history-remove = Remove
history-remove-note = It will no longer count on this phone. The logbook keeps it.

## On the results

history-first = Your first solo game here, and the score to beat.
history-new-best = { $count ->
        [one] Your best yet, by { $count } point!
       *[other] Your best yet, by { $count } points!
    }
history-equals-best = That equals your best.
history-below-best = { $count ->
        [one] Number { $rank } of your { $games } games, { $count } point off your best.
       *[other] Number { $rank } of your { $games } games, { $count } points off your best.
    }
