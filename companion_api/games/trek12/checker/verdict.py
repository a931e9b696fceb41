"""The answer to a check, gathered from the faults, the drawings and the search."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from companion_api.games.contract import Json, Refusal
from companion_api.games.trek12.checker import counting, drawings, faults
from companion_api.games.trek12.checker.link_rule import LinkRule
from companion_api.games.trek12.checker.paper import Drawing, Paper, members
from companion_api.games.trek12.checker.play import Play, Stage
from companion_api.games.trek12.checker.work import TooMuchWork, Work
from companion_api.games.trek12.handed_in import Fault
from companion_api.games.trek12.links import link
from companion_api.games.trek12.score import score
from companion_api.games.trek12.sheet import Link, Sheet, Written
from companion_api.message import Message
from companion_api.problem import Problem

Pairs = Sequence[Sequence[int]]
MOST_SUSPECTS = 3  # to mark more circles than this points at nothing


@dataclass(slots=True)
class _Findings:
    """Filled in as the check goes, so that what is known by then survives the cap."""

    faults: list[Fault]
    drawing: Drawing | None = None
    forced: list[Link] = field(default_factory=list)
    questions: list[Json] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    sound_with: str | None = None
    replay: list[Json] | None = None
    reached: int | None = None


def check(
    sheet: Sheet,
    numbers: Sequence[Written],
    links: Pairs | None = None,
    rolls: Pairs | None = None,
    linking: str = "both",
    pause: Callable[[], None] = lambda: None,
) -> Json:
    """Judges and scores a finished sheet. `pause` is called about every 0.2 ms of work."""
    return check_within(Work(pause), sheet, numbers, links, rolls, linking)


def check_within(
    work: Work,
    sheet: Sheet,
    numbers: Sequence[Written],
    links: Pairs | None,
    rolls: Pairs | None,
    linking: str,
) -> Json:
    if len(numbers) != sheet.size:
        detail = Message("trek12-number-count", sheet=sheet.name, size=sheet.size, given=len(numbers))
        raise Refusal(Problem.NUMBER_COUNT, detail)
    if rolls is not None and len(rolls) != sheet.size:
        detail = Message("trek12-roll-count", sheet=sheet.name, size=sheet.size, given=len(rolls))
        raise Refusal(Problem.ROLL_COUNT, detail)
    paper = Paper.of(sheet, dict(enumerate(numbers, 1)))
    found = _Findings(list(faults.number_faults(paper)))
    if links is not None:
        found.drawing, unreadable = faults.read_links(paper, [link(*pair) for pair in links])
        found.faults += [*unreadable, *faults.shape_faults(paper, found.drawing)]
    try:
        play = None if rolls is None else Play(paper, [(yellow, red) for yellow, red in rolls], work)
        if found.drawing is None:
            _find_drawing(found, paper, play, linking, work)
        else:
            _judge_drawing(found, paper, found.drawing, play, linking, work)
        valid: bool | None = not found.faults
    except TooMuchWork:
        valid = False if found.faults else None
        found.faults.append(_undecided(links is not None, rolls is not None))
    return {
        "valid": valid,
        "faults": found.faults,
        "box_fault": counting.box_fault(sheet, paper.numbers) if rolls is None else None,
        "score": None if found.drawing is None else score(sheet, paper.numbers, found.drawing),
        "links": None if found.drawing is None else [list(pair) for pair in sorted(found.drawing)],
        "forced_links": [list(pair) for pair in found.forced],
        "open_links": found.questions,
        "notes": found.notes,
        "sound_with": found.sound_with,
        "replay": found.replay if valid else None,
        "reached": found.reached,
    }


def _judge_drawing(
    found: _Findings, paper: Paper, drawing: Drawing, play: Play | None, linking: str, work: Work
) -> None:
    wrong_either_way = bool(found.faults)
    found.faults += faults.missing_links(paper, drawing, linking, work)
    if play:
        rule = LinkRule(paper, [drawing], linking, work, faults.clashes(paper, drawing))
        stages = play.stages(rule)
        if _gets_through(found, paper, play, stages):
            found.replay = play.replay(stages, rule, drawing)
    if found.faults and not wrong_either_way:
        other = "one" if linking == "both" else "both"
        with suppress(TooMuchWork):  # only a hint is lost: the verdict stands
            if _is_sound(paper, drawing, play, other, work):
                found.sound_with = other
                found.notes.append(Message(f"trek12-note-sound-with-{other}"))
    if linking == "one":
        with suppress(TooMuchWork):  # the whole clusters stay marked
            found.faults = [
                faults.pinned_down(paper, drawing, each, work) if each["rule"] == "link-missing" else each
                for each in found.faults
            ]


def _is_sound(paper: Paper, drawing: Drawing, play: Play | None, linking: str, work: Work) -> bool:
    if any(faults.missing_links(paper, drawing, linking, work)):
        return False
    return not play or len(play.stages(LinkRule(paper, [drawing], linking, work))) > len(play.rolls)


def _find_drawing(found: _Findings, paper: Paper, play: Play | None, linking: str, work: Work) -> None:
    # Any order of play draws some links, so the numbers alone decide whether the rolls fit.
    played = play is not None and _gets_through(found, paper, play, stages := play.stages())
    clusters = drawings.questions_by_cluster(paper, linking, work)
    questions = list(chain(*clusters))
    if play and played:
        candidates = drawings.combined(questions, work)
        if len(candidates) > 1:
            playable = play.playable(stages, LinkRule(paper, candidates, linking, work))
            candidates = [drawing for index, drawing in enumerate(candidates) if playable >> index & 1]
        questions = drawings.narrowed(questions, candidates, work)
        drawing = drawings.lowest(paper, candidates, work)
        rule = LinkRule(paper, [drawing], linking, work)
        found.replay = play.replay(play.stages(rule), rule, drawing)
    else:
        drawing = drawings.lowest_of_all(paper, clusters, work)
    found.forced, found.questions = drawings.forced_and_open(questions, work)
    found.drawing = drawing
    if found.questions:
        note = "trek12-note-open-links-with-rolls" if played else "trek12-note-open-links"
        found.notes.append(Message(note, count=len(found.questions)))


def _gets_through(found: _Findings, paper: Paper, play: Play, stages: Sequence[Stage]) -> bool:
    """Records how far any order gets, with a fault if that is not to the end."""
    found.reached = reached = len(stages) - 1
    size = len(play.rolls)
    if reached == size:
        return True
    if not found.faults and (short := counting.short_of_rolls(paper.sheet, paper.numbers, play.rolls)):
        found.faults.append(short)
        return False
    ever_filled = 0
    for filled in stages[-1]:
        ever_filled |= filled
    everything = (2 << size) - 2
    # The likeliest slips: what all the furthest orders leave empty or, failing that, what one of them does.
    empty = members(everything & ~ever_filled or everything & ~min(stages[-1]))
    # Another fault is enough to stop the play, and then the circles left empty are not to blame.
    suspects = [] if found.faults or len(empty) > MOST_SUSPECTS else empty
    yellow, red = play.rolls[reached]
    if found.faults:
        mend = Message("trek12-mend-others-first")
    else:
        mend = (
            Message("trek12-mend-suspects", count=len(suspects)) if suspects else Message("trek12-mend-rolls")
        )
    detail = Message(
        "trek12-fault-no-order",
        reached=reached,
        size=size,
        roll=reached + 1,
        yellow=yellow,
        red=red,
        mend=mend,
    )
    found.faults.append(faults.fault("no-order-of-play", suspects, detail))
    return False


def _undecided(links_given: bool, rolls_given: bool) -> Fault:
    if not links_given:
        advice = Message("trek12-mend-enter-links")
    elif rolls_given:
        advice = Message("trek12-mend-without-rolls")
    else:
        advice = Message("trek12-mend-by-eye")
    return faults.fault("undecided", [], Message("trek12-fault-undecided", mend=advice))
