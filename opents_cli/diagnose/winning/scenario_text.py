"""Writing a playthrough as a commented scenario."""

from collections.abc import Iterator
from typing import Final

from opents_cli.core.clock import MINUTE, clock_text
from opents_cli.defs.catalogue.actions import UNLOCK_INPUT
from opents_cli.diagnose.winning.game import FirstFiring, PlayedGame
from opents_cli.diagnose.winning.moves import supplies
from opents_cli.diagnose.winning.search import Attempt
from opents_cli.diagnose.winning.soft_locks import FoundLock
from opents_cli.load.scenario.format import Entry
from opents_cli.runner.drafts import Draft, comment, scalar, trigger_scalar
from opents_cli.runner.wording import written

_SHORT_CUTS: Final = """\
# It does only what a player could, with two short cuts:
# - `place` stands for a journey. The unit has a route, arrives no sooner than it could have, and
#   stops on each cell tag on the way. Nothing shoots at it between stops.
# - `destroy` and `damage` stand for a fight that the player wins. The attacker has a weapon that
#   hurts the target and a route to within range, but no shot is simulated."""


def winning_text(draft: Draft, attempt: Attempt) -> str:
    game = attempt.game
    milestones = _milestones(attempt)
    turns = min((game.world.turn * 5 // 4 // MINUTE + 1) * MINUTE, draft.scenario.turns)
    lines = [
        "# A way to win this mission, found by `opents init --win`.",
        _SHORT_CUTS,
        *draft.settings(game.run, "played to a win", turns),
        *_event_lines(game, milestones),
        "",
        "expect:",
        *[f"  - {{{_has_fired(game, each)}}}  # {clock_text(each.turn)}" for each in milestones],
        f"  - {{outcome: win}}  # {clock_text(game.world.turn)}",
    ]
    return "\n".join(lines) + "\n"


def soft_lock_text(draft: Draft, lock: FoundLock) -> str:
    game = lock.attempt.game
    lines = [
        comment(lock.headline()),
        *[comment(f"- {cause}") for cause in lock.causes],
        "# `opents why FILE --outcome win` shows how it ends up. Once you have mended the mission,",
        "# expect a win or a loss here.",
        "#",
        _SHORT_CUTS,
        *draft.settings(game.run, "left neither won nor lost", game.world.turn),
        *_event_lines(game, _milestones(lock.attempt)),
        "",
        "expect:",
        "  - {outcome: none}",
    ]
    return "\n".join(lines) + "\n"


def _milestones(attempt: Attempt) -> list[FirstFiring]:
    """The firings that the player worked for or had to wait for."""
    world = attempt.game.world
    wanted = {each.move.trigger for each in attempt.checkpoints}
    wanted |= {goal.trigger for each in attempt.checkpoints for goal in each.game.win.open_goals()}
    wanted |= {
        trigger
        for trigger in world.data.triggers.triggers
        if supplies(world, trigger) or any(a.number == UNLOCK_INPUT for a in trigger.actions)
    }
    identifiers = {trigger.id for trigger in wanted if trigger is not None}
    return [each for each in attempt.game.firings if each.trigger in identifiers]


def _event_lines(game: PlayedGame, milestones: list[FirstFiring]) -> Iterator[str]:
    """Each counts from the last milestone before it, so that it follows a mission that shifts."""
    if game.steps:
        yield from ("", "events:")
    purpose = ""
    for event, step_purpose, remark in game.steps:
        if step_purpose and step_purpose != purpose:
            purpose = step_purpose
            yield f"  {comment(purpose)}"
        assert event.turn is not None
        time = f"turn: {event.turn}"
        if earlier := [each for each in milestones if 0 < each.turn < event.turn]:
            delay = event.turn - earlier[-1].turn
            time = f"when: {{{_has_fired(game, earlier[-1])}}}, delay: {delay}"
        values = {key: value for key, value in written(event).items() if key != "turn"}
        note = comment(f"{clock_text(event.turn)} {remark}".strip())
        yield f"  - {{{time}, {_pairs(values)}}}  {note}"


def _has_fired(game: PlayedGame, firing: FirstFiring) -> str:
    return f"trigger: {trigger_scalar(game.run, firing.trigger)}, fired: {{min: 1}}"


def _pairs(values: dict[str, object]) -> str:
    return ", ".join(f"{key}: {_yaml(value)}" for key, value in values.items())


def _yaml(value: object) -> str:
    if isinstance(value, Entry):
        return f"{{{_pairs(written(value))}}}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_yaml, value))}]"
    return scalar(value) if isinstance(value, str) else str(value)
