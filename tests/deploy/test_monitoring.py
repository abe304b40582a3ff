"""The alerts and the dashboard in deploy/, against promtool and the service's own metrics."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from harness import ROOT
from harness.client import in_process, play_out
from harness.site import Site
from rummy_service.features import installed

DEPLOY = ROOT / "deploy"
RULE_TESTS = Path(__file__).with_name("alerts.test.yml")
GROUPS = yaml.safe_load((DEPLOY / "prometheus" / "alerts.yml").read_text())["groups"]
ALERTS = {rule["alert"]: rule["expr"] for group in GROUPS for rule in group["rules"]}
PANELS = json.loads((DEPLOY / "grafana" / "dashboard.json").read_text())["panels"]
GRAPHED = [target["expr"] for panel in PANELS for target in panel["targets"]]
QUERIES = [*ALERTS.values(), *GRAPHED]


@pytest.fixture
def promtool(program):
    def run(*arguments):
        done = subprocess.run(
            [program("promtool"), *arguments], capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr

    return run


def test_prometheus_accepts_its_configuration_and_rules(promtool, tmp_path):
    config = shutil.copytree(DEPLOY / "prometheus", tmp_path / "etc") / "prometheus.yml"
    config.write_text(config.read_text().replace("/run/secrets", str(tmp_path)))
    (tmp_path / "metrics_token").write_text("s3cret")

    promtool("check", "config", config)


def test_each_alert_fires_in_its_trouble_and_none_in_health(promtool):
    promtool("test", "rules", RULE_TESTS)

    assert set(re.findall(r'alertname="(\w+)"', RULE_TESTS.read_text())) == set(ALERTS)


def test_prometheus_accepts_the_dashboards_queries(promtool, tmp_path):
    rules = [
        {"record": f"query_{number}", "expr": query.replace("$__rate_interval", "1m")}
        for number, query in enumerate(GRAPHED)
    ]
    (tmp_path / "rules.yml").write_text(json.dumps({"groups": [{"name": "all", "rules": rules}]}))

    promtool("check", "rules", tmp_path / "rules.yml")


def test_every_metric_that_is_named_is_served(tmp_path):
    with in_process(service := Site(tmp_path).service()) as nobody:
        # A feature declares its metrics as it makes its loops.
        assert [loop for feature in installed() for loop in feature.loops(service)]
        served = nobody.http.get("/metrics").text
    # A counter with labels has no sample before its first count, but it is declared.
    declared = {
        f"{name}_bucket" if kind == "histogram" else name
        for name, kind in re.findall(r"^# TYPE (\w+) (\w+)$", served, re.MULTILINE)
    }
    named = set(re.findall(r"\brummy_\w+", " ".join(QUERIES)))

    assert len(named) > 5
    assert named - declared == set()


@pytest.mark.slow
def test_the_labels_that_queries_use_are_those_of_a_real_server(server, live):
    me = live.guest()
    play_out(me.create(bots=["easy"]), [me])
    families = text_string_to_metric_families(httpx.get(f"{server.url}/metrics").text)
    samples = [sample for family in families for sample in family.samples]

    for query in QUERIES:
        grouped = set(re.findall(r"\w+", " ".join(re.findall(r"\bby \((.*?)\)", query))))
        for name, selector in re.findall(r"\b(rummy_\w+)(?:\{(.*?)\})?", query):
            # Only trouble gives these a sample.
            if name in ("rummy_jobs_failed_total", "rummy_ledger_alarms_total"):
                continue
            wanted = dict.fromkeys(grouped, ".+") | dict(re.findall(r'(\w+)=~?"(.*?)"', selector))
            wanted.pop("job", None)
            if name == "rummy_requests_total" and "status" in wanted:
                wanted["status"] = r"\d{3}"
            assert any(
                all(re.fullmatch(value, each.labels.get(key, "")) for key, value in wanted.items())
                for each in samples
                if each.name == name
            ), f"no sample of {name} has {wanted}"
