"""What a baseline accepts, and what updating it keeps."""

from pathlib import Path

from opents_cli.core.problems import Notices
from opents_cli.lint.baseline import baseline_text, beyond_baseline
from opents_cli.lint.finding import Finding


def finding(severity, place="[Raid] Script", file="a.map"):
    return Finding("no-script", severity, file, 1, "", "", "", "", place)


def stored(text):
    Path("known.txt").write_text(text)
    return Path("known.txt")


def accepting(*findings):
    return stored(baseline_text(findings, [], Path("none.txt")))


def test_a_warning_that_became_an_error_is_new():
    baseline = accepting(finding("warning"), finding("warning"))
    assert beyond_baseline([finding("warning"), finding("error")], baseline, Notices()) == [
        finding("error")
    ]


def test_an_error_that_became_a_warning_stays_accepted():
    baseline = accepting(finding("error"), finding("warning"))
    assert beyond_baseline([finding("warning"), finding("warning")], baseline, Notices()) == []
    assert beyond_baseline([finding("warning"), finding("error")], baseline, Notices()) == []


def test_a_baseline_of_the_first_release_accepts_what_it_did():
    baseline, notices = stored("# Findings\na.map\tno-script\t[Raid] Script\n"), Notices()
    assert beyond_baseline([finding("error")], baseline, notices) == []
    assert "--update-baseline" in notices.all()[0].message


def test_updating_keeps_each_comment_above_its_entry():
    baseline = stored(
        "# Ours\n"
        "a.map\tno-script\t[A]\n\n"
        "#Mended long ago\n"
        "a.map\tno-script\t[B]\terror\n"
        "# On purpose\n"
        "a.map\tno-script\t[D]\twarning\n"
        "# The end\n"
    )
    found = [finding("error", place) for place in ("[A]", "[C]", "[D]")]
    updated = baseline_text(found, [Path("a.map")], baseline)
    assert updated == (
        "# Ours\n"
        "a.map\tno-script\t[A]\terror\n"
        "a.map\tno-script\t[C]\terror\n\n"
        "#Mended long ago\n"
        "# On purpose\n"
        "a.map\tno-script\t[D]\terror\n"
        "# The end\n"
    )
    assert baseline_text(found, [Path("a.map")], stored(updated)) == updated
