from opents_cli.core.reasons import Reason


def test_a_longer_sentence_keeps_the_kind_and_the_remedy():
    inner = Reason("no-speed", "{} has Speed=0", "E1", remedy="give it a Speed")
    outer = inner.within("{} cannot move: {}", "E1#2")
    assert (outer.kind, str(outer)) == ("no-speed", "E1#2 cannot move: E1 has Speed=0")
    assert outer.or_remedy("open a way").with_remedy() == f"{outer}; give it a Speed"
    assert Reason("gone", "it is gone").or_remedy("wait").with_remedy() == "it is gone; wait"


def test_braces_in_a_name_stay_text():
    assert str(Reason("gone", "{} is gone", "{0}").within("{}: {}", "{x}")) == "{x}: {0} is gone"
    assert Reason("gone", "{a} is gone").with_remedy() == "{a} is gone"
