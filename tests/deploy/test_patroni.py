"""The settings on which docs/failover.md rests. `python -m drill patroni` runs the recipe."""

import subprocess

import yaml

from drill.patroni import RECIPE, recipe_environment

DCS = yaml.safe_load((RECIPE / "patroni.yml").read_text())["bootstrap"]["dcs"]


def test_a_commit_always_waits_for_a_standby():
    assert DCS["synchronous_mode"] is DCS["synchronous_mode_strict"] is True
    assert DCS["postgresql"]["parameters"]["synchronous_commit"] == "on"


def test_a_primary_that_is_cut_off_steps_down_before_another_is_promoted():
    assert DCS["loop_wait"] + 2 * DCS["retry_timeout"] <= DCS["ttl"]


def test_it_runs_the_newest_postgresql_until_one_has_made_the_data(tmp_path):
    recipe = (RECIPE / "node.env").read_text().replace("/usr/lib/", "./")
    recipe = recipe.replace("/var/lib/postgresql/rummy", "data")
    names = ("NAME", "ADDRESS", "API_PASSWORD", "SUPERUSER_PASSWORD", "REPLICATION_PASSWORD")

    def version():
        command = ["/bin/sh", "-ec", f"{recipe}\necho $PATRONI_POSTGRESQL_BIN_DIR"]
        env = dict.fromkeys(names, "x")
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).split("/")[-2]

    for path in ("9.6/bin/initdb", "16/bin/initdb", "17/bin/initdb", "18/bin/psql"):
        (tmp_path / "postgresql" / path).mkdir(parents=True)
    assert version() == "17"
    (tmp_path / "data/postgres").mkdir(parents=True)
    (tmp_path / "data/postgres/PG_VERSION").write_text("16\n")
    assert version() == "16"


def test_each_machine_is_one_of_the_three_that_all_of_them_name():
    passwords = dict.fromkeys(("API_PASSWORD", "SUPERUSER_PASSWORD", "REPLICATION_PASSWORD"), "x")
    nodes = [recipe_environment(number, **passwords) for number in (1, 2, 3)]
    peers = ",".join(f"{env['ETCD_NAME']}={env['ETCD_LISTEN_PEER_URLS']}" for env in nodes)
    clients = ",".join(env["ETCD_LISTEN_CLIENT_URLS"].removeprefix("http://") for env in nodes)

    assert {(env["ETCD_INITIAL_CLUSTER"], env["PATRONI_ETCD3_HOSTS"]) for env in nodes} == {
        (peers, clients)
    }
