"""What all steps share: the callers, the secrets, and the ways to act on the deployment."""

import json
import re
import traceback
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import count
from pathlib import Path
from random import Random

import httpx

from tests.simulation import adapter, registry

_WORD = re.compile(r"[\w-]{12,}")
_HOP_MS = 2900
"""A longer silence would count as an outage, whose time the clocks get back."""


@dataclass(eq=False)
class Actor:
    role: str
    id: str | None = None
    token: str | None = None

    @property
    def pool(self):
        """An app, or None for the guests."""
        return self if self.role == "app" else getattr(self, "app", None)

    def __str__(self):
        return f"{self.role} {self.id}" if self.id else self.role


@dataclass(eq=False)
class Player(Actor):
    app: Actor | None = None
    """None for a guest."""
    joined_app_at: int = 0
    external_id: str | None = None
    active: bool = True
    """Whether steps may still pick them."""
    erased: bool = False
    blocked: dict = field(default_factory=dict)
    """Since when, by the other's id."""
    traces: list = field(default_factory=list)
    """The texts that their erasure must remove."""

    def app_at(self, ms):
        return self.app if self.joined_app_at <= ms else None


@dataclass
class Answer:
    reader: Actor
    operation: str | None
    response: httpx.Response
    text: str
    body: object
    """The JSON, or for a stream a list of its messages' data."""
    at: int

    @property
    def ok(self):
        return self.response.status_code < 400

    @property
    def request(self):
        return self.response.request

    def having(self, *names):
        """Each object with all these fields, however deep in the body."""
        wanted = set(names)
        return [each for each in self._objects if each.keys() >= wanted]

    @cached_property
    def _objects(self):
        found = []
        json.loads(json.dumps(self.body), object_hook=lambda each: found.append(each) or each)
        return found

    def __str__(self):
        path = self.request.url.raw_path.decode()
        return f"{self.request.method} {path} by {self.reader}: {self.response.status_code}"


def ms_of(timestamp):
    return round(datetime.fromisoformat(timestamp).timestamp() * 1000)


class World:
    def __init__(self, deployment, seed, trace):
        self.deployment = deployment
        self.site = deployment.site
        self.rng = Random(seed)
        self.nobody = Actor("a caller with no token")
        self.auditor = None
        self.apps = []
        self.players = {}
        self.ids = defaultdict(list)
        """Real values for each parameter of a path, by its name in the spec."""
        self.succeeded = Counter()
        """By operationId or command."""
        self.examples = {}
        """The first successful `Answer` of each operationId."""
        self.doing = "opening"
        self.faults = {}
        self.trace = trace
        self._secrets = {}
        self._owned = {}
        self._serial = count()
        self._commands = set(adapter.commands())
        self._worker = None
        self._errors_expected = False

    @property
    def now(self):
        return self.deployment.now

    def own(self, kind):
        """This run's one instance of a feature's state."""
        if kind not in self._owned:
            self._owned[kind] = kind()
        return self._owned[kind]

    def chance(self, probability):
        return self.rng.random() < probability

    def unique(self):
        return f"sim{next(self._serial):05}x{self.rng.getrandbits(32):08x}"

    def anybody(self):
        """A caller of any kind, perhaps with a token that no longer works."""
        player = self.rng.choice([self.nobody, *self.players.values()])
        return self.rng.choice([self.nobody, self.auditor, *self.apps, player, player, player])

    def secret(self, what, may_see=lambda _reader: False, text=None):
        """From now on this text, or a new one, may reach only a reader whom `may_see` allows."""
        text = text or self.unique()
        assert _WORD.fullmatch(text), f"{what} is not one long word, so no search would find it"
        self._secrets[text] = what, may_see
        return text

    def secrets_in(self, text, reader):
        found = (self._secrets[word] for word in self._secrets.keys() & _WORD.findall(text))
        return sorted(what for what, may_see in found if reader is None or not may_see(reader))

    def call(self, who, method, path, body=None, *, headers=None, messages=0, **params):
        """`path` is relative to `/v1`. With `messages`, it reads that many from a stream."""
        if method != "GET":
            self.deployment.advance(self.rng.randint(1, 40))
        headers = (headers or {}) | ({"Authorization": f"Bearer {who.token}"} if who.token else {})
        headers |= {"Accept": "text/event-stream"} if messages else {}
        http = (self._worker or self.rng.choice(self.deployment.workers)).http
        with http.stream(method, f"/v1{path}", json=body, headers=headers, params=params) as got:
            text, content = _read(got, messages)
        operation = (adapter.operation_of(got.request) or {}).get("operationId")
        answer = Answer(who, operation, got, text, content, self.now)
        self.trace(f"  {answer}")
        self._judge(answer)
        return answer

    def ok(self, who, method, path, body=None, **options):
        answer = self.call(who, method, path, body, **options)
        assert answer.ok, f"{answer} {answer.text}"
        return answer.body

    def refused(self, who, method, path, body=None, **options):
        """The refusal's status."""
        answer = self.call(who, method, path, body, **options)
        assert not answer.ok, f"{answer}, where it should be refused"
        return answer.response.status_code

    def pages(self, who, path, **params):
        """Every item of a list."""
        items = []
        while (page := self.ok(who, "GET", path, **params))["items"]:
            items += page["items"]
            if not page["next"]:
                break
            params["cursor"] = page["next"]
        return items

    def rummy(self, *arguments, exits=(0,), **options):
        """An operator's command. Returns what it printed, decoded if it was given `--json`."""
        self.deployment.advance(self.rng.randint(1, 40))
        words = list(map(str, arguments))
        result = adapter.run_rummy(*words, on=self.site, **options)
        name = words[0] if words[0] in self._commands else " ".join(words[:2])
        self.trace(f"  rummy {name}: {result.exit_code}")
        assert result.exit_code in exits, f"rummy {name} exits {result.exit_code}: {result.output}"
        self.succeeded[name] += result.exit_code == 0
        return json.loads(result.stdout) if "--json" in words else result.stdout

    def settle(self):
        """Runs the background loops until they have nothing to do."""
        self.deployment.advance(1)
        worker = self.rng.choice(self.deployment.workers)
        for _ in range(1000):
            if not worker.run_loops():
                return
        raise AssertionError("the background loops never come to rest")

    def wait(self, seconds):
        """Lets time pass while the service runs."""
        for _ in range(-(-seconds * 1000 // _HOP_MS)):
            self.deployment.advance(_HOP_MS)
            self.settle()

    @contextmanager
    def stopped(self):
        """The block may change `site.env`, which the workers then start with."""
        self.deployment.stop()
        try:
            yield
        finally:
            self.deployment.restart()

    def race(self, outer, inner, gaps=range(100)):
        """Runs `inner` on one worker, in these gaps between `outer`'s transactions on the other."""
        (first, second), gap = self.deployment.two_workers(), count()

        def interrupt():
            if next(gap) in gaps:
                self._worker = second
                with self.recording_faults():
                    inner()
                self._worker = first

        self._worker = first
        try:
            with self.deployment.between_transactions(interrupt):
                return outer()
        finally:
            self._worker = None

    @contextmanager
    def expecting_errors(self):
        """For a step that does damage, which the service is right to log."""
        self._errors_expected = True
        try:
            yield
        finally:
            self._errors_expected = False

    @contextmanager
    def recording_faults(self):
        """The run goes on after a fault, so that one does not hide the next."""
        try:
            yield
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            ours = [each for each in frames if Path(each.filename).parent.name == "steps"]
            last = (ours or frames)[-1]
            place = f"{Path(last.filename).name}:{last.lineno}"
            if isinstance(error, AssertionError):
                self.fault(f"{place}: {str(error) or last.line}", kind=place)
            else:
                self.fault("".join(traceback.format_exception(error, limit=-6)), kind=place)

    def fault(self, text, kind=None):
        """Only the first of each kind is kept."""
        kind = kind or re.sub(r"\w*\d\w*", "", text)
        self.faults.setdefault(kind, f"{self.doing}: {text[:2000]}")

    def hear_log(self, record, line):
        if record.levelname in ("ERROR", "CRITICAL") and not self._errors_expected:
            self.fault(f"the service logged: {line[:200]} … {line[200:][-1200:]}", kind=record.msg)
        for what in self.secrets_in(record.getMessage(), None):
            self.fault(f"the service logged {what}")

    def _judge(self, answer):
        response = answer.response
        if response.status_code >= 500:
            self.fault(f"{answer} {answer.text}", kind=f"5xx of {answer.operation}")
            return
        if response.is_success:
            self.succeeded[answer.operation] += 1
            self.examples.setdefault(answer.operation, answer)
        try:
            adapter.check_response(response)
        except (AssertionError, KeyError, ValueError) as error:
            self.fault(f"{answer} does not fit the spec: {error}", f"form of {answer.operation}")
        for hook in (*registry.OBSERVERS, *registry.INVARIANTS):
            with self.recording_faults():
                hook(self, answer)
        for what in self.secrets_in(f"{response.headers.values()} {answer.text}", answer.reader):
            self.fault(f"{answer} shows {what}", kind=what)


def _read(response, messages):
    media_type = response.headers.get("Content-Type", "")
    if not media_type.startswith("text/event-stream"):
        response.read()
        return response.text, response.json() if media_type.endswith("json") else None
    lines, data = [], []
    for line in response.iter_lines():
        lines.append(line)
        if line.startswith("data: "):
            data.append(json.loads(line.removeprefix("data: ")))
            if len(data) >= messages:
                break
    return "\n".join(lines), data
