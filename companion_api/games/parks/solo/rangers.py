"""Solo: the Rangers' turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion_api.games.contract import Json
from companion_api.games.parks.cards.card_text import gear_title
from companion_api.games.parks.cards.decks import GEAR_COSTS, Gear
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import ONE, WEATHER, Tokens

TRACKER_ROW = 3  # the token that sets off an event
SLOTS = {1: "left", 2: "middle", 3: "right"}


@dataclass(frozen=True, slots=True)
class Stride:
    origin: int
    to: int
    front: bool  # a Hiker was ahead, so the front Ranger moved
    pushed: bool  # it went on past a Hiker


def stride(
    hikers: Sequence[int], rangers: Sequence[int], cost: int, end: int, *, home_counts: bool
) -> Stride:
    front = any(at > max(rangers) for at in hikers if home_counts or at < end)
    origin = max(rangers) if front else min(rangers)
    to = plain = min(origin + cost, end)
    while to < end and to in hikers:
        to += 1
    return Stride(origin, to, front, pushed=to != plain)


def tracker_counts(tracker: Tokens) -> Json:
    return {kind: tracker.held(kind) for kind in WEATHER}


def _may_move(state: State) -> bool:
    return bool(state.hikers_out()) and not state.rangers_home


def take_turn(draft: Draft, step: Step) -> None:
    if not _may_move(draft.state):
        return
    if draft.state.holds_gear_deck:
        if not draft.state.unheld_gear():
            _remake_deck(draft)
        if deck := draft.state.unheld_gear():
            gear = draft.chance.pick(f"gear/{draft.state.rangers.flips}", deck)
            _flip(draft, gear.cost, gear)
            return
        draft.say("No Gear is left to flip, even after remaking the deck. Choose a cost for the Rangers.")
    draft.then(Step("flip_gear", step.seat))


def _remake_deck(draft: Draft) -> None:
    for cost, pile in enumerate(draft.state.rangers.piles, 1):
        draft.emit("pile_set", cost=cost, gear=list(pile[-1:]))
    if draft.state.unheld_gear():
        draft.say("The Gear deck is remade from the covered cards of the three piles.")


def ask_flip(state: State, step: Step) -> Question | None:
    if not _may_move(state):
        return None
    options = [
        Option(f"Cost {cost}", {"type": "flip_gear", "cost": cost}, partial(_flip, cost=cost, gear=None))
        for cost in GEAR_COSTS
    ]
    if state.holds_gear_deck:
        return Question("flip_gear", "No Gear is left to flip: how far do the Rangers go?", options)
    return Question("flip_gear", "Flip the top Gear card for the Rangers: what does it cost?", options)


def _which_and_why(state: State, move: Stride) -> tuple[str, str]:
    if state.end in state.rangers.positions:
        return "the last", "the other Ranger is home"
    which = "a" if len(set(state.rangers.positions)) == 1 else "the front" if move.front else "the back"
    if move.front:
        return which, "your front Hiker is ahead of both"
    if max(state.players[0].hikers) > max(state.rangers.positions):
        return which, "no Hiker still on the trail is ahead of both"
    return which, "no Hiker of yours is ahead of both"


def _flip(draft: Draft, cost: int, gear: Gear | None) -> None:
    state = draft.state
    draft.emit("gear_flipped", cost=cost, gear=gear and gear.id)
    if gear or not state.holds_gear_deck:
        draft.emit("pile_set", cost=cost, gear=[*state.rangers.piles[cost - 1], gear and gear.id])
    home_counts = state.options["trail_end_hiker"] == "ahead"
    move = stride(state.players[0].hikers, state.rangers.positions, cost, state.end, home_counts=home_counts)
    draft.move("ranger", move.origin, move.to)

    which, why = _which_and_why(state, move)
    why = f"{gear_title(gear) if gear else 'the card'} costs {cost}, and {why}"
    route = f"from {state.place(move.origin)} to {state.place(move.to)}{', past your Hiker' * move.pushed}"
    steps = [f"Move {which} Ranger {route}"]
    weather = state.trail[move.to - 1].weather if move.to < state.end else None
    event = _track(draft, move.to, weather) if weather else None
    tracker = draft.state.rangers.tracker
    if event:
        steps.append(f"its {event} is the third, so return all three and read the event's {event} row")
    elif weather:
        steps.append(f"put its {weather} on the Tracker, making {tracker.sun} sun and {tracker.water} water")
    effect = reach_trail_end(draft, cost) if move.to == state.end else None
    steps += [effect] if effect else []
    sentence = f"{'; '.join(steps)} ({why})."
    draft.say(sentence)
    report = {
        "season": state.season,
        "flip": draft.state.rangers.flips,
        "from": move.origin,
        "to": move.to,
        "cost": cost,
        "card": gear and gear.id,
        "steps": steps,
        "why": why,
        "pushed": move.pushed,
        "weather": weather,
        "tracker": tracker_counts(tracker),
        "trail_end": effect,
        "event": event,
        "sentence": sentence,
    }
    draft.emit("rangers_reported", move=report)


def _track(draft: Draft, at: int, weather: str) -> str | None:
    """Moves weather to the Tracker, and gives the row that it sets off, if any."""
    tracker = draft.state.rangers.tracker.plus(ONE[weather])
    fired = tracker.held(weather) == TRACKER_ROW
    draft.emit("weather_set", at=at, weather=None)
    draft.emit("tracker_set", tracker={**tracker_counts(tracker), **({weather: 0} if fired else {})})
    if fired:
        draft.then(Step("event", draft.state.players[0].seat, {"row": weather, "at": at}))
    return weather if fired else None


def reach_trail_end(draft: Draft, cost: int) -> str:
    """Acts by the card's cost, and says what to do to the cardboard."""
    state, here = draft.state, draft.state.trail_end
    if cost in here.ranger_costs:
        return f"a Ranger has already arrived by cost {cost} this Season, so nothing happens"
    draft.emit("park_discarded", cost=cost)
    about = {"name": f"the {SLOTS[cost]} Park", "certain": here.park_tokens >= here.face_up, "keep": False}
    draft.then(Step("park_token", state.players[0].seat, about))
    if cost == 1 and here.marker_taken:
        draft.emit("reserving_closed")
        effect = "reserving at the Trail End is closed for this Season"
    elif cost == 1:
        draft.emit("marker_taken", seat=None)
        effect = "the Rangers take the First Hiker Marker"
    elif cost == 2:
        draft.emit("camera_set", seat=None)
        effect = "the Camera goes to the supply"
    else:
        draft.emit("pile_set", cost=cost, gear=[])
        effect = "the cost-3 pile is shuffled back into the Gear deck"
    return f"discard the {SLOTS[cost]} Park and leave its slot empty, and {effect}"


def event_open(state: State) -> bool:
    return any(step.kind == "event" for step in state.agenda)


def ask_event(state: State, step: Step) -> Question:
    prompt = (
        f"Event: read the {step.about['row']} row. The Active Ranger is the one that stopped at "
        f"{state.place(step.about['at'])}. Enter whatever the card changes."
    )
    line = "Put the event card under its deck, and turn up the next."
    return Question(
        "event", prompt, [Option("Carry on", {"type": "carry_on"}, lambda draft: draft.say(line))]
    )
