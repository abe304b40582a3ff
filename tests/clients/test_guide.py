import re
import shutil

import pytest

from harness import ROOT
from harness.spec import listed_codes
from tests.support.pages import commands_of, run_in

ERRORS = (ROOT / "docs" / "errors.md").read_text("utf-8")


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@pytest.mark.parametrize("page", ["api.md", "rooms.md", "apps.md"])
def test_the_guides_commands_print_what_it_says(plain_server, tmp_path, page):
    commands = commands_of((ROOT / "docs" / page).read_text("utf-8"))

    printed = run_in(tmp_path, commands, API=f"{plain_server.url}/v1", **plain_server.site.env)

    assert printed.splitlines() == re.findall(r"# → (.*)", commands)


def test_the_guide_lists_every_error_code_with_its_status():
    rows = re.findall(r"^\| (\d{3}) \| (.*) \|", ERRORS, re.MULTILINE)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"\w+", codes)}

    assert listed == listed_codes() | {"method_not_allowed": 405}
