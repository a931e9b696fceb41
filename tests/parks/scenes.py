"""Small set scenes, reached through real moves and corrections."""

import pytest

from benchmarks.parks_table import GAME, HOST, ParksTable
from companion_api.games.contract import Actor, Refusal, Start
from companion_api.games.parks.cards.decks import Cards, decks
from tests.sentences import said

CARDS = Cards.read(decks({}))
AT = {"forest": 1, "mountain": 2, "valley": 3, "ocean": 4, "vista": 5}
ADVANCED, END = 6, 7  # with up to three players
EMPTY_HAND = dict.fromkeys(("forest", "mountain", "sun", "water", "wildlife"), 0)


def phone(*seats):
    return Actor(host=False, seats=seats)


def refusal(rule, action, *args, **kwargs):
    with pytest.raises(Refusal) as caught:
        action(*args, **kwargs)
    assert caught.value.problem.slug == rule, caught.value.detail
    return said(caught.value.detail)


class Scene(ParksTable):
    """Ana to move, with no weather and no Canteens, on the Sites of `AT` and then `advanced`."""

    def __init__(self, players=2, tracking="full", season="waves", advanced="lodge", **options):
        super().__init__(players, tracking=tracking, trail="table", seasons="table", **options)
        self.send(Start())
        for seat in self.state.seats if tracking == "full" else ():
            self.fix("canteens", seat=seat, canteens=[])
        for site in [*AT, *["waterfall"] * (players > 3), advanced]:
            self.do("lay_site", site=site)
        self.do("draw_season", season_card=season)
        for at in range(1, self.state.end):
            self.weather(at, None)

    def fix(self, kind, by=HOST, **values):
        self.correct({"type": kind, **values}, by)
        return self

    def weather(self, at, weather):
        return self.fix("weather", at=at, weather=weather)

    def give(self, seat=1, gear=(), canteens=(), reserved=(), **tokens):
        if tokens:
            self.fix("tokens", seat=seat, tokens=EMPTY_HAND | tokens)
        if gear:
            self.fix("gear", seat=seat, gear=list(gear))
        if canteens:
            self.fix("canteens", seat=seat, canteens=[{"id": canteen} for canteen in canteens])
        if reserved:
            self.fix("reserved", seat=seat, parks=list(reserved))
        return self

    def put(self, to, seat=1, origin=0):
        return self.fix("hiker", seat=seat, to=to, **{"from": origin})

    def put_ranger(self, to, origin=0):
        return self.fix("ranger", to=to, **{"from": origin})

    def do(self, kind, **values):
        self.answer({"type": kind, **values})
        return self

    def hike(self, to, origin=0):
        return self.do("hike", to=AT.get(to, to), **{"from": origin})

    def moves(self, kind=None):
        return [said(choice.move) for choice in self.decision().choices if kind in (None, choice.move.tag)]

    def listed(self, kind, field):
        return [move[field] for move in self.moves(kind)]

    def next_season(self, card):
        """Lays the next trail in the first order offered."""
        while self.asked == (None, "lay_site"):
            self.answer(self.moves("lay_site")[0])
        return self.do("draw_season", season_card=card)

    @property
    def asked(self):
        return self.deciders()[0], self.decision().kind

    @property
    def ana(self):
        return self.state.player(1)

    @property
    def hand(self):
        return self.ana.tokens.present()

    @property
    def view(self):
        return said(GAME.shared(self.state))

    def own(self, seat=1):
        return said(GAME.own(self.state, seat))
