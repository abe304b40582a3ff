"""One file of access rows for each feature. Every file here is found and run.

A file may define any of:

- PEOPLE, APPS: tables for the callers of `people_scene.py` and `app_scene.py`. A row is a method, a
  path, perhaps the name of a body, a scene, and a cell for each caller. In a path, `~` is
  /v1/matches/{match_id} and `@` is /v1/players/{player_id}.
- FOREIGN: by path, what another app's player gets, where that is not what a guest does.
- OPEN: a method, a path and perhaps a body's name, for each route that answers everybody.
- REFUSALS: words for its cells, beyond those of `rows.py`.
- BODIES: by name, each a body or a function from the scene to one.
- VALUES: what fills its paths' parameters, beyond the scene's `values`.
- SCENES: by name, functions that take `new_scene(stage)` and return a scene with more in it.
"""
