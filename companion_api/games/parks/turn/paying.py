"""Paying for a Park or a Gear card, and the Season's token that may lie on the Park."""

from dataclasses import asdict
from functools import partial

from companion_api.games.parks.cards.card_text import gear_title, park_title
from companion_api.games.parks.cards.decks import Gear, Park
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import NOTHING, ONE, Tokens
from companion_api.games.parks.turn import prices
from companion_api.games.parks.turn.market import gear_on_offer


def ask_park_token(state: State, step: Step) -> Question | None:
    if not state.full or not state.trail_end.park_tokens:
        return None
    kind, name = state.effect["on_parks"], step.about["name"]

    def present(draft: Draft) -> None:
        draft.emit("park_tokens_set", count=state.trail_end.park_tokens - 1)
        if step.about["keep"] and state.season_card:
            draft.tell(f"took the {kind} on {name}")
            draft.credit(state.season_card)
            draft.gain(ONE[kind], "park")
        else:
            draft.say(f"The {kind} on {name} returns to the supply.")

    options = [Option(f"Yes, it has a {kind} token", {"type": "park_token", "present": True}, present)]
    if not step.about["certain"]:
        move = {"type": "park_token", "present": False}
        options.append(Option("No token", move, lambda draft: draft.say(f"There was no token on {name}.")))
    return Question("park_token", f"Is there a {kind} token on {name}?", options, automatic=True)


def price_due(state: State, step: Step) -> prices.Price:
    player, about = state.player(step.seat), step.about
    if "park" in about:
        return prices.park_price(state.cards.parks[about["park"]], prices.park_terms(state, player))
    return prices.gear_price(
        state, player, state.cards.gear[about["gear"]].cost, trail_end=about["trail_end"]
    )


def ask_pay(state: State, step: Step) -> Question | None:
    player, about, price = state.player(step.seat), step.about, price_due(state, step)
    # A correction made meanwhile may have given the card to someone.
    if "park" in about:
        park = state.cards.parks[about["park"]]
        if any(park in p.parks or (p is not player and park in p.reserved) for p in state.players):
            return None
        title, settle = park.name, partial(_pay_for_park, park=park, price=price)
    else:
        gear = state.cards.gear[about["gear"]]
        if gear not in gear_on_offer(state):
            return None
        title, settle = gear_title(gear), partial(_pay_for_gear, gear=gear, trail_end=about["trail_end"])
    options = [
        Option(f"Pay {way.words()}", {"type": "pay", "pay": way.present()}, partial(settle, way=way))
        for way in (price.payments(player.tokens) if state.full else [NOTHING])
    ]
    return Question("pay", f"{title} costs you {price.tokens.words()}", options, automatic=True, fills=True)


def _pay_for_park(draft: Draft, way: Tokens, park: Park, price: prices.Price) -> None:
    state, player = draft.state, draft.player
    draft.tell(f"visited {park_title(park)}" + f" for {way.words()}" * state.full)
    for card in prices.discounts(state, player, "park_discount"):
        if park.cost.at_most(Tokens.of(card.effect["park_discount"])) != NOTHING:
            draft.credit(card)
    for gear in player.gear_with("pay"):
        stand_in, symbol = gear.effect["pay"], gear.effect["in_place_of"]
        if way.held(stand_in) > price.tokens.held(stand_in) and way.held(symbol) < price.tokens.held(symbol):
            draft.credit(gear)
    draft.pay(way)
    draft.emit("park_visited", seat=player.seat, park=park.written())
    draft.emit("piece_taken", piece=park.name)
    passes = player.gear_with("second_visit")
    if passes and state.turn.visits:
        draft.credit(passes[0])
    if state.turn.visits < len(passes):
        draft.then(Step("second_visit", player.seat))


def _pay_for_gear(draft: Draft, way: Tokens, gear: Gear, trail_end: bool) -> None:
    state, player = draft.state, draft.player
    draft.tell(f"bought {gear_title(gear)}" + f" for {way.words()}" * state.full)
    for card in prices.discounts(state, player, "gear_discount"):
        draft.credit(card)
    if trail_end and prices.discounts_left(state) > 0:
        draft.emit("discount_taken")
    if state.solo:
        piles = state.rangers.piles
        cost = next((cost for cost, pile in enumerate(piles, 1) if pile[-1:] == (gear.id,)), gear.cost)
        draft.emit("pile_set", cost=cost, gear=list(piles[cost - 1][:-1]))
    draft.pay(way)
    draft.emit("gear_bought", seat=player.seat, gear=asdict(gear))
    draft.emit("piece_taken", piece=gear_title(gear))
    if gear.instant:
        draft.then(Step(gear.instant, player.seat))
