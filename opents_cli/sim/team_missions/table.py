"""Which routine runs each team mission."""

from collections.abc import Callable
from typing import Final

from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.teams import ScriptLine
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.team_missions import (
    effects,
    fighting,
    moving,
    script_flow,
    standing,
    transporting,
)
from opents_cli.sim.teams.turn import LineHandler


def _at_once(effect: Callable[[World, Team, ScriptLine], None]) -> LineHandler:
    def handler(world: World, team: Team, line: ScriptLine, first: bool) -> None:
        team.advance = True
        effect(world, team, line)

    return handler


HANDLERS: Final[dict[int, LineHandler]] = {
    missions.ATTACK: fighting.attack,
    missions.ATTACK_WAYPOINT: fighting.attack_waypoint,
    missions.GO_BERSERK: _at_once(effects.berserk),
    missions.MOVE_TO_WAYPOINT: moving.move_to_waypoint,
    missions.MOVE_TO_CELL: moving.move_to_cell,
    missions.GUARD: standing.guard,
    missions.JUMP: script_flow.jump,
    missions.PLAYER_WINS: _at_once(effects.end_game),
    missions.UNLOAD: transporting.unload,
    missions.DEPLOY: standing.deploy,
    missions.FOLLOW_FRIENDLIES: moving.follow_friendlies,
    missions.DO_THIS: standing.do_this,
    missions.SET_GLOBAL: _at_once(effects.write_variable),
    missions.IDLE_ANIMATION: _at_once(effects.show),
    missions.LOAD: transporting.load,
    missions.SPY: fighting.spy,
    missions.PATROL: fighting.patrol,
    missions.CHANGE_SCRIPT: script_flow.change_script,
    missions.CHANGE_TEAM: script_flow.change_team,
    missions.PANIC: _at_once(effects.panic),
    missions.CHANGE_HOUSE: _at_once(effects.change_house),
    missions.SCATTER: _at_once(effects.scatter),
    missions.GOTO_SHROUD: moving.goto_shroud,
    missions.PLAYER_LOSES: _at_once(effects.end_game),
    missions.PLAY_SPEECH: _at_once(effects.show),
    missions.PLAY_SOUND: _at_once(effects.show),
    missions.PLAY_MOVIE: _at_once(effects.show),
    missions.PLAY_MUSIC: _at_once(effects.show),
    missions.REDUCE_TIBERIUM: _at_once(effects.reduce_tiberium),
    missions.BEGIN_PRODUCTION: _at_once(effects.command_house),
    missions.FIRE_SALE: _at_once(effects.command_house),
    missions.SELF_DESTRUCT: _at_once(effects.self_destruct),
    missions.ION_STORM_START: _at_once(effects.start_ion_storm),
    missions.ION_STORM_END: _at_once(effects.end_ion_storm),
    missions.CENTER_VIEW: _at_once(effects.center_view),
    missions.RESHROUD: _at_once(effects.reshroud),
    missions.REVEAL_MAP: _at_once(effects.reveal_map),
    missions.DELETE_MEMBERS: _at_once(effects.delete_members),
    missions.CLEAR_GLOBAL: _at_once(effects.write_variable),
    missions.SET_LOCAL: _at_once(effects.write_variable),
    missions.CLEAR_LOCAL: _at_once(effects.write_variable),
    missions.UNPANIC: _at_once(effects.panic),
    missions.FORCE_FACING: standing.force_facing,
    missions.WAIT_TILL_LOADED: transporting.wait_till_loaded,
    missions.UNLOAD_TRUCK: transporting.load_or_unload_truck,
    missions.LOAD_TRUCK: transporting.load_or_unload_truck,
    missions.ATTACK_BUILDING: fighting.attack_building,
    missions.MOVE_TO_BUILDING: moving.move_to_building,
    missions.SCOUT: moving.scout,
    missions.SUCCESS: script_flow.success,
    missions.FLASH: _at_once(effects.show),
    missions.PLAY_ANIMATION: _at_once(effects.show),
    missions.TALK_BUBBLE: _at_once(effects.show),
}
