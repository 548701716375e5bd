"""What the tests share."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]
KRAKEN = ".....24.8..9..73...4..3..7...7.....98..6..1...5..8....13...............2....59.6."
NUGGET = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."
CHAINS = ".896....7.3..78.96746129358.183..76996..17835357986..262.8..97..73.9.68.891764523"


def command_line(*arguments):
    binary = os.environ.get("KRAKOKU", ROOT / "target/debug/krakoku")
    return subprocess.run([binary, *arguments], capture_output=True, text=True, check=False).stdout


def records(*arguments):
    return [json.loads(line) for line in command_line(*arguments, "--format=json").splitlines()]
