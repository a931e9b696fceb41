"""What to do to the cardboard before the first Season, and after each."""

from companion_api.games.parks.state import State
from companion_api.games.parks.trail.sites import LARGE_PARTY, basic_sites, site_name
from companion_api.message import Message


def first_game(players: int) -> list[Message]:
    sites = [site_name(site) for site in basic_sites(players)]
    steps = [Message("parks-setup-tokens"), Message("parks-setup-parks")]
    if players == 1:
        return [
            *steps,
            Message("parks-setup-solo-gear"),
            Message("parks-setup-solo-pieces"),
            Message("parks-setup-solo-marker"),
            Message("parks-setup-solo-trail", sites=sites),
            Message("parks-setup-solo-hikers"),
            Message("parks-setup-solo-tracker"),
        ]
    return [
        *steps,
        Message("parks-setup-gear", buyers=2 if players >= LARGE_PARTY else 1),
        Message("parks-setup-pieces"),
        Message("parks-setup-years"),
        Message("parks-setup-marker"),
        Message("parks-setup-trail", sites=sites),
        Message("parks-setup-hikers"),
    ]


def _after_the_photo(*, solo: bool, last: bool) -> list[Message]:
    if last:
        return [Message("parks-closing-score")]
    return [
        Message("parks-closing-canteens"),
        Message("parks-closing-weather"),
        *(
            [Message("parks-closing-slots"), Message("parks-closing-rangers")]
            if solo
            else [Message("parks-closing-hikers")]
        ),
        Message("parks-closing-trail"),
    ]


def season_end(*, solo: bool, last: bool) -> list[Message]:
    return [Message("parks-closing-photo"), *_after_the_photo(solo=solo, last=last)]


def of_this_season(state: State, *, last: bool) -> list[Message]:
    """As `season_end`, with what the table knows of the Camera. Full tracking asks about its Photo."""
    if not state.tracks_hikers:
        return season_end(solo=state.solo, last=last)
    steps = _after_the_photo(solo=state.solo, last=last)
    if state.camera and not state.full:
        return [Message("parks-closing-photo-by", name=state.player(state.camera).name), *steps]
    return steps


def season_change(state: State) -> list[Message]:
    """The steps that closed the last Season, naming the new Site once it is laid."""
    *steps, lay = of_this_season(state, last=False)
    added = [site_name(tile.site) for tile in state.trail if tile.site not in state.kept_sites]
    if added and state.season_card:
        lay = Message("parks-closing-add-site", sites=added)
    return [*steps, lay]
