"""Drawing and filling Canteens."""

from functools import partial

from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.card_text import canteen_text, card_name
from companion_api.games.parks.cards.decks import Canteen, Gear
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import ONE, Tokens
from companion_api.games.parks.turn import exchanges, market
from companion_api.games.parks.turn.holdings import Holdings, can_meet
from companion_api.games.parks.turn.needs import bound_need
from companion_api.message import Message


def draws(state: State, player: Player, *, starting: bool = False) -> list[Option]:
    def draw(draft: Draft, canteen: Canteen) -> None:
        draft.say(Message("parks-drew-canteen", name=player.name, effect=canteen_text(canteen)))
        draft.emit(events.CanteenDrawn(seat=player.seat, canteen=canteen))
        if not starting:
            draft.season_bonus("canteen")

    return [
        Option(
            Message("parks-draw-canteen", effect=canteen_text(canteen)),
            moves.DrawCanteen(canteen.id),
            partial(draw, canteen=canteen),
        )
        for canteen in state.canteen_deck()
    ]


def ask_draw(state: State, step: Step) -> Question | None:
    if not state.full:
        return None
    options = draws(state, state.player(step.seat))
    return Question("draw_canteen", Message("parks-ask-canteen-drawn"), options, automatic=True)


def unequipped(state: State) -> list[int]:
    """The seats that have yet to name their starting Canteen. Play waits for them."""
    seats = [player.seat for player in state.players if not player.equipped]
    return seats if seats and state.full and state.phase == "hiking" and state.canteen_deck() else []


def ask_starting(state: State, seat: int) -> Question:
    options = draws(state, state.player(seat), starting=True)
    return Question("starting_canteen", Message("parks-ask-canteen-dealt"), options)


def _fill(draft: Draft, canteen: Canteen, gear: Gear | None = None) -> None:
    player = draft.player
    if gear:
        draft.tell(Message("parks-filled-with-gear", gear=card_name(gear), effect=canteen_text(canteen)))
        exchanges.use_extra(draft, gear)
        draft.gain(ONE["water"])
    else:
        draft.tell(Message("parks-filled", effect=canteen_text(canteen)))
    index = next(i for i, held in enumerate(player.canteens) if held.card == canteen and not held.filled)
    draft.emit(events.CanteenFilled(seat=player.seat, index=index, canteen=canteen.id))
    if "gain" in canteen.effect:
        draft.gain(Tokens.of(canteen.effect["gain"]))
    else:
        draft.then(Step("canteen", player.seat, {"one_of": canteen.effect["one_of"]}))


def fills(state: State, step: Step) -> list[Option]:
    """Fills that leave possible whatever the turn has still to pay. The open step is then asked again."""
    if not state.full or not state.turn.fresh:
        return []
    holdings, need = Holdings.of(state, state.player(step.seat)), bound_need(state)

    def fill(draft: Draft, canteen: Canteen) -> None:
        draft.then(step)
        _fill(draft, canteen)

    return [
        Option(
            Message("parks-fill", effect=canteen_text(canteen)),
            moves.Fill(canteen.id),
            partial(fill, canteen=canteen),
        )
        for canteen in dict.fromkeys(holdings.empty)
        if can_meet(need, holdings.filled(canteen))
    ]


def free_fills(state: State, player: Player, gear: Gear) -> list[Option]:
    holdings = Holdings.of(state, player)
    return [
        Option(
            Message("parks-free-fill", gear=card_name(gear), effect=canteen_text(canteen)),
            moves.FreeFill(canteen.id),
            partial(_fill, canteen=canteen, gear=gear),
        )
        for canteen in dict.fromkeys(holdings.empty)
        if holdings.supply.water
    ]


def ask_effect(state: State, step: Step) -> Question | None:
    """A filled Canteen acts at once, so no other is filled until this is answered."""
    if not state.full:
        return None
    player, actions = state.player(step.seat), step.about["one_of"]
    options: list[Option] = []
    if "swap" in actions:
        options += exchanges.swaps(state, player, first=True, from_canteen=True)
    if "trade_for_wildlife" in actions:
        options += exchanges.trades(state, player, from_canteen=True)
    if "reserve" in actions and can_meet(bound_need(state), [Holdings.of(state, player)]):
        options += market.reservations(state)
    explain = partial(
        market.explain, state, player, actions=[moves.ReservePark] if "reserve" in actions else []
    )
    return Question("canteen", Message("parks-ask-canteen-use"), options, automatic=True, explain=explain)
