"""What `lint-imports` cannot say of the core, since it only forbids the modules that it lists."""

import ast
import sys
from pathlib import Path

import pytest

import rummy_core

CLOCKS = {"now", "today", "utcnow"}


def impurities(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=names):
                modules = [alias.name for alias in names]
            case ast.ImportFrom(module="random", names=names):
                modules = [f"random.{alias.name}" for alias in names if alias.name != "Random"]
            case ast.ImportFrom(module=module):
                modules = [module]
            case ast.Call(func=ast.Attribute(attr=name)) if name in CLOCKS:
                modules = [f"{name}()"]
            case ast.Call(func=ast.Name(id="Random"), args=[]):
                modules = ["Random()"]
            case _:
                modules = []
        allowed = {"rummy_core", *sys.stdlib_module_names} - {"random"}
        yield from (module for module in modules if module.partition(".")[0] not in allowed)


def test_the_core_has_only_the_standard_library_and_no_clock_or_randomness_of_its_own():
    files = list(Path(rummy_core.__file__).parent.rglob("*.py"))

    assert files
    assert [(file.name, found) for file in files for found in impurities(file.read_text())] == []


@pytest.mark.parametrize(
    "source",
    ["import tqdm", "import random", "from random import choice", "datetime.now()", "Random()"],
)
def test_each_kind_of_impurity_is_found(source):
    assert list(impurities(source))
