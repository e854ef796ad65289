"""Whether a team that has to recruit can ever get its members."""

from collections import Counter

from opents_cli.core.reasons import Reason
from opents_cli.core.words import listed
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue import actions
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.defs.teams import TeamType, head_count
from opents_cli.model import recruiting
from opents_cli.model.ai_gates import side_gate
from opents_cli.model.mission import MissionModel
from opents_cli.model.raising import CREATED, REINFORCED


def creating_house(model: MissionModel, team: TeamType) -> HouseSetup | None:
    """None unless a trigger of a mission can create the team. In a skirmish the lobby decides."""
    is_created = model.data.options.campaign and model.usage.ways.get(team, 0) & CREATED
    return model.data.find_house(team.house) if is_created else None


def drawing_house(model: MissionModel, trigger: AiTrigger, team: TeamType) -> HouseSetup | None:
    """An AI trigger for any house goes to the team's own if that draws any, and else to another."""
    data = model.data
    own = data.find_house(team.house)
    drawing = [
        house
        for house in data.houses
        if model.graph.acting_on(actions.AI_TRIGGERS_BEGIN, house)
        and not side_gate(data.rules, trigger, house)
    ]
    return data.find_house(trigger.owner) or (own if own in drawing or not drawing else drawing[0])


def shortfalls(
    model: MissionModel, team: TeamType, house: HouseSetup | None = None
) -> dict[ObjectType, Reason]:
    """For each type that it can never have enough of, why, as words that follow the team's name.

    `house` is the one that an AI trigger raises it for.
    """
    house = house or creating_house(model, team)
    return {
        wanted: reason.within("wants {} {}, but {}", count, wanted.id)
        for wanted, count in head_count(team.quotas).items()
        if house is not None and (reason := _shortfall(model, team, house, wanted, count))
    }


def never_forms_text(reasons: list[Reason]) -> str:
    """A team's shortfalls as the cause of its verdict. Empty if it has none."""
    return f"it never forms: it {'. It '.join(map(str, reasons))}" if reasons else ""


def scarcity(model: MissionModel, house: HouseSetup, wanted: ObjectType) -> Reason | None:
    """Why the house can never have more than the map places."""
    supply = model.supply
    bar = supply.building_bar(house, wanted)
    if bar is None or supply.is_delivered(house, wanted) or supply.is_converted(wanted):
        return None
    is_placed = any(each.type is wanted for each in supply.placed(house))
    comes = supply.may_come_by(house, wanted) and (supply.takes_over(house) or not is_placed)
    return None if comes else bar


def _shortfall(
    model: MissionModel, team: TeamType, house: HouseSetup, wanted: ObjectType, count: int
) -> Reason | None:
    reason = scarcity(model, house, wanted)
    if reason is None:
        if (
            recruiting.considers_group(team, recruiting.NO_GROUP)
            or _is_regrouped(model, team, house, wanted)
            or model.supply.takes_over(house)
        ):
            return None
        text = "with Group={} and Recruiter=no it refuses any new one"
        reason = Reason(recruiting.WRONG_GROUP, text, team.group)
    placed = [each for each in model.supply.placed(house) if each.type is wanted]
    refusals = Counter(_refusal(model, team, house, each) for each in placed)
    accepted = refusals.pop("", 0)
    if accepted >= count:
        return None
    has = [f"{accepted} that it can take"] if accepted else []
    has += [f"{number} {why}" for why, number in refusals.items()]
    return reason.within("{} starts with {}; {}", house.id, listed(has) or "none")


def _refusal(model: MissionModel, team: TeamType, house: HouseSetup, placed: Placement) -> str:
    """Why the team can never take the object, as words that follow a number."""
    in_group = recruiting.considers_group(team, placed.group)
    if not in_group and not _is_regrouped(model, team, house, placed.type):
        return f"in group {placed.group}"
    # Joining any other team overwrites the second flag.
    others = model.supply.teams_wanting(house, placed.type)
    is_free = placed.autocreate_recruitable or any(not each.autocreate for each in others)
    if recruiting.flag_refusal(team.autocreate, placed.recruitable, is_free) is None:
        return ""
    return "marked as not recruitable" + (" by Autocreate teams" if team.autocreate else "")


def _is_regrouped(
    model: MissionModel, team: TeamType, house: HouseSetup, wanted: ObjectType
) -> bool:
    """Whether something can put such an object into the team's group."""
    return bool(model.graph.causes(actions.SET_GROUP, team.group)) or any(
        other.group == team.group and (model.usage.ways[other] & REINFORCED or other.recruiter)
        for other in model.supply.teams_wanting(house, wanted)
    )
