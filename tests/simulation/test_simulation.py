"""The quick form. It has a process of its own, since it replaces time and randomness."""

import subprocess
import sys
from pathlib import Path

import pytest


def simulate(*options):
    done = subprocess.run(
        [sys.executable, "-m", "tests.simulation", *options],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        pytest.fail(done.stdout + done.stderr, pytrace=False)


def test_the_whole_product_on_sqlite():
    simulate("--database", "sqlite", "--seed", "1")


@pytest.mark.usefixtures("cluster")
def test_the_whole_product_on_postgres():
    simulate("--database", "postgres", "--seed", "2")
