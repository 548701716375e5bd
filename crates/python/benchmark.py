"""Times rating a collection from Python and by the command line: benchmark.py BINARY FILE."""

import subprocess
import sys
import time
from collections.abc import Sequence

RUNS = 5

FROM_PYTHON = """
import krakoku, pathlib, sys
for rating in krakoku.rate_many(pathlib.Path(sys.argv[1])):
    print(rating.position, rating.rating, rating.name)
"""


def seconds(command: Sequence[str]) -> float:
    """The time of a whole process on the wall clock."""
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(binary: str, file: str) -> None:
    """Runs the two in turn, and prints the least time of each."""
    commands = [[sys.executable, "-c", FROM_PYTHON, file], [binary, "rate", file]]
    runs = [[seconds(command) for command in commands] for _ in range(RUNS)]
    python, command_line = (min(times) for times in zip(*runs, strict=True))
    print(f"Python {python:.2f} s, command line {command_line:.2f} s: {python / command_line:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
