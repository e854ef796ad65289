"""A run as one page that works offline."""

import re
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files
from pathlib import PurePath
from typing import Final

import msgspec

from opents_cli.load.scenario.reading import Scenario
from opents_cli.regress.problem import CaseProblem
from opents_cli.report.escaping import printable
from opents_cli.report.replay.definitions import UsedDefinitions
from opents_cli.report.replay.moments import Moments
from opents_cli.report.replay.terrain import describe_terrain
from opents_cli.report.replay.triggers import AiTriggers, describe_triggers
from opents_cli.runner.run import Run
from opents_cli.sim.engine.replay_recorder import Batch, ReplayRecorder
from opents_cli.trace.phrases import OUTCOMES
from opents_cli.trace.records import STORY, Record
from opents_cli.trace.verdicts import VERDICTS

_FOLDER: Final = files("opents_cli.report.replay.page")
_COMPRESSION: Final = 4


class Replay:
    """Make it before the run's first turn, and pass the run's records through `follow`.

    The page's data is deflated lines of JSON: batches of the recorder's tracks, then the rest.
    """

    def __init__(self, run: Run) -> None:
        self._run = run
        self._definitions = UsedDefinitions()
        self._moments = Moments()
        self._ai_triggers = AiTriggers()
        self._start: Record = {}
        self._deflater = zlib.compressobj(_COMPRESSION)
        self._data = bytearray()
        self._recorder = run.simulation.replay_recorder = ReplayRecorder(run.world, self._take)

    def follow(self, records: Iterable[Record]) -> Iterator[Record]:
        for record in records:
            self._start = self._start or record
            self._moments.hear(record)
            self._ai_triggers.hear(record)
            yield record

    def page(self, problems: Iterable[CaseProblem] = ()) -> bytes:
        """Of the `problems` that `test` found, a departure from the golden is marked too."""
        description = self._description(problems)
        self._recorder.finish()
        self._pack(description | self._definitions.describe(self._run.data))
        return _filled(
            title=escape(printable(description["title"])),
            style="".join(_sources(".css").values()),
            modules=_import_map(),
            data=b64encode(self._data + self._deflater.flush()).decode(),
        )

    def _take(self, batch: Batch) -> None:
        self._definitions.notice(batch)
        self._pack(batch)

    def _pack(self, value: object) -> None:
        self._data += self._deflater.compress(msgspec.json.encode(value) + b"\n")

    def _description(self, problems: Iterable[CaseProblem]) -> Record:
        run = self._run
        result, data = run.result(), run.data
        file = printable(PurePath(run.scenario.name).name)
        settings = {key: self._start[key] for key in ("version", "seed", "mode", "difficulty")}
        return settings | {
            "title": f"{data.title} ({file})" if data.title else file,
            "description": run.scenario.description,
            "lastTurn": result.last_turn,
            "outcome": OUTCOMES[result.outcome],
            "verdicts": VERDICTS,
            "standings": [standing.record() for standing in result.standings],
            "moments": self._moments.describe(data, result, problems),
            "triggers": describe_triggers(run),
            "aiTriggers": self._ai_triggers.describe(data),
            "terrain": describe_terrain(data),
            "stray": data.rules.movement.stray,
            "closeEnough": data.rules.movement.close_enough,
        }


def replay_of(scenario: Scenario, problems: Iterable[CaseProblem] = ()) -> bytes:
    """Runs a scenario for its replay alone."""
    run = Run(scenario, STORY)
    replay = Replay(run)
    for _ in replay.follow(run.records()):
        pass
    return replay.page(problems)


def _sources(suffix: str) -> dict[str, str]:
    names = sorted(each.name for each in _FOLDER.iterdir() if each.name.endswith(suffix))
    return {name: _FOLDER.joinpath(name).read_text("utf-8") for name in names}


def _import_map() -> str:
    """Each script stays a module of its own, which the others import by its file name."""
    addresses = {
        name: f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
        for name, source in _sources(".js").items()
    }
    return msgspec.json.encode({"imports": addresses}).decode()


def _filled(**parts: str) -> bytes:
    template = _FOLDER.joinpath("index.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], template).encode()
