"""Script lines that do not apply to the team or the house that runs them."""

from typing import Final

from opents_cli.core.words import listed
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.combat import FEARLESS
from opents_cli.defs.kinds import INFANTRY
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING
from opents_cli.lint.subject import Subject
from opents_cli.model.raising import DELIVERED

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
