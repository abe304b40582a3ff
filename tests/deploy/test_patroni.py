"""The settings on which docs/failover.md rests. `python -m drill patroni` runs the recipe."""

import yaml

from drill.patroni import RECIPE, recipe_environment

DCS = yaml.safe_load((RECIPE / "patroni.yml").read_text())["bootstrap"]["dcs"]


def test_a_commit_always_waits_for_a_standby():
    assert DCS["synchronous_mode"] is DCS["synchronous_mode_strict"] is True
    assert DCS["postgresql"]["parameters"]["synchronous_commit"] == "on"


def test_a_primary_that_is_cut_off_steps_down_before_another_is_promoted():
    assert DCS["loop_wait"] + 2 * DCS["retry_timeout"] <= DCS["ttl"]


def test_each_machine_is_one_of_the_three_that_all_of_them_name():
    passwords = dict.fromkeys(("API_PASSWORD", "SUPERUSER_PASSWORD", "REPLICATION_PASSWORD"), "x")
    nodes = [recipe_environment(number, **passwords) for number in (1, 2, 3)]
    peers = ",".join(f"{env['ETCD_NAME']}={env['ETCD_LISTEN_PEER_URLS']}" for env in nodes)
    clients = ",".join(env["ETCD_LISTEN_CLIENT_URLS"].removeprefix("http://") for env in nodes)

    assert {(env["ETCD_INITIAL_CLUSTER"], env["PATRONI_ETCD3_HOSTS"]) for env in nodes} == {
        (peers, clients)
    }
