"""Running the commands of a page of the docs, as its reader would."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness import ROOT
from harness.site import clean_environment

needs_node = pytest.mark.skipif(
    not (shutil.which("node") and (ROOT / "tools" / "node_modules").exists()),
    reason="Node is not installed, or scripts/install-node has not been run",
)


def commands_of(text):
    return "\n".join(re.findall(r"```bash\n(.*?)```", text, re.DOTALL))


def run_in(folder, commands, **env):
    """What the commands print, in a folder that has the checkout's `.venv`. All must succeed."""
    if not (folder / ".venv").exists():
        (folder / ".venv").symlink_to(sys.prefix)
    # A version manager's shim for `python3` can take longer than the command that it runs.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", commands],
        cwd=folder,
        env=clean_environment() | {"PATH": path} | env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
        check=False,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, _BROWSERS)), None)
"""The headless shell is the same engine at much less cost."""
