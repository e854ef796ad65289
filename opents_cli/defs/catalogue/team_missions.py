"""The 53 team missions: what a script line can ask for."""

from enum import Enum
from typing import Final, NamedTuple

from opents_cli.defs.catalogue.arguments import Argument

ATTACK: Final = 0
ATTACK_WAYPOINT: Final = 1
GO_BERSERK: Final = 2
MOVE_TO_WAYPOINT: Final = 3
MOVE_TO_CELL: Final = 4
GUARD: Final = 5
JUMP: Final = 6
PLAYER_WINS: Final = 7
UNLOAD: Final = 8
DEPLOY: Final = 9
FOLLOW_FRIENDLIES: Final = 10
DO_THIS: Final = 11
SET_GLOBAL: Final = 12
IDLE_ANIMATION: Final = 13
LOAD: Final = 14
SPY: Final = 15
PATROL: Final = 16
CHANGE_SCRIPT: Final = 17
CHANGE_TEAM: Final = 18
PANIC: Final = 19
CHANGE_HOUSE: Final = 20
SCATTER: Final = 21
GOTO_SHROUD: Final = 22
PLAYER_LOSES: Final = 23
PLAY_SPEECH: Final = 24
PLAY_SOUND: Final = 25
PLAY_MOVIE: Final = 26
PLAY_MUSIC: Final = 27
REDUCE_TIBERIUM: Final = 28
BEGIN_PRODUCTION: Final = 29
FIRE_SALE: Final = 30
SELF_DESTRUCT: Final = 31
ION_STORM_START: Final = 32
ION_STORM_END: Final = 33
CENTER_VIEW: Final = 34
RESHROUD: Final = 35
REVEAL_MAP: Final = 36
DELETE_MEMBERS: Final = 37
CLEAR_GLOBAL: Final = 38
SET_LOCAL: Final = 39
CLEAR_LOCAL: Final = 40
UNPANIC: Final = 41
FORCE_FACING: Final = 42
WAIT_TILL_LOADED: Final = 43
UNLOAD_TRUCK: Final = 44
LOAD_TRUCK: Final = 45
ATTACK_BUILDING: Final = 46
MOVE_TO_BUILDING: Final = 47
SCOUT: Final = 48
SUCCESS: Final = 49
FLASH: Final = 50
PLAY_ANIMATION: Final = 51
TALK_BUBBLE: Final = 52

QUARRIES: Final = (
    *("nothing", "anything", "structures", "harvesters", "infantry", "vehicles", "factories"),
    *("base defenses", "base threats", "power plants"),
)
UNLOAD_MODES: Final = (
    "keep everybody",
    "release the passengers",
    "release the transports",
    "release everybody",
)
PROPERTIES: Final = ("least threatened", "most threatened", "nearest", "farthest")
TRUCK_SWAPS: Final = {LOAD_TRUCK: ("TRUCKA", "TRUCKB"), UNLOAD_TRUCK: ("TRUCKB", "TRUCKA")}
"""By mission, the vehicle type that it changes, and into which."""
CAMERA_SPEEDS: Final = 5


class LineArgument(Enum):
    """What only a script line's number can stand for. The value is its noun."""

    QUARRY = "kind of target"
    CELL = "cell, as x + 1000 y"
    LINE = "line, counted from 1"
    UNLOAD_MODE = "unload mode"
    SCRIPT = "position among all ScriptTypes"
    TEAM = "position among all TeamTypes"
    BUILDING = "property x 65536 + position among the BuildingTypes"
    DIRECTION = "eighth of a circle, clockwise from north"
    FRAMES = "frames"
    CAMERA_SPEED = "camera speed, 0 to 4"
    LOOPED_ANIMATION = "loops x 65536 + position among the Animations"


class TeamMission(NamedTuple):
    name: str
    argument: Argument | LineArgument | None
    summary: str


TEAM_MISSIONS: Final[dict[int, TeamMission]] = {
    ATTACK: TeamMission(
        "Attack...",
        LineArgument.QUARRY,
        "Attacks one target of a kind after another, wherever on the map the newest member finds"
        " one. Ends when it finds none or the ammunition is spent.",
    ),
    ATTACK_WAYPOINT: TeamMission(
        "Attack waypoint...",
        Argument.WAYPOINT,
        "Attacks what stands on the waypoint as the line begins, until it is gone. With nothing"
        " there it shells the ground for as long as it has ammunition.",
    ),
    GO_BERSERK: TeamMission(
        "Go berserk", None, "Makes the infantry attack friend and foe alike, for good."
    ),
    MOVE_TO_WAYPOINT: TeamMission(
        "Move to waypoint...",
        Argument.WAYPOINT,
        "Moves to the waypoint, or near it if it is taken. Ends once every member has stopped"
        " within Stray, so one that cannot get there holds the line.",
    ),
    MOVE_TO_CELL: TeamMission(
        "Move to cell...", LineArgument.CELL, "Moves to exactly that cell, with no substitute."
    ),
    GUARD: TeamMission(
        "Guard area...", Argument.SECONDS, "Stands guard, closing ranks, for so many seconds."
    ),
    JUMP: TeamMission(
        "Jump to line...",
        LineArgument.LINE,
        "Goes on from another line, counted from 1. A line that does not exist ends the team.",
    ),
    PLAYER_WINS: TeamMission("Player wins", None, "The player wins, whoever owns the team."),
    UNLOAD: TeamMission(
        "Unload...",
        LineArgument.UNLOAD_MODE,
        "Empties every transport, then releases nobody (0), the passengers (1), the transports (2)"
        " or everybody (3).",
    ),
    DEPLOY: TeamMission(
        "Deploy",
        None,
        "Deploys every member that can, where it stands. It waits for room and seeks no other"
        " spot. The structures are not members.",
    ),
    FOLLOW_FRIENDLIES: TeamMission(
        "Follow friendlies",
        None,
        "Moves to the nearest vehicle or infantry of another house that lists the team's as an"
        " ally, and shares its target. Ends on catching up with it.",
    ),
    DO_THIS: TeamMission(
        "Do this...",
        Argument.MISSION,
        "Gives every idle member an object mission, calling in any beyond twice Stray first. It"
        " never ends.",
    ),
    SET_GLOBAL: TeamMission("Set global...", Argument.GLOBAL, "Sets a global variable, 0 to 49."),
    IDLE_ANIMATION: TeamMission(
        "Idle animation...", Argument.NUMBER, "Has the infantry play an idle animation."
    ),
    LOAD: TeamMission(
        "Load onto transport",
        None,
        "Sends the members into the team's own transport one by one; each leaves the team as it"
        " boards. Skipped when no transport has room.",
    ),
    SPY: TeamMission(
        "Spy on building at waypoint...",
        Argument.WAYPOINT,
        "Sends Infiltrate=yes infantry into what stands on the waypoint, while the rest shoot at"
        " it. On an empty waypoint it waits.",
    ),
    PATROL: TeamMission(
        "Patrol to waypoint...",
        Argument.WAYPOINT,
        "Moves to the waypoint, breaking off to attack what the newest member finds in range.",
    ),
    CHANGE_SCRIPT: TeamMission(
        "Change script...",
        LineArgument.SCRIPT,
        "Swaps the script but never starts the new one, so the team stands still. Only the"
        " regroup of a Reinforce=yes team starts it.",
    ),
    CHANGE_TEAM: TeamMission(
        "Change team...",
        LineArgument.TEAM,
        "Ends the team and offers its members to a new one of the same house, which forms afresh.",
    ),
    PANIC: TeamMission("Panic", None, "Frightens the infantry, unless they are Fearless."),
    CHANGE_HOUSE: TeamMission(
        "Change house...",
        Argument.HOUSE,
        "Gives the members to another house. They stay on the team and under its orders.",
    ),
    SCATTER: TeamMission("Scatter", None, "Sends each member to a cell nearby, without waiting."),
    GOTO_SHROUD: TeamMission(
        "Go to nearby shroud", None, "Moves to one of the nearest shrouded cells within 32."
    ),
    PLAYER_LOSES: TeamMission("Player loses", None, "The player loses, whoever owns the team."),
    PLAY_SPEECH: TeamMission("Play speech...", Argument.SPEECH, "Plays an announcement."),
    PLAY_SOUND: TeamMission("Play sound...", Argument.SOUND, "Plays a sound effect."),
    PLAY_MOVIE: TeamMission("Play movie...", Argument.MOVIE, "Plays a movie."),
    PLAY_MUSIC: TeamMission("Play music...", Argument.THEME, "Queues a piece of music."),
    REDUCE_TIBERIUM: TeamMission("Reduce Tiberium", None, "Clears the Tiberium under each member."),
    BEGIN_PRODUCTION: TeamMission(
        "Begin production", None, "Lets the TeamType's House= start building."
    ),
    FIRE_SALE: TeamMission(
        "Fire sale",
        None,
        "Has the TeamType's House= sell its base and hunt, unless it is human or passive.",
    ),
    SELF_DESTRUCT: TeamMission(
        "Self destruct", None, "Kills every member that is on the map. No later line runs."
    ),
    ION_STORM_START: TeamMission(
        "Start ion storm...",
        LineArgument.FRAMES,
        "Starts an ion storm of so many frames, unless one is raging.",
    ),
    ION_STORM_END: TeamMission("End ion storm", None, "Ends the ion storm."),
    CENTER_VIEW: TeamMission(
        "Center view on team...",
        LineArgument.CAMERA_SPEED,
        "Pans the view to the team's center. The game crashes if no member is on the playable map.",
    ),
    RESHROUD: TeamMission("Reshroud map", None, "Covers the player's map with shroud again."),
    REVEAL_MAP: TeamMission("Reveal map", None, "Lifts all of the player's shroud."),
    DELETE_MEMBERS: TeamMission(
        "Delete team members",
        None,
        "Removes every member without killing it. No later line runs.",
    ),
    CLEAR_GLOBAL: TeamMission("Clear global...", Argument.GLOBAL, "Clears a global variable."),
    SET_LOCAL: TeamMission("Set local...", Argument.LOCAL, "Sets a local variable, 0 to 49."),
    CLEAR_LOCAL: TeamMission("Clear local...", Argument.LOCAL, "Clears a local variable."),
    UNPANIC: TeamMission("Unpanic", None, "Calms the infantry."),
    FORCE_FACING: TeamMission(
        "Force facing...",
        LineArgument.DIRECTION,
        "Starts each standing member turning. It waits for travellers to stop, not for the turn.",
    ),
    WAIT_TILL_LOADED: TeamMission(
        "Wait till fully loaded",
        None,
        "Waits until every seat of every transport is taken. It sends nobody aboard.",
    ),
    UNLOAD_TRUCK: TeamMission("Unload truck", None, "Turns each TRUCKB into a TRUCKA."),
    LOAD_TRUCK: TeamMission("Load truck", None, "Turns each TRUCKA into a TRUCKB."),
    ATTACK_BUILDING: TeamMission(
        "Attack enemy building",
        LineArgument.BUILDING,
        "Attacks structures of one type until none is left: the declared enemy's first, then any"
        " that is not an ally's. Property 0 is least threat, 1 greatest, 2 nearest, 3 farthest.",
    ),
    MOVE_TO_BUILDING: TeamMission(
        "Move to enemy building",
        LineArgument.BUILDING,
        "Moves beside the structure that Attack enemy building would pick.",
    ),
    SCOUT: TeamMission(
        "Scout", None, "Visits a structure of each house that its own has not yet scouted."
    ),
    SUCCESS: TeamMission(
        "Success", None, "Marks the team as a success for the AI triggers that name it first."
    ),
    FLASH: TeamMission("Flash...", LineArgument.FRAMES, "Flashes the members, without waiting."),
    PLAY_ANIMATION: TeamMission(
        "Play animation...", LineArgument.LOOPED_ANIMATION, "Plays an animation on each member."
    ),
    TALK_BUBBLE: TeamMission(
        "Talk bubble...", Argument.NUMBER, "Shows a bubble, 0 to 3, over the newest member."
    ),
}


def halves(argument: int) -> tuple[int, int]:
    """The position and the property of a BUILDING argument, or the position and the loops."""
    return argument & 0xFFFF, (argument >> 16) & 0xFFFF
