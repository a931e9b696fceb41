"""Every answer to a roll, ranked by the total that it is expected to lead to."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Literal, NamedTuple

from companion_api.games.trek12.coach.boxes import Ticks, results_of, spendings
from companion_api.games.trek12.coach.endgame import EXACT_CIRCLES, Ending
from companion_api.games.trek12.coach.estimates import Spot, looking_ahead
from companion_api.games.trek12.coach.pausing import pause
from companion_api.games.trek12.coach.position import Position

Effort = Literal["quick", "deep"]

# `deep` looks ahead from the best few moves. The network seldom misjudges two by more than the margin.
WIDTH, MARGIN = 4, 0.8


class Answer(NamedTuple):
    operation: int
    circle: int
    number: int
    links: int
    position: Position  # once it is written, as are the ticks
    ticks: Ticks
    expected: float


def ranked(position: Position, ticks: Ticks, dice: tuple[int, int], effort: Effort) -> list[Answer]:
    answers = _best_first(list(_answers(position, ticks, dice)))
    return _deepened(answers) if effort == "deep" and position.left > EXACT_CIRCLES else answers


def before_roll(position: Position, ticks: Ticks) -> float:
    if position.left <= EXACT_CIRCLES:
        return Ending(position).value(ticks)
    return looking_ahead(position, ticks)


def _best_first(answers: list[Answer]) -> list[Answer]:
    return sorted(answers, key=attrgetter("expected"), reverse=True)


def _answers(position: Position, ticks: Ticks, dice: tuple[int, int]) -> Iterator[Answer]:
    results, spent = results_of(dice), spendings(ticks)
    for circle in position.open_circles():
        pause()
        judge = Ending if position.left <= EXACT_CIRCLES else Spot(position, circle).glance
        numbers = {operation: position.mountain.written(circle, results[operation]) for operation in spent}
        for number in sorted(set(numbers.values())):
            for links in position.link_choices(circle, number):
                follower = position.after(circle, number, links)
                value = judge(follower).value
                for operation, after in spent.items():
                    if numbers[operation] == number:
                        yield Answer(operation, circle, number, links, follower, after, value(after))


def _deepened(answers: list[Answer]) -> list[Answer]:
    top = answers[0].expected
    close = [answer for answer in answers[:WIDTH] if answer.expected >= top - MARGIN]
    studied = _best_first([it._replace(expected=looking_ahead(it.position, it.ticks)) for it in close])
    # The others keep their distance from the best, so that none comes first without having been studied.
    others = [it._replace(expected=studied[0].expected - (top - it.expected)) for it in answers[len(close) :]]
    return _best_first(studied + others)
