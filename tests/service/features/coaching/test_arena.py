import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from rummy_service.features.coaching.commands.arena import arena


def run(line):
    return CliRunner().invoke(arena, [*line.split(), "--jobs", "1"])


def report(line):
    result = run(f"{line} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_wins_are_listed_in_the_order_that_the_levels_were_named():
    forward = report("gin medium easy --matches 20")
    backward = report("gin easy medium --matches 20")

    assert forward["matches"] == sum(forward["wins"]) == 20
    assert forward["wins"] == backward["wins"][::-1]


def test_an_odd_number_of_matches_is_played_as_asked():
    assert sum(report("gin easy easy --matches 3")["wins"]) == 3


def test_a_target_makes_matches_longer():
    short, long = (report(f"gin medium medium --matches 2 {to}") for to in ("", "--target 100"))

    assert (short["target"], long["target"]) == (None, 100)
    assert long["hands"] > short["hands"]


def test_options_are_laid_over_a_preset_and_change_the_play():
    line = "gin medium easy --matches 4"
    house = f"{line} --rules Oklahoma --option Knock-Limit=0 --option upcard_offer=False"
    standard, played = report(line), report(house)

    assert played["options"] == standard["options"] | {
        "oklahoma": True,
        "spades_double": True,
        "knock_limit": 0,
    }
    assert played["points_per_hand"] != standard["points_per_hand"]
    assert "House rules: oklahoma=true, spades_double=true, knock_limit=0." in run(house).stdout


def test_the_seed_changes_the_deals():
    first, second = (report(f"gin medium medium --matches 4 --seed {seed}") for seed in (1, -1))

    assert first["points_per_hand"] != second["points_per_hand"]


def test_letter_case_makes_no_difference():
    assert report("GIN Medium EASY --matches 2") == report("gin medium easy --matches 2")


def test_several_processes_give_the_same_result_as_one():
    line = "gin medium easy --matches 6"
    program = "from rummy_service.features.coaching.commands.arena import arena; arena()"
    command = [sys.executable, "-c", program, *line.split(), "--jobs", "2", "--json"]

    done = subprocess.run(command, capture_output=True, check=True, timeout=120)

    assert json.loads(done.stdout) == report(line)
    assert done.stderr == b""


def test_the_table_gives_each_level_its_rate_and_interval():
    lines = run("gin medium medium --matches 10").stdout.splitlines()

    assert lines[0].startswith("Gin, one scored hand a match, seed 0. Matches: 10;")
    assert [" ".join(line.split()[:6]) for line in lines[-2:]] == [
        "medium 5 50.0% (23.7% to 76.3%)"
    ] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("poker easy easy", "'poker' is not"),
        ("gin easy expert", "'expert' is not one of"),
        ("gin easy", "Name 2 levels for gin, one a seat, not 1."),
        ("gin easy easy easy", "Name 2 levels for gin, one a seat, not 3."),
        ("gin easy easy --matches 0", "--matches"),
        ("gin easy easy --target 1001", "--target"),
        ("gin easy easy --option knock_limit=11", "from 0 to 10, not 11"),
        ("gin easy easy --option knock_limit=low", "must be like knock_limit=5"),
        ("gin easy easy --option opening=30", "gin has no option 'opening'"),
        ("rummy easy easy --rules classic", "no classic rules in rummy"),
    ],
)
def test_a_wrong_call_is_refused_with_its_cause(line, cause):
    result = run(line)

    assert result.exit_code == 2
    assert cause in result.stderr
