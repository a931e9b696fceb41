"""Corrections to the trail and the pieces on it. While an event is open, they are the event's doing."""

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.cards.card_text import gear_title
from companion_api.games.parks.cards.decks import named
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.solo import rangers
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.trail import seasons
from companion_api.games.parks.trail.sites import ADVANCED, SITES, Tile, basic_sites, written
from companion_api.games.parks.turn import prices
from companion_api.games.wording import counted, listed

_LEVELS = ("setup", "trail", "full")
_SEASON_CLOSING = ("season_photo", "end_season")


def _shift(draft: Draft, whose: str, piece: str, positions: tuple[int, ...], correction: Json) -> bool:
    """Checks and reports a piece's move. True when an event brings it to the Trail End."""
    state, origin, to = draft.state, correction["from"], correction["to"]
    if origin not in positions:
        raise Refusal(f"no-{piece.lower()}-there", f"There is no such {piece} at position {origin}.")
    if to > state.end:
        raise Refusal("off-the-trail", f"The trail ends at position {state.end}.")
    event = rangers.event_open(state)
    cause = "The event moves" if event else "Corrected: moved"
    draft.say(f"{cause} {whose} {piece} from {state.place(origin)} to {state.place(to)}.")
    return event and origin < to == state.end


def hiker(draft: Draft, correction: Json) -> None:
    player = draft.state.player(correction["seat"])
    arrives = _shift(draft, f"{player.name}'s", "Hiker", player.hikers, correction)
    draft.move("hiker", correction["from"], correction["to"], seat=player.seat)
    state = draft.state
    if arrives:
        # The arrival waits for one that is under way, so that the two turns do not mix.
        index = next(index for index, step in enumerate(state.agenda) if step.kind == "event")
        draft.plan([*state.agenda[:index], Step("arrive", player.seat), *state.agenda[index:]])
    elif state.hikers_out() and any(step.kind in _SEASON_CLOSING for step in state.agenda):
        draft.plan([Step("next_turn", player.seat)])


def ranger(draft: Draft, correction: Json) -> None:
    arrives = _shift(draft, "a", "Ranger", draft.state.rangers.positions, correction)
    draft.move("ranger", correction["from"], correction["to"])
    effect = rangers.reach_trail_end(draft, draft.state.rangers.last_cost) if arrives else None
    if effect and (last := draft.state.rangers.last_move):
        sentence = f"The Ranger acts by the last card, of cost {last['cost']}: {effect}."
        draft.say(sentence)
        moved = {"from": correction["from"], "to": correction["to"], "pushed": False, "weather": None}
        told = {"why": "The event moved it.", "trail_end": effect, "sentence": sentence}
        draft.emit("rangers_reported", move={**last, **moved, **told})


def campfire(draft: Draft, correction: Json) -> None:
    player, lit = draft.state.player(correction["seat"]), correction["lit"]
    draft.say(f"Corrected: {player.name}'s Campfire is {'lit' if lit else 'out'}.")
    draft.emit("campfire_set", seat=player.seat, lit=lit)


def weather(draft: Draft, correction: Json) -> None:
    state, at = draft.state, correction["at"]
    if not 0 < at < state.end:
        raise Refusal("off-the-trail", f"Weather lies on Sites 1 to {state.end - 1}.")
    draft.say(f"Corrected: {state.place(at)} has {correction['weather'] or 'no weather'}.")
    draft.emit("weather_set", at=at, weather=correction["weather"])


def _player_or_rangers(state: State, seat: int | None) -> str:
    if seat is None and not state.solo:
        raise Refusal("unknown-seat", "Name a seat: only a solo game has Rangers.")
    return "the Rangers" if seat is None else state.player(seat).name


def marker(draft: Draft, correction: Json) -> None:
    holder = _player_or_rangers(draft.state, correction["seat"])
    draft.say(f"Corrected: the First Hiker Marker is with {holder}.")
    draft.emit("marker_set", seat=correction["seat"])


def camera(draft: Draft, correction: Json) -> None:
    seat = correction["seat"]
    place = "in the supply" if seat is None else f"with {draft.state.player(seat).name}"
    draft.say(f"Corrected: the Camera is {place}.")
    draft.emit("camera_set", seat=seat)
    if seat and draft.state.agenda and draft.state.agenda[0].kind == "season_photo":
        draft.plan([Step("close_season")])


def turn(draft: Draft, correction: Json) -> None:
    state, seat = draft.state, correction["seat"]
    draft.say(f"Corrected: the turn goes to {_player_or_rangers(state, seat)}.")
    player = state.players[0] if seat is None else state.player(seat)
    if min(player.hikers) == state.end:
        raise Refusal("hikers-home", f"Both of {player.name}'s Hikers are at the Trail End.")
    ending = [step for step in state.agenda if step.kind == "end_turn"]
    draft.plan(
        [*ending, *([Step("rangers", player.seat)] if seat is None else []), Step("next_turn", player.seat)]
    )


def tracker(draft: Draft, correction: Json) -> None:
    counts = rangers.tracker_counts(draft.state.rangers.tracker)
    counts = {kind: correction.get(kind, count) for kind, count in counts.items()}
    draft.say(f"Corrected: the Tracker shows {counts['sun']} sun and {counts['water']} water.")
    draft.emit("tracker_set", tracker=counts)


def season_card(draft: Draft, correction: Json) -> None:
    card = named(draft.state.cards.seasons, correction["season_card"], "Season card")
    if refusal := seasons.repeat_refusal(draft.state, card.id):
        raise refusal
    draft.say(f"Corrected: this is the {card.name}.")
    if card != draft.state.season_card:
        seasons.deal(draft, card)


def sites(draft: Draft, correction: Json) -> None:
    """Weather and pieces keep their positions."""
    state, order = draft.state, correction["sites"]
    basic = basic_sites(state.party)
    plain = sorted(site for site in order if site not in ADVANCED)
    if plain != sorted(basic) or not len(order) == len(set(order)) == len(state.trail):
        names = listed(SITES[site].name for site in basic)
        raise Refusal(
            "wrong-sites", f"This trail has the {names}, and {counted(state.season, 'advanced Site')}."
        )
    draft.say(f"Corrected: the trail is {listed(SITES[site].name for site in order)}.")
    tiles = (Tile(site, tile.weather) for site, tile in zip(order, state.trail, strict=True))
    draft.emit("trail_laid", trail=written(tiles))


def pile(draft: Draft, correction: Json) -> None:
    state, cost, cards = draft.state, correction["cost"], correction["gear"]
    if None in cards and state.holds_gear_deck:
        raise Refusal("unknown-card", "The app holds the Gear deck, so every card on a pile needs its id.")
    for gear in (named(state.cards.gear, card, "Gear card") for card in cards if card is not None):
        if gear.cost != cost:
            raise Refusal("wrong-pile", f"{gear_title(gear)} belongs on the cost-{gear.cost} pile.")
    draft.say(f"Corrected: the cost-{cost} Gear pile has {counted(len(cards), 'card')}.")
    draft.emit("pile_set", cost=cost, gear=list(cards))


def trail_end(draft: Draft, correction: Json) -> None:
    """What has been used up there this Season. Whatever is left out stays."""
    state, here, places = draft.state, draft.state.trail_end, prices.discounts_a_season(draft.state)
    taken = correction.get("marker_taken", here.marker_taken)
    closed = correction.get("reserving_closed", here.reserving_closed)
    left = correction.get("gear_discounts", prices.discounts_left(state))
    slots = sorted(set(correction.get("empty_slots", here.ranger_costs)))
    if left > places:
        raise Refusal("gear-discounts", f"This table has {counted(places, 'Gear discount')} a Season.")
    if (closed or slots) and not state.solo:
        raise Refusal("not-tracked", "Only the Rangers close reserving, or leave a Park's slot empty.")
    facts = [f"the marker is {'already won' if taken else 'still to be won'}"]
    if state.solo:
        facts.append(f"reserving is {'closed' if closed else 'open'}")
        facts += [f"the {rangers.SLOTS[slot]} Park's slot is empty" for slot in slots] or ["no slot is empty"]
    else:
        facts.append(f"the Gear discount is open to {counted(left, 'more buyer')}")
    draft.say(f"Corrected: at the Trail End {listed(facts)}.")
    draft.emit(
        "trail_end_set", marker_taken=taken, reserving_closed=closed, buyers=places - left, ranger_costs=slots
    )
    if here.park_tokens > draft.state.trail_end.face_up:
        draft.emit("park_tokens_set", count=draft.state.trail_end.face_up)


def park_tokens(draft: Draft, correction: Json) -> None:
    state, count = draft.state, correction["count"]
    most = state.trail_end.face_up if "on_parks" in state.effect else 0
    if count > most:
        raise Refusal("park-tokens", f"There can be {counted(most, 'token')} on the face-up Parks at most.")
    draft.say(f"Corrected: the face-up Parks have {counted(count, 'token')} on them.")
    draft.emit("park_tokens_set", count=count)


def tracking(draft: Draft, correction: Json) -> None:
    state, level = draft.state, correction["tracking"]
    if _LEVELS.index(level) >= _LEVELS.index(state.options["tracking"]):
        raise Refusal("tracking-only-drops", "Tracking can only drop: from full to trail, or to setup.")
    draft.say(f"From here on the app tracks only the {'trail' if level == 'trail' else 'set-up'}.")
    draft.emit("tracking_dropped", tracking=level)
    if level == "setup" and state.phase == "hiking" and state.season_card:
        draft.plan([Step("next_season")])
