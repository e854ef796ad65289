"""The houses of a map, and where its players start."""

from opents_cli.core.problems import near_miss
from opents_cli.core.words import counted
from opents_cli.defs.setup import START_POSITIONS
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import ERROR, WARNING, Problem
from opents_cli.lint.subject import Subject
from opents_cli.load.countries import NO_COUNTRY, Countries
from opents_cli.model.base_plan import base_plan
from opents_cli.model.sides import acts_like_doubt


@check(
    "no-player-house",
    ERROR,
    "The Player of a mission is not one of its houses.",
    effect="The player has no house of their own to play.",
    fix="Set Player in [Basic] to a house of [Houses].",
)
def no_player_house(subject: Subject) -> Problems:
    if subject.is_mission and subject.player is None:
        basic = subject.data.map.section("Basic")
        name = basic.text("Player")
        hint = near_miss(name, [house.id for house in subject.data.houses])
        yield Problem(basic.position("Player"), f"Player={name} names no house.", hint=hint)


@check(
    "player-without-control",
    WARNING,
    "The player's house does not have PlayerControl=yes.",
    effect="Difficulty is handed out by that key, so the house gets the computer's handicap.",
    fix="Add PlayerControl=yes to the house's section.",
)
def player_without_control(subject: Subject) -> Problems:
    if (player := subject.player) is not None:
        record = subject.data.map.section(player.id)
        if not record.flag("PlayerControl"):
            basic = subject.data.map.section("Basic")
            position = record.position("PlayerControl") if record.exists() else basic.position()
            yield Problem(position, f"The player's house, {player.id}, lacks PlayerControl=yes.")


@check(
    "repeated-house",
    WARNING,
    "Two houses have one name.",
    effect="The name means the first. Later houses may have other numbers than they seem to.",
    fix="Give each house a name of its own.",
)
def repeated_house(subject: Subject) -> Problems:
    seen: set[str] = set()
    for row in subject.rows("Houses"):
        names = {row.value.lower(), subject.values(row.value).get("Name", row.value).lower()}
        if names & seen:
            yield Problem(row.position, f"{row.value} has the name of an earlier house.")
        seen |= names


@check(
    "unknown-faction",
    WARNING,
    "A house acts like a house that does not exist, or is on a side that does not. The latter is a "
    "note.",
    effect="The key is ignored. A house that acts like no other builds by its own name, which no "
    "Owner list has.",
    fix="Set ActsLike to the number of a house of the rules, and Side to an entry of [Sides].",
)
def unknown_faction(subject: Subject) -> Problems:
    rules = subject.data.rules.ini
    countries = Countries(rules)
    sides = {row.key.lower() for row in rules.section("Sides").rows()}
    for row in subject.rows("Houses"):
        record = subject.data.map.section(row.value)
        acts_like, side = record.reference("ActsLike"), record.reference("Side")
        if acts_like not in ("", "-1") and countries.named_or_numbered(acts_like) == NO_COUNTRY:
            message = f"{row.value} has ActsLike={acts_like}, which is no house."
            yield Problem(record.position("ActsLike"), message)
        if side and side.lower() not in sides:
            message = f"{row.value} has Side={side}, which is not in [Sides]."
            yield Problem(record.position("Side"), message, mild=True)


@check(
    "acts-like-other-side",
    WARNING,
    "The player's house acts like a house that cannot own the factories that the map gives it.",
    effect="A construction yard that it makes offers the other side's structures.",
    fix="Set ActsLike to the number of the house whose structures the player should build.",
)
def acts_like_other_side(subject: Subject) -> Problems:
    player = subject.player
    if player is not None and (doubt := acts_like_doubt(subject.supply, subject.data, player)):
        position = subject.data.map.section(player.id).position("ActsLike")
        yield Problem(position, f"The player's house, {player.id}, {doubt}.")


@check(
    "base-node-count",
    WARNING,
    "A house's NodeCount disagrees with its base node rows.",
    effect="Exactly that many rows are read, from 000 on. A missing one is no usable node, and a "
    "later one is never built.",
    fix="Number the rows from 000 without a gap, and set NodeCount to how many there are.",
)
def base_node_count(subject: Subject) -> Problems:
    for house in subject.data.houses if subject.is_map else []:
        record = subject.data.map.section(house.id)
        count, read = record.integer("NodeCount"), len(base_plan(subject.data, house))
        position = record.position("NodeCount")
        if read < count:
            yield Problem(position, f"{house.id} counts {counted(count, 'node')} but has {read}.")
        elif record.has(f"{count:03}"):
            yield Problem(position, f"{house.id} has more base nodes than the {count} it counts.")


@check(
    "too-few-starts",
    WARNING,
    "A multiplayer map has fewer start points than players.",
    effect="A player without one is put down wherever the game finds room.",
    fix="Place waypoints from 0 up, one for each player.",
)
def too_few_starts(subject: Subject) -> Problems:
    if subject.is_map and not subject.is_mission:
        ini = subject.data.map
        starts = sum(number in subject.data.waypoints for number in range(START_POSITIONS))
        declared = [ini.section(title).integer("MaxPlayer") for title in ("Basic", "Multiplay")]
        declared += [ini.section(title).integer("MaxPlayers") for title in ("Basic", "Multiplay")]
        players = min(max(2, *declared), START_POSITIONS)
        if starts < players:
            section = ini.section("Waypoints" if subject.values("Waypoints") else "Basic")
            message = f"The map has {counted(starts, 'start point')} for {players} players."
            yield Problem(section.position(), message)
