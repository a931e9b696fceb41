"""Where a Hiker may go, why not, and what happens as it gets there."""

from functools import partial

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import ONE
from companion_api.games.parks.trail.sites import SITES
from companion_api.games.parks.turn import needs
from companion_api.games.parks.turn.holdings import Holdings, can_meet

_LACKS = {
    "vista": "The Canteen deck is empty and you cannot pay for a Photo.",
    "wildlife": "You need a token to pay here, and the supply needs a wildlife.",
    "lodge": "You need a token other than wildlife to swap here.",
    "lookout": "There is no Park left to reserve, and nothing that you can pay for.",
    "river": "You need 1 water or wildlife for the River, and a Site to copy whose action you can then take.",
}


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
            return Refusal("no-hiker-there", f"You have no Hiker at position {origin}.")
        if to > end:
            return Refusal("off-the-trail", f"The trail ends at position {end}.")
        if to <= origin:
            return Refusal("backwards", "Hikers only move forward.")
        if to == end:
            return None
        if self.hurried:
            return Refusal("last-hiker", "The last Hiker on the trail must go to the Trail End.")
        if to in self.occupied and not self.player.campfire:
            return Refusal("campfire-out", "Someone is on that Site, and your Campfire is out.")
        return self._action_refusal(origin, to)

    def tent_refusal(self, at: int) -> Refusal | None:
        if self.state.knows_gear and not self.player.gear_with("revisit"):
            return Refusal("no-tent", "You have no Gear that lets a Hiker stay put.")
        if at not in self.player.hikers or not 0 < at < self.state.end:
            return Refusal("no-hiker-there", f"You have no Hiker on a Site at position {at}.")
        if self.hurried:
            return Refusal("last-hiker", "The last Hiker on the trail must go to the Trail End.")
        if not self.player.campfire:
            return Refusal("campfire-out", "Staying put costs your Campfire, and it is out.")
        return self._action_refusal(at, at)

    def _action_refusal(self, origin: int, to: int) -> Refusal | None:
        tile = self.state.trail[to - 1]
        if tile.site == "river" and not needs.copyable(self.state, origin):
            return Refusal("nothing-to-copy", "The River needs a Hiker on another Site.")
        if self.holdings is None:
            return None
        holdings = self.holdings.pick_up(tile.weather) if tile.weather else self.holdings
        if can_meet(needs.site_need(self.state, self.player, tile.site, leaving=origin), [holdings]):
            return None
        if tile.site in _LACKS:
            return Refusal("cannot-pay", _LACKS[tile.site])
        return Refusal("supply-short", f"The supply does not have {SITES[tile.site].tokens.words()}.")

    def explain(self, move: Json) -> Refusal | None:
        if move["type"] == "hike":
            return self.hike_refusal(move["from"], move["to"])
        return self.tent_refusal(move["at"]) if move["type"] == "tent" else None

    def origins(self) -> list[int]:
        return [at for at in dict.fromkeys(self.player.hikers) if at < self.state.end]

    def blocked(self) -> list[Json]:
        return [
            {"from": origin, "to": to, "rule": refusal.rule, "why": refusal.detail}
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
            f"From {state.place(origin)} to {state.place(to)}"
            + ", using the Campfire" * (to in route.occupied),
            {"type": "hike", "from": origin, "to": to},
            partial(_hike, origin=origin, to=to, crowded=to in route.occupied),
        )
        for origin in route.origins()
        for to in range(origin + 1, state.end + 1)
        if not route.hike_refusal(origin, to)
    ]
    tent = next(gear.name for gear in state.cards.gear.values() if "revisit" in gear.effect)
    tents = [
        Option(
            f"{tent}: stay at {state.place(at)}", {"type": "tent", "at": at}, partial(_stay_in_tent, at=at)
        )
        for at in route.origins()
        if not route.tent_refusal(at)
    ]
    prompt = "Last Hiker: go to the Trail End" if route.hurried else "Move a Hiker"
    return Question("hike", prompt, [*hikes, *tents], explain=route.explain)


def _hike(draft: Draft, origin: int, to: int, crowded: bool) -> None:
    seat = draft.player.seat
    draft.tell(f"hiked to {draft.state.place(to)}" + ", putting out the Campfire" * crowded)
    draft.move("hiker", origin, to, seat=seat)
    if crowded:
        draft.emit("campfire_flipped", seat=seat, lit=False)
    arrive(draft, to)


def _stay_in_tent(draft: Draft, at: int) -> None:
    player = draft.player
    draft.tell(f"stayed at {draft.state.place(at)}, putting out the Campfire")
    for gear in player.gear_with("revisit")[:1]:
        draft.credit(gear)
    draft.emit("campfire_flipped", seat=player.seat, lit=False)
    arrive(draft, at)


def arrive(draft: Draft, at: int) -> None:
    state, player = draft.state, draft.player
    draft.then(Step("close_turn", player.seat))
    if at == state.end:
        draft.emit("arrived", at=at, extras=[])
        if not player.campfire:
            draft.say(f"{player.name}'s Campfire is lit again.")
            draft.emit("campfire_flipped", seat=player.seat, lit=True)
        draft.then(Step("trail_end", player.seat))
        return
    tile = state.trail[at - 1]
    extras = [gear.id for gear in player.gear_with("also") if gear.effect["at"] == tile.site]
    draft.emit("arrived", at=at, extras=extras)
    if tile.weather:
        draft.emit("weather_set", at=at, weather=None)
        if state.full:
            draft.gain(ONE[tile.weather], "trail")
        else:
            draft.emit("weather_picked_up", weather=tile.weather)
    draft.then(Step("site", player.seat, {"site": tile.site, "copied": False}))
