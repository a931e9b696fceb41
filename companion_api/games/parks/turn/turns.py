"""Whose turn comes next, and how a turn closes."""

from functools import partial

from companion_api.games.contract import Refusal
from companion_api.games.parks import events, moves
from companion_api.games.parks.draft import Draft, Option, Question, done
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import LIMIT, NOTHING, Tokens
from companion_api.games.parks.trail import hikes
from companion_api.games.parks.turn import canteens, exchanges, prices
from companion_api.games.parks.turn.summary import last_turn
from companion_api.message import Message
from companion_api.problem import Problem


def begin_turn(draft: Draft, seat: int) -> None:
    draft.emit(events.TurnBegan(seat=seat))
    draft.then(Step("end_turn", seat))


def next_turn(draft: Draft, step: Step) -> None:
    """Gives the turn to the step's seat, or the next with a Hiker out; or finds that the Season is over."""
    state, player = draft.state, draft.state.player(step.seat)
    if not state.hikers_out():
        draft.then(Step("close_season"))
    elif state.rangers_home:
        draft.say(Message("parks-hikers-follow", name=player.name))
        draft.then(step)
        begin_turn(draft, player.seat)
        for origin in state.hikers_out():
            draft.emit(events.HikerMoved(player.seat, origin, state.end))
        hikes.arrive(draft, state.end)
    else:
        while min(player.hikers) == state.end:
            player = state.player(state.after(player.seat))
        draft.then(Step("next_turn", state.after(player.seat)))
        if state.solo:
            draft.then(Step("rangers", player.seat))
        begin_turn(draft, player.seat)
        draft.then(Step("hike", player.seat))


def arrive_by_event(draft: Draft, step: Step) -> None:
    begin_turn(draft, draft.state.player(step.seat).seat)
    hikes.arrive(draft, draft.state.end)


def ask_close(state: State, step: Step) -> Question | None:
    if not state.full:
        return None
    player = state.player(step.seat)
    options: list[Option] = []
    for gear in (state.cards.gear[card] for card in state.turn.extras):
        if gear.effect["also"] == "free_fill":
            options += canteens.free_fills(state, player, gear)
        else:
            options += exchanges.photos(state, player, gear=gear)
    return Question(
        "close_turn",
        Message("parks-ask-close"),
        options,
        fills=True,
        decline=done(Message("parks-done"), Message("parks-ended-turn")),
    )


def _discard(draft: Draft, tokens: Tokens) -> None:
    draft.tell(Message("parks-discarded", tokens=tokens.amounts()))
    draft.pay(tokens)


def ask_discard(state: State, step: Step) -> Question | None:
    held = state.player(step.seat).tokens
    excess = held.total - LIMIT
    if not state.full or excess <= 0:
        return None

    def explain(move: moves.Move) -> Refusal | None:
        detail = Message("parks-token-limit", limit=LIMIT, count=excess)
        return Refusal(Problem.TOKEN_LIMIT, detail) if isinstance(move, moves.Discard) else None

    options = [
        Option(
            Message("parks-discard", tokens=way.amounts()),
            moves.Discard(way.present()),
            partial(_discard, tokens=way),
        )
        for way in prices.any_tokens(held, excess)
    ]
    prompt = Message("parks-ask-discard", limit=LIMIT, count=excess)
    return Question("discard", prompt, options, automatic=True, explain=explain)


def end_turn(draft: Draft, step: Step) -> None:
    state, turn = draft.state, draft.state.turn
    if turn.at is None and turn.net == NOTHING:
        return
    if ask_discard(state, step):
        draft.then(Step("discard", step.seat), step)
        return
    summary = last_turn(state, draft.player)
    draft.emit(events.TurnEnded(summary))
    draft.say(summary.line)
