import re

import pytest


@pytest.fixture
def http(nobody):
    return nobody.http


def files_of(page):
    return re.findall(r'(?:href|src)="(/table/[^"]+)"', page.text)


def test_the_page_allows_nothing_inline_and_nothing_from_elsewhere(http):
    policy = http.get("/").headers["Content-Security-Policy"]

    sources = {word for rule in policy.split(";") for word in rule.split()[1:]}
    assert policy.startswith("default-src 'none';")
    assert sources == {"'none'", "'self'", "'script'"}


def test_the_page_is_always_checked_again_and_its_files_never(http):
    page = http.get("/")

    assert page.headers["Cache-Control"] == "no-cache"
    assert http.get("/", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
    assert {http.get(path).headers["Cache-Control"] for path in files_of(page)} == {
        "public, max-age=31536000, immutable"
    }


def test_a_file_asked_for_under_another_releases_version_is_not_kept(http):
    answer = http.get("/table/000000000000/js/main.js")

    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-store")


def test_a_file_is_the_same_with_and_without_compression(http):
    path = files_of(http.get("/"))[-1]
    packed, plain = http.get(path), http.get(path, headers={"Accept-Encoding": "identity"})

    assert packed.headers["Content-Encoding"] == "gzip"
    assert "Content-Encoding" not in plain.headers
    assert packed.content == plain.content


@pytest.mark.parametrize("name", ["nothing.js", "%2e%2e/__init__.py", "js"])
def test_only_the_tables_own_files_are_served(http, name):
    assert http.get(f"/table/0/{name}").status_code == 404
