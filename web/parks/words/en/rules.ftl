### The rules in our own words. Each line of a text is a paragraph.
### `-search` lists other words that a player might type to find the rule.

parks-rule-trail-title = The trail and the Seasons
parks-rule-trail-search = setup, set up, start, begin, layout, tiles, shuffle, players, rounds, first player
parks-rule-trail-text =
    A game has four Seasons. The first trail is the basic Sites and one advanced Site, shuffled; the Waterfall is used only with 4 or 5 players. Each later Season adds another advanced Site and shuffles again. The Trailhead and the Trail End are not Sites.
    Each player starts with two Hikers, a lit Campfire, a Canteen and a secret Year card, kept from two (in a first game, deal one). The first player has the First Hiker Marker, and the last has the Camera.

parks-rule-weather-title = Weather
parks-rule-weather-search = pattern, rain
parks-rule-weather-text = Each Season card shows a pattern of sun and water. Lay it out one token a Site, from the second Site on, repeating it as needed. The first Hiker to stop there takes the token, and may use it to pay for the Site’s action.
parks-rule-weather-rulings = When a Season ends, weather that nobody took goes back to the supply, and so do tokens left on Parks. If the supply runs short, the last Sites get no weather.
parks-rule-weather-caption = The pattern sun, water, sun on six Sites. The first Site gets none.

parks-rule-turn-title = A turn
parks-rule-turn-search = token limit, hand limit, maximum, max, resources, discard, move, movement, backwards, order, last Hiker
parks-rule-turn-text =
    The marker’s holder starts the Season, and turns go clockwise, skipping anyone whose Hikers are both home.
    Move one Hiker forward, as far as you like. Take the weather there, then do all of the Site’s action. If you cannot pay for it, or the supply lacks its tokens, you cannot stop there. End the turn with 12 tokens at most.
    When only one Hiker in the whole game is still out, it must go to the Trail End on its next turn, and cannot use the Tent.
parks-rule-turn-rulings =
    Wildlife counts toward the 12. Water on Canteens, and Photos, do not.
    A bonus from a Season or a Canteen gives as much as the supply has.

parks-rule-campfire-title = The Campfire
parks-rule-campfire-search = occupied, taken, blocked, share, same space, fire, relight
parks-rule-campfire-text = To stop on a Site that has any Hiker or Ranger on it, your own included, put out your Campfire. While it is out you cannot. It is lit again when a Hiker of yours reaches the Trail End.

parks-rule-wildlife-title = Wildlife tokens
parks-rule-wildlife-search = wild, joker, animal, animals
parks-rule-wildlife-text = Wildlife stands in for any token when you pay for a Park, a Photo, Gear or the River. It never fills a Canteen.

parks-rule-canteens-title = Canteens
parks-rule-canteens-search = bottle, refill
parks-rule-canteens-text = Only water that you gained this turn can fill a Canteen, even one that you have just drawn. Its effect comes at once, at any point in the turn, and you may fill several. The water stays on it until the Season ends.
parks-rule-canteens-rulings =
    When you pay water, your older water goes first.
    If the Canteen deck is empty, none can be drawn.

parks-rule-photos-title = Photos and the Camera
parks-rule-photos-search = picture, pictures
parks-rule-photos-text = A Photo is worth 1 point. It costs any 2 tokens, or 1 if you have the Camera. Only a Photo taken by the Vista’s action gets you the Camera.
parks-rule-photos-rulings =
    Copying the Vista from the River gets you the Camera too. The Camera also cuts the price of a Wide Angle Lens Photo.
    Photos never run out.

parks-rule-trail-end-title = The Trail End
parks-rule-trail-end-search = home, finish, pass, discount
parks-rule-trail-end-text =
    A Hiker that arrives lights your Campfire, and then does one thing: reserve a Park, buy Gear or visit a Park.
    The Season’s first Hiker to reserve here takes the First Hiker Marker. The first to buy Gear here pays 1 sun less; with 4 or 5 players, the first two do.
parks-rule-trail-end-rulings = A player who can do none of the three passes.

parks-rule-marker-title = The First Hiker Marker
parks-rule-marker-search = first player, start player
parks-rule-marker-text = Its holder starts the next Season, and it is worth 1 point at the end. It goes to the Season’s first Hiker to reserve a Park at the Trail End.

parks-rule-parks-title = Parks
parks-rule-parks-search = buy, cost, reservation
parks-rule-parks-text =
    Three Parks lie face up, and one that is taken is replaced. To visit one, or one that you have reserved, pay the tokens that it shows. Only visited Parks score.
    You may reserve a face-up Park or the top of the deck. You can visit it from your next turn on, and it costs you nothing if you never do.
parks-rule-parks-rulings = You may hold any number of reserved Parks.

parks-rule-gear-title = Gear
parks-rule-gear-search = equipment, stack, buy
parks-rule-gear-text =
    Gear costs sun, and lasts for the game. Effects add up, even from copies of one card, but no price falls below nothing.
    Discounts come first, and touch only the symbols printed on a Park: a sun discount does not reduce sun that is paid in place of forest.
parks-rule-gear-rulings = On one visit to a Site, only one card can replace its usual tokens.

parks-rule-season-end-title = The end of a Season
parks-rule-season-end-search = round, clean up, cleanup, reset
parks-rule-season-end-text = Whoever has the Camera may take one Photo for 1 token, after the fourth Season too. Then the Canteens are emptied into the supply, and the Hikers go back to the Trailhead.

parks-rule-scoring-title = Scoring
parks-rule-scoring-search = score, points, win, wins, winner, winning, victory, tie, ties, tied, draw, tiebreak, tiebreaker, tie-break, game end, end of the game, goal, objective
parks-rule-scoring-text =
    Add up your visited Parks, 1 for each Photo, your Year card’s bonus, and 1 for the First Hiker Marker. A tie goes to the player with more visited Parks, and after that is shared.
    A Year card pays 2 or 3, never both. It counts only visited Parks, by what is printed on them, and Gear by its printed cost.
    The app’s card values come from public transcriptions, not from the cards. If yours differs, yours is right: correct it from the menu in a fully tracked game, or tally the Park by its points.

parks-rule-rangers-title = Solo: the Rangers
parks-rule-rangers-search = alone, single player, one player, automa, rating
parks-rule-rangers-text =
    You start with the marker and the Camera, and no Gear is face up. After each of your turns, flip the top Gear card onto the pile for its cost. One Ranger moves that many positions: the front one if your front Hiker is strictly ahead of both, and otherwise the back one.
    A Ranger that would stop on a Hiker’s Site goes on to the next position with no Hiker. Rangers may share a Site, and stop at the Trail End at the latest.
    A Ranger that reaches the Trail End acts by the card’s cost, unless the other has already arrived by the same cost. 1: discard the left Park, and the Rangers take the marker, which you cannot win back this Season; if you have already won it by reserving, reserving at the Trail End closes instead. 2: discard the middle Park, and the Camera goes to the supply. 3: discard the right Park, and shuffle the cost-3 pile into the deck. A discarded Park’s place stays empty for the Season, and a token on it goes back to the supply.
    You get no Trail End discount on Gear, and each Hiker that arrives lights your Campfire. When both your Hikers are home, the Rangers follow without acting. When both Rangers are home, your Hikers follow, and you take one Trail End action in all.
    The ratings are for under 20, 20 to 24, 25 to 29, and 30 or more. Their names are our own.
parks-rule-rangers-rulings =
    A Hiker at the Trail End counts as ahead of Rangers on the trail. A table can choose to count only Hikers on the trail.
    Rangers who hold the marker start the Season. A table can choose that the player always starts.
    A last Hiker is not hurried in solo.
    Only the top card of a pile can be bought, which uncovers the one beneath. An empty Gear deck is remade from the piles’ covered cards.
    The Flashlight and the Season of Wind still reduce Gear prices.

parks-rule-tracker-title = Solo: the Ranger Tracker
parks-rule-tracker-search = track, row
parks-rule-tracker-text = Weather on the Site where a Ranger stops goes onto the Tracker. The third sun, or the third water, sets off that row of the face-up event card, and those three go back to the supply. The other row stays.
parks-rule-tracker-rulings = The Tracker keeps its tokens from one Season to the next.

parks-rule-events-title = Solo: events
parks-rule-events-search = Active Ranger, trigger
parks-rule-events-text =
    The app does not know the event cards’ texts. It says which row fired and which Ranger is active (the one that took the third token): read the real card, and enter what it changed. Then put the card under its deck, and turn up the next.
    A Hiker that an event moves to a Site takes no action there.
parks-rule-events-rulings = A Hiker that an event moves to the Trail End arrives as usual. A Ranger that it moves there acts by the card last flipped. After every event and correction, the app checks again whether the Season is over.

parks-rules-sites = Every Site
parks-rules-seasons = Every Season card
parks-rules-gear = Every Gear card
parks-rules-canteens = Every Canteen
parks-rules-years = Every Year card
parks-rules-site = Site: { $name }
parks-rules-site-gives = { $gives }.
parks-rules-lodge = You may swap a token for one of the same kind.
parks-rules-lookout = There is no marker and no Gear discount here.
parks-rules-river = You take that Site’s action, but it is no visit: you get neither its weather nor the Gear tied to it. The Season’s effect does apply.
parks-rules-river-ranger = A Site with only a Ranger on it cannot be copied.
parks-rules-weather = Its weather: { $pattern }.
parks-rules-weather-sun = sun
parks-rules-weather-water = water
parks-rules-on-parks = It arrives in time to pay with, or to fill a Canteen. Parks that are turned up later get none.
parks-rules-on-canteen = Once a turn, and not for the Canteen that you start with.
parks-rules-on-gain = Any way of gaining it counts, the Lodge, the River and Canteens too. The bonus arrives at once.
parks-rules-gear-cost = Gear that costs { $cost } sun.
parks-rules-canteen = Canteen: { $effect }
parks-rules-canteen-fill = It acts when you fill it.
