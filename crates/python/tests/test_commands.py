import doctest
import pickle
from xml.etree import ElementTree

import krakoku
import numpy as np
import pytest
from puzzles import CHAINS, KRAKEN, ROOT, command_line, records

CHAIN = "(5)r7c3 = r8c1 - r8c4 = r2c4"


def test_a_result_converts_to_the_command_lines_json():
    result = krakoku.find(CHAINS, max_size=np.int64(2), uniqueness=False)
    arguments = ["find", "--uniqueness=off", "--max-size=2", "--format=json", CHAINS]
    assert result.to_json() + "\n" == command_line(*arguments)


def test_attributes_are_the_records_fields():
    [record] = records("solve", KRAKEN)
    report = krakoku.solve(KRAKEN)
    assert (report.status, report.rating) == ("solved", record["rating"])
    assert report.solution == report.end_position.convert("line")
    assert [step.name for step in report.steps] == [step["name"] for step in record["steps"]]
    assert report.steps[3].to_dict() == record["steps"][3]
    assert report.position == report.steps[0].position == krakoku.Position(KRAKEN)
    assert krakoku.check(CHAIN, CHAINS).notes[0].kind == "chain-holds"


def test_a_seed_gives_the_command_lines_puzzles():
    puzzles = krakoku.generate(5, seed=3, symmetry="rotational", clues=(30, 32), rating=(None, 4))
    arguments = ["--count=5", "--seed=3", "--symmetry=rotational", "--clues=30..32", "--rating=..4"]
    assert [str(it) for it in puzzles] == command_line("generate", *arguments).split()
    assert krakoku.generate() != krakoku.generate()


def test_a_forged_record_is_rejected():
    report = krakoku.solve(CHAINS)
    assert krakoku.verify(report).steps_checked == len(report.steps)
    forged = report.to_dict()
    forged["steps"][0]["eliminations"].append("2r1c1")
    assert not krakoku.verify(forged)
    assert krakoku.verify(forged).error.startswith("step 1: ")
    assert krakoku.verify(report)


def test_a_position_and_a_step_draw_themselves_even_after_pickling():
    report = krakoku.solve(f"{KRAKEN} # <script>")
    figure = command_line("solve", "--format=svg", "--step=4", f"{KRAKEN} # <script>")
    assert report.steps[3]._repr_svg_() == figure
    assert pickle.loads(pickle.dumps(report.steps[3]))._repr_svg_() == figure
    drawing = ElementTree.fromstring(report.position._repr_svg_())
    assert drawing.findtext("{*}title") == "<script>"


def test_the_examples_in_the_docs_hold(monkeypatch):
    monkeypatch.chdir(ROOT)
    flags = doctest.NORMALIZE_WHITESPACE
    page = doctest.testfile("docs/python.md", False, optionflags=flags, encoding="utf-8")
    for result in [page, doctest.testmod(krakoku)]:
        assert result.attempted > 0
        assert result.failed == 0


def test_a_column_that_ran_out_of_time_is_told_from_one_without_a_value():
    late = krakoku.rate(KRAKEN, columns="depth", time_limit=0)
    improper = krakoku.rate("." * 81, columns="depth")
    assert (late.depth, late.timed_out) == (None, ["depth"])
    assert (improper.depth, improper.timed_out) == (None, [])


def test_a_sukaku_is_never_converted_to_another_puzzle():
    [sukaku] = krakoku.read("12......." + "123456789" * 80)
    assert sukaku.grid == [[0] * 9] * 9
    with pytest.raises(krakoku.InputError, match="sukaku"):
        sukaku.convert("line")
