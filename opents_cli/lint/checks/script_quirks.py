"""Script lines that work, but not in the way that their names suggest."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from opents_cli.core.words import listed
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.combat import FEARLESS
from opents_cli.defs.kinds import INFANTRY
from opents_cli.lint.check import FileCheck, Problems, check
from opents_cli.lint.definitions import Step
from opents_cli.lint.finding import NOTE, WARNING
from opents_cli.lint.subject import Subject
from opents_cli.model.raising import BY_ACTION, DELIVERED
from opents_cli.model.script_path import BUILDING_LINES, name_of

_THREATS: Final = 8
_TRAVELS: Final = (
    *(missions.MOVE_TO_WAYPOINT, missions.MOVE_TO_CELL, missions.PATROL, missions.MOVE_TO_BUILDING),
    *(missions.ATTACK, missions.ATTACK_WAYPOINT, missions.ATTACK_BUILDING, missions.GUARD),
)


@check(
    "center-view-on-nobody",
    WARNING,
    "A reinforcement centers the view before it has come in from the edge of the map.",
    effect="The game crashes if no member is in the playable area yet.",
    fix="Put a Move line first, or use the Center Camera at Waypoint action.",
)
def center_view_on_nobody(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.CENTER_VIEW):
        has_come = any(line.mission in _TRAVELS for line in visit.script.lines[: visit.index])
        if visit.team.ways & DELIVERED and not has_come and not visit.team.type.drop_pod:
            yield visit.problem("may still be off the map")


@check(
    "line-for-infantry",
    WARNING,
    "Berserk, Idle animation or Panic is given to members that it does not affect. It is a note "
    "if it affects some.",
    effect="Vehicles and aircraft carry on as before, and so do Fearless infantry under Panic.",
    fix="Take the line out, or give it to a team of infantry.",
)
def line_for_infantry(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(
        missions.GO_BERSERK, missions.IDLE_ANIMATION, missions.PANIC
    ):
        immunity = FEARLESS if visit.mission == missions.PANIC else 0
        unmoved = [t.id for t in visit.types if t.kind != INFANTRY or t.combat.abilities & immunity]
        if unmoved:
            yield visit.problem(
                f"does nothing to {listed(unmoved)}", mild=len(unmoved) < len(visit.types)
            )


@check(
    "acts-on-named-house",
    NOTE,
    "Begin production or Fire sale is in a team that an AI trigger or Change team raises.",
    effect="It acts on the TeamType's House, which may not be the house that has the team.",
    fix="Set House to the house that is meant, or use the trigger action of the same name.",
)
def acts_on_named_house(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.BEGIN_PRODUCTION, missions.FIRE_SALE):
        if visit.team.ways & ~BY_ACTION:
            yield visit.problem(
                f"acts on {visit.team.type.house or 'no house'}, whoever has the team"
            )


@check(
    "fire-sale-ignored",
    WARNING,
    "Fire sale is in a team of a human or MultiplayPassive house.",
    effect="Nothing is sold.",
    fix="Put a tag on the structures, and use the Sell building action.",
)
def fire_sale_ignored(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.FIRE_SALE):
        house = subject.data.find_house(visit.team.type.house)
        if house is not None and (house.passive or (subject.is_mission and house.human)):
            yield visit.problem(f"has no effect on {house.id}")


def _search(
    numbers: Sequence[int], applies: Callable[[Step], bool], predicate: str, subject: Subject
) -> Problems:
    return (step.problem(predicate) for step in subject.defined.steps(*numbers) if applies(step))


def _quirk(
    code: str,
    numbers: Sequence[int],
    predicate: str,
    *,
    effect: str,
    fix: str,
    applies: Callable[[Step], bool] = lambda _: True,
) -> FileCheck:
    summary = f"{listed([name_of(n) for n in numbers], 'or')} {predicate}."
    return FileCheck(
        code, NOTE, summary, effect, fix, partial(_search, numbers, applies, predicate)
    )


QUIRKS: Final = (
    _quirk(
        "quarry-anything",
        [missions.ATTACK],
        f"has quarry {_THREATS}",
        effect="It picks from everything, exactly as quarry 1 does.",
        fix="Write 1, or the quarry that was meant.",
        applies=lambda step: step.argument == _THREATS,
    ),
    _quirk(
        "least-threat",
        BUILDING_LINES,
        "has a bare type number",
        effect="It picks the structure in the least threatened place, not the nearest.",
        fix="Add 131072 for the nearest, 196608 for the farthest or 65536 for the most threatened.",
        applies=lambda step: missions.halves(step.argument)[1] == 0,
    ),
    _quirk(
        "counts-ai-files",
        [missions.CHANGE_SCRIPT, missions.CHANGE_TEAM],
        "names its target by position",
        effect="The entries of AI.INI and AIFS.INI are counted first, so a change to those files "
        "makes the line name something else.",
        fix="Check the line again whenever the AI files change.",
    ),
    _quirk(
        "change-team-keeps-house",
        [missions.CHANGE_TEAM],
        "ignores the new type's House and Max",
        effect="The new team stays with the old one's house. Unless Success came first, the old "
        "team's AI triggers book a failure.",
        fix="Use Change house to hand members over, and put Success before this line.",
    ),
    _quirk(
        "change-house-keeps-team",
        [missions.CHANGE_HOUSE],
        "is not the last line",
        effect="The members stay on the old house's team, and follow the rest of its script.",
        fix="End the script here if the new owner should command them.",
        applies=lambda step: step.index < len(step.script.lines) - 1,
    ),
    _quirk(
        "outcome-for-player",
        [missions.PLAYER_WINS, missions.PLAYER_LOSES],
        "decides the game for the player",
        effect="The player wins or loses, whichever house has the team.",
        fix="For an enemy team that wins by arriving, use Player loses.",
    ),
    _quirk(
        "berserk-for-good",
        [missions.GO_BERSERK],
        "cannot be undone",
        effect="The infantry attack everyone from then on, even with BerzerkAllowed=no.",
        fix="Use Do this with Hunt if they should only go for enemies.",
    ),
    _quirk(
        "storm-in-frames",
        [missions.ION_STORM_START],
        "counts frames",
        effect="The storm lasts that many frames, not seconds. During a storm, nothing happens.",
        fix="Write 15 for each second.",
    ),
    _quirk(
        "facing-not-awaited",
        [missions.FORCE_FACING],
        "does not wait for the turn",
        effect="The next line begins while the members are still turning.",
        fix="Put a short Guard area line after it.",
        applies=lambda step: all(
            line.mission != missions.GUARD
            for line in step.script.lines[step.index + 1 : step.index + 2]
        ),
    ),
)
