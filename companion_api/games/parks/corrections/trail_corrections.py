"""Corrections to the trail and the pieces on it. While an event is open, they are the event's doing."""

from companion_api.games.contract import Refusal
from companion_api.games.parks import events
from companion_api.games.parks.cards.card_text import card_name, gear_title
from companion_api.games.parks.cards.decks import named
from companion_api.games.parks.corrections import kinds
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.solo import rangers
from companion_api.games.parks.solo.brief import slot_park
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import token_name
from companion_api.games.parks.trail import seasons
from companion_api.games.parks.trail.sites import ADVANCED, Tile, basic_sites, site_name
from companion_api.games.parks.turn import prices
from companion_api.message import Message
from companion_api.problem import Problem

_LEVELS = ("setup", "trail", "full")
_SEASON_CLOSING = ("season_photo", "end_season")


def _shift(draft: Draft, piece: Message, origin: int, to: int) -> bool:
    """Checks and reports a piece's move. True when an event brings it to the Trail End."""
    state = draft.state
    if to > state.end:
        raise Refusal(Problem.OFF_THE_TRAIL, Message("parks-off-the-trail", end=state.end))
    event = rangers.event_open(state)
    line = "parks-event-moves" if event else "parks-corrected-position"
    draft.say(Message(line, piece=piece, origin=state.place(origin), to=state.place(to)))
    return event and origin < to == state.end


def hiker(draft: Draft, correction: kinds.Hiker) -> None:
    player, origin, to = draft.state.player(correction.seat), correction.from_, correction.to
    if origin not in player.hikers:
        raise Refusal(Problem.NO_HIKER_THERE, Message("parks-no-hiker-there", position=origin))
    arrives = _shift(draft, Message("parks-hiker-of", name=player.name), origin, to)
    draft.emit(events.HikerMoved(player.seat, origin, to))
    state = draft.state
    if arrives:
        # The arrival waits for one that is under way, so that the two turns do not mix.
        index = next(index for index, step in enumerate(state.agenda) if step.kind == "event")
        draft.plan([*state.agenda[:index], Step("arrive", player.seat), *state.agenda[index:]])
    elif state.hikers_out() and any(step.kind in _SEASON_CLOSING for step in state.agenda):
        draft.plan([Step("next_turn", player.seat)])


def ranger(draft: Draft, correction: kinds.Ranger) -> None:
    origin, to = correction.from_, correction.to
    if origin not in draft.state.rangers.positions:
        raise Refusal(Problem.NO_RANGER_THERE, Message("parks-no-ranger-there", position=origin))
    arrives = _shift(draft, Message("parks-which-ranger-either"), origin, to)
    draft.emit(events.RangerMoved(origin, to))
    if arrives:
        rangers.arrive_by_event(draft, origin)


def campfire(draft: Draft, correction: kinds.Campfire) -> None:
    player, lit = draft.state.player(correction.seat), correction.lit
    draft.say(
        Message("parks-corrected-campfire-lit" if lit else "parks-corrected-campfire-out", name=player.name)
    )
    draft.emit(events.CampfireSet(player.seat, lit))


def weather(draft: Draft, correction: kinds.Weather) -> None:
    state, at, kind = draft.state, correction.at, correction.weather
    if not 0 < at < state.end:
        raise Refusal(Problem.OFF_THE_TRAIL, Message("parks-weather-off-trail", last=state.end - 1))
    if kind:
        draft.say(Message("parks-corrected-weather", place=state.place(at), kind=token_name(kind)))
    else:
        draft.say(Message("parks-corrected-no-weather", place=state.place(at)))
    draft.emit(events.WeatherSet(at, kind))


def _player_or_rangers(state: State, seat: int | None) -> Player | None:
    if seat is None and not state.solo:
        raise Refusal(Problem.UNKNOWN_SEAT, Message("parks-no-rangers"))
    return None if seat is None else state.player(seat)


def marker(draft: Draft, correction: kinds.Marker) -> None:
    if holder := _player_or_rangers(draft.state, correction.seat):
        draft.say(Message("parks-corrected-marker", name=holder.name))
    else:
        draft.say(Message("parks-corrected-marker-rangers"))
    draft.emit(events.MarkerSet(correction.seat))


def camera(draft: Draft, correction: kinds.Camera) -> None:
    seat = correction.seat
    if seat is None:
        draft.say(Message("parks-corrected-camera-supply"))
    else:
        draft.say(Message("parks-corrected-camera", name=draft.state.player(seat).name))
    draft.emit(events.CameraSet(seat))
    if seat and draft.state.agenda and draft.state.agenda[0].kind == "season_photo":
        draft.plan([Step("close_season")])


def turn(draft: Draft, correction: kinds.Turn) -> None:
    state = draft.state
    mover = _player_or_rangers(state, correction.seat)
    draft.say(
        Message("parks-corrected-turn", name=mover.name) if mover else Message("parks-corrected-turn-rangers")
    )
    player = mover or state.players[0]
    if min(player.hikers) == state.end:
        raise Refusal(Problem.HIKERS_HOME, Message("parks-hikers-home", name=player.name))
    ending = [step for step in state.agenda if step.kind == "end_turn"]
    draft.plan([*ending, *([] if mover else [Step("rangers", player.seat)]), Step("next_turn", player.seat)])


def tracker(draft: Draft, correction: kinds.Tracker) -> None:
    shown = draft.state.rangers.tracker
    sun = shown.sun if correction.sun is None else correction.sun
    water = shown.water if correction.water is None else correction.water
    draft.say(Message("parks-corrected-tracker", sun=sun, water=water))
    draft.emit(events.TrackerSet({"sun": sun, "water": water}))


def season_card(draft: Draft, correction: kinds.SeasonCard) -> None:
    card = named(draft.state.cards.seasons, correction.season_card, "season")
    if refusal := seasons.repeat_refusal(draft.state, card.id):
        raise refusal
    draft.say(Message("parks-corrected-season", season=card_name(card)))
    if card != draft.state.season_card:
        seasons.deal(draft, card)


def sites(draft: Draft, correction: kinds.Trail) -> None:
    """Weather and pieces keep their positions."""
    state, order = draft.state, correction.sites
    basic = basic_sites(state.party)
    plain = sorted(site for site in order if site not in ADVANCED)
    if plain != sorted(basic) or not len(order) == len(set(order)) == len(state.trail):
        names = [site_name(site) for site in basic]
        raise Refusal(Problem.WRONG_SITES, Message("parks-wrong-sites", sites=names, advanced=state.season))
    draft.say(Message("parks-corrected-trail", sites=[site_name(site) for site in order]))
    tiles = (Tile(site, tile.weather) for site, tile in zip(order, state.trail, strict=True))
    draft.emit(events.TrailLaid(tuple(tiles)))


def pile(draft: Draft, correction: kinds.Pile) -> None:
    state, cost, cards = draft.state, correction.cost, correction.gear
    if None in cards and state.holds_gear_deck:
        raise Refusal(Problem.UNKNOWN_CARD, Message("parks-pile-needs-names"))
    for gear in (named(state.cards.gear, card, "gear") for card in cards if card is not None):
        if gear.cost != cost:
            raise Refusal(
                Problem.WRONG_PILE, Message("parks-wrong-pile", gear=gear_title(gear), cost=gear.cost)
            )
    draft.say(Message("parks-corrected-pile", cost=cost, count=len(cards)))
    draft.emit(events.PileSet(cost, cards))


def trail_end(draft: Draft, correction: kinds.TrailEnd) -> None:
    """What has been used up there this Season. Whatever is left out stays."""
    state, here, places = draft.state, draft.state.trail_end, prices.discounts_a_season(draft.state)
    taken = here.marker_taken if correction.marker_taken is None else correction.marker_taken
    closed = here.reserving_closed if correction.reserving_closed is None else correction.reserving_closed
    left = prices.discounts_left(state) if correction.gear_discounts is None else correction.gear_discounts
    slots = sorted(set(here.ranger_costs if correction.empty_slots is None else correction.empty_slots))
    if left > places:
        raise Refusal(Problem.GEAR_DISCOUNTS, Message("parks-too-many-discounts", count=places))
    if (closed or slots) and not state.solo:
        raise Refusal(Problem.NOT_TRACKED, Message("parks-only-rangers-close"))
    facts = [Message("parks-fact-marker-won" if taken else "parks-fact-marker-open")]
    if state.solo:
        facts.append(Message("parks-fact-reserving-closed" if closed else "parks-fact-reserving-open"))
        empty = [Message("parks-fact-slot-empty", park=slot_park(slot)) for slot in slots]
        facts += empty or [Message("parks-fact-no-slot-empty")]
    else:
        facts.append(Message("parks-fact-discounts", count=left))
    draft.say(Message("parks-corrected-trail-end", facts=facts))
    draft.emit(events.TrailEndSet(taken, closed, buyers=places - left, ranger_costs=tuple(slots)))
    if here.park_tokens > draft.state.trail_end.face_up:
        draft.emit(events.ParkTokensSet(draft.state.trail_end.face_up))


def park_tokens(draft: Draft, correction: kinds.ParkTokens) -> None:
    state, count = draft.state, correction.count
    most = state.trail_end.face_up if "on_parks" in state.effect else 0
    if count > most:
        raise Refusal(Problem.PARK_TOKENS, Message("parks-too-many-park-tokens", count=most))
    draft.say(Message("parks-corrected-park-tokens", count=count))
    draft.emit(events.ParkTokensSet(count=count))


def tracking(draft: Draft, correction: kinds.Tracking) -> None:
    state, level = draft.state, correction.tracking
    if _LEVELS.index(level) >= _LEVELS.index(state.options["tracking"]):
        raise Refusal(Problem.TRACKING_ONLY_DROPS, Message("parks-tracking-only-drops"))
    draft.say(Message(f"parks-tracks-only-{level}"))
    draft.emit(events.TrackingDropped(tracking=level))
    if level == "setup" and state.phase == "hiking" and state.season_card:
        draft.plan([Step("next_season")])
