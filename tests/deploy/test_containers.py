"""What can be checked of the container files with no engine to run them."""

import re
import tomllib

import pytest
import yaml

from harness import ROOT
from rummy_service.settings import SettingError, read_settings

DEPLOY = ROOT / "deploy"
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
SERVICES = COMPOSE["services"]


def test_the_image_is_given_all_that_the_wheel_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    sources = [*wheel["packages"], *wheel.get("force-include", ()), project["project"]["readme"]]
    needed = {path.split("/")[0] for path in sources} | {"pyproject.toml", "requirements.txt"}

    copies = re.findall(r"^COPY (\w.*) \S+$", (DEPLOY / "Containerfile").read_text(), re.MULTILINE)
    assert set(" ".join(copies).split()) == needed
    assert set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)) == needed


def test_the_service_reads_each_setting_that_compose_gives_it():
    given = {"POSTGRES_PASSWORD": "secret", "RUMMY_SIGNING_KEY": "ab" * 32}
    env = {
        name: re.sub(r"\$\{(\w+):[-?](.*?)\}", lambda found: given.get(found[1], found[2]), value)
        for name, value in SERVICES["rummy"]["environment"].items()
    }

    assert read_settings(env).database_url.startswith("postgresql")
    for name in env:
        with pytest.raises(SettingError, match=name):
            read_settings(env | {name: "not this"})


def test_every_volume_of_the_image_has_a_name_so_that_it_outlasts_its_container():
    named = dict(reversed(mount.split(":")) for mount in SERVICES["rummy"]["volumes"])
    declared = re.findall(r"^VOLUME (\S+)", (DEPLOY / "Containerfile").read_text(), re.MULTILINE)

    assert declared
    assert all(named[path] in COMPOSE["volumes"] for path in declared)


def test_prometheus_is_given_the_token_that_the_service_reads():
    [job] = yaml.safe_load((DEPLOY / "prometheus/prometheus.yml").read_text())["scrape_configs"]
    [secret] = SERVICES["prometheus"]["secrets"]
    setting = COMPOSE["secrets"][secret]["environment"]

    assert job["authorization"]["credentials_file"] == f"/run/secrets/{secret}"
    assert read_settings({setting: "s3cret"}).metrics_token == "s3cret"
    assert SERVICES["rummy"]["env_file"] == ".env"


def test_every_file_that_compose_mounts_exists():
    mounts = [volume for service in SERVICES.values() for volume in service.get("volumes", ())]
    files = [DEPLOY / mount.split(":")[0] for mount in mounts if mount.startswith(".")]

    assert files
    assert [file for file in files if not file.exists()] == []
