"""Files into a zip and out of one, within the limits on what it unpacks to."""

import io
import re
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from companion_api import limits
from companion_api.games.contract import Refusal
from companion_api.message import Message
from companion_api.problem import Problem

_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
# Folders, and what macOS and Windows leave in them.
_LITTER = re.compile(r"[/\\]$|(^|[/\\])(__MACOSX[/\\]|(\._[^/\\]*|\.DS_Store|Thumbs\.db|desktop\.ini)$)")
_ENCRYPTED = 1


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _content(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.file_size > limits.IMPORT_BYTES:
        raise Refusal(Problem.ZIP_TOO_LARGE, Message("file-too-large", limit=limits.IMPORT_BYTES // 1024))
    # zipfile puts no bound on what the other methods unpack to.
    if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal(Problem.UNREADABLE_ZIP, Message("zip-locked"))
    try:
        with archive.open(member) as file:
            # A size is given, so that one that lies about its own is not unpacked whole.
            return file.read(member.file_size + 1)
    except _DAMAGE as error:
        raise Refusal(Problem.UNREADABLE_ZIP, Message("zip-file-damaged")) from error


def unpacked(data: bytes) -> Iterator[tuple[str, Callable[[], bytes]]]:
    """Each file's name, and a function that unpacks it. A zip over the limits is refused before the first."""
    try:
        archive = ZipFile(io.BytesIO(data))
    except _DAMAGE as error:
        raise Refusal(Problem.UNREADABLE_ZIP, Message("zip-damaged")) from error
    with archive:
        members = [it for it in archive.infolist() if not _LITTER.search(it.filename)]
        if not members:
            raise Refusal(Problem.NOT_AN_EXPORT, Message("zip-empty"))
        if len(members) > limits.ZIP_FILES or sum(it.file_size for it in members) > limits.ZIP_UNPACKED_BYTES:
            detail = Message("zip-too-large", files=limits.ZIP_FILES, size=limits.ZIP_UNPACKED_BYTES >> 20)
            raise Refusal(Problem.ZIP_TOO_LARGE, detail)
        for member in members:
            yield member.filename, partial(_content, archive, member)


class Packer:
    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._archive = ZipFile(self._buffer, "w", ZIP_DEFLATED)
        self._unpacked = 0

    def add(self, name: str, content: bytes) -> None:
        self._archive.writestr(name, content)
        self._unpacked += len(content)

    @property
    def full(self) -> bool:
        """At half of any limit, which leaves room for the last file added, and for zipping it again."""
        return (
            2 * len(self._archive.infolist()) >= limits.ZIP_FILES
            or 2 * self._unpacked >= limits.ZIP_UNPACKED_BYTES
            or 2 * self._buffer.tell() >= limits.IMPORT_BYTES
        )

    def packed(self) -> bytes:
        self._archive.close()
        return self._buffer.getvalue()
