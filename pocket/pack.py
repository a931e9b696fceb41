"""Compiles and packs the Python that a phone runs. build.js runs it in Pyodide, whose bytecode it must be."""

import json
import marshal
import re
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

File = tuple[str, bytes]
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # a header that asks for no source file
LEFT_OUT = Path(__file__).with_name("left-out.txt").read_text(encoding="utf-8")
UNUSED = re.compile(f"({'|'.join(re.sub('#.*', '', LEFT_OUT).split())})(/|\\.py$)")


def _write(target: Path, files: Iterable[File], optimize: int) -> None:
    """Stored, since gzip does better on the whole. Undated, so that an update skips what has not changed."""
    with ZipFile(target, "w") as archive:
        for name, content in sorted(files):
            if UNUSED.match(name):
                continue
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                archive.writestr(ZipInfo(f"{name}c"), UNCHECKED + marshal.dumps(code))
            else:
                archive.writestr(ZipInfo(name), content)


def _files(folder: Path, *patterns: str, under: str = "") -> Iterator[File]:
    for path in (path for pattern in patterns for path in folder.glob(pattern) if path.is_file()):
        yield under + path.relative_to(folder).as_posix(), path.read_bytes()


def _locales(root: Path) -> set[str]:
    """Each language's locale, and those that it may inherit from."""
    names = {"root", "en_001"}
    for about in root.glob("data/words/*/language.json"):
        locale = json.loads(about.read_bytes())["locale"].replace("-", "_")
        names |= {locale, locale.partition("_")[0]}
    return names


def pack_libraries(root: Path, packages: Path, out: Path) -> None:
    with ZipFile(next(Path("/lib").glob("python*.zip"))) as source:
        _write(out / "standard.zip", ((name, source.read(name)) for name in source.namelist()), optimize=2)
    locales = [f"babel/locale-data/{name}.dat" for name in _locales(root)]
    code = _files(packages, "**/*.py", "babel/global.dat", *locales)
    # Some ask for their own version, which is in the head of this file.
    heads = [(name, text.partition(b"\n\n")[0]) for name, text in _files(packages, "*.dist-info/METADATA")]
    _write(out / "packages.zip", [*code, *heads], optimize=2)


def pack_app(root: Path, out: Path) -> None:
    """Laid out as the wheel is."""
    data = _files(root, "data/**/*", under="companion_api/")
    files = [*_files(root, "companion_api/**/*.py"), *data]
    _write(out / "app.zip", files, optimize=0)
