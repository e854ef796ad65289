"""What each house of a mission has, and what it could ever come to have.

Where play decides, the answer is the generous one, so that a "never" can be trusted.
"""

from collections import defaultdict
from functools import cached_property

from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue import actions, team_missions
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.defs.teams import TeamType
from opents_cli.model import building
from opents_cli.model.base_plan import base_plan
from opents_cli.model.graph import TriggerGraph, fixed_time
from opents_cli.model.raising import REINFORCED, TeamUsage


class Supply:
    def __init__(self, graph: TriggerGraph, usage: TeamUsage) -> None:
        self._graph = graph
        self._usage = usage
        self._data = graph.data
        self._given: dict[str, dict[ObjectType, None]] = {}

    def placed(self, house: HouseSetup) -> list[Placement]:
        return self._placed[house.id]

    def is_delivered(self, house: HouseSetup, of_type: ObjectType) -> bool:
        ways = self._usage.ways
        return any(ways[team] & REINFORCED for team in self.teams_wanting(house, of_type))

    def is_converted(self, of_type: ObjectType) -> bool:
        """Whether a script that runs turns trucks into this type."""
        return any(
            new == of_type.id.upper() and each.team in self._usage.ways
            for mission, (_, new) in team_missions.TRUCK_SWAPS.items()
            for each in self._graph.lines(mission)
        )

    def teams_wanting(self, house: HouseSetup, wanted: ObjectType) -> list[TeamType]:
        """Of those that can ever be raised."""
        return self._teams.get((house.id, wanted), [])

    def at_the_start(self, house: HouseSetup) -> list[ObjectType]:
        """What it has when houses are first examined."""
        types = [placement.type for placement in self.placed(house)]
        for trigger, action in self._graph.fired(actions.REINFORCE, actions.REINFORCE_AT):
            team = action.team(self._data.teams)
            if team and fixed_time(trigger) == 0 and self._data.find_house(team.house) is house:
                types += [quota.type for quota in team.quotas]
        return types

    def given(self, house: HouseSetup) -> dict[ObjectType, None]:
        """The types that the map places, delivers or plans for it, and what those turn into."""
        if house.id not in self._given:
            types = dict.fromkeys(placement.type for placement in self.placed(house))
            wanted = [each for owner, each in self._teams if owner == house.id]
            types |= dict.fromkeys(each for each in wanted if self.is_delivered(house, each))
            names = [
                name
                for each in types
                for name in (each.deploys_into, each.undeploys_into, each.production.free_unit)
            ]
            more: list[ObjectType | None] = [u for p in self.placed(house) for u in p.upgrades]
            more += [node.type for node in base_plan(self._data, house)]
            more += map(self._data.rules.find_type, filter(None, names))
            self._given[house.id] = types | dict.fromkeys(filter(None, more))
        return self._given[house.id]

    def has_a_yard(self, house: HouseSetup) -> bool:
        """Or is given a vehicle that deploys into one."""
        return any(each.production.factory == STRUCTURE for each in self.given(house))

    def is_handed_objects(self, house: HouseSetup) -> bool:
        """Whether a trigger gives it other houses' objects."""
        handovers = self._graph.fired(actions.CHANGE_HOUSE, actions.ALL_CHANGE_HOUSE)
        return any(each.action.value == house.number for each in handovers)

    def takes_over(self, house: HouseSetup) -> bool:
        """Whether a trigger or a script may give it other houses' objects."""
        lines = self._graph.lines(team_missions.CHANGE_HOUSE)
        by_script = any(each.line.argument == house.number for each in lines)
        return by_script or self._graph.is_extended or self.is_handed_objects(house)

    def can_seize(self, house: HouseSetup, of_type: ObjectType) -> bool:
        """Whether it can capture such a structure, or hijack such a vehicle."""
        if of_type.kind == STRUCTURE:
            return house.player_control or any(each.combat.engineer for each in self.given(house))
        return of_type.kind == VEHICLE and any(each.combat.hijacker for each in self.given(house))

    def may_come_by(self, house: HouseSetup, of_type: ObjectType) -> bool:
        """Whether it can get one without building it."""
        if of_type in self.given(house) or self._graph.fired(actions.CREATE_STRUCTURE):
            return True
        return (self.can_seize(house, of_type) or self.takes_over(house)) and any(
            of_type in self.given(other) for other in self._data.houses
        )

    def building_bar(self, house: HouseSetup, of_type: ObjectType) -> Reason | None:
        """Why the house can never build the type."""
        if of_type.undeploys_into:  # It is built as a vehicle.
            return None
        bar = building.tech_level_bar(house, of_type)
        if bar or house.player_control or house.human:
            return bar
        return (
            self._lack_of_means(house, of_type)
            or building.control_bar(house)
            or self.never_produces(house)
        )

    def _lack_of_means(self, house: HouseSetup, of_type: ObjectType) -> Reason | None:
        made = {each.production.factory for each in self.given(house)}
        if self.takes_over(house) or (
            of_type.kind != STRUCTURE and made & {of_type.kind, STRUCTURE}
        ):
            return None
        if STRUCTURE not in made:
            return Reason(building.NO_FACTORY, "{} has no factory for it", house.id)
        plans = of_type in self.given(house) or self._graph.fired(actions.BASE_BUILDING)
        if plans or not base_plan(self._data, house):
            return None
        return Reason("not-in-base-plan", "it is not among the base nodes of {}", house.id)

    def never_produces(self, house: HouseSetup) -> Reason | None:
        data, graph = self._data, self._graph
        if (
            not data.options.campaign
            or graph.is_extended
            or building.has_production_iq(data.rules, house)
            or any(graph.live[each] for each in graph.acting_on(actions.PRODUCTION_BEGINS, house))
            or any(
                action.value and graph.owner(trigger) is house
                for trigger, action in graph.fired(actions.BASE_BUILDING)
            )
            or any(
                each.team in self._usage.ways and data.find_house(each.team.house) is house
                for each in graph.lines(team_missions.BEGIN_PRODUCTION)
            )
        ):
            return None
        return building.not_producing(data.rules, house, for_good=True)

    @cached_property
    def _placed(self) -> defaultdict[str, list[Placement]]:
        placed: defaultdict[str, list[Placement]] = defaultdict(list)
        for placement in self._data.placements:
            placed[placement.house].append(placement)
        return placed

    @cached_property
    def _teams(self) -> defaultdict[tuple[str, ObjectType], list[TeamType]]:
        teams: defaultdict[tuple[str, ObjectType], list[TeamType]] = defaultdict(list)
        for team, ways in self._usage.ways.items():
            if ways and (house := self._data.find_house(team.house)):
                for quota in team.quotas:
                    teams[house.id, quota.type].append(team)
        return teams
