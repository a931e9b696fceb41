"""Who sits at the table, and the start."""

from dataclasses import replace

from companion_api.games.contract import Join, NotNow, Refusal
from companion_api.games.parks import events
from companion_api.games.parks.corrections import kinds
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.scoring import ending
from companion_api.games.parks.trail import seasons
from companion_api.games.parks.trail.sites import MOST_PLAYERS
from companion_api.message import Message
from companion_api.problem import Problem


def _recount(draft: Draft) -> None:
    """A game that is only scored had as many players as its pad has columns."""
    state = draft.state
    if state.tracking == "score" and state.phase != "lobby":
        draft.emit(events.PartySet(len(state.players)))


def join(draft: Draft, command: Join) -> None:
    if draft.state.phase != "lobby" and draft.state.tracking != "score":
        raise NotNow(Problem.ALREADY_STARTED, Message("parks-already-started"))
    if command.paper:
        raise Refusal(Problem.NO_PAPER_SEATS, Message("parks-no-paper-seats"))
    if len(draft.state.players) == MOST_PLAYERS:
        raise NotNow(Problem.TABLE_FULL, Message("parks-table-full", most=MOST_PLAYERS))
    draft.emit(events.Joined(seat=command.seat, name=command.name))
    _recount(draft)


def leave(draft: Draft, seat: int) -> None:
    state = draft.state
    heir = state.after(state.player(seat).seat)
    if ending.finished(state):
        raise NotNow(Problem.FINISHED, Message("parks-seats-stay"))
    if state.phase != "lobby" and heir == seat:
        raise NotNow(Problem.LAST_SEAT, Message("parks-last-seat"))
    draft.emit(events.Left(seat=seat))
    _recount(draft)
    if state.marker == seat:
        draft.emit(events.MarkerSet(seat=heir))
        if state.tracks_hikers:
            draft.say(Message("parks-marker-passes", name=state.player(heir).name))
    if state.camera == seat:
        draft.emit(events.CameraSet(seat=None))
    steps = [step for step in state.agenda if step.seat != seat or step.kind == "next_turn"]
    draft.plan([replace(step, seat=heir) if step.seat == seat else step for step in steps])


def order(draft: Draft, correction: kinds.Order) -> None:
    state = draft.state
    if state.phase != "lobby":
        raise NotNow(Problem.ALREADY_STARTED, Message("parks-order-in-lobby"))
    seats = tuple(state.seats) if correction.seats is None else correction.seats
    if not seats or sorted(seats) != sorted(state.seats):
        raise Refusal(Problem.WRONG_SEATS, Message("parks-wrong-seats"))
    first = state.player(correction.first or seats[0])
    draft.say(Message("parks-ordered", names=[state.player(seat).name for seat in seats], first=first.name))
    draft.emit(events.Ordered(seats, first.seat))


def start(draft: Draft) -> None:
    state, seats = draft.state, draft.state.seats
    if not seats:
        raise NotNow(Problem.NO_PLAYERS, Message("parks-no-players"))
    tracking = state.tracking or ("trail" if len(seats) == 1 else "setup")
    first = state.first or seats[0]
    draft.emit(events.Started(tracking=tracking, first=first, camera=seats[seats.index(first) - 1]))
    if tracking == "score":
        draft.emit(events.ScoringBegan())
    else:
        seasons.open_season(draft)
