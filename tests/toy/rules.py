"""Each player takes one handful from the heap. Whoever takes most wins."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from companion_api.games import contract
from companion_api.games.contract import Choice, Decision, NotNow, Outcome, Refusal, Summary
from companion_api.games.logbook import Board, Logbook, Rating, Title
from companion_api.games.ranking import best_first, ranks
from companion_api.games.shapes import Between, Shape, by_tag, shape
from companion_api.message import Message, Text
from companion_api.problem import Problem

HANDFULS = range(1, 6)
BEACH = Board("cove", "Cove")


@shape("take")
class Take(Shape):
    pebbles: Annotated[int, Between(HANDFULS[0], HANDFULS[-1])]


@shape("named")
class Named(Shape):
    seat: int
    name: str


@shape("left")
class Left(Shape):
    seat: int


@shape("phase")
class Phase(Shape):
    status: str


@shape("took")
class Took(Shape):
    seat: int
    pebbles: int
    remark: Text


MOVES, EVENTS = (Take,), (Named, Left, Phase, Took)


@dataclass(frozen=True)
class Heap:
    most: int
    phase: str = "lobby"
    names: dict[int, str] = field(default_factory=dict)
    taken: dict[int, tuple[Took, int]] = field(default_factory=dict)  # with its entry's number


class PebblesLogbook(Logbook):
    printed_boards = (BEACH,)

    def score(self, heap, result):
        if result["total"] is None:
            return super().score(heap, result)
        rating = Rating(Message("pebbles-collector"), Message("pebbles-any-handful"))
        alone = len(heap.names) == 1
        return replace(
            super().score(heap, result), rating=rating if alone else None, boards={BEACH: result["total"]}
        )


class Pebbles:
    id = "pebbles"
    name = "Pebbles"
    bgg_id = 0
    events = by_tag(EVENTS)
    logbook = PebblesLogbook()
    rival = None

    def prepare(self, options, shelf):
        return {"options": options}

    def initial(self, setup):
        return Heap(setup["options"]["most"])

    def decide(self, heap, command, chance):
        match command:
            case contract.Join() if heap.phase != "lobby":
                raise NotNow(Problem.ALREADY_STARTED, Message("already-started"))
            case contract.Join(seat, name) | contract.Rename(seat, name):
                return Outcome([Named(seat, name)])
            case contract.Leave(seat):
                return Outcome([Left(seat)])
            case contract.Start():
                return Outcome([Phase("playing")])
            case contract.Finish():
                return Outcome([Phase("finished")])
            case contract.Move(_, Take(pebbles)) if pebbles > heap.most:
                raise Refusal(Problem.NOT_A_CHOICE, Message("pebbles-too-many", most=heap.most))
            case contract.Move(seat, Take(pebbles)):
                remark = Message("pebbles-full-hand" if pebbles == heap.most else "pebbles-room-left")
                line = Message("pebbles-took", name=heap.names[seat], count=pebbles)
                return Outcome([Took(seat, pebbles, remark)], [line])
        return Outcome([])

    def fold(self, heap, event, entry):
        match event:
            case Named(seat, name):
                return replace(heap, names=heap.names | {seat: name})
            case Left(seat):
                return replace(heap, names={each: it for each, it in heap.names.items() if each != seat})
            case Phase(status):
                return replace(heap, phase=status)
            case Took(seat):
                return replace(heap, taken=heap.taken | {seat: (event, entry)})

    def status(self, heap):
        return (
            "finished" if heap.phase == "playing" and heap.names.keys() <= heap.taken.keys() else heap.phase
        )

    def decision_key(self, heap, seat):
        return "take" if heap.phase == "playing" and seat in heap.names.keys() - heap.taken.keys() else None

    def decision(self, heap, seat):
        choices = [Choice(Message("pebbles-take", count=it), Take(it)) for it in HANDFULS[: heap.most]]
        return Decision("take", Message("pebbles-how-many"), choices)

    def undos(self, heap, actor):
        return [(heap.taken[seat][1],) for seat in actor.seats if seat in heap.taken]

    def shared(self, heap):
        return {"handfuls": len(heap.taken)}

    def own(self, heap, seat):
        return {"seat": seat}

    def disturbed(self, before, after):
        return None

    def materials(self, heap):
        return {"most": heap.most}

    def results(self, heap):
        rows = []
        for seat, name in heap.names.items():
            took, _ = heap.taken.get(seat, (None, 0))
            rows.append(
                {"seat": seat, "name": name, "total": took and took.pebbles, "remark": took and took.remark}
            )
        places = ranks([row["total"] and (row["total"],) for row in rows])
        return best_first([row | {"rank": rank} for row, rank in zip(rows, places, strict=True)])

    def summary(self, heap):
        mode = Message("pebbles-one-handful")
        return Summary(Title(BEACH.name, mode, family=mode))
