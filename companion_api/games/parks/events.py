"""What each event does to the state. Nothing here judges, and every value comes from the event."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from zlib import crc32

from companion_api.games.contract import Event
from companion_api.games.parks.cards.decks import Canteen, Gear, Park, Season, Year
from companion_api.games.parks.history import Act, History
from companion_api.games.parks.scoring.score import Tally
from companion_api.games.parks.state import HeldCanteen, Player, State, Step, TrailEnd, Turn
from companion_api.games.parks.tokens import ONE, Tokens
from companion_api.games.parks.trail.sites import Tile


def _player(state: State, event: Event, **changes: Any) -> State:
    seat = event["seat"]
    return replace(
        state, players=tuple(replace(p, **changes) if p.seat == seat else p for p in state.players)
    )


def _turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def _trail_end(state: State, **changes: Any) -> State:
    return replace(state, trail_end=replace(state.trail_end, **changes))


def _trail_end_set(state: State, event: Event) -> State:
    flags = {key: event[key] for key in ("marker_taken", "reserving_closed", "buyers")}
    return _trail_end(state, ranger_costs=tuple(event["ranger_costs"]), **flags)


def _rangers(state: State, **changes: Any) -> State:
    return replace(state, rangers=replace(state.rangers, **changes))


def _new_turn(state: State, seat: int | None = None) -> State:
    return replace(state, turn=Turn(state.turn.number + 1, seat))


def _moved(positions: tuple[int, ...], event: Event) -> tuple[int, ...]:
    rest = list(positions)
    rest.remove(event["from"])
    return tuple(sorted([*rest, event["to"]]))


def _left(state: State, event: Event) -> State:
    players = tuple(player for player in state.players if player.seat != event["seat"])
    first = None if state.first == event["seat"] else state.first
    return replace(state, players=players, first=first, history=History())


def _started(state: State, event: Event) -> State:
    return replace(
        state,
        phase="hiking",
        options={**state.options, "tracking": event["tracking"]},
        party=len(state.players),
        first=event["first"],
        marker=event["first"],
        camera=event["camera"],
    )


def _season_opened(state: State, event: Event) -> State:
    past = (*state.past_seasons, state.season_card.id) if state.season_card else ()
    opened = replace(state, season=event["season"], season_card=None, past_seasons=past, trail=())
    return _new_turn(replace(opened, kept_sites=tuple(event["kept"])))


def _season_ended(state: State, event: Event) -> State:
    players = tuple(
        replace(p, hikers=(0, 0), campfire=True, canteens=tuple(HeldCanteen(c.card) for c in p.canteens))
        for p in state.players
    )
    trail = tuple(Tile(tile.site) for tile in state.trail)
    return _rangers(replace(state, players=players, trail=trail, trail_end=TrailEnd()), positions=(0, 0))


def _trail_laid(state: State, event: Event) -> State:
    return replace(state, trail=tuple(Tile(**tile) for tile in event["trail"]))


def _weather_set(state: State, event: Event) -> State:
    trail = list(state.trail)
    trail[event["at"] - 1] = Tile(trail[event["at"] - 1].site, event["weather"])
    return replace(state, trail=tuple(trail))


def _holding(state: State, event: Event, tokens: Tokens) -> State:
    """Older water goes first, so fresh water is lost only when no other is left."""
    state = _player(state, event, tokens=tokens)
    stale = event["seat"] == state.turn.seat and state.turn.fresh > tokens.water
    return _turn(state, fresh=tokens.water) if stale else state


def _gained(state: State, event: Event) -> State:
    tokens, turn = Tokens.of(event["tokens"]), state.turn
    if event["source"] == "supply":
        state = _turn(state, fresh=turn.fresh + tokens.water, net=turn.net.plus(tokens))
    else:
        state = _turn(state, fresh=turn.fresh + tokens.water, picked_up=turn.picked_up.plus(tokens))
    return _holding(state, event, state.player(event["seat"]).tokens.plus(tokens))


def _paid(state: State, event: Event) -> State:
    tokens = Tokens.of(event["tokens"])
    state = _turn(state, net=state.turn.net.minus(tokens))
    return _holding(state, event, state.player(event["seat"]).tokens.minus(tokens))


def _canteen_filled(state: State, event: Event) -> State:
    player = state.player(event["seat"])
    canteens = list(player.canteens)
    canteens[event["index"]] = HeldCanteen(canteens[event["index"]].card, filled=True)
    state = _player(state, event, canteens=tuple(canteens), tokens=player.tokens.minus(ONE["water"]))
    return _turn(state, fresh=state.turn.fresh - 1, poured=state.turn.poured + 1)


def _canteen_drawn(state: State, event: Event) -> State:
    canteens = (*state.player(event["seat"]).canteens, HeldCanteen(Canteen(**event["canteen"])))
    return _player(state, event, canteens=canteens, equipped=True)


def _canteens_set(state: State, event: Event) -> State:
    canteens = tuple(HeldCanteen(Canteen(**held["card"]), held["filled"]) for held in event["canteens"])
    return _player(state, event, canteens=canteens, equipped=True)


def _park_reserved(state: State, event: Event) -> State:
    park = Park.read(event["park"])
    state = _player(state, event, reserved=(*state.player(event["seat"]).reserved, park))
    return _turn(state, reserved=(*state.turn.reserved, park.id))


def _park_visited(state: State, event: Event) -> State:
    park, player = Park.read(event["park"]), state.player(event["seat"])
    reserved = tuple(other for other in player.reserved if other.id != park.id)
    state = _player(state, event, parks=(*player.parks, park), reserved=reserved)
    return _turn(state, visits=state.turn.visits + 1)


def _retagged(state: State, card: Park | Gear) -> State:
    return replace(state, materials_tag=crc32(repr(card).encode(), state.materials_tag))


def _park_corrected(state: State, event: Event) -> State:
    park = Park.read(event["park"])

    def mended(parks: tuple[Park, ...]) -> tuple[Park, ...]:
        return tuple(park if other.id == park.id else other for other in parks)

    players = tuple(replace(p, parks=mended(p.parks), reserved=mended(p.reserved)) for p in state.players)
    return replace(_retagged(state, park), cards=state.cards.with_park(park), players=players)


def _gear_corrected(state: State, event: Event) -> State:
    gear = Gear(**event["gear"])
    players = tuple(
        replace(player, gear=tuple(gear if other.id == gear.id else other for other in player.gear))
        for player in state.players
    )
    return replace(_retagged(state, gear), cards=state.cards.with_gear(gear), players=players)


def _pile_set(state: State, event: Event) -> State:
    piles = list(state.rangers.piles)
    piles[event["cost"] - 1] = tuple(event["gear"])
    return _rangers(state, piles=tuple(piles))


_FOLDS: dict[str, Callable[[State, Event], State]] = {
    # Seats
    "joined": lambda s, e: replace(s, players=(*s.players, Player(e["seat"], e["name"]))),
    "renamed": lambda s, e: _player(s, e, name=e["name"]),
    "left": _left,
    "handed_over": lambda s, e: _player(s, e, year_hidden=True, tally_hidden=True),
    "ordered": lambda s, e: replace(s, players=tuple(map(s.player, e["seats"])), first=e["first"]),
    # The course of the game
    "started": _started,
    "stopped": lambda s, e: replace(s, stopped=True),
    "tracking_dropped": lambda s, e: replace(s, options={**s.options, "tracking": e["tracking"]}),
    "agenda": lambda s, e: replace(s, agenda=tuple(Step(*step) for step in e["steps"])),
    "season_opened": _season_opened,
    "trail_laid": _trail_laid,
    "season_dealt": lambda s, e: replace(_trail_laid(s, e), season_card=Season(**e["card"])),
    "season_ended": _season_ended,
    "turn_began": lambda s, e: _new_turn(s, e["seat"]),
    "turn_ended": lambda s, e: _turn(replace(s, last_turn=e["summary"]), fresh=0),
    "scoring_began": lambda s, e: _new_turn(replace(s, phase="scoring")),
    "year_named": lambda s, e: _player(s, e, year=Year(**e["year"]), year_hidden=False),
    "tallied": lambda s, e: _player(s, e, tally=Tally.read(e["tally"]), tally_hidden=False),
    # The trail
    "hiker_moved": lambda s, e: _player(s, e, hikers=_moved(s.player(e["seat"]).hikers, e)),
    "arrived": lambda s, e: _turn(s, at=e["at"], extras=tuple(e["extras"])),
    "campfire_set": lambda s, e: _player(s, e, campfire=e["lit"]),
    "weather_set": _weather_set,
    "weather_picked_up": lambda s, e: _turn(s, picked_up=ONE[e["weather"]]),
    "marker_set": lambda s, e: replace(s, marker=e["seat"]),
    "marker_taken": lambda s, e: _trail_end(replace(s, marker=e["seat"]), marker_taken=True),
    "camera_set": lambda s, e: replace(s, camera=e["seat"]),
    "discount_taken": lambda s, e: _trail_end(s, buyers=s.trail_end.buyers + 1),
    "trail_end_set": _trail_end_set,
    "park_tokens_set": lambda s, e: _trail_end(s, park_tokens=e["count"]),
    # Tokens and cards
    "gained": _gained,
    "paid": _paid,
    "tokens_set": lambda s, e: _holding(s, e, Tokens.of(e["tokens"])),
    "campfire_flipped": lambda s, e: _turn(_player(s, e, campfire=e["lit"]), campfire=e["lit"]),
    "piece_taken": lambda s, e: _turn(s, pieces=(*s.turn.pieces, e["piece"])),
    "bonus_used": lambda s, e: _turn(s, bonus_used=True),
    "extra_used": lambda s, e: _turn(s, extras=tuple(gear for gear in s.turn.extras if gear != e["gear"])),
    "effect_applied": lambda s, e: s,
    "photos_set": lambda s, e: _player(s, e, photos=e["photos"]),
    "canteen_drawn": _canteen_drawn,
    "canteen_filled": _canteen_filled,
    "canteens_set": _canteens_set,
    "park_reserved": _park_reserved,
    "park_visited": _park_visited,
    "parks_set": lambda s, e: _player(s, e, parks=tuple(map(Park.read, e["parks"]))),
    "reserved_set": lambda s, e: _player(s, e, reserved=tuple(map(Park.read, e["parks"]))),
    "park_corrected": _park_corrected,
    "gear_bought": lambda s, e: _player(s, e, gear=(*s.player(e["seat"]).gear, Gear(**e["gear"]))),
    "gear_set": lambda s, e: _player(s, e, gear=tuple(Gear(**gear) for gear in e["gear"])),
    "gear_corrected": _gear_corrected,
    # The Rangers
    "gear_flipped": lambda s, e: _rangers(s, flips=s.rangers.flips + 1, last_cost=e["cost"]),
    "pile_set": _pile_set,
    "ranger_moved": lambda s, e: _rangers(s, positions=_moved(s.rangers.positions, e)),
    "rangers_reported": lambda s, e: _rangers(s, last_move=e["move"], move_before=s.rangers.last_move),
    "tracker_set": lambda s, e: _rangers(s, tracker=Tokens.of(e["tracker"])),
    "park_discarded": lambda s, e: _trail_end(s, ranger_costs=(*s.trail_end.ranger_costs, e["cost"])),
    "reserving_closed": lambda s, e: _trail_end(s, reserving_closed=True),
}


def fold(state: State, event: Event, entry: int) -> State:
    kind = event["type"]
    if kind == "acted":  # opens every entry that can be undone
        history = state.history.then(Act(entry, event["kind"], event["seat"], state.turn.number))
        return replace(state, last_entry=state.last_entry if event.get("aside") else entry, history=history)
    if kind in ("started", "left", "agenda"):
        state = replace(state, last_entry=entry)
    return _FOLDS[kind](state, event)
