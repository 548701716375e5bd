"""Each command gives the same answer on the command line, in Python and in WebAssembly."""

import json
import os
import subprocess

import krakoku
import pytest
from puzzles import CHAINS, KRAKEN, NUGGET, ROOT, command_line

PACKAGE = ROOT / "target/web/package/load-node.js"
CHAIN = "(5)r7c3 = r8c1 - r8c4 = r2c4"
RECORD = krakoku.hint(KRAKEN).to_json()

CALL_IN_NODE = """
const [address, command, values] = process.argv.slice(1);
const engine = await import(address);
console.log(JSON.stringify(engine[command](...JSON.parse(values))));
"""

CALLS = [
    ("solve", [KRAKEN], {}),
    ("solve", [CHAINS], {"path": "short", "effort": 3, "without": ["w-wing"], "notation": "long"}),
    ("solve", [CHAINS], {"ban": ["aic", "w-wing"], "uniqueness": "off", "no_rating": True}),
    ("hint", [f"{CHAINS} # é"], {"degree": "technique"}),
    ("hint", [CHAINS], {"apply": True, "ignore_notes": True}),
    ("find", [CHAINS], {"technique": ["fish", "aic"], "max_chain": 6, "digit": 5}),
    ("find", [CHAINS], {"technique": "x-chain", "every_pattern": True}),
    ("find", [CHAINS], {"technique": "w-wing", "distinct": True}),
    ("why", ["3r7c9", NUGGET], {}),
    ("check", [CHAIN, CHAINS], {}),
    ("rate", [KRAKEN], {"columns": ["depth", "effort"]}),
    ("rate", [KRAKEN], {"columns": ["er", "ep", "ed", "er_path"], "no_rating": True}),
    ("scan", [CHAINS], {"er": "6..7", "diamond": True}),
    ("scan", [KRAKEN], {"needs": "kraken-fish"}),
    ("scan", [CHAINS], {"has": "exocet"}),
    ("generate", [], {"count": 3, "seed": 7, "symmetry": "rotational", "rating": "4..7"}),
    ("generate", [], {"seed": 1, "rating": "hard", "teach": "xy-wing"}),
    ("generate", [], {"seed": 1, "uses": "xy-wing", "before": True}),
    ("verify", [RECORD], {}),
    ("techniques", [], {}),
]


def on_command_line(command, values, options):
    words = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        text = ",".join(value) if isinstance(value, list) else value
        words.append(flag if value is True else f"{flag}={text}")
    if command == "generate":
        return command_line(command, *words).split("\n")[:-1]
    if command == "scan":
        return command_line(command, *words, *values) != ""
    lines = command_line(command, *words, "--format=json", *values).splitlines()
    records = [json.loads(line) for line in lines]
    if command == "verify":
        del records[0]["source"], records[0]["line"]
    return records if command == "techniques" else records[0]


def in_python(command, values, options):
    result = getattr(krakoku, command)(*values, **options)
    if command == "generate":
        return [str(position) for position in result]
    if command == "scan":
        return list(result) != []
    return result if command == "techniques" else result.to_dict()


def in_webassembly(command, values, options):
    arguments = [PACKAGE.as_uri(), command, json.dumps([*values, options])]
    node = ["node", "--input-type=module", "--eval", CALL_IN_NODE, *arguments]
    return json.loads(subprocess.run(node, capture_output=True, check=True).stdout)


@pytest.mark.skipif(
    not PACKAGE.exists() and "CI" not in os.environ, reason="run `cargo xtask web` first"
)
@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0])
def test_every_front_gives_the_same_answer(call):
    assert on_command_line(*call) == in_python(*call) == in_webassembly(*call)


def test_the_attributes_of_results_are_fields_of_the_schema():
    definitions = json.loads(command_line("schema"))["$defs"]
    for result in [krakoku.Report, krakoku.Rating, krakoku.Step]:
        fields = {name for name in dir(result) if is_field(result, name)}
        assert fields
        assert fields <= definitions[result.__name__]["properties"].keys()


def is_field(result, name):
    return type(getattr(result, name)).__name__ == "Field"
