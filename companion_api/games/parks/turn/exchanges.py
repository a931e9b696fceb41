"""Paying tokens for other tokens or for a Photo, wherever that is offered."""

from functools import partial

from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.decks import Gear
from companion_api.games.parks.draft import Draft, Option, Question, done
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import ONE, Tokens
from companion_api.games.parks.turn import prices
from companion_api.games.parks.turn.holdings import Holdings, can_meet
from companion_api.games.parks.turn.needs import bound_need
from companion_api.message import Message


def _exchange(draft: Draft, give: str, take: str, again: Step | None = None) -> None:
    draft.tell(Message("parks-swapped", give=ONE[give].amounts(), take=ONE[take].amounts()))
    draft.pay(ONE[give])
    draft.gain(ONE[take])
    if again:
        draft.then(again)


def swaps(state: State, player: Player, *, first: bool, from_canteen: bool) -> list[Option]:
    """A Canteen's swaps must leave possible whatever the turn has still to pay."""
    holdings, need = Holdings.of(state, player), bound_need(state)
    again = Step("second_swap", player.seat, {"from_canteen": from_canteen}) if first else None

    def safe(after: Holdings) -> bool:
        return not from_canteen or can_meet(need, [after, *(after.swapped() if first else ())])

    return [
        Option(
            Message("parks-swap", give=ONE[give].amounts(), take=ONE[take].amounts()),
            moves.Swap(give, take),
            partial(_exchange, give=give, take=take, again=again),
        )
        for give, take in holdings.swaps()
        if safe(holdings.exchange(give, take))
    ]


def ask_second_swap(state: State, step: Step) -> Question | None:
    if not state.full:
        return None
    player, from_canteen = state.player(step.seat), step.about["from_canteen"]
    may_stop = can_meet(bound_need(state), [Holdings.of(state, player)])
    return Question(
        "swap",
        Message("parks-ask-second-swap" if may_stop else "parks-ask-needed-swap"),
        swaps(state, player, first=False, from_canteen=from_canteen),
        automatic=True,
        fills=not from_canteen,
        decline=done(Message("parks-no-second-swap"), Message("parks-swapped-once")) if may_stop else None,
    )


def trades(state: State, player: Player, *, from_canteen: bool) -> list[Option]:
    holdings, need = Holdings.of(state, player), bound_need(state)
    kinds = [kind for way in prices.any_tokens(player.tokens, 1) for kind in way.kinds()]
    return [
        Option(
            Message("parks-trade", give=ONE[give].amounts()),
            moves.TradeForWildlife(give),
            partial(_exchange, give=give, take="wildlife"),
        )
        for give in kinds
        if give in holdings.trades()
        and (not from_canteen or can_meet(need, [holdings.exchange(give, "wildlife")]))
    ]


def use_extra(draft: Draft, gear: Gear) -> None:
    """Gear's `also` works once a visit, and the turn then goes on closing."""
    draft.emit(events.ExtraUsed(gear=gear.id))
    draft.credit(gear)
    draft.then(Step("close_turn", draft.player.seat))


def take_photo(draft: Draft, way: Tokens | None, camera: bool, gear: Gear | None = None) -> None:
    """`way` is None when tokens are not tracked."""
    player = draft.player
    takes_camera = camera and draft.state.camera != player.seat
    if way is None:
        draft.tell(Message("parks-took-photo-and-camera" if takes_camera else "parks-took-photo"))
    else:
        deed = "parks-paid-photo-and-camera" if takes_camera else "parks-paid-photo"
        draft.tell(Message(deed, tokens=way.amounts()))
        draft.pay(way)
        draft.emit(events.PhotosSet(seat=player.seat, photos=player.photos + 1))
        draft.emit(events.PieceTaken(piece=Message("parks-piece-photo")))
    if takes_camera:
        draft.emit(events.CameraSet(seat=player.seat))
        draft.emit(events.PieceTaken(piece=Message("parks-piece-camera")))
    if gear:
        use_extra(draft, gear)


def photos(state: State, player: Player, *, camera: bool = False, gear: Gear | None = None) -> list[Option]:
    return [
        Option(
            Message("parks-photo-for", tokens=way.amounts()),
            moves.Photo(way.present()),
            partial(take_photo, way=way, camera=camera, gear=gear),
        )
        for way in prices.any_tokens(player.tokens, prices.photo_price(state, player))
    ]


def ask_photo(state: State, step: Step) -> Question | None:
    """The Photo that comes with buying Gear, or that closes the Season."""
    closing = step.kind == "season_photo"
    if not state.full or (closing and state.camera != step.seat):
        return None
    return Question(
        step.kind,
        Message("parks-ask-season-photo" if closing else "parks-ask-gear-photo"),
        photos(state, state.player(step.seat)),
        fills=True,
        decline=done(Message("parks-no-photo"), Message("parks-took-no-photo")),
    )
