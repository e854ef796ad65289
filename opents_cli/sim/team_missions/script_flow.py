"""Lines that change which line, script or team comes next."""

from opents_cli.defs.teams import ScriptLine
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.team_missions.faults import bad_position
from opents_cli.sim.teams.joining import join_refusal
from opents_cli.sim.teams.roster import add_member, create_team, dismiss, end_team


def jump(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    team.next_line = line.argument - 1
    team.advance = True
    if 0 <= team.next_line <= team.cursor:
        team.jumps_back += 1


def change_script(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    """The game forgets to advance, so the new script never starts."""
    book = world.data.teams
    script = book.script_at(line.argument)
    if script is None:
        raise bad_position(team, line.argument, "ScriptTypes", len(book.script_list.ids))
    world.note_team(team, f"line {team.cursor} changed its script, which does not start it")
    team.script = script
    team.cursor = -1


def change_team(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    book = world.data.teams
    of_type = book.team_at(line.argument)
    if of_type is None:
        raise bad_position(team, line.argument, "TeamTypes", len(book.team_list.ids))
    successor = create_team(world, of_type, team.house)
    for member in list(team.members):
        dismiss(world, member)
        refusal = join_refusal(world, successor, member) if member.in_play() else "is aboard"
        if refusal:
            world.note(member, f"is left out of {successor.id}: it {refusal}")
        else:
            add_member(world, successor, member)
    end_team(world, team, f"line {team.cursor} handed its members to {successor.id}")


def success(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    team.succeeded = team.advance = True
