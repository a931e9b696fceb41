"""The installed command, with no network: its dependencies are borrowed from this environment."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing
from pathlib import Path

import pytest

from tests.processes import ROOT, Process


def run(*command, cwd):
    done = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    [wheel] = folder.glob("*.whl")
    return wheel


def repository(folder):
    """The working tree, committed afresh, so that the test needs no history and sees unsaved work."""
    source = folder / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules"))
    shutil.copy(ROOT / ".gitignore", source)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Source"]):
        run(*git, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def install(package, folder):
    """Gives the new environment's site-packages and its scripts."""
    venv.create(folder, symlinks=sys.platform != "win32")
    packages, scripts = (
        Path(sysconfig.get_path(it, "venv", {"base": folder})) for it in ("purelib", "scripts")
    )
    # A folder named here has its own .pth files ignored, so an editable install of the clone stays out.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    quick = ["--ignore-installed", "--no-compile", "--no-cache-dir"]
    run(scripts / "python", "-m", "pip", "install", *offline, *quick, package, cwd=folder)
    return packages, scripts


@pytest.mark.parametrize("package", [built_wheel, repository])
def test_the_installed_command_works_from_any_folder_with_the_page_and_the_data(package, tmp_path):
    packages, scripts = install(package(tmp_path), tmp_path / "venv")
    installed = packages / "companion_api"
    for folder in ("web", "data"):
        files = [path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file()]
        assert files
        assert [file for file in files if not (installed / file).is_file()] == []
    page = (installed / "web" / "index.html").read_bytes() + b"<!-- the installed copy -->"
    (installed / "web" / "index.html").write_bytes(page)
    command = [scripts / "table-companion"]
    with closing(Process(tmp_path / "games", command=command, cwd=tmp_path)) as running:
        assert running.http.get("/").content == page
        host, ana = running.started("trek12", ["Ana"], sheet="kagkot")
        host.move()
        assert ana.move()["state"]["sheet"]["name"] == "Kagkot"
