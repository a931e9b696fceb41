"""Looking ahead within a turn: what a player could come to hold by filling Canteens."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from companion_api.games.parks.cards.decks import Canteen
from companion_api.games.parks.state import Player, State
from companion_api.games.parks.tokens import KINDS, ONE, SYMBOLS, Symbol, Tokens

# Swapping for water fills the next swap Canteen, so several of them lead to millions of outcomes.
# A card beyond this many is listed once the player has made the first fills.
LOOK_AHEAD = 1500


class Holdings(NamedTuple):
    tokens: Tokens
    supply: Tokens
    fresh: int
    empty: tuple[Canteen, ...]
    bonus: tuple[str, str] | None  # the token that earns the Season's bonus, and the bonus, while unused

    @classmethod
    def of(cls, state: State, player: Player) -> "Holdings":
        effect = state.effect
        unused = effect.get("on_gain") in KINDS and not state.turn.bonus_used
        empty = tuple(canteen.card for canteen in player.canteens if not canteen.filled)
        bonus = (effect["on_gain"], effect["bonus"]) if unused else None
        return cls(player.tokens, state.supply(), state.turn.fresh, empty, bonus)

    def gain(self, wanted: Tokens) -> "Holdings":
        got = wanted.at_most(self.supply)
        earned = self.bonus if self.bonus and got.held(self.bonus[0]) else None
        bonus = None if earned else self.bonus
        after = Holdings(
            self.tokens.plus(got), self.supply.minus(got), self.fresh + got.water, self.empty, bonus
        )
        return after.gain(ONE[earned[1]]) if earned else after

    def pick_up(self, kind: str) -> "Holdings":
        """Weather or a Park's token, which does not come out of the supply."""
        return self._replace(supply=self.supply.plus(ONE[kind])).gain(ONE[kind])

    def pay(self, given: Tokens) -> "Holdings":
        left = self.tokens.minus(given)
        return Holdings(left, self.supply.plus(given), min(self.fresh, left.water), self.empty, self.bonus)

    def exchange(self, give: str, take: str) -> "Holdings":
        return self.pay(ONE[give]).gain(ONE[take])

    def _can_exchange(self, give: str, take: str) -> bool:
        return self.tokens.held(give) > 0 and (give == take or self.supply.held(take) > 0)

    def swaps(self) -> list[tuple[Symbol, Symbol]]:
        return [(give, take) for give in SYMBOLS for take in SYMBOLS if self._can_exchange(give, take)]

    def trades(self) -> list[str]:
        """The kinds that could be paid for 1 wildlife."""
        return [give for give in KINDS if self._can_exchange(give, "wildlife")]

    def swapped(self) -> Iterator["Holdings"]:
        return (self.exchange(give, take) for give, take in self.swaps())

    def filled(self, canteen: Canteen) -> Iterator["Holdings"]:
        """Each way that filling this Canteen can turn out."""
        empty = list(self.empty)
        empty.remove(canteen)
        poured = self._replace(
            tokens=self.tokens.minus(ONE["water"]), fresh=self.fresh - 1, empty=tuple(empty)
        )
        if "gain" in canteen.effect:
            yield poured.gain(Tokens.of(canteen.effect["gain"]))
            return
        actions = canteen.effect["one_of"]
        once = list(dict.fromkeys(poured.swapped())) if "swap" in actions else []
        traded = [poured.exchange(give, "wildlife") for give in poured.trades()]
        outcomes = once + (traded if "trade_for_wildlife" in actions else [])
        if "reserve" in actions or not outcomes:
            yield poured
        yield from outcomes
        for first in once:
            yield from first.swapped()


Need = Callable[[Holdings], bool]


def _outcomes(starts: Iterable[Holdings]) -> Iterator[Holdings]:
    """The starts, then what further fills lead to, the fewest fills first."""
    seen: set[Holdings] = set()
    batches = [starts]
    for batch in batches:
        for holdings in batch:
            yield holdings
            if holdings.fresh and holdings not in seen:
                seen.add(holdings)
                batches.extend(map(holdings.filled, dict.fromkeys(holdings.empty)))


def hands(holdings: Holdings) -> set[Tokens]:
    """The tokens that the player could come to hold, for listing what they can afford."""
    return {outcome.tokens for outcome in islice(_outcomes([holdings]), LOOK_AHEAD)}


def can_meet(need: Need, starts: Iterable[Holdings]) -> bool:
    """Looks further than `hands`, so that a listed card's way of paying is found again."""
    return any(map(need, islice(_outcomes(starts), 2 * LOOK_AHEAD)))
