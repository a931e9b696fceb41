"""The docs' example runs, their links lead somewhere, and the command is documented."""

import os
import re
import subprocess
import sys

from companion_api.server.command import parser
from tests.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_example_plays_a_whole_game(process):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)[1]
    direct = os.environ | {"no_proxy": "*"}
    printed = subprocess.check_output([sys.executable, "-c", example, process.url], env=direct, timeout=60)
    assert re.fullmatch(rb"Ana scored -?\d+\s+", printed)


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
