"""The whole product, driven by seeded random steps through every route and command.

    python -m tests.simulation                           # what CI runs, on both databases
    python -m tests.simulation --seeds 20 --steps 3000   # the long form
    python -m tests.simulation --seed 7 --database sqlite --trace

Workers share a database whose clock stands still between calls, and nothing runs in the
background until a step says so. A seed therefore repeats. A run fails on a 5xx, an answer that
does not fit the spec, a logged error, a broken check, or an operation or command that never
succeeded.

To add a feature, add one file to `steps/`. It is found by itself:

    @step("createThing", "things list", weight=2)   # the operationIds and commands that it covers
    def make_a_thing(world):
        owner = a_player(world)                     # from `steps/players.py`
        note = world.secret("a thing's note", lambda reader: reader is owner)
        thing = world.ok(owner, "POST", "/things", {"note": note})
        world.ids["thing_id"].append(thing["id"])   # so that strangers try its routes
        owner.traces.append(note)                   # an erasure must leave none of these
        world.rummy("things", "list")

    @invariant
    def no_thing_is_odd(world, answer): ...         # sees every answer

    @final
    def things_add_up(world): ...                   # once every match has ended

A step makes what it needs, so that it succeeds whenever it runs; the runner repeats it until all
that it covers has. It takes its randomness from `world.rng`, and keeps state in `world.own`.
`world.ok` demands success, and `world.call` accepts a refusal. `world.settle` runs the background
loops, `world.wait` moves time on, and `world.race` puts one call inside another. Only `adapter.py`
imports the service or the tests' support.
"""
