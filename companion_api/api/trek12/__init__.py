"""Trek 12 on the wire."""

from typing import get_args

from companion_api.api.game_api import GameApi
from companion_api.api.shapes import schemas_of
from companion_api.api.trek12 import (
    coach,
    coached_seats,
    progress,
    qr_codes,
    records,
    requests,
    scores,
    seats,
    sheets,
    sums,
    views,
)
from companion_api.api.trek12.mountain_files import MountainFiles
from companion_api.bundled import DATA, WEB
from companion_api.games.trek12.events import TrekEvent
from companion_api.games.trek12.game import Trek12

TREK12 = GameApi(
    Trek12(),
    options=requests.TrekOptions,
    moves=requests.MOVES,
    corrections=requests.CORRECTIONS,
    events=schemas_of(get_args(TrekEvent), "Trek{}Event"),
    state=views.TrekState,
    own=views.TrekOwn,
    rival=views.RivalSheet,
    single_use=("dice_code",),
    materials=views.TrekMaterials,
    results=(views.TrekResult, views.ExpeditionResult),
    page=WEB / "trek12",
    words=DATA / "trek12" / "words",
    blueprints=(
        scores.blueprint,
        sheets.blueprint,
        seats.blueprint,
        sums.blueprint,
        records.blueprint,
        qr_codes.blueprint,
        coach.blueprint,
        coached_seats.blueprint,
        progress.blueprint,
    ),
    shelf_files=MountainFiles(),
)
