"""Whose turn comes next, and how a turn closes."""

from functools import partial

from companion_api.games.parks.draft import Draft, Option, Question, done
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import LIMIT, NOTHING, Tokens
from companion_api.games.parks.trail import hikes
from companion_api.games.parks.trail.sites import SITES
from companion_api.games.parks.turn import canteens, exchanges, prices
from companion_api.games.wording import listed


def begin_turn(draft: Draft, seat: int) -> None:
    draft.emit("turn_began", seat=seat)
    draft.then(Step("end_turn", seat))


def next_turn(draft: Draft, step: Step) -> None:
    """Gives the turn to the step's seat, or the next with a Hiker out; or finds that the Season is over."""
    state, player = draft.state, draft.state.player(step.seat)
    if not state.hikers_out():
        draft.then(Step("close_season"))
    elif state.rangers_home:
        draft.say(f"Both Rangers are home, so {player.name} follows and takes one Trail End action.")
        draft.then(step)
        begin_turn(draft, player.seat)
        for origin in state.hikers_out():
            draft.move("hiker", origin, state.end, seat=player.seat)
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
        "close_turn", "Anything else?", options, fills=True, decline=done("Done", "ended the turn")
    )


def _discard(draft: Draft, tokens: Tokens) -> None:
    draft.tell(f"discarded {tokens.words()}")
    draft.pay(tokens)


def ask_discard(state: State, step: Step) -> Question | None:
    held = state.player(step.seat).tokens
    if not state.full or held.total <= LIMIT:
        return None
    options = [
        Option(
            f"Discard {way.words()}",
            {"type": "discard", "tokens": way.present()},
            partial(_discard, tokens=way),
        )
        for way in prices.any_tokens(held, held.total - LIMIT)
    ]
    prompt = f"You may keep {LIMIT} tokens: discard {held.total - LIMIT}"
    return Question("discard", prompt, options, automatic=True)


def end_turn(draft: Draft, step: Step) -> None:
    """Says what to take and return, so that the cardboard can follow."""
    state, turn = draft.state, draft.state.turn
    if turn.at is None and turn.net == NOTHING:
        return
    if ask_discard(state, step):
        draft.then(Step("discard", step.seat), step)
        return
    take, give = turn.net.beyond(NOTHING), NOTHING.beyond(turn.net)
    chores = [] if turn.campfire is None else [f"{'light' if turn.campfire else 'put out'} the Campfire"]
    chores += [f"pick up {turn.picked_up.words()}"] if turn.picked_up.total else []
    if state.full:
        taken = listed([*(f"{count} {kind}" for kind, count in take.present().items()), *turn.pieces])
        chores += [f"take {taken}"] * bool(taken) + [f"return {give.words()}"] * bool(give.total)
        chores += [f"put {turn.poured} water on {'Canteens' if turn.poured > 1 else 'a Canteen'}"] * bool(
            turn.poured
        )
    else:
        chores += _untracked_chores(state) + [f"take {listed(turn.pieces)}"] * bool(turn.pieces)
    line = f"{draft.player.name}: {'; '.join(chores) or 'no tokens to take or return'}."
    summary = {
        "seat": step.seat,
        "picked_up": turn.picked_up.present(),
        "take": take.present(),
        "return": give.present(),
        "line": line,
    }
    draft.emit("turn_ended", summary=summary)
    draft.say(line)


def _untracked_chores(state: State) -> list[str]:
    at = state.turn.at
    if at is None or at == state.end:
        return ["take one Trail End action"]
    site = SITES[state.trail[at - 1].site]
    chores = [site.gives[0].lower() + site.gives[1:]]
    if state.season_card and state.effect.get("on_gain") in site.tokens.present():
        chores.append(f"{state.season_card.name} adds 1 {state.effect['bonus']}")
    return chores
