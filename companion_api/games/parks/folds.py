"""What each event does to the state. Nothing here judges, and every value comes from the event."""

from dataclasses import asdict, replace
from typing import Any
from zlib import crc32

from companion_api.games.contract import Json
from companion_api.games.parks import events
from companion_api.games.parks.cards.decks import Gear, Park
from companion_api.games.parks.format_1 import as_message
from companion_api.games.parks.history import Act, History
from companion_api.games.parks.solo import brief
from companion_api.games.parks.state import (
    ClosedSeason,
    HeldCanteen,
    Player,
    Reply,
    State,
    Step,
    TrailEnd,
    Turn,
)
from companion_api.games.parks.tokens import ONE, Tokens
from companion_api.games.parks.trail.sites import Tile, without_weather


def _player(state: State, seat: int, **changes: Any) -> State:
    return replace(
        state, players=tuple(replace(p, **changes) if p.seat == seat else p for p in state.players)
    )


def _turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def _trail_end(state: State, **changes: Any) -> State:
    return replace(state, trail_end=replace(state.trail_end, **changes))


def _rangers(state: State, **changes: Any) -> State:
    return replace(state, rangers=replace(state.rangers, **changes))


def _new_turn(state: State, seat: int | None = None) -> State:
    return replace(state, turn=Turn(state.turn.number + 1, seat))


def _moved(positions: tuple[int, ...], origin: int, to: int) -> tuple[int, ...]:
    rest = list(positions)
    rest.remove(origin)
    return tuple(sorted([*rest, to]))


def _step(kind: str, seat: int | None, subject: events.StepSubject) -> Step:
    about: Json = dict(subject)
    if "name" in subject:
        about["name"] = as_message(subject["name"])
    return Step(kind, seat, about)


def _left(state: State, seat: int) -> State:
    players = tuple(player for player in state.players if player.seat != seat)
    first = None if state.first == seat else state.first
    awarded = state.marker_awarded and state.marker != seat
    return replace(state, players=players, first=first, marker_awarded=awarded, history=History())


def _marker_awarded(state: State, holder: int | None) -> State:
    players = tuple(
        replace(p, tally=p.tally and replace(p.tally, first_hiker=p.seat == holder)) for p in state.players
    )
    return replace(state, players=players, marker=holder, marker_awarded=True)


def _started(state: State, event: events.Started) -> State:
    return replace(
        state,
        phase="hiking",
        options={**state.options, "tracking": event.tracking},
        party=len(state.players),
        first=event.first,
        marker=event.first,
        camera=event.camera,
    )


def _season_opened(state: State, event: events.SeasonOpened) -> State:
    past = (*state.past_seasons, state.season_card.id) if state.season_card else ()
    opened = replace(state, season=event.season, season_card=None, past_seasons=past, trail=())
    return _new_turn(replace(opened, kept_sites=event.kept))


def _colour_picked(state: State, event: events.ColourPicked) -> State:
    if event.seat is None:
        return _rangers(state, colour=event.colour)
    holder = next((p.seat for p in state.players if p.colour == event.colour and p.seat != event.seat), None)
    if holder:
        state = _player(state, holder, colour=state.player(event.seat).colour)
    return _player(state, event.seat, colour=event.colour, colour_picked=True)


def _answered(state: State, entry: int) -> State:
    """By answering, a solo player shows that the cardboard has followed the Rangers."""
    event_over = bool(state.agenda) and state.agenda[0].kind == "event"
    return _rangers(state, news="event" if event_over else None, news_entry=entry)


def _closed(state: State, entry: int) -> State:
    rangers = state.rangers
    reply = rangers.last_reply if rangers.news == "move" else None
    # Rangers who came home before the player's last answer were reported then.
    told = state.rangers_home and rangers.news != "event"
    lines = brief.outstanding(state) + (() if told else brief.homecoming(state))
    closed = ClosedSeason(entry, state.season, state.trail, rangers.positions, reply, lines)
    return _rangers(state, closed_season=closed, news=None)


def _season_ended(state: State) -> State:
    players = tuple(
        replace(
            p, hikers=(0, 0), campfire=True, canteens=tuple(HeldCanteen(c.card, False) for c in p.canteens)
        )
        for p in state.players
    )
    trail = without_weather(tile.site for tile in state.trail)
    return _rangers(replace(state, players=players, trail=trail, trail_end=TrailEnd()), positions=(0, 0))


def _weather_set(state: State, event: events.WeatherSet) -> State:
    trail = list(state.trail)
    trail[event.at - 1] = Tile(trail[event.at - 1].site, event.weather)
    return replace(state, trail=tuple(trail))


def _holding(state: State, seat: int, tokens: Tokens) -> State:
    """Older water goes first, so fresh water is lost only when no other is left."""
    state = _player(state, seat, tokens=tokens)
    stale = seat == state.turn.seat and state.turn.fresh > tokens.water
    return _turn(state, fresh=tokens.water) if stale else state


def _gained(state: State, event: events.Gained) -> State:
    tokens, turn = Tokens.of(event.tokens), state.turn
    if event.source == "supply":
        state = _turn(state, fresh=turn.fresh + tokens.water, net=turn.net.plus(tokens))
    else:
        state = _turn(state, fresh=turn.fresh + tokens.water, picked_up=turn.picked_up.plus(tokens))
    return _holding(state, event.seat, state.player(event.seat).tokens.plus(tokens))


def _paid(state: State, event: events.Paid) -> State:
    tokens = Tokens.of(event.tokens)
    state = _turn(state, net=state.turn.net.minus(tokens))
    return _holding(state, event.seat, state.player(event.seat).tokens.minus(tokens))


def _canteen_filled(state: State, event: events.CanteenFilled) -> State:
    player = state.player(event.seat)
    canteens = list(player.canteens)
    canteens[event.index] = HeldCanteen(canteens[event.index].card, filled=True)
    state = _player(state, event.seat, canteens=tuple(canteens), tokens=player.tokens.minus(ONE["water"]))
    return _turn(state, fresh=state.turn.fresh - 1, poured=state.turn.poured + 1)


def _canteen_drawn(state: State, event: events.CanteenDrawn) -> State:
    canteens = (*state.player(event.seat).canteens, HeldCanteen(event.canteen, filled=False))
    return _player(state, event.seat, canteens=canteens, equipped=True)


def _park_reserved(state: State, seat: int, park: Park) -> State:
    state = _player(state, seat, reserved=(*state.player(seat).reserved, park))
    return _turn(state, reserved=(*state.turn.reserved, park.id))


def _park_visited(state: State, seat: int, park: Park) -> State:
    player = state.player(seat)
    reserved = tuple(other for other in player.reserved if other.id != park.id)
    state = _player(state, seat, parks=(*player.parks, park), reserved=reserved)
    return _turn(state, visits=state.turn.visits + 1)


def _retagged(state: State, card: Park | Gear) -> State:
    return replace(state, materials_tag=crc32(repr(card).encode(), state.materials_tag))


def _park_corrected(state: State, park: Park) -> State:
    def mended(parks: tuple[Park, ...]) -> tuple[Park, ...]:
        return tuple(park if other.id == park.id else other for other in parks)

    players = tuple(replace(p, parks=mended(p.parks), reserved=mended(p.reserved)) for p in state.players)
    return replace(_retagged(state, park), cards=state.cards.with_park(park), players=players)


def _gear_corrected(state: State, gear: Gear) -> State:
    players = tuple(
        replace(player, gear=tuple(gear if other.id == gear.id else other for other in player.gear))
        for player in state.players
    )
    return replace(_retagged(state, gear), cards=state.cards.with_gear(gear), players=players)


def _pile_set(state: State, event: events.PileSet) -> State:
    piles = list(state.rangers.piles)
    piles[event.cost - 1] = event.gear
    return _rangers(state, piles=tuple(piles))


def _park_discarded(state: State, cost: int) -> State:
    already_gone = (cost == 1 and state.marker is None) or (cost == 2 and state.camera is None)
    state = _rangers(state, arrival="discarded" if already_gone else "acted")
    return _trail_end(state, ranger_costs=(*state.trail_end.ranger_costs, cost))


def _of_seats(state: State, event: events.SeatEvent, entry: int) -> State:
    match event:
        case events.Joined(seat, name):
            return replace(state, players=(*state.players, Player(seat, name, state.spare_colours()[0])))
        case events.Renamed(seat, name):
            return _player(state, seat, name=name)
        case events.Left(seat):
            return _left(replace(state, last_entry=entry), seat)
        case events.HandedOver(seat):
            return _player(state, seat, year_hidden=True, tally_hidden=True)
        case events.Ordered(seats, first):
            return replace(state, players=tuple(map(state.player, seats)), first=first)
        case events.ColourPicked():
            return _colour_picked(state, event)


def _of_the_course(state: State, event: events.CourseEvent, entry: int) -> State:
    match event:
        case events.Acted(kind, seat, aside):
            history = state.history.then(Act(entry, kind, seat, state.turn.number))
            if state.solo and kind == "move":
                state = _answered(state, entry)
            return replace(state, last_entry=state.last_entry if aside else entry, history=history)
        case events.Agenda(steps):
            return replace(state, last_entry=entry, agenda=tuple(_step(*step) for step in steps))
        case events.TurnBegan(seat):
            return _new_turn(state, seat)
        case events.TurnEnded(summary):
            return _turn(replace(state, last_turn=summary), fresh=0)
        case events.Started():
            return _started(replace(state, last_entry=entry), event)
        case events.Stopped():
            return replace(state, stopped=True)
        case events.TrackingDropped(tracking):
            return replace(state, options={**state.options, "tracking": tracking})
        case events.SeasonOpened():
            return _season_opened(state, event)
        case events.TrailLaid(trail):
            return replace(state, trail=trail)
        case events.SeasonDealt(card, trail):
            return replace(state, season_card=card, trail=trail)
        case events.SeasonEnded():
            return _season_ended(_closed(state, entry) if state.solo else state)
        case events.ScoringBegan():
            return _new_turn(replace(state, phase="scoring"))
        case events.YearNamed(seat, year):
            return _player(state, seat, year=year, year_hidden=False)
        case events.Tallied(seat, tally, unsaid):
            return _player(state, seat, tally=tally, tally_hidden=False, marker_unsaid=unsaid)
        case events.MarkerAwarded(holder):
            return _marker_awarded(state, holder)
        case events.PartySet(party):
            return replace(state, party=party)


def _of_the_trail(state: State, event: events.TrailEvent) -> State:
    match event:
        case events.HikerMoved(seat, origin, to):
            return _player(state, seat, hikers=_moved(state.player(seat).hikers, origin, to))
        case events.Arrived(at, extras):
            return _turn(state, at=at, extras=extras)
        case events.CampfireSet(seat, lit):
            return _player(state, seat, campfire=lit)
        case events.CampfireFlipped(seat, lit):
            return _turn(_player(state, seat, campfire=lit), campfire=lit)
        case events.WeatherSet():
            return _weather_set(state, event)
        case events.WeatherPickedUp(weather):
            return _turn(state, picked_up=ONE[weather])
        case events.MarkerSet(holder):
            return replace(state, marker=holder)
        case events.MarkerTaken(holder):
            return _trail_end(replace(state, marker=holder), marker_taken=True)
        case events.CameraSet(holder):
            return replace(state, camera=holder)
        case events.DiscountTaken():
            return _trail_end(state, buyers=state.trail_end.buyers + 1)
        case events.TrailEndSet():
            return _trail_end(state, **asdict(event))
        case events.ParkTokensSet(count):
            return _trail_end(state, park_tokens=count)


def _of_tokens(state: State, event: events.TokenEvent) -> State:
    match event:
        case events.Gained():
            return _gained(state, event)
        case events.Paid():
            return _paid(state, event)
        case events.TokensSet(seat, tokens):
            return _holding(state, seat, Tokens.of(tokens))
        case events.PieceTaken(piece):
            return _turn(state, pieces=(*state.turn.pieces, as_message(piece)))
        case events.BonusUsed():
            return _turn(state, bonus_used=True)
        case events.ExtraUsed(used):
            return _turn(state, extras=tuple(gear for gear in state.turn.extras if gear != used))
        case events.EffectApplied():
            return state
        case events.PhotosSet(seat, photos):
            return _player(state, seat, photos=photos)
        case events.CanteenDrawn():
            return _canteen_drawn(state, event)
        case events.CanteenFilled():
            return _canteen_filled(state, event)
        case events.CanteensSet(seat, canteens):
            return _player(state, seat, canteens=canteens, equipped=True)


def _of_cards(state: State, event: events.CardEvent) -> State:
    match event:
        case events.ParkReserved(seat, park):
            return _park_reserved(state, seat, Park.read(park))
        case events.ParkVisited(seat, park):
            return _park_visited(state, seat, Park.read(park))
        case events.ParksSet(seat, parks):
            return _player(state, seat, parks=tuple(map(Park.read, parks)))
        case events.ReservedSet(seat, parks):
            return _player(state, seat, reserved=tuple(map(Park.read, parks)))
        case events.ParkCorrected(park):
            return _park_corrected(state, Park.read(park))
        case events.GearBought(seat, gear):
            return _player(state, seat, gear=(*state.player(seat).gear, gear))
        case events.GearSet(seat, held):
            return _player(state, seat, gear=held)
        case events.GearCorrected(gear):
            return _gear_corrected(state, gear)


def _of_the_rangers(state: State, event: events.RangerEvent, entry: int) -> State:
    match event:
        case events.GearFlipped(cost):
            return _rangers(state, flips=state.rangers.flips + 1, last_cost=cost)
        case events.PileSet():
            return _pile_set(state, event)
        case events.RangerMoved(origin, to):
            positions = _moved(state.rangers.positions, origin, to)
            return _rangers(state, positions=positions, arrival=None, news=None, news_entry=entry)
        case events.RangersReported(move):
            reply, before = Reply(move, brief.of_move(state, move)), state.rangers.last_reply
            return _rangers(state, last_reply=reply, reply_before=before, news="move")
        case events.TrackerSet(tracker):
            return _rangers(state, tracker=Tokens.of(tracker))
        case events.ParkDiscarded(cost):
            return _park_discarded(state, cost)
        case events.ReservingClosed():
            return _trail_end(_rangers(state, arrival="closed"), reserving_closed=True)


def fold(state: State, event: events.Event, entry: int) -> State:
    if isinstance(event, events.CourseEvent):
        return _of_the_course(state, event, entry)
    if isinstance(event, events.TrailEvent):
        return _of_the_trail(state, event)
    if isinstance(event, events.TokenEvent):
        return _of_tokens(state, event)
    if isinstance(event, events.CardEvent):
        return _of_cards(state, event)
    if isinstance(event, events.RangerEvent):
        return _of_the_rangers(state, event, entry)
    return _of_seats(state, event, entry)
