"""What Parks, Gear and Photos cost a player, and the ways to pay."""

from dataclasses import dataclass

from companion_api.games.parks.cards.decks import Gear, Park, Season
from companion_api.games.parks.state import Player, State
from companion_api.games.parks.tokens import KINDS, NOTHING, Tokens, handfuls
from companion_api.games.parks.trail.sites import LARGE_PARTY

StandIns = tuple[tuple[int, tuple[int, ...]], ...]  # a kind, and the kinds that it may pay for, by index


@dataclass(frozen=True, slots=True)
class Price:
    tokens: Tokens
    stand_ins: StandIns = ()

    def unmet(self, held: Tokens) -> Tokens:
        """What is left for wildlife to pay."""
        short = [max(0, needed - have) for needed, have in zip(self.tokens, held, strict=True)]
        for kind, others in self.stand_ins:
            spare = max(0, held[kind] - self.tokens[kind])
            for other in others:
                used = min(spare, short[other])
                short[other] -= used
                spare -= used
        return Tokens._make(short)

    def met_by(self, held: Tokens) -> bool:
        return sum(held) >= sum(self.tokens) and sum(self.unmet(held)) <= held.wildlife

    def payments(self, held: Tokens) -> list[Tokens]:
        """Every distinct payment: printed symbols first, then stand-ins, and wildlife last."""
        ways = filter(self.met_by, handfuls(held, self.tokens.total))
        return sorted(ways, key=lambda way: (way.wildlife, way.beyond(self.tokens).total, _loss(held, way)))


def _loss(held: Tokens, given: Tokens) -> tuple[int, int, int]:
    """Forest and mountain are the harder to come by, and a varied hand is worth more than a lopsided one."""
    return given.wildlife, given.forest + given.mountain, sum(count**2 for count in held.minus(given))


def any_tokens(held: Tokens, count: int) -> list[Tokens]:
    """The ways to part with any `count` tokens, the least missed first."""
    return sorted(handfuls(held, count), key=lambda way: _loss(held, way))


def discounts(state: State, player: Player, kind: str) -> list[Gear | Season]:
    season = [state.season_card] if state.season_card and kind in state.effect else []
    return [*season, *player.gear_with(kind)]


def park_terms(state: State, player: Player) -> tuple[Tokens, StandIns]:
    """The player's discount and stand-ins, which are the same for every Park."""
    discount = NOTHING
    for card in discounts(state, player, "park_discount"):
        discount = discount.plus(Tokens.of(card.effect["park_discount"]))
    stand_ins: dict[int, tuple[int, ...]] = {}
    for gear in player.gear_with("pay"):
        kind = KINDS.index(gear.effect["pay"])
        stand_ins[kind] = (*stand_ins.get(kind, ()), KINDS.index(gear.effect["in_place_of"]))
    # The kind with fewer uses is spent first, which leaves the other free for what remains.
    return discount, tuple(sorted(stand_ins.items(), key=lambda pair: len(pair[1])))


def park_price(park: Park, terms: tuple[Tokens, StandIns]) -> Price:
    discount, stand_ins = terms
    return Price(park.cost.beyond(discount), stand_ins)


def discounts_a_season(state: State) -> int:
    return 0 if state.solo else 2 if state.party >= LARGE_PARTY else 1


def discounts_left(state: State) -> int:
    """How many more buyers pay 1 less at the Trail End this Season."""
    return discounts_a_season(state) - state.trail_end.buyers


def gear_price(state: State, player: Player, cost: int, *, trail_end: bool) -> Price:
    discount = sum(card.effect["gear_discount"] for card in discounts(state, player, "gear_discount"))
    return Price(Tokens(sun=max(0, cost - discount - (trail_end and discounts_left(state) > 0))))


def photo_price(state: State, player: Player) -> int:
    return 1 if state.camera == player.seat else 2


RIVER_TOLL = Price(Tokens(water=1))
