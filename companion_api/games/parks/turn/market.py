"""Visiting and reserving Parks and buying Gear: at the Trail End, the Lookout and from a Canteen."""

from collections.abc import Sequence
from functools import partial

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.cards.card_text import gear_title, park_title
from companion_api.games.parks.cards.decks import GEAR_COSTS, Gear, Park
from companion_api.games.parks.draft import Draft, Option, Question, done
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.turn import prices
from companion_api.games.parks.turn.holdings import Holdings, hands

ACTIONS = ("visit_park", "buy_gear", "reserve_park", "pass")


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
            label = f"Visit {park_title(park)}" + (f", using the {token} on it" if needs_token else "")
            play = partial(_choose_park, park=park, own=own, needs_token=needs_token)
            options.append(Option(label, {"type": "visit_park", "park": park.id}, play))
    return options


def _choose_park(draft: Draft, park: Park, own: bool, needs_token: bool) -> None:
    state, seat = draft.state, draft.player.seat
    draft.tell(f"chose to visit {park.name}")
    draft.then(Step("pay", seat, {"park": park.id}))
    if not own:
        certain = needs_token or state.trail_end.park_tokens >= state.trail_end.face_up
        draft.then(Step("park_token", seat, {"name": park.name, "certain": certain, "keep": True}))


def _visit(draft: Draft) -> None:
    draft.tell("visited a Park")


def reservations(state: State, *, trail_end: bool = False) -> list[Option]:
    if trail_end and state.trail_end.reserving_closed:
        return []
    marker = trail_end and not state.trail_end.marker_taken
    if not state.full:
        label = "Reserve a Park" + (", and take the First Hiker Marker" if marker else "")
        return [Option(label, {"type": "reserve_park"}, partial(_reserve, park=None, marker=marker))]
    return [
        Option(
            f"Reserve {park_title(park)}",
            {"type": "reserve_park", "park": park.id},
            partial(_reserve, park=park, marker=marker),
        )
        for park in state.unheld_parks()
    ]


def _reserve(draft: Draft, park: Park | None, marker: bool) -> None:
    seat = draft.player.seat
    draft.tell(f"reserved {park.name if park else 'a Park'}{' and took the First Hiker Marker' * marker}")
    if marker:
        draft.emit("marker_taken", seat=seat)
        draft.emit("piece_taken", piece="the First Hiker Marker")
    if park:
        draft.emit("park_reserved", seat=seat, park=park.written())
        draft.emit("piece_taken", piece=f"{park.name} (reserved)")
        # Never certain: it may have come from the top of the deck.
        draft.then(Step("park_token", seat, {"name": park.name, "certain": False, "keep": True}))


def purchases(state: State, player: Player, holdings: Holdings, *, trail_end: bool) -> list[Option]:
    if state.solo and not any(state.rangers.piles):
        return []
    if not state.knows_gear:
        cheaper = trail_end and prices.discounts_left(state) > 0
        play = partial(_buy_unnamed, cheaper=cheaper)
        return [Option("Buy Gear" + ", for 1 sun less" * cheaper, {"type": "buy_gear"}, play)]
    held = hands(holdings)
    by_cost = {cost: prices.gear_price(state, player, cost, trail_end=trail_end) for cost in GEAR_COSTS}
    payable = {cost for cost, price in by_cost.items() if not state.full or any(map(price.met_by, held))}
    return [
        Option(
            f"Buy {gear_title(gear)} for {by_cost[gear.cost].tokens.words()}",
            {"type": "buy_gear", "gear": gear.id},
            partial(_choose_gear, gear=gear, trail_end=trail_end),
        )
        for gear in gear_on_offer(state)
        if gear.cost in payable
    ]


def _buy_unnamed(draft: Draft, cheaper: bool) -> None:
    draft.tell("bought Gear" + " for 1 sun less" * cheaper)
    if cheaper:
        draft.emit("discount_taken")


def _choose_gear(draft: Draft, gear: Gear, trail_end: bool) -> None:
    draft.tell(f"chose to buy {gear_title(gear)}")
    draft.then(Step("pay", draft.player.seat, {"gear": gear.id, "trail_end": trail_end}))


def offers(state: State, player: Player, holdings: Holdings, *, trail_end: bool) -> list[Option]:
    unnamed = [Option("Visit a Park", {"type": "visit_park"}, _visit)]
    return [
        *(visits(state, player, holdings) if state.full else unnamed),
        *purchases(state, player, holdings, trail_end=trail_end),
        *reservations(state, trail_end=trail_end),
    ]


def explain(state: State, player: Player, move: Json, actions: Sequence[str] = ACTIONS) -> Refusal | None:
    """Why a move is not listed, if it is one of the `actions` that are open here."""
    kind, park, gear = move["type"], move.get("park", ""), move.get("gear", "")
    if kind not in actions:
        return None
    if kind == "pass":
        return Refusal("must-act", "You may pass only when you can take none of the three actions.")
    if kind == "reserve_park" and state.trail_end.reserving_closed and state.turn.at == state.end:
        return Refusal("reserving-closed", "The Rangers have closed reserving at the Trail End this Season.")
    if state.full and park in state.cards.parks:
        card = state.cards.parks[park]
        if kind == "visit_park" and park in state.turn.reserved:
            return Refusal("reserved-this-turn", f"{card.name} can be visited from your next turn on.")
        if card not in state.unheld_parks() and (kind == "reserve_park" or card not in player.reserved):
            return Refusal("card-taken", f"{card.name} has already been taken.")
        if kind == "visit_park":
            price = prices.park_price(card, prices.park_terms(state, player))
            return Refusal("cannot-pay", f"You cannot pay {price.tokens.words()} for {card.name}.")
    if state.knows_gear and gear in state.cards.gear:
        title = gear_title(state.cards.gear[gear])
        if state.cards.gear[gear] in gear_on_offer(state):
            return Refusal("cannot-pay", f"You cannot pay for {title}.")
        return Refusal(
            "card-taken", f"{title} is {'not on top of a pile' if state.solo else 'already owned'}."
        )
    return None


def ask_trail_end(state: State, step: Step) -> Question | None:
    player, here = state.player(step.seat), state.trail_end
    gear_tracked = bool(gear_on_offer(state)) if state.knows_gear else prices.discounts_left(state) > 0
    if not state.full and here.marker_taken and not gear_tracked:
        return None
    options = offers(state, player, Holdings.of(state, player), trail_end=True)
    if not options or (not state.full and here.reserving_closed):
        options.append(Option("Pass", {"type": "pass"}, lambda draft: draft.tell("could take no action")))
    return Question(
        "trail_end",
        "Trail End: take one action",
        options,
        automatic=options[0].move["type"] == "pass",
        explain=partial(explain, state, player),
    )


def ask_second_visit(state: State, step: Step) -> Question | None:
    player = state.player(step.seat)
    options = visits(state, player, Holdings.of(state, player)) if state.full else []
    if not options:
        return None
    return Question(
        "second_visit",
        "Visit one more Park?",
        options,
        fills=True,
        decline=done("No more Parks", "visited no second Park"),
        explain=partial(explain, state, player, actions=["visit_park"]),
    )
