"""Created teams that cannot get their members."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue import actions
from opents_cli.defs.teams import TeamType, head_count
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING
from opents_cli.lint.subject import Subject
from opents_cli.model.building import NO_FACTORY, NOT_PRODUCING
from opents_cli.model.filling import creating_house, drawing_house, scarcity, shortfalls
from opents_cli.model.graph import fixed_time
from opents_cli.model.raising import CREATED, DRAWN
from opents_cli.model.recruiting import NO_GROUP, WRONG_GROUP, considers_group, keeps_members
from opents_cli.model.script_path import never_ends

_ANY_GROUP: Final = "Set Group=-1 in the team and in its task force, or set Recruiter=yes."
_FIXES: Final = {
    NOT_PRODUCING: "Give a trigger the Production Begins action for the house.",
    NO_FACTORY: "Give the house a factory, place the members, or deliver them as a reinforcement.",
    WRONG_GROUP: _ANY_GROUP,
}
"""By the kind of shortfall."""


@check(
    "unfillable-team",
    WARNING,
    "A created team wants members that its house neither has nor can build, or that it refuses "
    "because of Group, Recruiter or their recruitable flags.",
    effect="The team never starts, and holds on to the members that it has.",
    fix="Place members that the team can recruit, or deliver the team as a reinforcement.",
)
def unfillable_team(subject: Subject) -> Problems:
    for team in subject.defined.raised if subject.is_mission else []:
        for shortfall in shortfalls(subject.model, team.type).values():
            is_house_wide = shortfall.kind == NOT_PRODUCING
            yield team.key("TaskForce").problem(
                f"never forms: it {shortfall}",
                fix=_FIXES.get(shortfall.kind, ""),
                cause=(shortfall.kind, team.type.house) if is_house_wide else team.type,
            )


@check(
    "group-of-nobody",
    WARNING,
    "A team that an AI trigger raises has a Group that nothing is ever in, and Recruiter=no.",
    effect="It refuses every unit that is built for it, and never starts.",
    fix=_ANY_GROUP,
)
def group_of_nobody(subject: Subject) -> Problems:
    for team in subject.defined.raised:
        if not team.ways & DRAWN or team.ways & CREATED or considers_group(team.type, NO_GROUP):
            continue
        trigger = next(each for each in subject.defined.ai_triggers if team.type in each.teams)
        if _finds_nobody(subject, trigger, team.type):
            yield team.key("Group").problem(
                f"recruits only from group {team.type.group}, and a new unit is in none",
                cause=("Group", team.type.group),
            )


def _finds_nobody(subject: Subject, trigger: AiTrigger, team: TeamType) -> bool:
    if not subject.is_mission:
        is_placed = any(each.group == team.group for each in subject.data.placements)
        return not is_placed and not subject.graph.causes(actions.SET_GROUP, team.group)
    house = drawing_house(subject.model, trigger, team)
    return any(each.kind == WRONG_GROUP for each in shortfalls(subject.model, team, house).values())


@check(
    "members-held-by-rival",
    WARNING,
    "A created team wants members that another team keeps for good, at the same Priority or a "
    "higher one, and the house has no others. It is a note unless the other team is sure to come "
    "first.",
    effect="A team takes members only from one of strictly lower Priority. If the other team "
    "comes first, this one never starts.",
    fix="Raise this team's Priority, or end the other with a Destroy Team action.",
)
def members_held_by_rival(subject: Subject) -> Problems:
    for team in subject.defined.raised if subject.is_mission else []:
        house = creating_house(subject.model, team.type)
        if house is None:
            continue
        for wanted, count in head_count(team.type.quotas).items():
            placed = sum(each.type is wanted for each in subject.supply.placed(house))
            if placed < count or not scarcity(subject.model, house, wanted):
                continue
            for rival in subject.supply.teams_wanting(house, wanted):
                held = head_count(rival.quotas)[wanted]
                if placed - held < count and _keeps(subject, rival, team.type):
                    yield team.key("Priority").problem(
                        f"wants {count} of {house.id}'s {placed} {wanted.id}, but "
                        f"{rival.label()} keeps {held} at Priority {rival.priority}",
                        mild=_created_at(subject, rival) >= _created_at(subject, team.type),
                    )


def _keeps(subject: Subject, rival: TeamType, team: TeamType) -> bool:
    return (
        rival is not team
        and bool(_when(subject, rival) & _when(subject, team))
        and keeps_members(rival, team.priority)
        and rival.script is not None
        and never_ends(rival.script)
        and not subject.graph.causes(actions.DESTROY_TEAM, rival)
    )


def _created_at(subject: Subject, team: TeamType) -> tuple[int, int]:
    """The second at which the clock alone first creates it, and its place in that second."""
    times = [
        (second, place)
        for place, (trigger, action) in enumerate(subject.graph.fired(actions.CREATE_TEAM))
        if action.team(subject.data.teams) is team and (second := fixed_time(trigger)) is not None
    ]
    return min(times, default=(NEVER, 0))


def _when(subject: Subject, team: TeamType) -> int:
    """The difficulties on which a trigger creates it."""
    bits = 0
    for trigger in subject.graph.causes(actions.CREATE_TEAM, team):
        bits |= subject.graph.live[trigger]
    return bits
