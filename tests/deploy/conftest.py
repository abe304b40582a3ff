"""The manual's deployment recipes, and the programs that they are for."""

import re

import pytest

from harness import ROOT


@pytest.fixture(scope="session")
def recipe():
    """A section's code blocks in one language. Ports and paths are all that a test may change."""
    names = "deploying.md", "recipes.md", "operations.md"
    page = "".join((ROOT / "docs" / name).read_text() for name in names)

    def blocks(heading, language, changes=None):
        section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
        for old, new in (changes or {}).items():
            assert old in section
            section = section.replace(old, str(new))
        return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)

    return blocks
