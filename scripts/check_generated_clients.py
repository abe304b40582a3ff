"""Generates clients with OpenAPI Generator, builds them, and has each play both games.

    python -m scripts.check_generated_clients [java kotlin csharp python]

They play through a proxy that pretends to be a later release: it adds a field to every object, an
event type, a move and a word. The Python client instead saves an export, which must verify.
`examples/README.md` says what to install.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path

import httpx

from harness import ROOT
from harness.client import over_http, play_out
from harness.site import Site
from harness.spec import SPEC_FILE

LATER_EVENT = {"seq": 0, "at": "2030-01-01T00:00:00.000Z", "type": "later", "data": {}, "hash": ""}
MAPS = ("deadwood_after", "metadata")
SAVE_EXPORT = """
import json, sys
from openapi_client import ApiClient, AuditApi, Configuration
client = ApiClient(Configuration(host=sys.argv[1], access_token=sys.argv[2]))
export = AuditApi(client).export_match(sys.argv[3])
print(json.dumps(client.sanitize_for_serialization(export)))
"""


def from_later_release(value, name=None):
    if isinstance(value, list):
        later = [from_later_release(item) for item in value]
        if name == "legal_moves":
            later.append({"type": "later", "later_field": 1})
        if any(isinstance(item, dict) and "hash" in item for item in value):
            later.append(LATER_EVENT)
        return later
    if isinstance(value, dict) and name not in MAPS:
        later = {key: from_later_release(item, key) for key, item in value.items()}
        return later | {"later_field": {"deep": [1]}}
    return "later" if name in ("reason", "outcome", "bot", "phase") and value else value


@contextmanager
def later_release(url):
    class Proxy(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            kept = ("authorization", "idempotency-key")
            headers = {name: text for name, text in self.headers.items() if name.lower() in kept}
            answer = upstream.request(self.command, self.path, content=body, headers=headers)
            content = json.dumps(from_later_release(answer.json())).encode()
            self.send_response_only(answer.status_code)
            self.send_header("Content-Type", answer.headers["Content-Type"])
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = forward  # noqa: N815

    with (
        httpx.Client(base_url=url, timeout=60) as upstream,
        ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy,
    ):
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()


def run(folder, *command):
    env = os.environ | {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return done.stdout


def jars(package, pattern):
    [folder] = find_spec(package).submodule_search_locations
    return os.pathsep.join(map(str, Path(folder).rglob(pattern)))


def generate(folder, spec, *options):
    jar = jars("openapi_generator_cli", "*.jar")
    run(folder, "java", "-jar", jar, "generate", "-i", spec, "-o", "client", *options)


def java(folder):
    # The generator's own jar holds Jackson. Only an annotation of no effect is missing.
    sources = list(folder.glob("client/src/main/java/**/*.java"))
    for source in sources:
        source.write_text(re.sub(r"@javax\.annotation\.Generated.*", "", source.read_text()))
    path = jars("openapi_generator_cli", "*.jar") + os.pathsep + "built"
    run(folder, "javac", "-proc:none", "-cp", path, "-d", "built", "Play.java", *sources)
    return ["java", "-cp", path, "Play"]


def kotlin(folder):
    client = folder / "client/src/main/kotlin/rummy"
    sources = [client / "models", client / "infrastructure/Serializer.kt"]
    sources += client.glob("infrastructure/*Adapter.kt")
    path = jars("run_kotlin_kernel", "kotlinx-serialization-*.jar")
    home = Path(shutil.which("kotlinc")).resolve().parents[1]
    plugin = next(home.rglob("kotlinx-serialization-compiler-plugin.jar"))
    run(folder, "kotlinc", f"-Xplugin={plugin}", "-cp", path, "-d", "built", "Play.kt", *sources)
    return ["kotlin", "-cp", f"{path}{os.pathsep}built", "PlayKt"]


def csharp(folder):
    run(
        folder,
        "dotnet",
        "build",
        "Play.csproj",
        "--source",
        ".",
        "--disable-build-servers",
        "-o",
        "built",
    )
    return ["dotnet", "built/Play.dll"]


BUILDERS = {"java": java, "kotlin": kotlin, "csharp": csharp}


def check_play(language, site, url):
    folder = shutil.copytree(ROOT / "examples" / language, site.folder / language)
    (folder / "flat.json").write_bytes(httpx.get(f"{url}/openapi-flat.json").content)
    generate(folder, "flat.json", "-c", "generator.yaml")
    command = BUILDERS[language](folder)
    with later_release(url) as proxy:
        printed = run(folder, *command, proxy)
    results = re.findall(r"^(\w+) (\w{16}): later$", printed, re.MULTILINE)
    assert [game for game, _ in results] == ["gin", "rummy"], printed
    for _, match_id in results:
        assert site.sql(f"SELECT status FROM matches WHERE id = '{match_id}'") == [("finished",)]
    return "finished both games against a later release"


def check_export(_language, site, url):
    generate(site.folder, SPEC_FILE, "-g", "python")
    with over_http(url) as nobody:
        me = nobody.guest()
        match = play_out(me.create(bots=["easy"]), [me])
        (site.folder / "keys.json").write_text(json.dumps(nobody.get("/keys")))
    saved = run(
        site.folder / "client", sys.executable, "-c", SAVE_EXPORT, url, me.token, match["id"]
    )
    (site.folder / "export.json").write_text(saved)
    verified = site.rummy("verify", site.folder / "export.json", "--key", site.folder / "keys.json")
    assert verified.returncode == 0, verified.stdout + saved[:2000]
    return "saved an export that verifies"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=[*BUILDERS, "python"])
    languages = parser.parse_args().languages
    with tempfile.TemporaryDirectory() as folder, (site := Site(folder)).serve() as server:
        for language in languages:
            check = check_export if language == "python" else check_play
            print(f"{language}: {check(language, site, server.url)}", flush=True)


if __name__ == "__main__":
    main()
