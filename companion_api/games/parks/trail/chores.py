"""What to do to the cardboard before the first Season, and after each."""

from companion_api.games.parks.state import State
from companion_api.games.parks.trail.sites import LARGE_PARTY, SITES, basic_sites
from companion_api.games.wording import listed


def first_game(players: int) -> list[str]:
    sites = listed(SITES[site].name for site in basic_sites(players))
    steps = [
        "Put the forest, mountain, sun, water and wildlife tokens and the Photos within reach.",
        "Shuffle the Parks and turn three face up.",
    ]
    trail = f"Between the Trailhead and the Trail End go the {sites} tiles, and one advanced Site."
    if players == 1:
        return [
            *steps,
            "Shuffle the Gear and leave it face down. Flipped cards form three piles, by cost.",
            "Take two Hikers, a lit Campfire, one Canteen and one Year card.",
            "Take the First Hiker Marker and the Camera.",
            f"{trail} Lay the Trail End solo side up.",
            "Put your Hikers on the Trailhead, with two of a spare colour as the Rangers.",
            "Lay out the Ranger Tracker. Shuffle the event cards beside it and turn one up.",
        ]
    buyers = "first two buyers pay" if players >= LARGE_PARTY else "first buyer pays"
    return [
        *steps,
        f"Shuffle the Gear and turn three face up. Each Season, the {buyers} 1 less at the Trail End.",
        "Give each player two Hikers, a lit Campfire and one Canteen.",
        "Deal each player one secret Year card. In later games, deal two and keep one.",
        "The first player takes the First Hiker Marker, and the last in turn order the Camera.",
        trail,
        "Put all Hikers on the Trailhead.",
    ]


def season_end(*, solo: bool, last: bool, camera: str | None = "Whoever has the Camera") -> list[str]:
    """`camera` names its holder, or is None when there is no closing Photo to take."""
    photo = [f"{camera} may take one Photo for 1 token."] if camera else []
    if last:
        return [*photo, "Reveal the Year cards and count the score."]
    return [
        *photo,
        "Empty the Canteens into the supply.",
        "Return leftover weather, and any tokens on Parks, to the supply.",
        *(["Refill the empty Park slots. The Tracker keeps its tokens."] if solo else []),
        f"Bring the Hikers{' and the Rangers' if solo else ''} back to the Trailhead.",
        "Add one advanced Site, lay the trail again and turn up a new Season card.",
    ]


def of_this_season(state: State, *, last: bool) -> list[str]:
    """As `season_end`, with what the table knows of the Camera. Full tracking asks about its Photo."""
    if not state.tracks_hikers:
        return season_end(solo=state.solo, last=last)
    holder = state.camera and not state.full and f"{state.player(state.camera).name}, with the Camera,"
    return season_end(solo=state.solo, last=last, camera=holder or None)


def season_change(state: State) -> list[str]:
    """The steps that closed the last Season, naming the new Site once it is laid."""
    *steps, lay = of_this_season(state, last=False)
    added = [SITES[tile.site].name for tile in state.trail if tile.site not in state.kept_sites]
    if added and state.season_card:
        lay = f"Add the {listed(added)}, and lay the trail and its weather as shown."
    return [*steps, lay]
