"""Paying for a Park or a Gear card, and the Season's token that may lie on the Park."""

from functools import partial

from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.card_text import gear_title, park_title
from companion_api.games.parks.cards.decks import Gear, Park
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import State, Step
from companion_api.games.parks.tokens import NOTHING, ONE, Tokens, token_name
from companion_api.games.parks.turn import prices
from companion_api.games.parks.turn.market import gear_on_offer
from companion_api.message import Message, Text


def ask_park_token(state: State, step: Step) -> Question | None:
    if not state.full or not state.trail_end.park_tokens:
        return None
    token = state.effect["on_parks"]
    kind, park = token_name(token), step.about["name"]

    def present(draft: Draft) -> None:
        draft.emit(events.ParkTokensSet(state.trail_end.park_tokens - 1))
        if step.about["keep"] and state.season_card:
            draft.tell(Message("parks-took-park-token", kind=kind, park=park))
            draft.credit(state.season_card)
            draft.gain(ONE[token], "park")
        else:
            draft.say(Message("parks-park-token-returned", kind=kind, park=park))

    def absent(draft: Draft) -> None:
        draft.say(Message("parks-park-had-no-token", park=park))

    options = [Option(Message("parks-park-token-yes", kind=kind), moves.ParkToken(present=True), present)]
    if not step.about["certain"]:
        options.append(Option(Message("parks-park-token-no"), moves.ParkToken(present=False), absent))
    return Question(
        "park_token", Message("parks-ask-park-token", kind=kind, park=park), options, automatic=True
    )


def price_due(state: State, step: Step) -> prices.Price:
    player, about = state.player(step.seat), step.about
    if "park" in about:
        return prices.park_price(state.cards.parks[about["park"]], prices.park_terms(state, player))
    return prices.gear_price(
        state, player, state.cards.gear[about["gear"]].cost, trail_end=about["trail_end"]
    )


def ask_pay(state: State, step: Step) -> Question | None:
    player, about, price = state.player(step.seat), step.about, price_due(state, step)
    title: Text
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
        Option(Message("parks-pay", tokens=way.amounts()), moves.Pay(way.present()), partial(settle, way=way))
        for way in (price.payments(player.tokens) if state.full else [NOTHING])
    ]
    prompt = Message("parks-ask-pay", card=title, tokens=price.tokens.amounts())
    return Question("pay", prompt, options, automatic=True, fills=True)


def _pay_for_park(draft: Draft, way: Tokens, park: Park, price: prices.Price) -> None:
    state, player = draft.state, draft.player
    deed = Message("parks-visited-for", park=park_title(park), tokens=way.amounts())
    draft.tell(deed if state.full else Message("parks-visited", park=park_title(park)))
    for card in prices.discounts(state, player, "park_discount"):
        if park.cost.at_most(Tokens.of(card.effect["park_discount"])) != NOTHING:
            draft.credit(card)
    for gear in player.gear_with("pay"):
        stand_in, symbol = gear.effect["pay"], gear.effect["in_place_of"]
        if way.held(stand_in) > price.tokens.held(stand_in) and way.held(symbol) < price.tokens.held(symbol):
            draft.credit(gear)
    draft.pay(way)
    draft.emit(events.ParkVisited(seat=player.seat, park=park.written()))
    draft.emit(events.PieceTaken(piece=park.name))
    passes = player.gear_with("second_visit")
    if passes and state.turn.visits:
        draft.credit(passes[0])
    if state.turn.visits < len(passes):
        draft.then(Step("second_visit", player.seat))


def _pay_for_gear(draft: Draft, way: Tokens, gear: Gear, trail_end: bool) -> None:
    state, player = draft.state, draft.player
    deed = Message("parks-bought-for", gear=gear_title(gear), tokens=way.amounts())
    draft.tell(deed if state.full else Message("parks-bought", gear=gear_title(gear)))
    for card in prices.discounts(state, player, "gear_discount"):
        draft.credit(card)
    if trail_end and prices.discounts_left(state) > 0:
        draft.emit(events.DiscountTaken())
    if state.solo:
        piles = state.rangers.piles
        cost = next((cost for cost, pile in enumerate(piles, 1) if pile[-1:] == (gear.id,)), gear.cost)
        draft.emit(events.PileSet(cost=cost, gear=piles[cost - 1][:-1]))
    draft.pay(way)
    draft.emit(events.GearBought(seat=player.seat, gear=gear))
    draft.emit(events.PieceTaken(Message("parks-piece-gear", gear=gear_title(gear))))
    if gear.instant:
        draft.then(Step(gear.instant, player.seat))
