"""The `table-companion` command."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from companion_api.api.app import create_app, services
from companion_api.api.site import Site
from companion_api.message import Message
from companion_api.server import addresses
from companion_api.server.banner import MOVED, owner_link, print_banner
from companion_api.server.browser import open_page
from companion_api.server.connections import stream_limit
from companion_api.server.serving import listen, serve, stopped_like_ctrl_c
from companion_api.server.settings import default_data
from companion_api.storage.backup import back_up, stored_database
from companion_api.storage.database import Database, StorageTrouble
from companion_api.tables.room import Room
from companion_api.words.languages import languages

DEFAULT_PORT = 8612


def _port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _public_url(text: str) -> str:
    try:
        return addresses.public_url(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def parser() -> argparse.ArgumentParser:
    command = argparse.ArgumentParser(
        prog="table-companion", description="A companion for PARKS and Trek 12."
    )
    add = command.add_argument
    add("--host", metavar="H", default="0.0.0.0", help="the address to listen on (default: all)")
    add(
        "--port",
        metavar="N",
        type=_port,
        default=DEFAULT_PORT,
        help="default: %(default)s; 0 takes a free one",
    )
    add("--data", metavar="DIR", type=Path, default=default_data(), help="where games are kept (%(default)s)")
    add("--public-url", metavar="URL", type=_public_url, help="the address to put in QR codes")
    add("--no-browser", action="store_true", help="do not open the page on this computer")
    command.set_defaults(run=_run)

    tasks = command.add_subparsers(title="instead of serving", metavar="[TASK]")
    backup = tasks.add_parser("backup", help="copy the database to a new file, even while games are running")
    backup.add_argument("file", metavar="FILE", type=Path)
    backup.set_defaults(run=_backup)
    link = tasks.add_parser("owner-link", help="print the owner's link, for a server run from wsgi.py")
    link.set_defaults(run=_owner_link)
    # With a default, these would hide the same flag given before the task's name.
    link.add_argument("--public-url", metavar="URL", type=_public_url, default=argparse.SUPPRESS)
    for task in (backup, link):
        task.add_argument("--data", metavar="DIR", type=Path, default=argparse.SUPPRESS)
    return command


def _backup(options: argparse.Namespace) -> None:
    games = back_up(options.data.expanduser(), options.file.expanduser())
    print(languages().english.text(Message("backup-made", games=games, file=str(options.file))))
    print("It holds the secret behind the owner's link, so keep it private.")


def _owner_link(options: argparse.Namespace) -> None:
    # A new database in a mistyped folder would give a link that opens nothing.
    folder = stored_database(options.data.expanduser()).parent
    url = options.public_url or os.environ.get("TABLE_COMPANION_PUBLIC_URL", "").rstrip("/")
    with closing(Database(folder)) as database:
        token = Room(database, {}).owner_token
    print(owner_link(url or f"http://localhost:{os.environ.get('PORT', '8000')}", token))


def _run(options: argparse.Namespace) -> None:
    try:
        listener = listen(options.host, options.port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {options.port} is in use. Stop the other program, or pick another with --port.")
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error.strerror}.")
    with listener, stopped_like_ctrl_c():
        port = listener.getsockname()[1]
        site = Site(addresses.base_urls(options.host, port, options.public_url))
        app = create_app(options.data.expanduser(), site, stream_limit())
        room = services(app).room
        with closing(room.database):
            print_banner(site.addresses(), room.owner_token, sys.stdout)
            if not options.no_browser:
                open_page(
                    owner_link(addresses.own_url(options.host, port), room.owner_token, "/owner/tables")
                )
            serve(app, listener, lambda urls: print_banner(urls, room.owner_token, sys.stdout, MOVED))


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack the letters of a file's name
    options = parser().parse_args(arguments)
    try:
        options.run(options)
    except StorageTrouble as trouble:
        sys.exit(languages().english.text(trouble.detail))
