"""How long `opents check` takes on a folder of maps, against configparser merely parsing them.

    python tests/benchmarks/check_speed.py GAME/Maps/Missions

Both are whole processes, run in turn. The best of each is compared.
"""

import subprocess
import sys
import time

ROUNDS = 9
PARSE = """
import configparser, pathlib, sys
for path in pathlib.Path(sys.argv[1]).glob("*.map"):
    parser = configparser.ConfigParser(
        strict=False, interpolation=None, allow_no_value=True, inline_comment_prefixes=(";",)
    )
    parser.read(path, encoding="latin-1")
"""


def seconds(arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(folder):
    commands = {
        "configparser": ["-c", PARSE, folder],
        "opents check": ["-m", "opents_cli", "check", folder],
        "opents check --jobs 1": ["-m", "opents_cli", "check", folder, "--jobs", "1"],
    }
    rounds = [[seconds(command) for command in commands.values()] for _ in range(ROUNDS)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for name, taken in zip(commands, best, strict=True):
        print(f"{name:22} {taken:5.2f} s  {taken / best[0]:4.2f}x")


if __name__ == "__main__":
    main(sys.argv[1])
