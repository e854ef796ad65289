"""Writing a map's triggers inside a test."""

from functools import cache
from textwrap import indent

from harness import field, play, start
from opents_cli.defs.catalogue import actions, events
from opents_cli.sim.verdicts.triggers import explain_trigger

GDI, NOD = 0, 1
AT_PEACE = "player: GDI\nhouses: {GDI: {allies: [Nod]}, Nod: {allies: [GDI]}}"
AT_WAR = "player: GDI"
_REFERENCE_CODES = {
    **dict.fromkeys((actions.CREATE_TEAM, actions.DESTROY_TEAM), 1),
    **dict.fromkeys((actions.REINFORCE, actions.REINFORCE_AT), 1),
    **dict.fromkeys((actions.ENABLE_TRIGGER, actions.DISABLE_TRIGGER), 2),
    **dict.fromkeys((actions.FORCE_TRIGGER, actions.DESTROY_TRIGGER), 2),
    actions.DESTROY_TAG: 3,
}


def when(number, value=0):
    return f"{number},{int(isinstance(value, str))},{value}"


def after(seconds):
    return when(events.ELAPSED_TIME, seconds)


def do(number, value=0, at="A", x=0, y=0):
    return f"{number},{_REFERENCE_CODES.get(number, 0)},{value},{x},{y},0,0,{at}"


def trigger(name, *entries, tag=0, owner="GDI", link="<none>", flags="0,1,1,1,0", cells=()):
    """A trigger with these events and actions. Its tag is called `name` too; None gives it none."""
    conditions = [entry for entry in entries if entry.count(",") == 2]
    effects = [entry for entry in entries if entry.count(",") > 2]
    return (
        f"[Triggers]\n{name}={owner},{link},{name},{flags}\n"
        f"[Events]\n{name}={','.join([str(len(conditions)), *conditions])}\n"
        f"[Actions]\n{name}={','.join([str(len(effects)), *effects])}\n"
        + ("" if tag is None else f"[Tags]\n{name}={tag},{name},{name}\n")
        + "[CellTags]\n"
        + "".join(f"{x + 1000 * y}={name}\n" for x, y in cells)
    )


def team(name, members, *lines, **keys):
    settings = {"House": "Nod", "TaskForce": f"{name}Force", "Script": f"{name}Script"} | keys
    return (
        f"[TeamTypes]\n{name}={name}\n[TaskForces]\n{name}={name}Force\n"
        f"[ScriptTypes]\n{name}={name}Script\n"
        f"[{name}]\n{_rows(settings.items())}[{name}Force]\n{_rows(enumerate(members))}"
        f"[{name}Script]\n{_rows(enumerate(lines))}"
    )


def _rows(pairs):
    return "".join(f"{key}={value}\n" for key, value in pairs)


def ini(*sections):
    return "ini: |\n" + indent("\n".join(sections), "  ")


def story(*parts, turns=120, ground=None, **options):
    return play(ground or field(30, 12), *parts, turns=turns, **options)


def firings(played, name):
    """The turns on which a trigger fired."""
    return [record["turn"] for record in played.events("trigger", name)]


def explained(played, name):
    return "\n".join(explain_trigger(played.world, played.world.data.triggers.find(name)))


@cache
def position(type_id):
    """Where the bundled rules list a type, which is how triggers name it."""
    return start(field()).data.rules.find_type(type_id).index
