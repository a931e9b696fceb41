"""The `table-companion` command."""

import argparse
import errno
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from companion_api.api.app import create_app, services
from companion_api.api.site import Site
from companion_api.server import addresses
from companion_api.server.banner import print_banner
from companion_api.server.serving import listen, serve
from companion_api.server.settings import DEFAULT_PORT, default_data
from companion_api.storage.database import StorageTrouble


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
    return command


def _run(options: argparse.Namespace) -> None:
    try:
        listener = listen(options.host, options.port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {options.port} is in use. Stop the other program, or pick another with --port.")
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error.strerror}.")
    with listener:
        site = Site(addresses.base_urls(options.host, listener.getsockname()[1], options.public_url))
        app = create_app(options.data.expanduser(), site)
        room = services(app).room
        with closing(room.database), suppress(KeyboardInterrupt):
            print_banner(site.addresses(), room.owner_token, sys.stdout)
            serve(app, listener)


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        _run(parser().parse_args(arguments))
    except StorageTrouble as trouble:
        sys.exit(trouble.detail)
