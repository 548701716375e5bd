import gzip
import os
import pickle
import threading

import krakoku
import numpy as np
import pytest
from puzzles import CHAINS, KRAKEN, NUGGET, ROOT, command_line

GRID = krakoku.Position(KRAKEN).grid


@pytest.mark.parametrize(
    "array",
    [
        GRID,
        tuple(tuple(cell or None for cell in row) for row in GRID),
        np.array(GRID, dtype=np.uint8),
        np.array(GRID, dtype=float),
        list(np.array(GRID)),
    ],
)
def test_an_array_is_read_as_its_text(array):
    assert krakoku.hint(array) == krakoku.hint(KRAKEN)
    assert krakoku.read(array) == [krakoku.Position(KRAKEN)]


def test_each_sample_file_is_read_as_the_command_line_reads_it():
    paths = sorted((ROOT / "testdata/inputs").iterdir())
    assert len(paths) > 50
    for path in paths:
        positions = krakoku.read(path, on_error=lambda _: None)
        expected = command_line("convert", "--to=sukaku", path).split()
        assert [it.convert("sukaku") for it in positions] == expected, path.name


def test_reading_can_go_on_after_a_fault():
    text = f"{KRAKEN} # first\n{KRAKEN[1:]}\n{NUGGET} # third\n"
    faults = []
    positions = krakoku.read(gzip.compress(text.encode("utf-16")), on_error=faults.append)
    assert [(it.label, it.line) for it in positions] == [("first", 1), ("third", 3)]
    assert [fault.line for fault in faults] == [2]


@pytest.mark.parametrize(
    ("call", "line", "cause"),
    [
        (lambda: krakoku.solve(f"\n{KRAKEN[1:]}"), 2, "80 cells"),
        (lambda: krakoku.solve("55" + "." * 79), 1, "digit 5 twice in row 1"),
        (lambda: krakoku.solve(f"{KRAKEN}\n{CHAINS}"), 2, "a second puzzle"),
        (lambda: krakoku.solve("\udcff"), None, "no puzzle"),
        (lambda: krakoku.read(f"{KRAKEN}\n{KRAKEN}1"), 2, "82 cells"),
        (lambda: krakoku.solve(GRID[:8]), None, "8 rows"),
        (lambda: krakoku.solve([*GRID[:8], [1]]), 9, "must have 9 cells"),
        (lambda: krakoku.solve([[10] * 9, *GRID[1:]]), 1, "r1c1 is 10"),
        (lambda: krakoku.solve(None), None, "not a NoneType"),
        (lambda: krakoku.solve(KRAKEN, max_chian=3), None, 'unknown option "max_chian"'),
        (lambda: krakoku.solve(KRAKEN, technique=object()), None, "option technique"),
        (lambda: krakoku.rate_many([], max_size=8), None, "option max_size"),
        (lambda: krakoku.rate_many([], threads=0), None, "option threads"),
        (lambda: krakoku.why("r0c1", KRAKEN), None, '"r0c1" is not'),
        (lambda: krakoku.check("(1)r1c1 =", KRAKEN), None, "the chain cannot be read"),
        (lambda: krakoku.generate(clues=16), None, "the fewest is 17"),
        (lambda: krakoku.generate(rating=12, time_limit=0.01), None, "time limit was hit"),
        (lambda: krakoku.verify("{}"), None, "missing field"),
    ],
)
def test_bad_input_raises_our_error_with_its_line_and_cause(call, line, cause):
    with pytest.raises(krakoku.InputError) as raised:
        call()
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, ValueError)
    assert error.line == line
    assert cause in error.cause


def test_a_missing_file_is_an_os_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        krakoku.read(tmp_path / "missing.txt")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")
def test_other_threads_run_while_a_pipe_is_read(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    threading.Timer(0.1, pipe.write_text, [KRAKEN]).start()
    assert krakoku.read(pipe) == [krakoku.Position(KRAKEN)]
