"""What each house of a mission has, and what it could ever come to have.

Where play decides, the answer is the generous one, so that a check can trust a "never".
"""

from collections import defaultdict
from functools import cached_property

from opents_cli.defs.catalogue import actions, team_missions
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.formats.ini_stack import Row
from opents_cli.lint.plot import fixed_time
from opents_cli.lint.roster import REINFORCED, Roster, Team
from opents_cli.model.building import tech_level_bar


def base_nodes(roster: Roster, house: HouseSetup) -> list[Row]:
    """The rows of a house's base plan that the game reads."""
    record = roster.data.map.section(house.id)
    count = record.integer("NodeCount")
    if count <= 0:
        return []
    return [row for row in record.rows() if _is_node_key(row.key) and int(row.key) < count]


def _is_node_key(key: str) -> bool:
    return len(key) == 3 and key.isascii() and key.isdigit()


class Supply:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._data = roster.data
        self._given: dict[str, dict[ObjectType, None]] = {}

    def placed(self, house: HouseSetup) -> list[Placement]:
        return self._placed[house.id]

    def is_delivered(self, house: HouseSetup, of_type: ObjectType) -> bool:
        return any(team.ways & REINFORCED for team in self.teams_wanting(house, of_type))

    def teams_wanting(self, house: HouseSetup, wanted: ObjectType) -> list[Team]:
        return self._teams.get((house.id, wanted), [])

    def at_the_start(self, house: HouseSetup) -> list[ObjectType]:
        """What it has when houses are first examined."""
        types = [placement.type for placement in self.placed(house)]
        for site in self._roster.plot.fired(actions.REINFORCE, actions.REINFORCE_AT):
            team = site.action.team(self._data.teams)
            if (
                team
                and fixed_time(site.trigger) == 0
                and self._data.find_house(team.house) is house
            ):
                types += [quota.type for quota in team.quotas]
        return types

    def given(self, house: HouseSetup) -> dict[ObjectType, None]:
        """The types that the map places, delivers or plans for it, and what those turn into."""
        if house.id not in self._given:
            find = self._data.rules.find_type
            types = dict.fromkeys(placement.type for placement in self.placed(house))
            wanted = [each for owner, each in self._teams if owner == house.id]
            types |= dict.fromkeys(each for each in wanted if self.is_delivered(house, each))
            names = [row.value.partition(",")[0] for row in base_nodes(self._roster, house)]
            for each in types:
                names += [each.deploys_into, each.undeploys_into, each.production.free_unit]
            for placement in self.placed(house):
                types |= dict.fromkeys(placement.upgrades)
            types |= dict.fromkeys(filter(None, map(find, filter(None, dict.fromkeys(names)))))
            self._given[house.id] = types
        return self._given[house.id]

    def takes_over(self, house: HouseSetup) -> bool:
        """Whether a trigger or a script hands it other houses' objects."""
        return house.number in self._heirs or self._roster.plot.is_extended

    def may_come_by(self, house: HouseSetup, of_type: ObjectType) -> bool:
        """Whether it can get one without building it."""
        if of_type in self.given(house) or self._roster.plot.fired(actions.CREATE_STRUCTURE):
            return True
        captures = of_type.kind == STRUCTURE and (
            house.player_control or any(each.combat.engineer for each in self.given(house))
        )
        steals = of_type.kind == VEHICLE and any(each.combat.hijacker for each in self.given(house))
        return (captures or steals or self.takes_over(house)) and any(
            of_type in self.given(other) for other in self._data.houses
        )

    def building_bar(self, house: HouseSetup, of_type: ObjectType) -> str:
        """Why the house can never build the type. Empty if it might."""
        if of_type.undeploys_into:  # It is built as a vehicle.
            return ""
        if bar := tech_level_bar(house, of_type):
            return str(bar)
        if house.player_control or self.takes_over(house):
            return ""
        made = {each.production.factory for each in self.given(house)}
        if of_type.kind != STRUCTURE and made & {of_type.kind, STRUCTURE}:
            return ""
        if of_type.kind != STRUCTURE or STRUCTURE not in made:
            return f"{house.id} has no factory for it"
        plans = of_type in self.given(house) or self._roster.plot.fired(actions.BASE_BUILDING)
        if plans or not base_nodes(self._roster, house):
            return ""
        return f"it is not among the base nodes of {house.id}"

    @cached_property
    def _placed(self) -> defaultdict[str, list[Placement]]:
        placed: defaultdict[str, list[Placement]] = defaultdict(list)
        for placement in self._data.placements:
            placed[placement.house].append(placement)
        return placed

    @cached_property
    def _teams(self) -> defaultdict[tuple[str, ObjectType], list[Team]]:
        teams: defaultdict[tuple[str, ObjectType], list[Team]] = defaultdict(list)
        for team in self._roster.raised:
            if house := self._data.find_house(team.type.house):
                for quota in team.type.quotas:
                    teams[house.id, quota.type].append(team)
        return teams

    @cached_property
    def _heirs(self) -> set[int]:
        by_action = self._roster.plot.fired(actions.CHANGE_HOUSE, actions.ALL_CHANGE_HOUSE)
        by_script = self._roster.steps(team_missions.CHANGE_HOUSE)
        return {site.action.value for site in by_action} | {step.argument for step in by_script}
