import copy
import os
import re
import subprocess

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

from harness import ROOT
from harness.client import over_http
from harness.spec import SPEC, SPEC_FILE, listed_codes, operations, wanting_examples
from rummy_service.commands.openapi import openapi
from rummy_service.platform.http.examples import contents
from scripts.capture_examples import capture
from tests.support.pages import CHROMIUM, needs_node

IN_NO_OPERATION = {
    "method_not_allowed": "it answers a method that is no operation",
    "invalid_seat": "the service chooses seats itself, so only a forged log breaks it",
    "not_due": "only the sweep and a forged log move for a clock",
}


def test_the_committed_spec_is_not_stale():
    printed = CliRunner().invoke(openapi, catch_exceptions=False).stdout

    is_current = printed == SPEC_FILE.read_text("utf-8")
    assert is_current, "run scripts/spec"


def test_every_operation_has_an_id_of_its_own_and_a_summary():
    names = [op["operationId"] for _, _, op in operations() if op["summary"]]

    assert len(set(names)) == len(list(operations()))


def test_a_request_and_its_answer_have_examples_and_every_example_fits():
    assert list(wanting_examples(SPEC)) == [], "run scripts/spec"


@pytest.mark.slow
def test_a_missing_or_stale_example_is_captured_and_the_others_stay():
    document = copy.deepcopy(SPEC)
    places = dict(contents(document))
    kept, *lost = (place for place in places if place[1] in ("request", "201"))
    for place in lost:
        del places[place]["example"]
    stale = places["getPlayer", "200", "application/json"]
    stale["example"]["removed"] = True

    assert capture(document) == []
    assert "removed" not in stale["example"]
    assert places[kept] == dict(contents(SPEC))[kept]


def test_every_code_in_the_source_is_in_the_spec_or_cannot_be_met():
    source = "".join(
        path.read_text("utf-8")
        for top in ("core", "service")
        for path in (ROOT / top).rglob("*.py")
    )
    codes = set(re.findall(r'\b(?:ErrorCode\(|error_code\(\s*\d+,)\s*"(\w+)"', source))

    assert codes - set(listed_codes()) == set(IN_NO_OPERATION)
    assert codes >= set(listed_codes())


def test_a_problems_type_leads_to_its_description(plain_server):
    with over_http(plain_server.url) as nobody:
        for code, status in listed_codes().items():
            assert nobody.http.get(f"/problems/{code}").json()["status"] == status


@needs_node
def test_the_spec_passes_redoclys_strict_lint():
    offline = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    done = subprocess.run(
        ["node_modules/.bin/redocly", "lint"],
        cwd=ROOT / "tools",
        env=os.environ | offline,
        capture_output=True,
        text=True,
        check=False,
    )

    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_the_docs_page_shows_and_calls_the_api_with_no_other_host(plain_server):
    elsewhere, errors = [], []
    blocks = len(list(operations())) + len(SPEC["webhooks"])

    def refuse(route):
        elsewhere.append(route.request.url)
        route.abort()

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.set_default_timeout(120_000)
        page.route(lambda url: not url.startswith(f"{plain_server.url}/"), refuse)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.goto(f"{plain_server.url}/docs")
        expect(page.locator(".opblock")).to_have_count(blocks, timeout=120_000)
        page.get_by_text("Make a guest, or sign a player in", exact=True).click()
        page.get_by_role("button", name="Try it out").click()
        with page.expect_response("**/v1/players") as made:
            page.get_by_role("button", name="Execute").click()

        assert made.value.json()["name"] == "North"
    assert (elsewhere, errors) == ([], [])
