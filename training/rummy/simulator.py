"""Compiles practice.c, and gives Python its structures."""

import ctypes as c
from pathlib import Path

from training.gin.simulator import FAST, compiled

RIVAL_SIZES = (22, 32, 3)
WORTH_SIZES = (102, 96, 32, 1)
STYLES = ("itself", "medium", "first hard", "eager", "hoarder", "purist")


class Cards(c.Structure):
    _fields_ = (("once", c.c_uint64), ("twice", c.c_uint64), ("jokers", c.c_int))


class Meld(c.Structure):
    _fields_ = (
        ("faces", c.c_uint64),
        *((name, c.c_byte) for name in ("run", "suit", "low", "length", "jokers")),
    )


class Position(c.Structure):
    _fields_ = (("held", Cards), ("opening", c.c_int), ("n_melds", c.c_int), ("table", Meld * 32))


class Record(c.Structure):
    _fields_ = (
        *((name, c.c_uint64) for name in ("thrown", "passed")),
        *((name, c.c_int) for name in ("cards", "opened", "need", "turns", "takes", "idle")),
        *((name, c.c_int) for name in ("broken", "just_broke")),
        ("lately", c.c_int * 3),
    )


class Memory(c.Structure):
    _fields_ = (
        ("unseen", Cards),
        *((name, c.c_int) for name in ("n_seats", "stock", "opening")),
        ("seats", Record * 6),
    )


def build(flags: str = FAST) -> c.CDLL:
    built = compiled(Path(__file__).with_name("practice.c"), flags)
    built.appraise.restype = c.c_float
    return built
