"""Working through the agenda: doing what needs nobody, and stopping at the first real question."""

from collections.abc import Callable
from dataclasses import replace

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.solo import rangers
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import Tokens
from companion_api.games.parks.trail import hikes, seasons
from companion_api.games.parks.turn import canteens, exchanges, market, paying, site_actions, turns

_CHORES: dict[str, Callable[[Draft, Step], None]] = {
    "deal_season": seasons.deal_season,
    "begin_season": seasons.begin_season,
    "next_turn": turns.next_turn,
    "arrive": turns.arrive_by_event,
    "end_turn": turns.end_turn,
    "rangers": rangers.take_turn,
    "close_season": seasons.close_season,
    "end_season": seasons.end_season,
}
# A step whose question is None, or has no options, is skipped: no correction can leave the game stuck.
_QUESTIONS: dict[str, Callable[[State, Step], Question | None]] = {
    "lay_site": seasons.ask_site,
    "draw_season": seasons.ask_season_card,
    "next_season": seasons.ask_next_season,
    "hike": hikes.ask_hike,
    "site": site_actions.ask_site,
    "trail_end": market.ask_trail_end,
    "second_visit": market.ask_second_visit,
    "park_token": paying.ask_park_token,
    "pay": paying.ask_pay,
    "second_swap": exchanges.ask_second_swap,
    "photo": exchanges.ask_photo,
    "season_photo": exchanges.ask_photo,
    "draw_canteen": canteens.ask_draw,
    "canteen": canteens.ask_effect,
    "close_turn": turns.ask_close,
    "discard": turns.ask_discard,
    "flip_gear": rangers.ask_flip,
    "event": rangers.ask_event,
}


def open_question(state: State) -> Question:
    """The question of the first step, with its fills and its way to decline among the options."""
    step = state.agenda[0]
    question = _QUESTIONS[step.kind](state, step) or Question(step.kind, "", [])
    fills = canteens.fills(state, step) if question.fills else []
    options = [*question.options, *fills]
    if options and question.decline:
        options.append(question.decline)
    return replace(question, options=options)


def settle(draft: Draft) -> None:
    while draft.state.agenda:
        step = draft.state.agenda[0]
        if step.kind in _CHORES:
            draft.pop()
            _CHORES[step.kind](draft, step)
            continue
        question = open_question(draft.state)
        if len(question.options) > (1 if question.automatic else 0):
            return
        draft.pop()
        for option in question.options:
            option.play(draft)


def chosen(question: Question, move: Json) -> Option:
    """The option that a move names. Zero counts mean nothing, and without `pay` the proposal is meant."""
    move = {
        key: Tokens.of(value).present() if isinstance(value, dict) else value for key, value in move.items()
    }
    for option in question.options:
        if move in (option.move, {key: value for key, value in option.move.items() if key != "pay"}):
            return option
    raise (question.explain and question.explain(move)) or _unlisted(question, move)


def _unlisted(question: Question, move: Json) -> Refusal:
    kind = move["type"]
    alike = [option for option in question.options if option.move["type"] == kind]
    if kind == "fill":
        detail = (
            "Only water gained this turn fills an empty Canteen, and you must still be able to pay after."
        )
        return Refusal("cannot-fill", detail)
    if alike and kind == "discard":
        return Refusal("token-limit", f"{question.prompt}, from the tokens that you hold.")
    if alike and kind == "copy" and all(option.move["site"] != move["site"] for option in alike):
        return Refusal("nothing-to-copy", "The River copies a Site with a Hiker, whose action you can take.")
    if alike and ("pay" in move or "give" in move):
        return Refusal("cannot-pay", f"You cannot do that with those tokens. One way: {alike[0].label}.")
    return Refusal("not-a-choice", f"That is not one of the choices for “{question.prompt}”.")
