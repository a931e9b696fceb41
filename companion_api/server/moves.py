"""Answers a move without Flask's routing, contexts and hooks, which fifty phones would wait for.

It calls the route's own guards, schema and judge. `tests/server/test_moves.py` holds both to the same bytes.
"""

import logging
import re
from functools import cache
from typing import Any

from flask import Response
from marshmallow import ValidationError
from werkzeug.datastructures import EnvironHeaders

from companion_api.api.body import json_of
from companion_api.api.context import Services, caller_of
from companion_api.api.crowding import client_address
from companion_api.api.guards import require_no_guessing, require_own_site, secured, worded_in
from companion_api.api.problems import problem_of, server_error
from companion_api.api.tables.playing import played_move
from companion_api.api.tables.schemas import MoveRequest
from companion_api.games.contract import Refusal
from companion_api.storage.database import StorageTrouble
from companion_api.tables.refusals import NotFound
from companion_api.tables.views import view_json
from companion_api.words.language import Language

Answer = tuple[int, list[tuple[str, str]], bytes]  # the status, the headers and the body
PATH = re.compile(r"/api/v1/tables/([A-Za-z0-9]+)/moves")
_SCHEMA = MoveRequest()


@cache
def _view_headers(tag: str) -> list[tuple[str, str]]:
    return list(secured(worded_in(Response(content_type="application/json"), tag)).headers)


def _view(services: Services, code: str, environ: dict[str, Any], body: bytes, language: Language) -> bytes:
    headers = EnvironHeaders(environ)
    address = client_address(environ.get("REMOTE_ADDR"), headers.get("X-Forwarded-For"))
    require_own_site(services.site, headers.get("Origin"), headers.get("Host"))
    require_no_guessing(services, address, code, headers.get("Authorization"))
    sent = json_of(body)
    checked = _SCHEMA.load(sent)
    sender = caller_of("POST", environ["PATH_INFO"], headers, lambda: sent)
    try:
        table = services.rivals.caught_up(played_move(services, code, sender, checked))
    except NotFound:
        services.wrong_codes.count(address, code)
        raise
    return view_json(table, services.site.join_url(table), sender.phone, language)


def answer_move(services: Services, code: str, environ: dict[str, Any], body: bytes) -> Answer:
    """It waits for the disk, so it belongs in a thread."""
    language = services.language(environ.get("HTTP_ACCEPT_LANGUAGE"))
    try:
        view = _view(services, code, environ, body, language)
        return 200, [*_view_headers(language.tag), ("Content-Length", str(len(view)))], view
    except (Refusal, StorageTrouble, ValidationError) as error:
        problem = problem_of(error, language)
    except Exception:
        logging.getLogger(__name__).exception("A move failed")
        problem = server_error(language)
    return problem.status_code, list(secured(worded_in(problem, language.tag)).headers), problem.data
