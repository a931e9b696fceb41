"""Where a Hiker may go, why not, and what happens as it gets there."""

from functools import partial

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import ONE
from companion_api.games.parks.trail.sites import SITES
from companion_api.games.parks.turn import needs
from companion_api.games.parks.turn.holdings import Holdings, can_meet
from companion_api.message import Message
from companion_api.problem import Problem


class Route:
    """The trail as one player finds it at the start of a turn."""

    def __init__(self, state: State, player: Player) -> None:
        self.state = state
        self.player = player
        hikers = state.hikers_out()
        self.hurried = not state.solo and len(hikers) == 1
        self.occupied = {*hikers, *(state.rangers.positions if state.solo else ())} - {0, state.end}
        self.holdings = Holdings.of(state, player) if state.full else None

    def hike_refusal(self, origin: int, to: int) -> Refusal | None:
        end = self.state.end
        if origin not in self.player.hikers:
            return Refusal(Problem.NO_HIKER_THERE, Message("parks-no-hiker-of-yours", position=origin))
        if to > end:
            return Refusal(Problem.OFF_THE_TRAIL, Message("parks-off-the-trail", end=end))
        if to <= origin:
            return Refusal(Problem.BACKWARDS, Message("parks-backwards"))
        if to == end:
            return None
        if self.hurried:
            return Refusal(Problem.LAST_HIKER, Message("parks-last-hiker"))
        if to in self.occupied and not self.player.campfire:
            return Refusal(Problem.CAMPFIRE_OUT, Message("parks-site-occupied"))
        return self._action_refusal(origin, to)

    def tent_refusal(self, at: int) -> Refusal | None:
        if self.state.knows_gear and not self.player.gear_with("revisit"):
            return Refusal(Problem.NO_TENT, Message("parks-no-tent"))
        if at not in self.player.hikers or not 0 < at < self.state.end:
            return Refusal(Problem.NO_HIKER_THERE, Message("parks-no-hiker-on-site", position=at))
        if self.hurried:
            return Refusal(Problem.LAST_HIKER, Message("parks-last-hiker"))
        if not self.player.campfire:
            return Refusal(Problem.CAMPFIRE_OUT, Message("parks-tent-needs-campfire"))
        return self._action_refusal(at, at)

    def _action_refusal(self, origin: int, to: int) -> Refusal | None:
        tile = self.state.trail[to - 1]
        if tile.site == "river" and not needs.copyable(self.state, origin):
            return Refusal(Problem.NOTHING_TO_COPY, Message("parks-river-needs-hiker"))
        if self.holdings is None:
            return None
        holdings = self.holdings.pick_up(tile.weather) if tile.weather else self.holdings
        if can_meet(needs.site_need(self.state, self.player, tile.site, leaving=origin), [holdings]):
            return None
        if (tokens := SITES[tile.site].tokens).total:
            return Refusal(Problem.SUPPLY_SHORT, Message("parks-supply-short", tokens=tokens.amounts()))
        return Refusal(Problem.CANNOT_PAY, Message(f"parks-cannot-use-{tile.site}"))

    def explain(self, move: moves.Move) -> Refusal | None:
        if isinstance(move, moves.Hike):
            return self.hike_refusal(move.from_, move.to)
        return self.tent_refusal(move.at) if isinstance(move, moves.Tent) else None

    def origins(self) -> list[int]:
        return [at for at in dict.fromkeys(self.player.hikers) if at < self.state.end]

    def blocked(self) -> list[Json]:
        return [
            {"from": origin, "to": to, "rule": refusal.problem.slug, "why": refusal.detail}
            for origin in self.origins()
            for to in range(1, self.state.end)
            if to != origin and (refusal := self.hike_refusal(origin, to))
        ]


def ask_hike(state: State, step: Step) -> Question | None:
    if state.rangers_home:
        return None
    route = Route(state, state.player(step.seat))
    hikes = [
        Option(
            Message(
                "parks-hike-with-campfire" if to in route.occupied else "parks-hike",
                origin=state.place(origin),
                to=state.place(to),
            ),
            moves.Hike(origin, to),
            partial(_hike, origin=origin, to=to, crowded=to in route.occupied),
        )
        for origin in route.origins()
        for to in range(origin + 1, state.end + 1)
        if not route.hike_refusal(origin, to)
    ]
    tent = next(card_name(gear) for gear in state.cards.gear.values() if "revisit" in gear.effect)
    tents = [
        Option(
            Message("parks-stay", gear=tent, place=state.place(at)),
            moves.Tent(at),
            partial(_stay_in_tent, at=at),
        )
        for at in route.origins()
        if not route.tent_refusal(at)
    ]
    prompt = Message("parks-ask-last-hike" if route.hurried else "parks-ask-hike")
    return Question("hike", prompt, [*hikes, *tents], explain=route.explain)


def _hike(draft: Draft, origin: int, to: int, crowded: bool) -> None:
    seat = draft.player.seat
    draft.tell(Message("parks-hiked-with-campfire" if crowded else "parks-hiked", to=draft.state.place(to)))
    draft.emit(events.HikerMoved(seat, origin, to))
    if crowded:
        draft.emit(events.CampfireFlipped(seat=seat, lit=False))
    arrive(draft, to)


def _stay_in_tent(draft: Draft, at: int) -> None:
    player = draft.player
    draft.tell(Message("parks-stayed", place=draft.state.place(at)))
    for gear in player.gear_with("revisit")[:1]:
        draft.credit(gear)
    draft.emit(events.CampfireFlipped(seat=player.seat, lit=False))
    arrive(draft, at)


def arrive(draft: Draft, at: int) -> None:
    state, player = draft.state, draft.player
    draft.then(Step("close_turn", player.seat))
    if at == state.end:
        draft.emit(events.Arrived(at=at, extras=()))
        if not player.campfire:
            draft.say(Message("parks-campfire-relit", name=player.name))
            draft.emit(events.CampfireFlipped(seat=player.seat, lit=True))
        draft.then(Step("trail_end", player.seat))
        return
    tile = state.trail[at - 1]
    extras = [gear.id for gear in player.gear_with("also") if gear.effect["at"] == tile.site]
    draft.emit(events.Arrived(at=at, extras=tuple(extras)))
    if tile.weather:
        draft.emit(events.WeatherSet(at=at, weather=None))
        if state.full:
            draft.gain(ONE[tile.weather], "trail")
        else:
            draft.emit(events.WeatherPickedUp(weather=tile.weather))
    draft.then(Step("site", player.seat, {"site": tile.site, "copied": False}))
