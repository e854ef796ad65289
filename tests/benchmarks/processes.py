"""Timing whole processes of an installed build."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

ROOT = Path(__file__).resolve().parents[2]
BYTES_IN_MAXRSS = 1 if sys.platform == "darwin" else 1024

# A process starts with its parent's peak memory, so its parent must be a small one.
WEIGH = """
import resource, subprocess, sys
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    output: bytes


@dataclass(frozen=True)
class Bench:
    """One installed build, and all else that a benchmark is given."""

    build: str
    """`compiled` or `pure`."""
    builds: Path
    game: Path
    scratch: Path
    """An empty folder, in which the processes run."""
    cpu_time: bool = False
    """Count processor time, workers included, in place of the time that passes."""

    @property
    def missions(self):
        return sorted(self.game.glob("Maps/Missions/*.map"))

    @property
    def clock(self):
        """The function of `time` for a process that times a part of itself."""
        return "process_time" if self.cpu_time else "perf_counter"

    def opents(self, *arguments):
        return [self.builds / self.build / "bin" / "opents", *arguments]

    def python(self, *arguments):
        return [self.builds / self.build / "bin" / "python", *arguments]

    def best(self, *commands, rounds=5):
        """The quickest run of each command. They take turns, so a slow spell slows them alike."""
        costs = [[self.cost(command) for command in commands] for _ in range(rounds)]
        return [min(runs, key=lambda cost: cost.seconds) for runs in zip(*costs, strict=True)]

    def megabytes(self, command):
        """The peak resident memory of its largest process."""
        return int(self.cost(self.python("-c", WEIGH, *command)).output) * BYTES_IN_MAXRSS / 1e6

    def cost(self, command):
        """Status 1 is a verdict on the input. Any other failure stops the benchmarks."""
        # A user's Python has none of these set, and caches its bytecode.
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        words = [str(word) for word in command]
        with TemporaryFile() as output, TemporaryFile() as errors:
            start = time.perf_counter()
            process = subprocess.Popen(
                words, stdout=output, stderr=errors, env=env, cwd=self.scratch
            )
            _, status, usage = os.wait4(process.pid, 0)
            passed = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            errors.seek(0)
            said = errors.read().decode(errors="replace")
            if process.returncode not in (0, 1) or "Traceback" in said:
                raise RuntimeError(f"{' '.join(words)} exited with {process.returncode}:\n{said}")
            output.seek(0)
            seconds = usage.ru_utime + usage.ru_stime if self.cpu_time else passed
            return Cost(seconds, output.read())
