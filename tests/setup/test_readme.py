import ast
import re
import shutil

import pytest

from harness import ROOT
from harness.site import Site
from tests.support.pages import commands_of, run_in


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_curl_walk_through_plays_a_match_to_100_and_verifies_it(tmp_path):
    commands = commands_of((ROOT / "README.md").read_text())
    with Site(tmp_path / "data").serve(RUMMY_BOT_SECONDS="20") as server:
        printed = run_in(tmp_path, commands, API=f"{server.url}/v1")

    scores = ast.literal_eval(re.search(r"^finished (\[.*\])$", printed, re.MULTILINE)[1])
    assert max(scores) >= 100
    assert "Sound." in printed


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_in_the_docs_leads_to_a_file_and_its_heading():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "examples" / "README.md"]
    links = [
        (page.parent / target if target else page, anchor)
        for page in pages
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())
    ]

    assert len(links) > len(pages)
    assert [file for file, _ in links if not file.exists()] == []
    assert [(file, name) for file, name in links if name and name not in anchors_of(file)] == []
