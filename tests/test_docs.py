"""The docs' example runs, their links lead somewhere, and the command is documented."""

import os
import re
import subprocess
import sys

from companion_api.server.command import parser
from tests.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_example(page, process):
    example = re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]
    direct = os.environ | {"no_proxy": "*"}
    return subprocess.check_output([sys.executable, "-c", example, process.url], env=direct, timeout=60)


def test_the_api_example_plays_a_whole_game(process):
    assert re.fullmatch(rb"Ana scored -?\d+\s+", run_example("docs/api.md", process))


def test_the_trek_12_bot_names_its_moves_and_their_points_add_up_to_its_total(process):
    *moves, last = run_example("docs/trek12.md", process).decode().splitlines()
    points = [int(re.fullmatch(r"\w+: \d+ in circle \d+.* \(([+-]\d+)\)", move)[1]) for move in moves]
    assert (len(points), last) == (19, f"Total: {sum(points)}")


def test_every_link_leads_to_a_file_and_a_heading_in_it():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text("utf-8"))
    ]
    assert len(links) > 20
    for page, link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), f"{page.name}: {link}"
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings], link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_flag_of_the_command_is_documented():
    hosting = (ROOT / "docs/hosting.md").read_text("utf-8")
    flags = set(re.findall(r"--[a-z-]+", parser().format_usage()))
    assert len(flags) >= 4
    assert [flag for flag in flags if flag not in hosting] == []
