"""PARKS on the wire."""

from companion_api.api.game_api import GameApi
from companion_api.api.parks import cards, requests, routes, views
from companion_api.bundled import DATA, WEB
from companion_api.games.parks.game import Parks

PARKS = GameApi(
    Parks(),
    options=requests.ParksOptions,
    moves=requests.MOVES,
    corrections=requests.CORRECTIONS,
    events=requests.EVENTS,
    state=views.ParksState,
    own=views.ParksOwn,
    materials=cards.ParksMaterials,
    results=(views.ParksResult,),
    page=WEB / "parks",
    words=DATA / "parks" / "words",
    blueprints=(routes.blueprint,),
)
