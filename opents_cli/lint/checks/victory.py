"""Whether a mission can be won, and what each way of winning leaves for the next."""

from typing import Final

from opents_cli.core.clock import SECOND, clock_text
from opents_cli.core.geometry import cell_text
from opents_cli.core.words import listed
from opents_cli.defs.catalogue import actions, events, team_missions
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.defs.trigger_wording import describe_number
from opents_cli.defs.triggers import PERSISTENT, Event, TriggerType
from opents_cli.lint.check import Problems, check
from opents_cli.lint.checks.campaign import ALTERNATE_SCENARIO
from opents_cli.lint.checks.trigger_wiring import difficulty_words
from opents_cli.lint.finding import ERROR, WARNING
from opents_cli.lint.location import Location
from opents_cli.lint.subject import Subject
from opents_cli.lint.trigger_locations import ActionLocation
from opents_cli.model.graph import EVERY_DIFFICULTY, TriggerGraph, fixed_time
from opents_cli.model.objectives import WIPED_OUT, leading_to, leading_to_win

_REMOVALS: Final = (actions.DESTROY_TRIGGER, actions.DISABLE_TRIGGER)


def _wins(subject: Subject) -> list[ActionLocation]:
    player = subject.player
    return [] if player is None else subject.defined.locate(subject.graph.endings(player, True)[0])


@check(
    "unwinnable",
    ERROR,
    "None of the triggers that win a mission can fire, on one difficulty or on all.",
    effect="The mission cannot be won.",
    fix="Mend what holds the trigger back. The other findings on it, or on the triggers that "
    "lead to it, say what that is.",
)
def unwinnable(subject: Subject) -> Problems:
    wins = [] if subject.graph.is_extended else _wins(subject)
    lost = EVERY_DIFFICULTY
    for location in wins:
        lost &= ~subject.graph.live[location.trigger]
    if (
        wins
        and lost
        and all(step.idle for step in subject.defined.steps(team_missions.PLAYER_WINS))
    ):
        message = f"never runs on {difficulty_words(lost)}, and nothing else wins the mission"
        yield Location(wins[0].position, wins[0].label).problem(message, cause=wins[0].trigger)


@check(
    "no-way-to-win",
    WARNING,
    "A mission has a way to lose, and no action or script line that wins.",
    effect="The mission cannot be won. Winner is loses it, unless it names the player's house.",
    fix="Give a trigger the Winner is action, with the number of the player's house.",
)
def no_way_to_win(subject: Subject) -> Problems:
    graph, player = subject.graph, subject.player
    if player is not None and not graph.is_extended and not any(graph.endings(player, True)):
        for location in subject.defined.locate(graph.endings(player, False)[0])[:1]:
            message = f"loses the mission, and nothing wins it for {player.id}"
            yield Location(location.position, location.label).problem(message, cause="no win")


@check(
    "outcome-reversed",
    WARNING,
    "A trigger loses the mission when an enemy is wiped out, or wins it when the player is.",
    effect="Winner is and Loser is go by the house that they name, not by the trigger's.",
    fix="Name the other house, in the action or in the event.",
)
def outcome_reversed(subject: Subject) -> Problems:
    graph, player = subject.graph, subject.player
    for won in (True, False) if player else ():
        for location in subject.defined.locate(graph.endings(player, won)[0] if player else []):
            waits = location.trigger.events
            beaten = [subject.data.house_numbered(e.value) for e in waits if e.number in WIPED_OUT]
            if not player or not beaten or None in beaten:
                continue
            if won and beaten == [player]:
                yield location.problem("wins the mission when the player has been wiped out")
            elif not won and all(h and _is_foe(subject, player, h) for h in beaten):
                names = listed([house.id for house in beaten if house])
                problem = location.problem(
                    f"loses the mission when {names} has been wiped out",
                    fix=f"To win, write Winner is with house {player.number}, {player.id}.",
                )
                yield problem._replace(explains=("no win",))


def _is_foe(subject: Subject, player: HouseSetup, house: HouseSetup) -> bool:
    """Not a house that the player may have been told to protect or to spare."""
    is_friend = house.player_control or house.id in player.allies or player.id in house.allies
    is_armed = any(each.combat.armed for each in subject.supply.given(house))
    is_playable = house.acts_like == house.number and not house.passive
    return not is_friend and (is_playable or (is_armed and not house.passive))


@check(
    "win-removed",
    WARNING,
    "The clock alone destroys or disables the only trigger that wins, and the mission goes on.",
    effect="From then on the mission cannot be won.",
    fix="Name the trigger that was meant, or lose the mission at the same time.",
)
def win_removed(subject: Subject) -> Problems:
    graph, player = subject.graph, subject.player
    wins = {location.trigger for location in _wins(subject) if not location.idle}
    if player is None or len(wins) != 1 or graph.endings(player, True)[1]:
        return
    (win,) = wins
    losing = leading_to(graph, [each.trigger for each in graph.endings(player, False)[0]])
    for location in subject.defined.numbered(actions.DESTROY_TRIGGER, actions.DISABLE_TRIGGER):
        trigger, second = location.trigger, fixed_time(location.trigger)
        if graph.book.trigger_of(location.action) is not win or second is None or trigger is win:
            continue
        is_disabling = location.action.number == actions.DISABLE_TRIGGER
        is_undone = is_disabling and graph.causes(actions.ENABLE_TRIGGER, win)
        is_certain = not any(graph.causes(number, trigger) for number in _REMOVALS)
        if is_certain and not is_undone and trigger not in losing:
            when = clock_text(second * SECOND)
            yield location.problem(
                f"removes the only win, {win.label()}, at {when}", cause=location.action
            )


@check(
    "objective-out-of-reach",
    WARNING,
    "A win waits for a house to be wiped out that has an object which cannot be attacked, or for "
    "the capture of a structure that cannot be captured.",
    effect="The trigger never fires.",
    fix="Give the object to another house, or remove it with a trigger.",
)
def objective_out_of_reach(subject: Subject) -> Problems:
    graph, player = subject.graph, subject.player
    leading = [each for each in leading_to_win(graph, player) if graph.live[each]] if player else []
    wins = [location.trigger for location in _wins(subject) if not location.idle]
    for location in subject.defined.events:
        trigger, event = location.trigger, location.event
        if trigger not in leading:
            continue
        house = subject.data.house_numbered(event.value) if event.number in WIPED_OUT else None
        for placed in subject.supply.placed(house) if house else []:
            if _counts_for(event, placed) and (why := _safety(subject, placed)):
                where = f"{placed.type.label()} at {cell_text(placed.cell)}"
                yield location.problem(f"waits for {where} to be destroyed, but {why}", cause=event)
        is_only_way = trigger not in wins or all(_needs_impossible_entry(subject, t) for t in wins)
        if (
            event.number == events.ENTERED_BY
            and is_only_way
            and _needs_impossible_entry(subject, trigger)
        ):
            yield location.problem(
                "waits for the capture of a structure that has Capturable=no",
                fix="Give the structure's type Capturable=yes.",
            )


def _counts_for(event: Event, placed: Placement) -> bool:
    return placed.type.kind in WIPED_OUT[event.number] and not placed.type.insignificant


def _safety(subject: Subject, placed: Placement) -> str:
    """Why nobody can destroy it. An object with a tag may be removed by a trigger."""
    graph, combat = subject.graph, placed.type.combat
    if placed.tag or combat.capturable or placed.type.is_fence:
        return ""
    if graph.fired(actions.ALL_CHANGE_HOUSE, actions.DESTROY_HOUSE, actions.FIRE_SALE):
        return ""
    if combat.immune:
        return "it is Immune"
    if combat.invisible or not combat.legal_target:
        return "it cannot be made a target"
    is_beyond = subject.data.terrain.area_of(placed.cell) != PLAYABLE
    if is_beyond and placed.type.kind == STRUCTURE and not graph.fired(actions.RESIZE_VIEW):
        return "it is outside the playable area"
    return ""


def _needs_impossible_entry(subject: Subject, trigger: TriggerType) -> bool:
    """Whether it waits for Entered by, on structures that nobody can capture or has a use for."""
    graph = subject.graph
    if all(event.number != events.ENTERED_BY for event in trigger.events):
        return False
    tags = graph.tags_of[trigger]
    held = [each.type for tag in tags for each in graph.objects_with[tag.id.lower()]]
    is_elsewhere = any(tag.id.lower() in graph.on_cells or graph.teams_with(tag) for tag in tags)
    player = subject.player
    has_c4 = player is not None and any(each.combat.c4 for each in subject.supply.given(player))
    return (
        bool(held)
        and not is_elsewhere
        and not has_c4
        and all(
            each.kind == STRUCTURE and not (each.combat.capturable or each.combat.repairs_bridge)
            for each in held
        )
    )


@check(
    "victory-held-back",
    ERROR,
    "A tag with Allow Win is never released while it still holds a trigger.",
    effect="The tag holds back its house's victory from the start, and firing does not lift the "
    "hold: the mission cannot be won.",
    fix="Remove the tag with a Destroy Tag action in another trigger, or drop Allow Win and let "
    "the winning trigger wait for a local variable.",
)
def victory_held_back(subject: Subject) -> Problems:
    graph = subject.graph
    for location in subject.defined.numbered(actions.ALLOW_WIN) if subject.is_mission else []:
        for tag in graph.tags_of[location.trigger]:
            destroyed = any(graph.live[each] for each in graph.causes(actions.DESTROY_TAG, tag))
            outlived = (
                len(tag.chain) > 1
                and tag.persistence != PERSISTENT
                and any(graph.live[each] for each in tag.chain)
            )
            if not destroyed and not outlived and graph.owner(tag.chain[0]) is subject.player:
                message = f"makes tag {tag.label()} hold back the victory for good"
                yield Location(location.position, location.label).problem(message)


@check(
    "global-on-one-path",
    WARNING,
    "One way to win a mission sets a global variable, and another does not.",
    effect="The next mission finds the variable clear after the second kind of win. "
    "Global 1 is left out, since it is there to choose the next mission.",
    fix="Set the variable in every winning trigger.",
)
def global_on_one_path(subject: Subject) -> Problems:
    graph = subject.graph
    wins = [location for location in _wins(subject) if not location.idle]
    wins = [location for location in wins if not _needs_impossible_entry(subject, location.trigger)]
    if len(wins) < 2:
        return
    tested = (events.GLOBAL_SET, events.GLOBAL_CLEAR)
    read_here = {
        location.event.value
        for location in subject.defined.events
        if location.event.number in tested
    }
    precedents = _Precedents(graph)
    certain = {
        location: precedents.globals_set_by(location.trigger) - read_here for location in wins
    }
    for location, own in certain.items():
        for other, theirs in certain.items():
            for number in sorted(theirs - own - {ALTERNATE_SCENARIO}):
                name = describe_number(subject.data, Argument.GLOBAL, number)
                yield location.problem(
                    f"can win without setting global {name}",
                    hint=f"It is set on the way to {other.trigger.label()}.",
                )


class _Precedents:
    """What must have happened by the time a trigger has fired."""

    def __init__(self, graph: TriggerGraph) -> None:
        self._graph = graph
        self._known: dict[TriggerType, set[int]] = {}

    def globals_set_by(self, trigger: TriggerType) -> set[int]:
        """Those that it sets, or that every way of getting to it does."""
        stack = [trigger]
        entered: set[TriggerType] = set()
        while stack:
            top = stack[-1]
            if top in entered or top in self._known:
                self._known.setdefault(stack.pop(), self._gather(top))
            else:
                entered.add(top)
                stack += [t for group in self._ways_to(top) for t in group if t not in entered]
        return self._known[trigger]

    def _gather(self, trigger: TriggerType) -> set[int]:
        numbers = {
            action.value
            for setter, action in self._graph.fired(actions.SET_GLOBAL)
            if self._fires_with(setter, trigger)
        }
        for group in self._ways_to(trigger):
            numbers |= set.intersection(*[self._known.get(each, set()) for each in group])
        return numbers

    def _ways_to(self, trigger: TriggerType) -> list[list[TriggerType]]:
        """Groups of triggers. One of each group has fired before this one does."""
        graph = self._graph
        groups = [] if trigger.starts_enabled else [graph.causes(actions.ENABLE_TRIGGER, trigger)]
        if forcers := graph.causes(actions.FORCE_TRIGGER, trigger):
            groups += [forcers] if any(e.number == events.NO_EVENT for e in trigger.events) else []
        else:
            groups += [
                graph.causes(actions.SET_LOCAL, event.value)
                for event in trigger.events
                if event.number == events.LOCAL_SET and not graph.local_is_free(event.value)
            ]
        return [live for group in groups if (live := [each for each in group if graph.live[each]])]

    def _fires_with(self, earlier: TriggerType, later: TriggerType) -> bool:
        """Whether one trigger is certain to have fired once another has."""
        graph = self._graph
        if earlier is later or later in graph.causes(actions.FORCE_TRIGGER, earlier):
            return True
        same_tag = graph.tags_of[earlier] == graph.tags_of[later]
        return earlier.starts_enabled and all(
            any(_implies(theirs, event, same_tag) for theirs in later.events)
            for event in earlier.events
        )


def _implies(met: Event, wanted: Event, same_tag: bool) -> bool:
    if met.number != wanted.number:
        return False
    if wanted.number in (events.ELAPSED_TIME, events.SCENARIO_TIME):
        return wanted.value <= met.value
    return wanted.parameter == met.parameter and (same_tag or wanted.holds == events.STANDING)
