"""Solo: the Rangers' turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.card_text import gear_title
from companion_api.games.parks.cards.decks import GEAR_COSTS, Gear
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.reports import RangerMove, Tracker
from companion_api.games.parks.solo.brief import slot_park, which_ranger
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import ONE, Tokens, WeatherKind, token_name
from companion_api.message import Message

TRACKER_ROW = 3  # the token that sets off an event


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


def tracker_counts(tracker: Tokens) -> Tracker:
    return {"sun": tracker.sun, "water": tracker.water}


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
        draft.say(Message("parks-gear-deck-empty"))
    draft.then(Step("flip_gear", step.seat))


def _remake_deck(draft: Draft) -> None:
    for cost, pile in enumerate(draft.state.rangers.piles, 1):
        draft.emit(events.PileSet(cost=cost, gear=pile[-1:]))
    if draft.state.unheld_gear():
        draft.say(Message("parks-gear-deck-remade"))


def ask_flip(state: State, step: Step) -> Question | None:
    if not _may_move(state):
        return None
    options = [
        Option(
            Message("parks-flip-cost", cost=cost), moves.FlipGear(cost), partial(_flip, cost=cost, gear=None)
        )
        for cost in GEAR_COSTS
    ]
    if state.holds_gear_deck:
        return Question("flip_gear", Message("parks-ask-stride"), options)
    return Question("flip_gear", Message("parks-ask-flip"), options)


def _reason(state: State, move: Stride) -> str:
    if state.end in state.rangers.positions:
        return "other-home"
    if move.front:
        return "hiker-ahead"
    return "none-out-ahead" if max(state.players[0].hikers) > max(state.rangers.positions) else "none-ahead"


def _move_step(after: State, origin: int, to: int, *, pushed: bool) -> Message:
    which = which_ranger(origin, sum(after.rangers.positions) - to, after.end)
    return Message(
        "parks-move-ranger-past" if pushed else "parks-move-ranger",
        ranger=Message(f"parks-which-ranger-{which}"),
        origin=after.place(origin),
        to=after.place(to),
    )


def _flip(draft: Draft, cost: int, gear: Gear | None) -> None:
    state, card = draft.state, gear.id if gear else None
    draft.emit(events.GearFlipped(cost, card))
    if gear or not state.holds_gear_deck:
        draft.emit(events.PileSet(cost, (*state.rangers.piles[cost - 1], card)))
    home_counts = state.options["trail_end_hiker"] == "ahead"
    move = stride(state.players[0].hikers, state.rangers.positions, cost, state.end, home_counts=home_counts)
    draft.emit(events.RangerMoved(move.origin, move.to))

    flipped = (
        Message("parks-flipped-gear", gear=gear_title(gear)) if gear else Message("parks-flipped-unseen")
    )
    why = Message(f"parks-ranger-why-{_reason(state, move)}", card=flipped, cost=cost)
    steps = [_move_step(draft.state, move.origin, move.to, pushed=move.pushed)]
    weather = state.trail[move.to - 1].weather if move.to < state.end else None
    event = _track(draft, move.to, weather) if weather else None
    tracker = tracker_counts(draft.state.rangers.tracker)
    if event:
        steps.append(Message("parks-tracker-fires", kind=token_name(event)))
    elif weather:
        steps.append(Message("parks-tracker-grows", kind=token_name(weather), **tracker))
    effect = reach_trail_end(draft, cost) if move.to == state.end else None
    steps += [effect] if effect else []
    sentence = Message("parks-sentences", sentences=[*steps, why])
    draft.say(sentence)
    report = RangerMove(
        season=state.season,
        flip=draft.state.rangers.flips,
        from_=move.origin,
        to=move.to,
        cost=cost,
        card=card,
        steps=tuple(steps),
        why=why,
        pushed=move.pushed,
        weather=weather,
        tracker=tracker,
        trail_end=effect,
        event=event,
        sentence=sentence,
    )
    draft.emit(events.RangersReported(report))


def _track(draft: Draft, at: int, weather: WeatherKind) -> WeatherKind | None:
    """Moves weather to the Tracker, and gives the row that it sets off, if any."""
    tracker = draft.state.rangers.tracker.plus(ONE[weather])
    fired = tracker.held(weather) == TRACKER_ROW
    draft.emit(events.WeatherSet(at=at, weather=None))
    draft.emit(
        events.TrackerSet(
            tracker=tracker_counts(tracker.minus(Tokens.of({weather: TRACKER_ROW})) if fired else tracker)
        )
    )
    if fired:
        draft.then(Step("event", draft.state.players[0].seat, {"row": weather, "at": at}))
    return weather if fired else None


def reach_trail_end(draft: Draft, cost: int) -> Message:
    """Acts by the card's cost, and says what to do to the cardboard."""
    state, here, park = draft.state, draft.state.trail_end, slot_park(cost)
    if cost in here.ranger_costs:
        return Message("parks-ranger-arrives-again", cost=cost)
    draft.emit(events.ParkDiscarded(cost))
    about = {"name": park, "certain": here.park_tokens >= here.face_up, "keep": False}
    draft.then(Step("park_token", state.players[0].seat, about))
    if cost == 1 and here.marker_taken:
        draft.emit(events.ReservingClosed())
        return Message("parks-ranger-closes-reserving", park=park)
    if cost == 1:
        draft.emit(events.MarkerTaken(None))
        return Message("parks-ranger-takes-marker", park=park)
    if cost == 2:
        draft.emit(events.CameraSet(None))
        return Message("parks-ranger-returns-camera", park=park)
    draft.emit(events.PileSet(cost, ()))
    return Message("parks-ranger-shuffles-pile", park=park)


def arrive_by_event(draft: Draft, origin: int) -> None:
    """A Ranger that an event has moved to the Trail End acts by the card last flipped."""
    state = draft.state
    effect = reach_trail_end(draft, state.rangers.last_cost)
    if state.rangers.last_reply is None:
        return
    last = state.rangers.last_reply.move
    sentence = Message("parks-ranger-acts-by-last-card", cost=last.cost, effect=effect)
    draft.say(sentence)
    report = replace(
        last,
        from_=origin,
        to=state.end,
        steps=(_move_step(state, origin, state.end, pushed=False), effect),
        why=Message("parks-ranger-why-event", cost=last.cost),
        pushed=False,
        weather=None,
        trail_end=effect,
        sentence=sentence,
    )
    draft.emit(events.RangersReported(report))


def event_open(state: State) -> bool:
    return any(step.kind == "event" for step in state.agenda)


def ask_event(state: State, step: Step) -> Question:
    prompt = Message(
        "parks-ask-event", kind=token_name(step.about["row"]), place=state.place(step.about["at"])
    )
    carry_on = Option(
        Message("parks-carry-on"), moves.CarryOn(), lambda draft: draft.say(Message("parks-event-over"))
    )
    return Question("event", prompt, [carry_on])
