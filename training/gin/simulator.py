"""Compiles practice.c, and gives Python its structures."""

import ctypes as c
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from rummy_core.gin import rules

RIVAL_SIZES = (112, 24, 5)
WORTH_SIZES = (92, 64, 32, 3)

FAST = "-O3 -march=native"
PADDING = 8
"""Zeros that must follow the weights."""


class Rival(c.Structure):
    _fields_ = (
        ("self", c.c_int),
        ("knocks_at", c.c_int),
        ("out_worth", c.c_float),
        ("share", c.c_float),
    )


class Lessons(c.Structure):
    _fields_ = (
        ("rival", c.c_void_p),
        ("worth", c.c_void_p),
        ("rivals", c.c_int),
        ("worths", c.c_int),
    )


class Rules(c.Structure):
    _fields_ = tuple((name, c.c_int) for name in rules.Rules._fields)

    @classmethod
    def of(cls, ours: rules.Rules) -> "Rules":
        return cls(*[value or 0 for value in ours])


class Memory(c.Structure):
    _fields_ = (
        *((name, c.c_uint64) for name in ("unseen", "taken", "passed", "shown")),
        *((name, c.c_int) for name in ("stock", "need", "rival_need")),
        *((name, c.c_int) for name in ("hand_bonus", "rival_hand_bonus", "throws")),
        ("thrown", c.c_int * 100),
        ("rules", Rules),
    )


def build(flags: str = FAST) -> c.CDLL:
    return compiled(Path(__file__).with_name("practice.c"), flags)


def compiled(source: Path, flags: str) -> c.CDLL:
    with TemporaryDirectory() as folder:
        library = f"{folder}/practice.so"
        command = ["cc", *flags.split(), "-shared", "-fPIC", "-o", library, str(source), "-lm"]
        subprocess.run(command, check=True)
        return c.CDLL(library)
