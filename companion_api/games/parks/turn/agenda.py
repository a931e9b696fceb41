"""Working through the agenda: doing what needs nobody, and stopping at the first real question."""

from collections.abc import Callable
from dataclasses import replace

from companion_api.games.contract import Refusal
from companion_api.games.parks import moves
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.solo import rangers
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import Tokens
from companion_api.games.parks.trail import hikes, seasons
from companion_api.games.parks.turn import canteens, exchanges, market, paying, site_actions, turns
from companion_api.message import Message
from companion_api.problem import Problem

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
    question = _QUESTIONS[step.kind](state, step) or Question(
        step.kind, Message("parks-nothing-to-decide"), []
    )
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


def _without_zeros(move: moves.Move) -> moves.Move:
    if isinstance(move, moves.Take | moves.Discard):
        return replace(move, tokens=Tokens.of(move.tokens).present())
    if isinstance(move, moves.Paying) and move.pay:
        return replace(move, pay=Tokens.of(move.pay).present())
    return move


def chosen(question: Question, move: moves.Move) -> Option:
    """The option that a move names. Zero counts mean nothing, and without `pay` the proposal is meant."""
    move = _without_zeros(move)
    for option in question.options:
        listed = option.move
        if move == listed or (isinstance(listed, moves.Paying) and move == replace(listed, pay=None)):
            return option
    raise (question.explain and question.explain(move)) or _unlisted(question, move)


def _unlisted(question: Question, move: moves.Move) -> Refusal:
    alike = [option for option in question.options if type(option.move) is type(move)]
    copyable = [option.move.site for option in alike if isinstance(option.move, moves.Copy)]
    pays = isinstance(move, moves.Paying) and move.pay is not None
    if isinstance(move, moves.Fill):
        return Refusal(Problem.CANNOT_FILL, Message("parks-cannot-fill"))
    if alike and isinstance(move, moves.Copy) and move.site not in copyable:
        return Refusal(Problem.NOTHING_TO_COPY, Message("parks-cannot-copy"))
    if alike and (pays or isinstance(move, moves.Swap | moves.TradeForWildlife)):
        return Refusal(Problem.CANNOT_PAY, Message("parks-not-with-those-tokens", way=alike[0].label))
    return Refusal(Problem.NOT_A_CHOICE, Message("parks-not-a-choice", prompt=question.prompt))
