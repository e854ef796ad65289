"""Lines that do one thing to the members or the world. Each takes a single turn."""

from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.teams import ScriptLine
from opents_cli.defs.wording import describe_line
from opents_cli.sim.combat.damage import destroy
from opents_cli.sim.combat.reactions import go_berserk, set_panic
from opents_cli.sim.houses import commands
from opents_cli.sim.orders import idle, lifecycle
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.cells import clear
from opents_cli.sim.triggers import sight, weather
from opents_cli.sim.triggers.outcome import declare_outcome
from opents_cli.sim.triggers.variables import set_variable


def berserk(world: World, team: Team, line: ScriptLine) -> None:
    for member in team.members:
        go_berserk(world, member)


def panic(world: World, team: Team, line: ScriptLine) -> None:
    for member in team.members:
        set_panic(world, member, line.mission == missions.PANIC)


def scatter(world: World, team: Team, line: ScriptLine) -> None:
    for member in team.members:
        idle.scatter(world, member, None, True)


def change_house(world: World, team: Team, line: ScriptLine) -> None:
    house = world.house_numbered(line.argument)
    if house is None:
        world.note_team(team, f"nothing changes: no house has the number {line.argument}")
        return
    for member in list(team.members):
        lifecycle.change_house(world, member, house)


def self_destruct(world: World, team: Team, line: ScriptLine) -> None:
    for member in list(team.members):
        if member.in_play():
            destroy(world, member, None, f"self-destructed on line {team.cursor}")


def delete_members(world: World, team: Team, line: ScriptLine) -> None:
    for member in list(team.members):
        lifecycle.remove(world, member, f"deleted by line {team.cursor}")


def reduce_tiberium(world: World, team: Team, line: ScriptLine) -> None:
    for member in team.members:
        if member.in_play():
            clear(world, member.cell)


def write_variable(world: World, team: Team, line: ScriptLine) -> None:
    is_global = line.mission in (missions.SET_GLOBAL, missions.CLEAR_GLOBAL)
    value = line.mission in (missions.SET_GLOBAL, missions.SET_LOCAL)
    set_variable(world, is_global, line.argument, value)


def end_game(world: World, team: Team, line: ScriptLine) -> None:
    declare_outcome(world, line.mission == missions.PLAYER_WINS, f"line {team.cursor} of {team.id}")


def command_house(world: World, team: Team, line: ScriptLine) -> None:
    """These act on the TeamType's House=, which need not own the team."""
    house = world.house_named(team.type.house)
    if house is not None and line.mission == missions.FIRE_SALE:
        commands.fire_sale(world, house)
    elif house is not None:
        commands.begin_production(world, house)


def start_ion_storm(world: World, team: Team, line: ScriptLine) -> None:
    if not world.ion_storm:
        weather.start_ion_storm(world, line.argument)


def end_ion_storm(world: World, team: Team, line: ScriptLine) -> None:
    weather.stop_ion_storm(world)


def reshroud(world: World, team: Team, line: ScriptLine) -> None:
    sight.reshroud_map(world)


def reveal_map(world: World, team: Team, line: ScriptLine) -> None:
    sight.reveal_map(world)


def center_view(world: World, team: Team, line: ScriptLine) -> None:
    if team.center is None:
        raise GameFault(
            f"line {team.cursor} centers the view on a team with no member on the playable map;"
            " put a Move line before it",
            team,
        )
    if not 0 <= line.argument < missions.CAMERA_SPEEDS:
        raise GameFault(
            f"line {team.cursor} has camera speed {line.argument}, which the game does not check;"
            " use 0 to 4",
            team,
        )
    show(world, team, line)


def show(world: World, team: Team, line: ScriptLine) -> None:
    world.cue(_cue_kind(line.mission), f"{team.id}: {describe_line(world.data, line)}")


def _cue_kind(mission: int) -> str:
    if mission in (missions.PLAY_SPEECH, missions.PLAY_SOUND, missions.PLAY_MUSIC):
        return "sound"
    if mission == missions.CENTER_VIEW:
        return "camera"
    return "movie" if mission == missions.PLAY_MOVIE else "animation"
