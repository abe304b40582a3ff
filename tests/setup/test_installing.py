import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from contextlib import nullcontext
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from harness import ROOT
from harness.client import over_http, play_out
from harness.ports import free_port
from harness.site import clean_environment, running
from harness.spec import SPEC

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
GUNICORN = "#!{}\nfrom gunicorn.app.wsgiapp import run\nrun()\n"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def pins_in(file):
    return dict(re.findall(r"^([\w-]+)==(\S+)", (ROOT / file).read_text(), re.MULTILINE))


def new_python(folder, *paths):
    """The `bin` of a virtual environment that has nothing but these paths."""
    venv.create(folder, symlinks=True)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(map(str, paths)))
    return folder / "bin"


@pytest.fixture(scope="session")
def as_built(lasting, tmp_path_factory):
    """What a buildpack leaves. The pinned packages are borrowed, so that none is fetched."""

    def build():
        programs = new_python(tmp_path_factory.mktemp("built"), sysconfig.get_path("purelib"))
        (programs / "gunicorn").write_text(GUNICORN.format(programs / "python"))
        (programs / "gunicorn").chmod(0o755)
        source = tmp_path_factory.mktemp("source") / "app"
        shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "node_modules", "tests"))
        install = ["install", "--no-index", "--no-build-isolation", "-r", "requirements.txt"]
        subprocess.run([programs / "python", *PIP[1:], *install], cwd=source, check=True)
        # A buildpack may build in one folder and run in another.
        shutil.rmtree(source)
        return nullcontext(programs)

    return lasting("as built", build)


@pytest.fixture(scope="session")
def lowest(lasting, as_built, tmp_path_factory):
    """The installed service alone, on the lowest versions that it allows."""

    def build():
        [service] = as_built.parent.glob("lib/*/site-packages")
        programs = new_python(tmp_path_factory.mktemp("lowest"), service)
        install = ["install", "--no-deps", "--no-compile", "-r", ROOT / "requirements-lowest.txt"]
        subprocess.run([*PIP, "--python", programs / "python", *install], check=True)
        return nullcontext(programs)

    return lasting("lowest", build)


def plays_a_hand(server):
    with over_http(server.url) as nobody:
        me = nobody.guest()
        assert play_out(me.create(bots=["hard"]), [me])["reason"] == "won"
        for path in ("/", "/docs", "/docs/swagger-ui-bundle.js"):
            assert nobody.http.get(path).status_code == 200


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_an_installed_copy_serves_outside_the_checkout(tmp_path, source):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT], check=True)
        [package] = tmp_path.glob("*.whl")
    target = tmp_path / "installed"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", target, package], check=True)

    env = {"PYTHONPATH": str(target)}
    where = "from rummy_service.platform.db.migrate import migrations; print(migrations())"
    found = subprocess.check_output([sys.executable, "-c", where], env=env, cwd=tmp_path, text=True)
    assert Path(found.strip()) == target / "rummy_service" / "migrations"
    serve = [target / "bin" / "rummy", "serve", "--port", "0", "--workers", "1"]
    with running(serve, env, cwd=tmp_path) as server:
        plays_a_hand(server)
        served = httpx.get(f"{server.url}/openapi.json", timeout=60).json()
    assert served["paths"]["/v1/players"]["post"] == SPEC["paths"]["/v1/players"]["post"]


def test_the_procfile_releases_and_serves_after_a_buildpacks_one_command(site, as_built):
    lines = (ROOT / "Procfile").read_text().splitlines()
    commands = {name: shlex.split(line) for name, line in (each.split(": ") for each in lines)}
    port = free_port()
    env = site.env | {
        "PORT": str(port),
        "WEB_CONCURRENCY": "1",
        "PATH": str(as_built),
    }
    if "DATABASE_URL" in env:
        env["DATABASE_URL"] = env["DATABASE_URL"].replace("postgresql://", "postgres://")
        env["RUMMY_SIGNING_KEY"] = os.urandom(32).hex()

    subprocess.run(commands["release"], env=clean_environment() | env, check=True)
    with running(commands["web"], env) as server:
        assert server.url.endswith(f":{port}")
        plays_a_hand(server)


@pytest.mark.slow
def test_the_lowest_versions_allowed_boot_and_play(site, lowest):
    serve = [lowest / "python", "-m", "rummy_service", "serve", "--port", "0", "--workers", "1"]
    with running(serve, site.env | {"RUMMY_RATE_LIMIT": "on"}) as server:
        plays_a_hand(server)
        assert "rummy_moves_total{" in httpx.get(f"{server.url}/metrics").text


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    needed = PROJECT["project"]["dependencies"]
    for file, wanted in (
        ("requirements.txt", needed),
        ("requirements-dev.txt", needed + PROJECT["dependency-groups"]["dev"]),
    ):
        pins = pins_in(file)
        for requirement in map(Requirement, wanted):
            assert pins[requirement.name] in requirement.specifier


def test_the_lowest_pins_are_the_lower_bounds():
    pins = pins_in("requirements-lowest.txt")
    for requirement in map(Requirement, PROJECT["project"]["dependencies"]):
        [bound] = (each.version for each in requirement.specifier if each.operator == ">=")
        assert Version(pins[requirement.name]) == Version(bound), requirement.name
