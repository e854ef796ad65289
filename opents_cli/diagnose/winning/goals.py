"""What must still happen for a mission to end, as a graph of goals over a run's present state.

Whatever only play can decide is taken to be possible, so a goal that is impossible here is
certainly so. `why --outcome` prints the graph, and the search for a win follows it.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.core.geometry import steps_between
from opents_cli.core.problems import NOWHERE, Position
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue import actions, events, team_missions
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.teams import TeamType
from opents_cli.defs.trigger_wording import describe_event
from opents_cli.defs.triggers import ANY_HOUSE, SEMI_PERSISTENT, TriggerType
from opents_cli.diagnose.winning.subgoal import (
    ACTING,
    IMPOSSIBLE,
    MET,
    UNFORESEEN,
    WAITING,
    Subgoal,
    Task,
)
from opents_cli.model.graph import MOMENTS, VARIABLE_SETTERS, TeamLine, TriggerAction, moments_apart
from opents_cli.model.mission import model_of
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.ending import LOSE, NO_OUTCOME, WIN
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.triggers import NOT_MARKED, Tag, Trigger
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.crates import carries_crate, drops_crate, springs_tags
from opents_cli.sim.triggers.springing import is_met
from opents_cli.sim.triggers.tags import is_in_difficulty, owner_of
from opents_cli.sim.triggers.timer import is_running

STEPPING: Final = (events.ENTERED_BY, events.ZONE_ENTRY, events.CROSSES_ROW, events.CROSSES_COLUMN)
_COUNTDOWNS: Final = (events.ELAPSED_TIME, events.RANDOM_DELAY)
_LIGHTS: Final = (events.LIGHT_AT_MOST, events.LIGHT_AT_LEAST)
_CRATES: Final = (events.CRATE_PICKED_UP, events.ANY_CRATE_PICKED_UP)
_TRAVELS: Final = (team_missions.MOVE_TO_WAYPOINT, team_missions.PATROL)
_RETRACES: Final = (team_missions.JUMP, team_missions.CHANGE_SCRIPT)
_LIKELIEST_TEAMS: Final = 3


def live_copies(world: World, trigger: TriggerType) -> list[Trigger]:
    """Each tag that holds a trigger has its own copy of it. The enabled ones come first."""
    copies = world.triggers.by_type.get(trigger.id, [])
    living = [each for each in copies if not each.destroyed and not each.tag.gone]
    return sorted(living, key=lambda each: not each.enabled)


def tagged_objects(world: World, trigger: TriggerType) -> list[Actor]:
    tags = [each.tag for each in live_copies(world, trigger)]
    return [actor for actor in world.actors if actor.tag in tags and actor.state != GONE]


def tagged_cells(world: World, trigger: TriggerType) -> list[int]:
    tags = [each.tag for each in live_copies(world, trigger)]
    return [cell for cell, tag in world.triggers.cell_tags.items() if tag in tags]


def is_fulfilled(world: World, task: Task) -> bool:
    """Whether the event holds now, or is remembered."""
    index = task.trigger.events.index(task.event)
    return any(
        each.marked[index] != NOT_MARKED
        or (
            (each.enabled or task.event.number not in _COUNTDOWNS)
            and is_met(world, each, task.event, world.triggers.nothing)
        )
        for each in live_copies(world, task.trigger)
    )


def _is_unheld(tag: Tag) -> bool:
    return tag.type.persistence == SEMI_PERSISTENT and tag.holders == 0


def lying_crates(world: World) -> list[int]:
    overlays = world.ground.overlays
    crates = {overlay for overlay in set(overlays.values()) if springs_tags(overlay)}
    return [cell for cell, overlay in overlays.items() if overlay in crates]


class Goals:
    """Builds the goals of one moment of a run. Each is made once, however many others need it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._model = model_of(world.data)
        self._graph = self._model.graph
        self._made: dict[object, Subgoal] = {}
        self._unfilled: list[tuple[Subgoal, Callable[[Subgoal], None]]] = []

    def outcome(self, outcome: str) -> Subgoal:
        text = f"the player {'wins' if outcome == WIN else 'loses'}"
        return self._priced(self._goal(outcome, text, NOWHERE, self._fill_outcome, outcome))

    def firing(self, trigger: TriggerType) -> Subgoal:
        """That it fires, or fires once more."""
        return self._priced(self._firing(trigger))

    def _priced(self, root: Subgoal) -> Subgoal:
        new: list[Subgoal] = []
        while self._unfilled:
            goal, fill = self._unfilled.pop()
            fill(goal)
            new.append(goal)
        while any([goal.reprice() for goal in reversed(new)]):  # noqa: C419 - Each must run.
            pass
        return root

    def _goal(
        self, key: object, text: str, at: Position, fill: Callable[..., None], *subject: object
    ) -> Subgoal:
        """It is filled in later, since a chain of triggers can be deeper than Python's stack."""
        if key not in self._made:
            goal = self._made[key] = Subgoal(text, at)
            self._unfilled.append((goal, lambda goal: fill(goal, *subject)))
        return self._made[key]

    def _group(self, text: str, parts: list[Subgoal], needs_all: bool = False) -> Subgoal:
        def fill(goal: Subgoal) -> None:
            goal.parts, goal.needs_all = parts, needs_all

        return self._goal(object(), text, NOWHERE, fill)

    def _leaf(self, text: str, own: float, at: Position = NOWHERE) -> Subgoal:
        goal = Subgoal(text, at)
        goal.own = goal.cost = own
        return goal

    def _firings(self, triggers: Iterable[TriggerType]) -> list[Subgoal]:
        return [self._firing(each) for each in dict.fromkeys(triggers)]

    def _with_action(self, *numbers: int) -> list[Subgoal]:
        return self._firings(each.trigger for each in self._graph.numbered(*numbers))

    def _fill_outcome(self, goal: Subgoal, outcome: str) -> None:
        ending = self._world.ending
        if ending.outcome != NO_OUTCOME or ending.fate == LOSE:
            goal.own = IMPOSSIBLE if ending.fate != outcome else MET
            return
        holds = self._win_holds() if outcome == WIN else []
        if not holds:
            self._fill_declaration(goal, outcome)
            return
        declared = self._goal(
            "declared", "the win is declared", NOWHERE, self._fill_declaration, WIN
        )
        goal.needs_all, goal.parts = True, [*holds, declared]

    def _fill_declaration(self, goal: Subgoal, outcome: str) -> None:
        world, player = self._world, self._world.player
        if world.ending.fate == outcome:
            goal.own = MET
        elif player is not None:
            triggers, lines = self._graph.endings(player.setup, outcome == WIN)
            goal.parts = self._firings(each.trigger for each in triggers)
            goal.parts += map(self._line, lines)
            if not world.data.options.campaign:
                beaten = "every enemy is" if outcome == WIN else "the player is"
                goal.parts.append(self._leaf(f"{beaten} defeated", ACTING))
            self._allow_for_extensions(goal)

    def _allow_for_extensions(self, goal: Subgoal) -> None:
        if self._graph.is_extended:
            goal.own = min(goal.own, UNFORESEEN)

    def _win_holds(self) -> list[Subgoal]:
        world = self._world
        if not world.ending.win_holds or not world.data.options.campaign:
            return []
        holds = [
            self._group(
                f"tag {tag.type.label()}, whose Allow Win holds the win back, goes",
                self._firings(
                    [*tag.type.chain, *self._graph.causes(actions.DESTROY_TAG, tag.type)]
                ),
            )
            for tag in world.triggers.tags
            if tag.type.has_action(actions.ALLOW_WIN)
            and not tag.gone
            and any(trigger.house is world.player for trigger in tag.triggers)
        ]
        if len(holds) < world.ending.win_holds and not world.triggers.disposals:
            holds.append(self._leaf("an Allow Win whose tag is gone lets the win go", IMPOSSIBLE))
        return holds

    def _firing(self, trigger: TriggerType) -> Subgoal:
        text = f"trigger {trigger.label()} fires"
        return self._goal(trigger, text, trigger.position, self._fill_firing, trigger)

    def _fill_firing(self, goal: Subgoal, trigger: TriggerType) -> None:
        world, graph = self._world, self._graph
        goal.trigger = trigger
        copies, carriers = live_copies(world, trigger), self._carriers(trigger)
        exists = owner_of(world, trigger) is not None and is_in_difficulty(world, trigger)
        if not exists or not (copies or carriers):
            self._allow_for_extensions(goal)
            return
        goal.needs_all = True
        if not any(each.enabled for each in copies) and not (carriers and trigger.starts_enabled):
            enablers = self._firings(graph.causes(actions.ENABLE_TRIGGER, trigger))
            goal.parts.append(self._group("it is enabled", enablers))
        if not copies and not any(event.holds in MOMENTS for event in trigger.events):
            goal.parts.append(self._group("a team brings its tag", carriers))
        conditions = [self._event(Task(trigger, event)) for event in trigger.events]
        if all(moments_apart(trigger, tag) for tag in graph.tags_of[trigger]):
            conditions.append(self._leaf("its momentary events come at once", IMPOSSIBLE))
        if not carriers and all(_is_unheld(each.tag) for each in copies):
            conditions.append(self._leaf("something holds its semi-persistent tag", IMPOSSIBLE))
        if forcers := self._firings(graph.causes(actions.FORCE_TRIGGER, trigger)):
            natural = self._group("its events are met", conditions, needs_all=True)
            conditions = [self._group("it is forced, or sprung", [*forcers, natural])]
        goal.parts += conditions

    def _carriers(self, trigger: TriggerType) -> list[Subgoal]:
        """The raising of each team that has a copy of the trigger."""
        graph = self._graph
        return [
            self._raised(team) for tag in graph.tags_of[trigger] for team in graph.teams_with(tag)
        ]

    def _event(self, task: Task) -> Subgoal:
        text = describe_event(self._world.data, task.event)
        return self._goal(task, text, task.event.position, self._fill_event, task)

    def _fill_event(self, goal: Subgoal, task: Task) -> None:
        world, event, number = self._world, task.event, task.event.number
        goal.task = task
        if is_fulfilled(world, task):
            goal.own = MET
        elif event.kind is None:
            goal.own = UNFORESEEN
        elif number in VARIABLE_SETTERS:
            triggers, lines = self._graph.setters(number, event.value)
            goal.parts = [*self._firings(triggers), *map(self._line, lines)]
            self._allow_for_extensions(goal)
        elif number in (*_COUNTDOWNS, events.SCENARIO_TIME, events.TIMER_EXPIRED):
            self._fill_clock(goal, task)
        elif number in _LIGHTS:
            goal.own = UNFORESEEN if world.weather.due == NEVER else WAITING
            changes = actions.SET_LIGHT, actions.START_ION_STORM, actions.STOP_ION_STORM
            goal.parts = self._with_action(*changes)
        elif number == events.LEAVES_MAP:
            if (team := event.team(world.data.teams)) is not None:
                self._await_team(goal, team, lambda _: True)
        elif number in _CRATES:
            self._fill_crate(goal)
        elif event.holds in MOMENTS:
            self._fill_moment(goal, task)
        elif number != events.NO_EVENT and event.holds != events.UNREACHABLE:
            goal.own = ACTING

    def _fill_clock(self, goal: Subgoal, task: Task) -> None:
        world, number = self._world, task.event.number
        goal.own = WAITING
        if number == events.SCENARIO_TIME:
            goal.due = task.event.value * SECOND
        elif number != events.TIMER_EXPIRED:
            copies = live_copies(world, task.trigger)
            goal.due = min((each.countdown for each in copies if each.enabled), default=NEVER)
        elif is_running(world):
            goal.due = world.triggers.timer_end
        else:
            goal.own = IMPOSSIBLE
            goal.parts = self._with_action(actions.SET_TIMER, actions.START_TIMER)
            self._allow_for_extensions(goal)

    def _fill_crate(self, goal: Subgoal) -> None:
        world = self._world
        at_hand = lying_crates(world) or any(drops_crate(world, each) for each in world.actors)
        teams = [
            team
            for team in self._model.usage.ways
            if any(quota.type and quota.type.section.flag("CarriesCrate") for quota in team.quotas)
        ]
        goal.parts = [*self._with_action(actions.TOGGLE_TRAIN_CARGO), *map(self._raised, teams)]
        if at_hand:
            goal.own = ACTING
        elif not world.data.options.campaign:
            goal.own = UNFORESEEN
        elif not teams and not any(map(carries_crate, world.actors)):
            goal.parts = []

    def _fill_moment(self, goal: Subgoal, task: Task) -> None:
        world, (trigger, event) = self._world, task
        assert event.kind is not None
        objects = tagged_objects(world, trigger) if event.kind.attaches & events.ON_OBJECT else []
        cells = tagged_cells(world, trigger) if event.kind.attaches & events.ON_CELL else []
        copies = live_copies(world, trigger)
        goal.parts = self._carriers(trigger) if event.kind.attaches & events.ON_OBJECT else []
        goal.teams = [team for team in world.teams if any(team.tag is c.tag for c in copies)]
        listed = [tag for each in world.triggers.house_lists for tag in each.tags]
        if objects or cells:
            goal.own = ACTING
        elif goal.teams:
            goal.own = WAITING
        elif event.number == events.ATTACKED and any(each.tag in listed for each in copies):
            goal.own = ACTING  # A hit on the house's base will do.
        self._allow_for_extensions(goal)
        if goal.own != ACTING:
            return
        places = cells + [(each.carrier or each).cell for each in objects]
        if event.number in STEPPING and event.value != ANY_HOUSE:
            house = world.house_numbered(event.value)
            if house is not None and not any(each.house is house for each in objects if not cells):
                self._bring_house(goal, house, places)
        elif event.number == events.NEAR_WAYPOINT and not any(a.house.human for a in objects):
            goal.teams = [each.team for each in objects if each.team is not None]
            goal.own = WAITING if goal.teams else ACTING

    def _bring_house(self, goal: Subgoal, house: House, places: list[int]) -> None:
        """The event wants an object of this house to come to one of these cells."""
        world, graph = self._world, self._graph
        if house.human and any(actor.kind != STRUCTURE for actor in house.actors()):
            return

        def gap(team: TeamType) -> int:
            lines = team.script.lines if team.script else []
            stops = [world.waypoints.get(e.argument) for e in lines if e.mission in _TRAVELS]
            gaps = [steps_between(a, b) for a in stops if a is not None for b in places]
            return min(gaps, default=NEVER)

        teams = [t for t in self._model.usage.ways if world.house_named(t.house) is house]
        likeliest = sorted(teams, key=gap)[:_LIKELIEST_TEAMS]
        goal.teams = [team for team in world.teams if team.type in likeliest and team.members]
        goal.own = WAITING if goal.teams else UNFORESEEN
        if house is world.player:
            goal.own = min(goal.own, 4 * ACTING)  # It may be able to build one.
        goal.parts += map(self._raised, likeliest)
        for number in (actions.CHANGE_HOUSE, actions.ALL_CHANGE_HOUSE):
            goal.parts += self._firings(graph.acting_on(number, house.setup))
        goal.parts += [
            self._line(each)
            for each in graph.lines(team_missions.CHANGE_HOUSE)
            if world.house_numbered(each.line.argument) is house
        ]

    def _line(self, line: TeamLine) -> Subgoal:
        def is_before_it(team: Team) -> bool:
            lines = team.script.lines if team.script else []
            return team.cursor <= line.number or any(each.mission in _RETRACES for each in lines)

        text = f"team {line.team.label()} comes to line {line.number} of its script"
        return self._goal(line, text, line.line.position, self._await_team, line.team, is_before_it)

    def _await_team(
        self, goal: Subgoal, of_type: TeamType, may_yet: Callable[[Team], bool]
    ) -> None:
        living = [team for team in self._world.teams if team.type is of_type and not team.ended]
        goal.teams = list(filter(may_yet, living))
        goal.own = WAITING if goal.teams else IMPOSSIBLE
        goal.parts, goal.follow_up = [self._raised(of_type)], WAITING

    def _raised(self, team: TeamType) -> Subgoal:
        text = f"team {team.label()} is raised"
        return self._goal(team, text, team.section.position(), self._fill_raised, team)

    def _fill_raised(self, goal: Subgoal, team: TeamType) -> None:
        goal.parts = list(dict.fromkeys(self._raisers(team)))

    def _raisers(self, team: TeamType) -> Iterator[Subgoal]:
        usage = self._model.usage
        for raising in usage.raisings(team):
            by = raising.by
            if isinstance(by, TriggerAction):
                yield self._firing(by.trigger)
            elif not isinstance(by, AiTrigger):
                yield self._line(by)
            elif usage.is_enabled(by):
                yield self._leaf(f"AI trigger {by.label()} is drawn", 2 * ACTING, raising.position)
