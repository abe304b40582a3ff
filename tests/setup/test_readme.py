import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.site import Site, clean_environment

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_curl_walk_through_plays_a_match_to_100_and_verifies_it(tmp_path):
    script = "\n".join(
        re.findall(r"```bash\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    )
    (tmp_path / ".venv").symlink_to(sys.prefix)
    with Site(tmp_path / "data").serve(RUMMY_BOT_SECONDS="20") as server:
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", script],
            cwd=tmp_path,
            env=clean_environment() | {"API": f"{server.url}/v1"},
            capture_output=True,
            text=True,
            check=False,
        )

    assert done.returncode == 0, done.stdout + done.stderr
    assert (
        max(ast.literal_eval(re.search(r"^finished (\[.*\])$", done.stdout, re.MULTILINE)[1]))
        >= 100
    )
    assert "Sound." in done.stdout


def test_every_link_in_the_docs_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    ]

    assert len(links) > len(pages)
    assert [link for link in links if not link.exists()] == []
