import hmac
import re
from datetime import UTC, datetime

from harness import ROOT
from harness.client import over_http
from tests.support.pages import commands_of, run_in

SECTION = (
    (ROOT / "examples/README.md").read_text().split("## A daily challenge")[1].split("\n## ")[0]
)


def test_three_users_get_one_deal_one_try_each_and_a_rank(plain_server, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    commands = commands_of(SECTION)
    days = [datetime.now(UTC).date()]
    again = f"{commands}\n{commands.splitlines()[-1]}\necho $DAILY_SECRET"

    *lines, secret = run_in(
        tmp_path, again, URL=plain_server.url, **plain_server.site.env
    ).splitlines()

    days.append(datetime.now(UTC).date())
    rows = [re.fullmatch(r"(\d)\. (\w+) ([+-]\d+) (\w{64})", line).groups() for line in lines]
    ranks, users, margins, commitments = zip(*rows[:3], strict=True)
    assert rows[3:] == rows[:3] or days[0] != days[1]
    assert sorted(users) == ["ann", "bob", "cat"]
    assert list(margins) == sorted(margins, key=int, reverse=True)
    assert ranks[users.index("ann")] == ranks[users.index("cat")], "they made the same moves"
    with over_http(plain_server.url) as nobody:
        seeds = [hmac.new(secret.encode(), str(day).encode(), "sha256").hexdigest() for day in days]
        dealt = [nobody.guest().create(bots=["hard"], deal={"seed": seed}) for seed in seeds]
    assert set(commitments) in [{match["commitment"]} for match in dealt]
