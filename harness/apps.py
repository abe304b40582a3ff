"""An app, as a test's caller."""

import json

from harness.client import Caller
from harness.site import run_rummy


class App(Caller):
    def sign_in(self, external_id, **body):
        made = self.post("/players", {"external_id": external_id, **body})
        return Caller(self.http, made["token"], made["id"])


def new_app(nobody, site, name="Studio"):
    issued = json.loads(run_rummy("apps", "issue", name, "--json", on=site).stdout)
    return App(nobody.http, issued["token"], issued["id"])
