"""What a player takes and returns after a turn, so that the cardboard can follow."""

from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.reports import LastTurn
from companion_api.games.parks.state import Player, State
from companion_api.games.parks.tokens import NOTHING, ONE
from companion_api.games.parks.trail.sites import SITES, site_action
from companion_api.message import Message


def last_turn(state: State, player: Player) -> LastTurn:
    turn = state.turn
    take, give = turn.net.beyond(NOTHING), NOTHING.beyond(turn.net)
    chores = []
    if turn.campfire is not None:
        chores.append(Message("parks-chore-light" if turn.campfire else "parks-chore-put-out"))
    if turn.picked_up.total:
        chores.append(Message("parks-chore-pick-up", tokens=turn.picked_up.amounts()))
    if not state.full:
        chores += _untracked(state)
    if taken := [*(take.amounts() if state.full and take.total else ()), *turn.pieces]:
        chores.append(Message("parks-chore-take", things=taken))
    if state.full and give.total:
        chores.append(Message("parks-chore-return", tokens=give.amounts()))
    if state.full and turn.poured:
        chores.append(Message("parks-chore-pour", count=turn.poured))
    line = Message("parks-chores", name=player.name, chores=chores or [Message("parks-chore-none")])
    return LastTurn(player.seat, turn.picked_up.present(), take.present(), give.present(), line)


def _untracked(state: State) -> list[Message]:
    at = state.turn.at
    if at is None or at == state.end:
        return [Message("parks-chore-trail-end")]
    site = state.trail[at - 1].site
    chores = [Message("parks-chore-site", action=site_action(site))]
    if state.season_card and state.effect.get("on_gain") in SITES[site].tokens.kinds():
        bonus = ONE[state.effect["bonus"]].amounts()
        chores.append(Message("parks-chore-bonus", season=card_name(state.season_card), tokens=bonus))
    return chores
