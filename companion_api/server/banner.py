"""What the command prints when it starts, and when its address changes."""

from typing import TextIO

import qrcode

from companion_api.server.addresses import is_local

RUNNING = "Table Companion is running. Open it on any phone on this network:"
MOVED = "This computer's address has changed. The games go on, and each phone must scan the new code:"


def print_qr_code(url: str, out: TextIO) -> None:
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    try:
        "█▀▄\xa0".encode(out.encoding or "ascii")
    except UnicodeEncodeError:
        # A cp1252 console has no block characters. Light modules are inked, as on a dark terminal.
        out.writelines("".join("  " if dark else "##" for dark in row) + "\n" for row in code.get_matrix())
    else:
        code.print_ascii(out, invert=True)


def owner_link(url: str, owner_token: str, screen: str = "/logbook") -> str:
    """The token is in the fragment, which a browser never sends or logs."""
    return f"{url}{screen}#owner={owner_token}"


def print_banner(urls: list[str], owner_token: str, out: TextIO, heading: str = RUNNING) -> None:
    url, *others = urls
    print(f"\n{heading}\n\n  {url}\n", file=out)
    print_qr_code(url, out)
    if is_local(url):
        print(
            "Only this computer can open that address. For phones, join a network, without --host.", file=out
        )
    if others:
        print(f"If phones cannot connect, use --public-url with one of: {', '.join(others)}", file=out)
    print(
        f"\nOwner's link, for the logbook. Keep it to yourself:\n\n  {owner_link(url, owner_token)}", file=out
    )
    print("\nPress Ctrl-C to stop. Every move is already saved.", file=out, flush=True)
