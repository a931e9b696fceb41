"""Visiting and reserving Parks and buying Gear: at the Trail End, the Lookout and from a Canteen."""

from collections.abc import Sequence
from functools import partial

from companion_api.games.contract import Refusal
from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.card_text import gear_title, park_title
from companion_api.games.parks.cards.decks import GEAR_COSTS, Gear, Park
from companion_api.games.parks.draft import Draft, Option, Question, done
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import token_name
from companion_api.games.parks.turn import prices
from companion_api.games.parks.turn.holdings import Holdings, hands
from companion_api.message import Message
from companion_api.problem import Problem

ACTIONS = (moves.VisitPark, moves.BuyGear, moves.ReservePark, moves.Pass)


def gear_on_offer(state: State) -> list[Gear]:
    unheld = {gear.id: gear for gear in state.unheld_gear()}
    if not state.solo:
        return list(unheld.values())
    offer: dict[str, Gear] = {}
    for cost, pile in enumerate(state.rangers.piles, 1):
        if pile and pile[-1]:
            offer[pile[-1]] = state.cards.gear[pile[-1]]
        elif pile:
            offer.update({gear.id: gear for gear in unheld.values() if gear.cost == cost})
    return list(offer.values())


def visits(state: State, player: Player, holdings: Holdings) -> list[Option]:
    """The Parks that the player can pay for: their own reserved ones first."""
    terms, unhelped = prices.park_terms(state, player), hands(holdings)
    token = state.effect["on_parks"] if state.trail_end.park_tokens else None
    helped = hands(holdings.pick_up(token)) if token else set()
    reserved = [park for park in player.reserved if park.id not in state.turn.reserved]
    face_up = sorted(state.unheld_parks(), key=lambda park: -park.points) if state.trail_end.face_up else []
    options = []
    for index, park in enumerate([*reserved, *face_up]):
        price, own = prices.park_price(park, terms), index < len(reserved)
        needs_token = not any(map(price.met_by, unhelped))
        if not needs_token or (not own and any(map(price.met_by, helped))):
            label = Message("parks-visit", park=park_title(park))
            if needs_token and token:
                label = Message("parks-visit-using-token", park=park_title(park), kind=token_name(token))
            play = partial(_choose_park, park=park, own=own, needs_token=needs_token)
            options.append(Option(label, moves.VisitPark(park.id), play))
    return options


def _choose_park(draft: Draft, park: Park, own: bool, needs_token: bool) -> None:
    state, seat = draft.state, draft.player.seat
    draft.tell(Message("parks-chose-park", park=park.name))
    draft.then(Step("pay", seat, {"park": park.id}))
    if not own:
        certain = needs_token or state.trail_end.park_tokens >= state.trail_end.face_up
        draft.then(Step("park_token", seat, {"name": park.name, "certain": certain, "keep": True}))


def _visit(draft: Draft) -> None:
    draft.tell(Message("parks-visited-some-park"))


def reservations(state: State, *, trail_end: bool = False) -> list[Option]:
    if trail_end and state.trail_end.reserving_closed:
        return []
    marker = trail_end and not state.trail_end.marker_taken
    if not state.full:
        label = Message("parks-reserve-some-park-and-marker" if marker else "parks-reserve-some-park")
        return [Option(label, moves.ReservePark(), partial(_reserve, park=None, marker=marker))]
    return [
        Option(
            Message("parks-reserve", park=park_title(park)),
            moves.ReservePark(park.id),
            partial(_reserve, park=park, marker=marker),
        )
        for park in state.unheld_parks()
    ]


def _reserve(draft: Draft, park: Park | None, marker: bool) -> None:
    seat = draft.player.seat
    name = park.name if park else Message("parks-some-park")
    draft.tell(Message("parks-reserved-and-marker" if marker else "parks-reserved", park=name))
    if marker:
        draft.emit(events.MarkerTaken(seat=seat))
        draft.emit(events.PieceTaken(piece=Message("parks-piece-marker")))
    if park:
        draft.emit(events.ParkReserved(seat=seat, park=park.written()))
        draft.emit(events.PieceTaken(piece=Message("parks-piece-reserved", park=park.name)))
        # Never certain: it may have come from the top of the deck.
        draft.then(Step("park_token", seat, {"name": park.name, "certain": False, "keep": True}))


def purchases(state: State, player: Player, holdings: Holdings, *, trail_end: bool) -> list[Option]:
    if state.solo and not any(state.rangers.piles):
        return []
    if not state.knows_gear:
        cheaper = trail_end and prices.discounts_left(state) > 0
        play = partial(_buy_unnamed, cheaper=cheaper)
        return [
            Option(
                Message("parks-buy-some-gear-cheaper" if cheaper else "parks-buy-some-gear"),
                moves.BuyGear(),
                play,
            )
        ]
    held = hands(holdings)
    by_cost = {cost: prices.gear_price(state, player, cost, trail_end=trail_end) for cost in GEAR_COSTS}
    payable = {cost for cost, price in by_cost.items() if not state.full or any(map(price.met_by, held))}
    return [
        Option(
            Message("parks-buy", gear=gear_title(gear), tokens=by_cost[gear.cost].tokens.amounts()),
            moves.BuyGear(gear.id),
            partial(_choose_gear, gear=gear, trail_end=trail_end),
            price=by_cost[gear.cost].tokens.sun,
        )
        for gear in gear_on_offer(state)
        if gear.cost in payable
    ]


def _buy_unnamed(draft: Draft, cheaper: bool) -> None:
    draft.tell(Message("parks-bought-some-gear-cheaper" if cheaper else "parks-bought-some-gear"))
    if cheaper:
        draft.emit(events.DiscountTaken())


def _choose_gear(draft: Draft, gear: Gear, trail_end: bool) -> None:
    draft.tell(Message("parks-chose-gear", gear=gear_title(gear)))
    draft.then(Step("pay", draft.player.seat, {"gear": gear.id, "trail_end": trail_end}))


def offers(state: State, player: Player, holdings: Holdings, *, trail_end: bool) -> list[Option]:
    unnamed = [Option(Message("parks-visit-some-park"), moves.VisitPark(), _visit)]
    return [
        *(visits(state, player, holdings) if state.full else unnamed),
        *purchases(state, player, holdings, trail_end=trail_end),
        *reservations(state, trail_end=trail_end),
    ]


def _park_refusal(state: State, player: Player, park: Park, *, visiting: bool) -> Refusal | None:
    if visiting and park.id in state.turn.reserved:
        return Refusal(Problem.RESERVED_THIS_TURN, Message("parks-reserved-this-turn", park=park.name))
    if park not in state.unheld_parks() and not (visiting and park in player.reserved):
        return Refusal(Problem.CARD_TAKEN, Message("parks-park-taken", park=park.name))
    if not visiting:
        return None
    price = prices.park_price(park, prices.park_terms(state, player)).tokens
    return Refusal(
        Problem.CANNOT_PAY, Message("parks-cannot-pay-park", tokens=price.amounts(), park=park.name)
    )


def _gear_refusal(state: State, gear: Gear) -> Refusal:
    title = gear_title(gear)
    if gear in gear_on_offer(state):
        return Refusal(Problem.CANNOT_PAY, Message("parks-cannot-pay-gear", gear=title))
    return Refusal(
        Problem.CARD_TAKEN, Message("parks-gear-not-on-top" if state.solo else "parks-gear-owned", gear=title)
    )


def explain(
    state: State, player: Player, move: moves.Move, actions: Sequence[type[moves.Move]] = ACTIONS
) -> Refusal | None:
    """Why a move is not listed, if it is one of the `actions` that are open here."""
    if type(move) not in actions:
        return None
    match move:
        case moves.Pass():
            return Refusal(Problem.MUST_ACT, Message("parks-must-act"))
        case moves.ReservePark() if state.trail_end.reserving_closed and state.turn.at == state.end:
            return Refusal(Problem.RESERVING_CLOSED, Message("parks-reserving-closed"))
        case moves.VisitPark(str(park)) | moves.ReservePark(str(park)) if (
            state.full and park in state.cards.parks
        ):
            return _park_refusal(
                state, player, state.cards.parks[park], visiting=isinstance(move, moves.VisitPark)
            )
        case moves.BuyGear(str(gear)) if state.knows_gear and gear in state.cards.gear:
            return _gear_refusal(state, state.cards.gear[gear])
    return None


def ask_trail_end(state: State, step: Step) -> Question | None:
    player, here = state.player(step.seat), state.trail_end
    gear_tracked = bool(gear_on_offer(state)) if state.knows_gear else prices.discounts_left(state) > 0
    if not state.full and here.marker_taken and not gear_tracked:
        return None
    options = offers(state, player, Holdings.of(state, player), trail_end=True)
    if not options or (not state.full and here.reserving_closed):
        options.append(
            Option(Message("parks-pass"), moves.Pass(), lambda draft: draft.tell(Message("parks-passed")))
        )
    return Question(
        "trail_end",
        Message("parks-ask-trail-end"),
        options,
        automatic=isinstance(options[0].move, moves.Pass),
        explain=partial(explain, state, player),
    )


def ask_second_visit(state: State, step: Step) -> Question | None:
    player = state.player(step.seat)
    options = visits(state, player, Holdings.of(state, player)) if state.full else []
    if not options:
        return None
    return Question(
        "second_visit",
        Message("parks-ask-second-visit"),
        options,
        fills=True,
        decline=done(Message("parks-no-second-visit"), Message("parks-visited-no-second")),
        explain=partial(explain, state, player, actions=[moves.VisitPark]),
    )
