"""Typed reading of environment variables, with errors that name the one at fault.

Settings libraries repeat a bad value in their errors, and several of these are secrets.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}
_RATE = re.compile(rf"([1-9][0-9]{{0,8}})\s*(?:/|per)\s*({'|'.join(_SECONDS)})")


class SettingError(Exception):
    """One line that names the setting. It never repeats a value that may be a secret."""


class Rate(NamedTuple):
    most: int
    unit: str
    seconds: int

    def __str__(self) -> str:
        return f"{self.most} per {self.unit}"


class Environment:
    """A variable that is blank counts as not set."""

    def __init__(self, environ: Mapping[str, str]) -> None:
        self._environ = environ
        self.asked_for: set[str] = set()

    def text(self, name: str) -> str:
        self.asked_for.add(name)
        return self._environ.get(name, "").strip()

    def whole(self, name: str, default: int, least: int, most: int) -> int:
        text = self.text(name) or str(default)
        if not re.fullmatch(r"[0-9]{1,12}", text) or not least <= int(text) <= most:
            raise SettingError(
                f"{name} must be a whole number from {least} to {most}, not {text!r}."
            )
        return int(text)

    def seconds(self, name: str, default: float, least: float, most: float) -> float:
        text = self.text(name) or str(default)
        if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not least <= float(text) <= most:
            raise SettingError(f"{name} must be from {least} to {most} seconds, not {text!r}.")
        return float(text)

    def switch(self, name: str, *, default: bool) -> bool:
        text = self.text(name).lower()
        if text in ("on", "true", "yes", "1"):
            return True
        if text in ("off", "false", "no", "0"):
            return False
        if text:
            raise SettingError(f"{name} must be on or off, not {text!r}.")
        return default

    def choice(self, name: str, default: str, *others: str) -> str:
        text = self.text(name).lower() or default
        if text not in (default, *others):
            raise SettingError(f"{name} must be {', '.join(others)} or {default}, not {text!r}.")
        return text

    def rates(self, name: str, default: str) -> tuple[Rate, ...]:
        text = self.text(name) or default
        if text.lower() == "off":
            return ()
        parts = [_RATE.fullmatch(part.strip()) for part in re.split("[;,]", text.lower())]
        rates = {part[2]: Rate(int(part[1]), part[2], _SECONDS[part[2]]) for part in parts if part}
        if len(rates) < len(parts):
            raise SettingError(f"{name} must be off, or like 60/minute,500/hour, not {text!r}.")
        return tuple(rates.values())

    def word(self, name: str) -> str:
        """A secret that a client must be able to send in a header."""
        text = self.text(name)
        if not re.fullmatch("[!-~]*", text):
            raise SettingError(f"{name} must be printable ASCII, with no spaces.")
        return text

    def redis(self, name: str) -> str:
        url = self.text(name)
        if url and not re.fullmatch(
            r"rediss?://([^@/]*@)?([\w.-]+|\[[\w:]+\])(:[0-9]{1,5})?(/[0-9]*)?(\?.*)?", url
        ):
            raise SettingError(f"{name} must be like redis://:password@host:6379/0, or rediss://.")
        return url

    def database(self, name: str) -> str:
        url = self.text(name)
        scheme, _, rest = url.partition("://")
        if re.fullmatch(r"postgres(ql)?(\+psycopg2?)?", scheme.lower()):
            # Otherwise part of the password is read as the host or port, and quoted in errors.
            if re.search("[@/].*@", rest.partition("?")[0]):
                raise SettingError(f"{name} has @ or / in its password; write them as %40 and %2F.")
            return f"postgresql://{rest}"
        if scheme.lower() == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
            return f"sqlite:///{Path(rest[1:]).absolute()}"
        if url:
            raise SettingError(f"{name} must be a postgresql:// URL, or sqlite:/// and a file.")
        return url
