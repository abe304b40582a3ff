"""This machine's private keys, which are never in the database, and the files that hold them."""

import logging
import os
import secrets
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rummy_service.settings import SettingError, Settings, read_keys

logger = logging.getLogger(__name__)

KEY_FILE = "signing.key"


def held_keys(settings: Settings) -> tuple[bytes, ...]:
    """The signing keys, of which the first signs. None is made."""
    if settings.signing_keys:
        return settings.signing_keys
    path = settings.data_dir / KEY_FILE
    with _blaming(path), suppress(FileNotFoundError, NotADirectoryError):
        return keys_in(path)
    return ()


def keys_in(path: Path) -> tuple[bytes, ...]:
    return read_keys(str(path), path.read_text("utf-8-sig", "replace"))


def generate_key(settings: Settings) -> None:
    """Unless this machine has one."""
    if not held_keys(settings):
        with _blaming(path := settings.data_dir / KEY_FILE):
            make_key_file(path)


def make_key_file(path: Path) -> None:
    """A link never replaces, so of several processes one's key wins, whole."""
    with _drafted(path, secrets.token_hex(32)) as draft, suppress(FileExistsError):
        path.hardlink_to(draft)


def write_keys(path: Path, keys: Sequence[bytes]) -> None:
    with _blaming(path):
        replace_file(path, ",".join(key.hex() for key in keys))


def replace_file(path: Path, text: str) -> None:
    """In one step, and on disk when this returns."""
    with _drafted(path, text) as draft:
        draft.replace(path)


@contextmanager
def _drafted(path: Path, text: str) -> Iterator[Path]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Its mode is 0600.
    handle, name = tempfile.mkstemp(prefix=".", dir=path.parent)
    try:
        with os.fdopen(handle, "w", encoding="ascii") as draft:
            draft.write(text + "\n")
            draft.flush()
            os.fsync(handle)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


_unwritable: set[Path] = set()


def keep_file(path: Path, text: str) -> None:
    """For what a machine can do without, and so is not worth a wait for the disk."""
    draft = path.with_name(f".{secrets.token_hex(8)}")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.touch(mode=0o600)
        draft.write_text(text + "\n")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        if path not in _unwritable:
            _unwritable.add(path)
            logger.warning("RUMMY_DATA_DIR: cannot keep %s: %s", path, error.strerror)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SettingError(
            f"RUMMY_DATA_DIR: cannot use {path} ({error.strerror}); "
            "name a writable folder, or set RUMMY_SIGNING_KEY."
        ) from error
