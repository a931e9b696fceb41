"""What the page must know before it draws anything: this server's games and languages."""

from flask import Blueprint, Response, jsonify, request

from companion_api.api.context import current

blueprint = Blueprint("contents", __name__)


@blueprint.get("/web/contents.json")
def contents() -> Response:
    games, languages = current().games, current().languages.all.values()
    response = jsonify(
        games=[{"id": game_id, "name": each.game.name} for game_id, each in games.items()],
        languages=[{"tag": it.tag, "name": it.name, "locale": it.locale} for it in languages],
    )
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(request)
    return response
