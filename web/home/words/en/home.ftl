home-motto = You play. It keeps count.
home-code = Table code
home-join = Join
home-more = More
home-rules = Rules
home-logbook = Logbook
home-api = API
home-unofficial = Unofficial, and no substitute for the boxes.

## A game's tile

home-way-solo = Solo
home-way-together = Together
home-way-score = Score
home-game-way = { $game }: { $way }

## This phone's tables

home-your-tables = Your tables
home-status-lobby = Not started
home-status-playing = Under way
home-status-finished = Finished
home-all-tables = All { $count }
home-forget = Forget
home-forget-table = Forget table { $code }
home-forget-question = Forget table { $code }?
home-forget-note = Only this phone forgets it. The game and your seat stay. To come back, scan the code and say who you are.
