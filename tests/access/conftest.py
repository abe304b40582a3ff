import json

import pytest
from click.testing import CliRunner

from rummy_service.features.integrity.commands.auditors import auditors


@pytest.fixture(scope="session")
def auditor_token():
    """Issues a token on a site, as its operator would."""

    def issue(site):
        env = {"DATABASE_URL": None} | site.env
        issued = CliRunner(env=env).invoke(auditors, ["issue", "Tests", "--json"])
        assert issued.exit_code == 0, issued.output
        return json.loads(issued.stdout)["token"]

    return issue
