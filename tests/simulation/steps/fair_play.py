"""The fair-play report, served and offline, and a player's own luck."""

from tests.simulation.registry import final, invariant, step
from tests.simulation.steps.integrity import saved
from tests.simulation.steps.matches import a_match, path_of, people_in


@step("getFairPlay", "getMyLuck", "fair-play", weight=0.3)
def report_on_a_player(world):
    match = a_match(world, "finished")
    player = world.rng.choice(people_in(world, match))
    path = f"/players/{player.id}/fair-play"
    world.call(world.anybody(), "GET", path)
    report = world.ok(world.auditor, "GET", path)
    luck = world.ok(player, "GET", "/players/me/luck")
    assert luck["games"] == [game | {"signals": game["signals"][:2]} for game in report["games"]]

    listed = world.pages(world.auditor, "/matches", player=player.id, status="finished")
    exports = [world.ok(world.auditor, "GET", f"{path_of(each)}/export") for each in listed]
    files = [saved(world, f"fair-play-{n}.json", export) for n, export in enumerate(exports)]
    if report["games"]:
        offline = world.rummy("fair-play", *files, "--player", player.id, "--json")
        assert offline["players"] == [{"player": player.id, "games": report["games"]}]
    else:
        world.rummy("fair-play", *files, "--player", player.id, exits=(2,))


@invariant
def a_report_reaches_only_the_players_app_and_auditors(world, answer):
    if answer.operation == "getFairPlay" and answer.ok:
        assert answer.reader.role == "auditor" or (
            answer.reader is world.players[answer.body["player"]].app
        )


@final
def an_erased_player_has_no_report(world):
    for player in world.players.values():
        if player.erased:
            assert world.refused(world.auditor, "GET", f"/players/{player.id}/fair-play") == 404
