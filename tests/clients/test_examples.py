import re
import shutil

import pytest

from harness import ROOT
from tests.support.pages import commands_of, needs_node, run_in

SECTIONS = {
    section.partition("\n")[0]: commands_of(section)
    for section in (ROOT / "examples" / "README.md").read_text().split("\n## ")[1:]
    if "```bash" in section and "daily.py" not in section
}


@pytest.mark.parametrize(
    "client",
    [pytest.param(title, marks=[needs_node] if "Script" in title else []) for title in SECTIONS],
)
def test_an_example_is_built_with_no_warning_and_plays_both_games(client, plain_server, tmp_path):
    generated = shutil.ignore_patterns("rummy_client", "rummy.ts", "built", "node_modules")
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=generated)
    for shared in ("openapi", "tools"):
        (tmp_path / shared).symlink_to(ROOT / shared)

    printed = run_in(tmp_path, SECTIONS[client], URL=plain_server.url)

    assert not re.search("warn|⚠", printed, re.IGNORECASE), printed
    results = re.findall(r"^(gin|rummy) (\w{16}): seat [01] won", printed, re.MULTILINE)
    assert [game for game, _ in results] == ["gin", "rummy"], printed
    for game, match_id in results:
        stored = plain_server.site.sql(f"SELECT game, status FROM matches WHERE id = '{match_id}'")
        assert stored == [(game, "finished")]
