"""A search for a class by its name finds one class."""

import re
from collections import defaultdict
from pathlib import Path

import opents_cli


def test_no_class_name_is_used_twice():
    modules = defaultdict(list)
    for path in Path(opents_cli.__file__).parent.rglob("*.py"):
        for name in re.findall(r"^class (\w+)", path.read_text("utf-8"), re.MULTILINE):
            modules[name].append(f"{path.parent.name}/{path.name}")
    assert {name: found for name, found in modules.items() if len(found) > 1} == {}
