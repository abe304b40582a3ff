import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.client import over_http, play_out
from tests.support.pages import ROOT
from tests.support.ports import free_port
from tests.support.site import clean_environment, running

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def plays_a_hand(server):
    with over_http(server.url) as nobody:
        me = nobody.guest()
        assert play_out(me.create(bots=["hard"]), [me])["reason"] == "won"
        for path in ("/", "/docs", "/docs/swagger-ui-bundle.js"):
            assert nobody.http.get(path).status_code == 200


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_outside_the_checkout(tmp_path, source):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT], check=True)
        [package] = tmp_path.glob("*.whl")
    target = tmp_path / "installed"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", target, package], check=True)

    env = {"PYTHONPATH": str(target)}
    where = "from rummy_service.storage.migrate import migrations; print(migrations())"
    found = subprocess.check_output([sys.executable, "-c", where], env=env, cwd=tmp_path, text=True)
    assert Path(found.strip()) == target / "rummy_service" / "migrations"
    serve = [target / "bin" / "rummy", "serve", "--port", "0", "--workers", "1"]
    with running(serve, env, cwd=tmp_path) as server:
        plays_a_hand(server)


def test_the_procfile_releases_and_serves(site):
    lines = (ROOT / "Procfile").read_text().splitlines()
    commands = {name: shlex.split(line) for name, line in (each.split(": ") for each in lines)}
    port = free_port()
    env = site.env | {
        "PORT": str(port),
        "WEB_CONCURRENCY": "1",
        "PATH": str(Path(sys.executable).parent),
    }
    if "DATABASE_URL" in env:
        env["DATABASE_URL"] = env["DATABASE_URL"].replace("postgresql://", "postgres://")

    subprocess.run(commands["release"], env=clean_environment() | env, check=True)
    with running(commands["web"], env) as server:
        assert server.url.endswith(f":{port}")
        plays_a_hand(server)


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = project["project"]["dependencies"]
    for file, wanted in (
        ("requirements.txt", needed),
        ("requirements-dev.txt", needed + project["dependency-groups"]["dev"]),
    ):
        pins = dict(re.findall(r"^([\w-]+)==(\S+)", (ROOT / file).read_text(), re.MULTILINE))
        for requirement in map(Requirement, wanted):
            assert pins[requirement.name] in requirement.specifier
