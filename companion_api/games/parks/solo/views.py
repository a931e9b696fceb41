"""What a solo table shows of the Rangers."""

from companion_api.games.contract import Json
from companion_api.games.parks.cards import catalogue
from companion_api.games.parks.solo import brief, rangers
from companion_api.games.parks.state import Reply, State
from companion_api.games.shapes import written


def solo(state: State) -> Json:
    event = next((step.about for step in state.agenda if step.kind == "event"), None)
    piles = [
        {
            "cost": cost,
            "gear": list(pile),
            "top": catalogue.gear_face(state.cards.gear[pile[-1]]) if pile and pile[-1] else None,
        }
        for cost, pile in enumerate(state.rangers.piles, 1)
    ]
    return {
        "rangers": list(state.rangers.positions),
        "ranger_colour": state.ranger_colour,
        "tracker": rangers.tracker_counts(state.rangers.tracker),
        "ranger_move": _move(state.rangers.last_reply),
        "ranger_move_before": _move(state.rangers.reply_before),
        "ranger_news": _news(state),
        "closed_season": _closed_season(state),
        "event": event,
        "piles": piles,
    }


def _move(reply: Reply | None) -> Json | None:
    return {**written(reply.move), "brief": reply.brief} if reply else None


def _news(state: State) -> Json | None:
    """What to do for the Rangers now, before answering the open question."""
    step = state.agenda[0].kind if state.agenda and not state.stopped else None
    following = state.rangers_home and step == "trail_end"
    if not following and step not in ("hike", "event", "park_token"):
        return None
    moved, lines = state.rangers.news == "move", brief.outstanding(state)
    if following and not moved:
        lines += brief.homecoming(state)
    return {"entry": state.rangers.news_entry, "brief": lines, "moved": moved} if lines else None


def _closed_season(state: State) -> Json | None:
    closed = state.rangers.closed_season
    if closed is None or not state.untouched:
        return None
    return {
        "entry": closed.entry,
        "season": closed.season,
        "trail": closed.trail,
        "rangers": closed.rangers,
        "ranger_move": _move(closed.reply),
        "brief": closed.brief,
    }
