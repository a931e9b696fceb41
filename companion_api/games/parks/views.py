"""What everyone sees of a table, and what only one seat sees."""

from companion_api.games.contract import Json
from companion_api.games.parks.cards import catalogue, years
from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.scoring import ending, marker
from companion_api.games.parks.scoring.score import breakdown
from companion_api.games.parks.scoring.tally import as_entered
from companion_api.games.parks.solo.views import solo
from companion_api.games.parks.state import Player, State
from companion_api.games.parks.trail import chores
from companion_api.games.parks.trail.hikes import Route
from companion_api.games.parks.trail.sites import SEASONS
from companion_api.games.parks.turn import canteens, prices


def shared(state: State) -> Json:
    playing = state.phase == "hiking" and not state.stopped
    view: Json = {
        "tracking": state.tracking,
        "options": state.options,
        "phase": state.phase,
        "solo": state.solo,
        "order": state.seats,
        "first": state.first or next(iter(state.seats), None),
        "colours": [
            {"seat": it.seat, "colour": it.colour, "picked": it.colour_picked} for it in state.players
        ],
        "season": state.season or None,
        **catalogue.season_fields(state.season_card),
        "trail": state.trail,
        "laying": any(step.kind == "lay_site" for step in state.agenda),
        "materials_tag": state.materials_tag,
        "tallied": [],
    }
    if state.counting:
        view.update(_pad(state))
    if state.season:
        view["sites"] = {key: site for key, site in catalogue.site_legend().items() if _laid(state, key)}
        view["season_end"] = chores.of_this_season(state, last=state.season == SEASONS)
        changing = playing and state.season > 1 and state.untouched
        view["season_change"] = chores.season_change(state) if changing else []
        view["first_game"] = chores.first_game(state.party) if state.season == 1 and state.untouched else []
    if state.season and state.tracks_hikers:
        view.update(_pieces(state, playing))
        if state.solo:
            view.update(solo(state))
        if state.full:
            view["supply"] = state.supply().by_kind()
            view["park_tokens"] = state.trail_end.park_tokens
    return view


def _pad(state: State) -> Json:
    revealed = state.players if ending.finished(state) else ()
    return {
        "tallied": [player.seat for player in state.players if ending.final_tally(state, player)],
        "tallies": [{"seat": it.seat, "tally": as_entered(it.tally)} for it in revealed if it.tally],
        "final_marker": {"answered": marker.answered(state), "seat": marker.holder(state)},
        "stopped": state.stopped,
    }


def _laid(state: State, site: str) -> bool:
    return any(tile.site == site for tile in state.trail)


def _pieces(state: State, playing: bool) -> Json:
    step = state.agenda[0] if playing and state.agenda and not canteens.unequipped(state) else None
    return {
        "players": [_player(state, player) for player in state.players],
        "turn": step and step.seat,
        "step": step and step.kind,
        "season_untouched": state.untouched,
        "first_hiker": state.marker,
        "camera": state.camera,
        "trail_end": {
            "marker_taken": state.trail_end.marker_taken,
            "reserving_closed": state.trail_end.reserving_closed,
            "gear_discounts": prices.discounts_left(state),
            "gear_discounts_a_season": prices.discounts_a_season(state),
            "empty_slots": sorted(state.trail_end.ranger_costs),
        },
        "last_turn": state.last_turn,
    }


def _player(state: State, player: Player) -> Json:
    view: Json = {"seat": player.seat, "hikers": list(player.hikers), "campfire": player.campfire}
    if state.knows_gear:
        view["gear"] = [gear.id for gear in player.gear]
        view["gear_cost"] = player.gear_cost
    if state.full:
        view["tokens"] = player.tokens.by_kind()
        view["fresh_water"] = state.turn.fresh if state.turn.seat == player.seat else 0
        view["canteens"] = [{"id": canteen.card.id, "filled": canteen.filled} for canteen in player.canteens]
        view["photos"] = player.photos
        view["parks"] = [park.id for park in player.parks]
        view["reserved"] = [park.id for park in player.reserved]
        view["score"] = breakdown(ending.tracked_tally(state, player, None))["total"]
    return view


def own(state: State, seat: int) -> Json:
    player = state.player(seat)
    step = state.agenda[0] if state.agenda and not state.stopped else None
    hiking = step and step.kind == "hike" and step.seat == seat and not canteens.unequipped(state)
    route = Route(state, player) if hiking else None
    view: Json = {
        "seat": seat,
        "blocked": route.blocked() if route else [],
        "campfire_sites": sorted(route.occupied) if route else [],
        "year_named": player.year is not None,
        "year": _year(state, player),
        "known": _known(state, player),
        "tally": as_entered(player.tally) if player.tally and not player.tally_hidden else None,
    }
    if state.full:
        terms = prices.park_terms(state, player)
        view["park_discount"] = terms[0].present()
        view["reserved"] = []
        for park in player.reserved:
            price = prices.park_price(park, terms)
            unmet = price.unmet(player.tokens)
            short = max(0, unmet.total - player.tokens.wildlife)
            view["reserved"].append(
                {"park": park.id, "price": price.tokens.present(), "lacks": unmet.present(), "short": short}
            )
    return view


def _year(state: State, player: Player) -> Json | None:
    year = player.year
    if year is None or player.year_hidden:
        return None
    view: Json = {"id": year.id, "name": card_name(year), "text": years.year_text(year)}
    if state.full:
        tally = ending.tracked_tally(state, player, year)
        view["count"] = years.year_count(year, tally.visits, tally.gear_cost)
        view["points"], view["progress"] = tally.year_bonus()
    return view


def _known(state: State, player: Player) -> Json:
    """What the tally form can start from."""
    return {
        "parks": [park.id for park in player.parks],
        "photos": player.photos,
        "first_hiker": state.marker == player.seat if state.tracks_hikers else None,
        "gear_cost": player.gear_cost if state.knows_gear or player.gear else None,
        "year": player.year.id if player.year and not player.year_hidden else None,
    }
