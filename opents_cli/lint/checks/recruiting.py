"""Created teams that cannot get their members."""

from collections import Counter
from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.words import listed
from opents_cli.defs.catalogue import actions
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.defs.teams import head_count
from opents_cli.lint.check import Problems, check
from opents_cli.lint.course import never_ends
from opents_cli.lint.finding import WARNING
from opents_cli.lint.plot import fixed_time
from opents_cli.lint.roster import CREATED, REINFORCED, Team
from opents_cli.lint.subject import Subject
from opents_cli.sim.teams.joining import considers_group

_NO_GROUP: Final = -1


def _created(subject: Subject) -> list[tuple[Team, HouseSetup]]:
    teams = [t for t in subject.roster.raised if t.ways & CREATED] if subject.is_mission else []
    houses = [(team, subject.data.find_house(team.type.house)) for team in teams]
    return [(team, house) for team, house in houses if house is not None]


def _is_plentiful(subject: Subject, house: HouseSetup, wanted: ObjectType) -> bool:
    """Whether the house can have more than the map places."""
    supply = subject.supply
    if not supply.building_bar(house, wanted) or supply.is_delivered(house, wanted):
        return True
    is_placed = any(each.type is wanted for each in supply.placed(house))
    return supply.may_come_by(house, wanted) and (supply.takes_over(house) or not is_placed)


def _refusal(subject: Subject, team: Team, house: HouseSetup, placed: Placement) -> str:
    """Why the team can never take the object, as words that follow a number."""
    in_group = considers_group(team.type, placed.group)
    if not in_group and not _is_regrouped(subject, team, house, placed.type):
        return f"in group {placed.group}"
    if not team.type.autocreate:
        return "" if placed.recruitable else "marked as not recruitable"
    # Joining any other team overwrites this flag.
    others = subject.supply.teams_wanting(house, placed.type)
    is_free = placed.autocreate_recruitable or any(not each.type.autocreate for each in others)
    return "" if is_free else "marked as not recruitable by Autocreate teams"


def _is_regrouped(subject: Subject, team: Team, house: HouseSetup, wanted: ObjectType) -> bool:
    """Whether something can put such an object into the team's group."""
    group = team.type.group
    return bool(subject.plot.causes(actions.SET_GROUP, group)) or any(
        other.type.group == group and (other.ways & REINFORCED or other.type.recruiter)
        for other in subject.supply.teams_wanting(house, wanted)
    )


@check(
    "unfillable-team",
    WARNING,
    "A created team wants members that its house neither has nor can build, or that it refuses "
    "because of Group, Recruiter or their recruitable flags.",
    effect="The team never starts, and holds on to the members that it has.",
    fix="Place the members or give the house a factory. Set Recruiter=yes to recruit outside the "
    "group: a new unit is in none, and production counts it as supply all the same.",
)
def unfillable_team(subject: Subject) -> Problems:
    for team, house in _created(subject):
        for wanted, count in head_count(team.type.quotas).items():
            if shortfall := _shortfall(subject, team, house, wanted, count):
                yield team.key("TaskForce").problem(f"wants {count} {wanted.id}, but {shortfall}")


def _shortfall(
    subject: Subject, team: Team, house: HouseSetup, wanted: ObjectType, count: int
) -> str:
    placed = [each for each in subject.supply.placed(house) if each.type is wanted]
    is_plentiful = _is_plentiful(subject, house, wanted)
    if is_plentiful and considers_group(team.type, _NO_GROUP):
        return ""
    refusals = Counter(_refusal(subject, team, house, each) for each in placed)
    accepted = refusals.pop("", 0)
    if accepted >= count:
        return ""
    if not is_plentiful:
        reason = subject.supply.building_bar(house, wanted)
    elif _is_regrouped(subject, team, house, wanted) or subject.supply.takes_over(house):
        return ""
    else:
        reason = f"with Group={team.type.group} and Recruiter=no it refuses any new one"
    has = [f"{accepted} that it can take"] if accepted else []
    has += [f"{number} {why}" for why, number in refusals.items()]
    return f"{house.id} starts with {listed(has) or 'none'}; {reason}"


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
    for team, house in _created(subject):
        for wanted, count in head_count(team.type.quotas).items():
            placed = sum(each.type is wanted for each in subject.supply.placed(house))
            if placed < count or _is_plentiful(subject, house, wanted):
                continue
            for rival in subject.supply.teams_wanting(house, wanted):
                held = head_count(rival.type.quotas)[wanted]
                if placed - held < count and _keeps(subject, rival, team):
                    yield team.key("Priority").problem(
                        f"wants {count} of {house.id}'s {placed} {wanted.id}, but "
                        f"{rival.type.label()} keeps {held} at Priority {rival.type.priority}",
                        mild=_created_at(subject, rival) >= _created_at(subject, team),
                    )


def _keeps(subject: Subject, rival: Team, team: Team) -> bool:
    script, plot = rival.type.script, subject.plot
    together = _when(subject, rival) & _when(subject, team)
    return (
        rival is not team
        and bool(together)
        and rival.type.priority >= team.type.priority
        and script is not None
        and never_ends(script)
        and not plot.causes(actions.DESTROY_TEAM, rival.type)
    )


def _created_at(subject: Subject, team: Team) -> tuple[int, int]:
    """The second at which the clock alone first creates it, and its place in that second."""
    sites = subject.plot.fired(actions.CREATE_TEAM)
    times = [
        (second, place)
        for place, site in enumerate(sites)
        if site.action.team(subject.data.teams) is team.type
        and (second := fixed_time(site.trigger)) is not None
    ]
    return min(times, default=(NEVER, 0))


def _when(subject: Subject, team: Team) -> int:
    """The difficulties on which a trigger creates it."""
    bits = 0
    for trigger in subject.plot.causes(actions.CREATE_TEAM, team.type):
        bits |= subject.plot.live[trigger]
    return bits
