"""Seeded combinations of Gin's house rules."""

from random import Random

from rummy_core.gin.rules import HOUSE_RULES


def combination(seed):
    """About half of the rules, each with any value that it allows."""
    rng = Random(seed)
    return {
        name: rng.choice(rule.allowed) if rule.allowed else True
        for name, rule in HOUSE_RULES.items()
        if rng.random() < 0.5
    }
