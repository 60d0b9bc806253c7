import dataclasses
import multiprocessing
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

import vierer

ENDLESS = {
    "solve": "vierer.Game('gipf').solve(time=1000)",
    "analyse": "vierer.Game('gipf').analyse(time=1000)",
    "label": "vierer.label(['9x9'] * 100)",
}


def assert_same(answer, fields):
    """The answer has all of the JSON's fields, with their values."""
    if isinstance(fields, dict):
        for name in fields.keys() - {"seconds"}:
            assert_same(getattr(answer, name), fields[name])
    elif isinstance(fields, list):
        for item, expected in zip(answer, fields, strict=True):
            assert_same(item, expected)
    else:
        assert answer == fields


@pytest.mark.parametrize(
    ("position", "options", "flags"),
    [
        ("44536", {"each": True}, ["--each"]),
        ("4455667", {}, []),
        ("5x4", {"weak": True, "book": False}, ["--weak", "--no-book"]),
        (
            "4455",
            {"check": ["3", "1"], "keys": "one"},
            ["--check", 3, "--check", 1, "--keys", "one"],
        ),
        ("4455", {"goal": "win in 3"}, ["--goal", "win in 3"]),
        ("44", {"max_moves": 2}, ["--max-moves", 2]),
    ],
)
def test_solves_as_the_command_line_does(command_line, position, options, flags):
    game = vierer.Game(position)
    fields = command_line("solve", "--position", game.position, "--threads", 1, *flags)
    assert_same(game.solve(threads=1, **options), fields)


@pytest.mark.parametrize("start", ["gipf", "4gewinnt-ng", "445566", "4455667"])
def test_analyses_as_the_command_line_does(command_line, start):
    game = vierer.Game(start)
    fields = command_line(
        "analyse", "--position", game.position, "--threads", 1, "--depth", 4, "--lines", 2
    )
    assert_same(game.analyse(threads=1, depth=4, lines=2), fields)


def test_suggests_a_move_if_nothing_is_proved():
    game = vierer.Game("gipf")
    solution = game.solve(time=0.05)
    assert (solution.result, solution.complete) == ("unknown", False)
    assert solution.best.move in game.moves()
    assert dataclasses.asdict(solution)["best"]["line"][0] == solution.best.move


def test_a_files_goal_holds_until_a_move_is_played(root):
    (game,) = vierer.open(root / "positions/gipf/001.txt")
    assert game.solve("survive 1").result == "holds"
    solution = game.solve()
    assert (game.goal, solution.result, solution.cooked) == ("win in 2", "win", False)
    game.play(solution.keys[0].move)
    assert (game.goal, game.solve().result) == (None, "loss")


def test_a_weak_level_varies_by_its_seed():
    game = vierer.Game("connect4")
    assert len({game.analyse(level=1, seed=seed).best.move for seed in range(20)}) > 1


def test_an_elo_takes_the_place_of_the_level():
    game = vierer.Game("connect4")
    for seed in range(5):
        weakest = game.analyse(level=1, seed=seed)
        assert game.analyse(elo=400, seed=seed).best.move == weakest.best.move


def test_labels_boards_with_their_known_scores(cases):
    rows = cases("connect4-scores.tsv")
    labels = vierer.label(np.stack([vierer.Game(moves).board() for moves, _ in rows]))
    scores = np.array([int(score) for _, score in rows])
    assert labels.score.tolist() == scores.tolist()
    assert labels.value.tolist() == np.sign(scores).tolist()
    assert labels.result.tolist() == [("draw", "win", "loss")[sign] for sign in np.sign(scores)]
    weak = vierer.label([moves for moves, _ in rows], weak=True)
    assert weak.value.tolist() == labels.value.tolist()


def test_labels_each_column(cases):
    rows = cases("connect4-columns.tsv")
    each = vierer.label(np.array([moves for moves, _ in rows]), each=True).each
    expected = [
        [np.nan if score == "-" else int(score) for score in scores.split()] for _, scores in rows
    ]
    np.testing.assert_array_equal(each.score, expected)
    np.testing.assert_array_equal(each.result == "illegal", np.isnan(expected))


def test_labels_gipf_and_its_actions(cases):
    rows = [row for row in cases("gipf-problems.tsv") if row[1] in "0123"][::4]
    games = [vierer.Game(row[0]) for row in rows]
    labels = vierer.label(games, max_moves=3, each=True)
    for index, (game, (_, length, keys)) in enumerate(zip(games, rows, strict=True)):
        np.testing.assert_array_equal(labels.each.result[index] != "illegal", game.action_mask())
        if length == "0":
            assert labels.result[index] == "none" and np.isnan(labels.value[index])
            continue
        assert (labels.value[index], labels.moves[index]) == (1, int(length))
        best = (labels.each.value[index] == 1) & (labels.each.moves[index] == int(length))
        assert {game.move_of(action) for action in np.flatnonzero(best)} == {
            key.move for key in game.solve(max_moves=3).keys
        }
        assert len(keys.split("|")) <= best.sum()


def test_labels_an_array_as_it_does_each_board():
    boards = np.stack([vierer.Game(moves).board() for moves in ("4455", "445", "4455667")])
    for array in (boards, boards.astype(np.float32), np.where(boards > 0, 3 - boards, 0)):
        np.testing.assert_array_equal(vierer.label(array).score, vierer.label(list(array)).score)
    with pytest.raises(vierer.Error, match="index 0: .*floats"):
        vierer.label(boards[:, ::-1])


def test_labels_boards_with_a_mover_for_each():
    board = vierer.Game("4455").board()
    assert vierer.label([board, board], to_move=np.array([1, 2])).moves[0] == 2
    assert len(set(vierer.label([board, board], to_move=[1, 2]).score)) == 2


def test_labels_only_what_is_known():
    labels = vierer.label(["4455667", "12x12"], time=0.05)
    assert labels.result.tolist() == ["over", "unknown"]
    np.testing.assert_array_equal(labels.value, [-1, np.nan])
    assert np.isnan(labels.moves[1]) and np.isnan(vierer.label(["4453"], max_moves=3).moves[0])
    assert vierer.label([], each=True).value.shape == (0,)


@pytest.mark.parametrize(
    ("positions", "text"),
    [
        (["9x9", "4444444"], "index 1: .*full"),
        (["9x9", [[7]]], "index 1: .*only 0 for empty"),
        (["gipf"], "index 0: .*max_moves or time"),
        (["9x9", "8x8"], "index 1: .*one size"),
    ],
)
def test_refuses_a_bad_position_before_it_searches(positions, text):
    with pytest.raises(vierer.Error, match=text):
        vierer.label(positions, each=True)


def test_other_threads_run_and_play_on_during_a_search():
    game = vierer.Game("gipf")
    answers = []
    search = threading.Thread(target=lambda: answers.append(game.analyse(time=1, threads=1)))
    start = game.position
    search.start()
    time.sleep(0.2)
    game.play("b3")
    assert search.is_alive()
    search.join()
    assert answers[0].position == start


def python(code):
    return subprocess.Popen(
        [sys.executable, "-uBc", f"import vierer\n{code}"], stdout=subprocess.PIPE, text=True
    )


@pytest.mark.parametrize("search", ENDLESS)
def test_ctrl_c_stops_a_search_and_the_next_one_works(search):
    code = f"""
import numpy, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print()
    {ENDLESS[search]}
except KeyboardInterrupt:
    print(vierer.Game("4455").solve().result)
"""
    with python(code) as process:
        process.stdout.readline()
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[0] == "win\n"


@pytest.mark.parametrize(
    "search", [*ENDLESS.values(), "[vierer.Game('4455').solve() for _ in range(10**9)]"]
)
def test_python_ends_cleanly_while_a_daemon_thread_searches(search):
    code = f"""
import numpy, threading, time
threading.Thread(target=lambda: {search}, daemon=True).start()
time.sleep(0.2)
"""
    with python(code) as process:
        assert process.wait(60) == 0


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_games_and_answers_travel_between_processes(method):
    games = [vierer.Game("4455"), vierer.Game("445566")]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert [solution.moves for solution in pool.map(vierer.Game.solve, games)] == [2, 1]
