import itertools
import multiprocessing
import signal
import subprocess
import sys

import krakoku
import pytest
from puzzles import CHAINS, KRAKEN, NUGGET, ROOT, records

COLLECTION = ROOT / "testdata/puzzles.txt"

PATIENCE = 120
"""The seconds after which a test counts as hanging."""


@pytest.mark.parametrize("threads", [None, 1, 3])
def test_results_keep_their_order(threads):
    ratings = krakoku.rate_many(COLLECTION, threads=threads)
    expected = [{**record, "source": "<argument>"} for record in records("rate", COLLECTION)]
    assert [rating.to_dict() for rating in ratings] == expected


def test_each_command_has_its_form_for_many():
    puzzles = [NUGGET, CHAINS, krakoku.Position(KRAKEN).grid]
    for name in ["solve", "hint", "find"]:
        reports = getattr(krakoku, f"{name}_many")(puzzles)
        singly = map(getattr(krakoku, name), puzzles)
        assert [it.steps for it in reports] == [it.steps for it in singly]


def test_an_endless_input_is_streamed():
    ratings = krakoku.rate_many(itertools.repeat(CHAINS))
    assert [it.position.line for it in itertools.islice(ratings, 3)] == [1, 2, 3]


def test_the_results_before_a_bad_item_are_not_lost():
    ratings = krakoku.rate_many([NUGGET, CHAINS, KRAKEN[1:], CHAINS])
    assert [next(ratings).status, next(ratings).status] == ["solved", "solved"]
    with pytest.raises(krakoku.InputError, match="line 3: 80 cells"):
        next(ratings)


def rate_all(puzzles):
    return list(krakoku.rate_many(puzzles))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_it_works_in_a_child_that_was_forked_after_a_search():
    expected = (krakoku.solve(KRAKEN), rate_all([KRAKEN, CHAINS]))
    with multiprocessing.get_context("fork").Pool(2) as pool:
        report = pool.apply_async(krakoku.solve, [KRAKEN]).get(PATIENCE)
        ratings = pool.apply_async(rate_all, [[KRAKEN, CHAINS]]).get(PATIENCE)
    assert (report, ratings) == expected


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal to send")
def test_python_runs_during_a_search_and_ctrl_c_stops_it():
    # The timer's thread can print only if the endless search has let go of the GIL.
    program = f"""
import krakoku, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.2, print, ["searching"], {{"flush": True}}).start()
    krakoku.generate(4, rating=12, time_limit=86400)
except KeyboardInterrupt:
    print(krakoku.rate("{KRAKEN}").status)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline() == b"searching\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=PATIENCE)[0] == b"solved\n"
        finally:
            child.kill()
