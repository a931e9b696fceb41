logbook-title = Logbook
logbook-games = Games
logbook-players = Players
logbook-records = Records
logbook-locked = The owner keeps the logbook
logbook-locked-note = Every game played here is in it. To open it, use the owner’s link, printed in the terminal where Table Companion was started.

## The list of games

logbook-game = Game
logbook-player = Player
logbook-all-games = All games
logbook-everyone = Everyone
logbook-no-match = No such game yet
logbook-no-match-note = Try another game or player.
logbook-blank = The first page is blank
logbook-blank-note = Each game is written here by itself, as soon as its table is set.
logbook-older = Older games
logbook-status-lobby = Not started
logbook-status-playing = Under way
logbook-imported = Imported
logbook-provisional = Provisional
logbook-winner = Winner:
logbook-stars = { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }

## One game

logbook-see-results = See the results
logbook-open-table = Open the table
logbook-become-host = Become the host
logbook-become-host-question = Become the host?
logbook-become-host-note = You can then finish or correct the game from this device. The present host keeps their seats.
logbook-delete = Delete this game
logbook-delete-question = Delete game { $code }?
logbook-delete-finished = Its scores, its log and any record set in it go for good.
logbook-delete-unfinished = It is not finished. Anyone still playing loses the table, for good.
logbook-deleted = The game was deleted.

## Players

logbook-nobody = Nobody yet
logbook-nobody-note = Whoever takes a seat gets a page here, with their wins and scores.
logbook-play-count = { $count ->
        [one] { $count } play
       *[other] { $count } plays
    }
logbook-win-count = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
logbook-no-score = No finished game yet
logbook-no-score-note = Scores are charted here as they come in.
logbook-plays = Plays
logbook-wins = Wins
logbook-best = Best
logbook-mean = Mean
logbook-win = Win
logbook-won = Won
logbook-latest = Latest scores
logbook-chart = { $count } scores over time, from { $first } on { $since } to { $last } on { $until }
logbook-chart-score = { $day }: { $total }
logbook-spellings = Other spellings
logbook-merge = Merge a name into this one
logbook-merge-question = Who else is { $name }?
logbook-merge-note = Their games, past and to come, will count here. You can separate them again.
logbook-no-other-name = There is no other name in the logbook.
logbook-separate = Separate
logbook-separate-name = Separate { $name }

## Records

logbook-entered = Entered by a host
logbook-no-record = None yet
logbook-any-mode = Any mode
logbook-ratings = Ratings
logbook-best-rated = Best solo scores

## Files

logbook-files = Import and export
logbook-import-games = Import games
logbook-export-all-note = CSV of every finished game
logbook-open = Open
# $count is the number of $names.
logbook-now-here = { $count ->
        [0] { $game } is now in the logbook.
       *[other] { $game } with { $names } is now in the logbook.
    }
logbook-here-already = { $count ->
        [0] { $game } was here already.
       *[other] { $game } with { $names } was here already.
    }
# $cause is the server's own sentence.
logbook-not-imported = { $file } was not imported. { $cause }
logbook-backup = For a copy of everything, run { $command } on the server.
logbook-import-note = A game’s file, or a logbook’s zip
logbook-export-zip = Export the logbook
logbook-export-zip-note = A zip of finished games and your own boards, for another Table Companion
logbook-export-all = Spreadsheet of all scores
logbook-importing = Importing. A long logbook takes a few minutes.
logbook-exporting = Preparing the file…
logbook-count-added = Imported
logbook-count-here = Unchanged
logbook-count-refused = Refused
logbook-file-later = { $count ->
        [0] { $game } is here already, but the file is later.
       *[other] { $game } with { $names } is here already, but the file is later.
    }
logbook-played-here = { $count ->
        [0] { $game } was played here, so the later file does not replace it.
       *[other] { $game } with { $names } was played here, so the later file does not replace it.
    }
logbook-replaced = { $count ->
        [0] { $game } was replaced by the later file.
       *[other] { $game } with { $names } was replaced by the later file.
    }
logbook-replace = { $count ->
        [one] Replace the copy
       *[other] Replace { $count } copies
    }
logbook-faulty = faulty
logbook-the-app = the app
