"""Test results as JUnit XML, valid against junit-10.xsd, which CI services display."""

from collections.abc import Sequence
from typing import Final
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from opents_cli.regress.trial import FAILED, SKIPPED, UNKNOWN, UNUSABLE, Trial
from opents_cli.report.escaping import printable
from opents_cli.report.trials import SKIP_REASON
from opents_cli.runner.result import UNKNOWN_ANSWER

_TAGS: Final = {FAILED: "failure", UNUSABLE: "error", UNKNOWN: "error"}


def junit_xml(trials: Sequence[Trial]) -> bytes:
    statuses = [trial.status for trial in trials]
    totals = {
        "name": "opents",
        "tests": str(len(trials)),
        "failures": str(statuses.count(FAILED)),
        "errors": str(statuses.count(UNUSABLE) + statuses.count(UNKNOWN)),
        "time": f"{sum(trial.seconds for trial in trials):.3f}",
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, skipped=str(statuses.count(SKIPPED)))
    suite.extend([_test_case(trial) for trial in trials])
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _test_case(trial: Trial) -> Element:
    case = Element(
        "testcase",
        classname=printable(trial.path.parent.as_posix()),
        name=printable(" ".join([trial.path.name, *trial.variation])),
        time=f"{trial.seconds:.3f}",
    )
    if trial.status == SKIPPED:
        SubElement(case, "skipped", message=SKIP_REASON)
    elif trial.problems:
        headline = UNKNOWN_ANSWER if trial.status == UNKNOWN else trial.problems[0].headline
        element = SubElement(
            case, _TAGS[trial.status], type=trial.status, message=printable(headline)
        )
        element.text = _text([f"{each.position}: {each.text()}" for each in trial.problems])
    if trial.unmodelled:
        SubElement(case, "system-out").text = _text(
            [f"unmodelled: {text}" for text in trial.unmodelled]
        )
    return case


def _text(paragraphs: list[str]) -> str:
    return "\n".join(map(printable, "\n".join(paragraphs).split("\n")))
