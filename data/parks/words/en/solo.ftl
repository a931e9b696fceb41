## Flipping Gear for the Rangers

parks-rangers-start = The Rangers have the First Hiker Marker, so they start.
parks-ask-flip = Flip the top Gear card for the Rangers: what does it cost?
parks-ask-stride = No Gear is left to flip: how far do the Rangers go?
parks-flip-cost = Cost { $cost }
parks-gear-deck-empty = No Gear is left to flip, even after remaking the deck. Choose a cost for the Rangers.
parks-gear-deck-remade = The Gear deck is remade from the covered cards of the three piles.

## Their move

parks-which-ranger-either = a Ranger
parks-which-ranger-front = the front Ranger
parks-which-ranger-back = the back Ranger
parks-which-ranger-last = the last Ranger
parks-move-ranger = Move { $ranger } from { $origin } to { $to }.
parks-move-ranger-past = Move { $ranger } from { $origin } to { $to }, past your Hiker.
parks-flipped-gear = { $gear }
parks-flipped-unseen = The card
parks-ranger-why-other-home = { $card } costs { $cost }, and the other Ranger is home.
parks-ranger-why-hiker-ahead = { $card } costs { $cost }, and your front Hiker is ahead of both.
parks-ranger-why-none-out-ahead = { $card } costs { $cost }, and no Hiker still on the trail is ahead of both.
parks-ranger-why-none-ahead = { $card } costs { $cost }, and no Hiker of yours is ahead of both.
parks-ranger-why-event = The event moved it, so it acts by the last card, of cost { $cost }.
parks-tracker-grows = Put its { $kind } on the Tracker, making { $sun } sun and { $water } water.
parks-tracker-fires = Its { $kind } is the third, so return all three and read the event's { $kind } row.

## At the Trail End

parks-slot-park-left = the left Park
parks-slot-park-middle = the middle Park
parks-slot-park-right = the right Park
parks-ranger-arrives-again = A Ranger has already arrived by cost { $cost } this Season, so nothing happens.
parks-ranger-closes-reserving = Discard { $park } and leave its slot empty, and reserving at the Trail End is closed for this Season.
parks-ranger-takes-marker = Discard { $park } and leave its slot empty, and the Rangers take the First Hiker Marker.
parks-ranger-returns-camera = Discard { $park } and leave its slot empty, and the Camera goes to the supply.
parks-ranger-shuffles-pile = Discard { $park } and leave its slot empty, and the cost-3 pile is shuffled back into the Gear deck.
parks-ranger-acts-by-last-card = The Ranger acts by the last card, of cost { $cost }. { $effect }
parks-rangers-follow = Both Hikers are home, so the Rangers follow without acting.
parks-hikers-follow = Both Rangers are home, so { $name } follows and takes one Trail End action.

## Events

parks-ask-event = Event: read the { $kind } row. The Active Ranger is the one that stopped at { $place }. Enter whatever the card changes.
parks-carry-on = Carry on
parks-event-moves = The event moves { $piece } from { $origin } to { $to }.
parks-event-over = Put the event card under its deck, and turn up the next.

## The reply in brief: short enough to take in at a glance, or to hear

parks-brief-ranger-either = A Ranger
parks-brief-ranger-front = Front Ranger
parks-brief-ranger-back = Back Ranger
parks-brief-ranger-last = Last Ranger
parks-brief-to-site = { $ranger } to the { $site }.
parks-brief-to-end = { $ranger } to the Trail End.
parks-brief-weather = Its { $kind } to the Tracker.
parks-brief-third = Third { $kind }: return all three.
parks-brief-read-event = Read the event's { $kind } row.
parks-brief-next-event = Event card under its deck. Turn up the next.
parks-brief-nothing = No effect.
parks-brief-discard = Discard { $park }. No refill.
parks-brief-effect-marker = Rangers take the marker.
parks-brief-effect-reserving = No reserving there this Season.
parks-brief-effect-camera = Camera to the supply.
parks-brief-effect-pile = Cost-3 pile back into the deck.
parks-brief-rangers-home = Both Rangers are home.
parks-brief-hikers-follow = Hikers follow, for one action.
parks-brief-hikers-home = Both your Hikers are home.
parks-brief-rangers-follow = The Rangers follow without acting.
