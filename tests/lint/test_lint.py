"""Each of the three tools can fail, and none of them looks into an exempt file."""

import shutil
import subprocess

import pytest

from tests.processes import ROOT

FAULTY = "export const  twice=(n)=>{const unused=n;return n*2}\n"
SOUND = """import { twice } from "./old.js";
import { useState } from "./vendor/hooks.js";

export const useTwice = () => twice(useState(0)[0].toFixed());
"""


@pytest.fixture
def lint(tmp_path):
    """Runs the checks on a page that has one faulty, exempt file and the given new ones."""
    for name in ("package.json", "eslint.config.js", "prettier.config.js", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("scripts", "web/vendor"):
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / ".lint-exempt").write_text("web/old.js\n")

    def run(files):
        for name, source in ({"old.js": FAULTY} | files).items():
            (tmp_path / "web" / name).write_text(source)
        return subprocess.run(["node", "scripts/lint.js"], cwd=tmp_path, capture_output=True, text=True)

    return run


def test_a_new_file_may_import_an_exempt_one(lint):
    done = lint({"new.js": SOUND})
    assert done.returncode == 0, done.stdout + done.stderr


def test_each_tool_finds_its_fault_in_a_new_file(lint):
    done = lint({"new.js": FAULTY, "new.css": "a{top:0}", "state.js": SOUND.replace("toFixed", "trim")})
    assert done.returncode == 1
    for fault in (
        "web/new.js is not formatted",
        "web/new.css is not formatted",
        "no-unused-vars",
        "Parameter 'n' implicitly has an 'any' type",
        "'trim' does not exist on type 'number'",
    ):
        assert fault in done.stdout
    assert "old.js" not in done.stdout
