import copy
import inspect
import pickle
import random
import re
from xml.etree import ElementTree

import numpy as np
import pytest

import vierer
from vierer import _core


def random_game(start, seed, **options):
    """Yields the game before each turn."""
    game, dice = vierer.Game(start, **options), random.Random(seed)
    while not game.over:
        yield game
        game.play_action(dice.choice(game.legal_actions()))


def after(game, play, what):
    other = game.copy()
    play(other, what)
    return other.position


def test_plays_to_a_win_and_back():
    game = vierer.Game("connect4")
    game.play("4")
    assert (game.position, game.mover, game.moves()) == ("7/7/7/7/7/3a3 b 2", 1, list("1234567"))
    game.play("4 5 5")
    game.play(["6", "6", "7"])
    assert (game.over, game.winner, game.moves(), game.legal_actions()) == (True, 0, [], [])
    game.undo()
    assert (game.over, game.winner, game.turns) == (False, None, list("445566"))


@pytest.mark.parametrize(
    ("start", "options", "position"),
    [
        ("GIPF", {}, "B2W/5/6/W5B/6/5/B2W w 12 12 standard"),
        ("5x4", {"players": 3}, "5/5/5/5 a 3"),
        ("44", {}, "7/7/7/7/3b3/3a3 a 2"),
        ("33", {"first_column": 0}, "7/7/7/7/3b3/3a3 a 2"),
        ("a6/b6 a 2", {}, "a6/b6 a 2"),
        ([0] * 38 + [1, 0, 0, 0], {}, "7/7/7/7/7/3a3 b 2"),
        (np.zeros((4, 5), np.float32), {}, "5/5/5/5 a 2"),
    ],
)
def test_opens(start, options, position):
    assert vierer.Game(start, **options).position == position


@pytest.mark.parametrize("start", ["connect4", "5x4", "4x4", "10x9"])
def test_takes_back_its_own_board(start):
    for game in random_game(start, 1):
        assert vierer.Game(game.board()).position == game.position
        swapped = np.where(game.board() > 0, 3 - game.board(), 0)
        other = vierer.Game(swapped, to_move=2 - game.mover)
        assert (other.board().tolist(), other.mover) == (swapped.tolist(), 1 - game.mover)


@pytest.mark.parametrize(
    ("mistake", "error", "text"),
    [
        (lambda game: game.play("8"), vierer.Error, "8"),
        (lambda game: game.play("4"), vierer.Error, "column 4 is full"),
        (lambda game: game.play("1 1 4"), vierer.Error, "column 4 is full"),
        (lambda game: game.play(""), vierer.Error, "column"),
        (lambda game: game.play(1), TypeError, "play_action"),
        (lambda game: game.play_action(3), vierer.Error, "action 3 is not legal"),
        (lambda game: game.play_action(-1), vierer.Error, "action -1 is not legal"),
        (lambda game: game.play_action("1"), TypeError, "integer"),
        (lambda game: game.solve(threads=0), vierer.Error, "threads must be from 1"),
        (lambda game: game.solve(time=float("nan")), vierer.Error, "time must be"),
        (lambda game: game.solve(hash=2**30), vierer.Error, "MB"),
        (lambda game: game.solve("dance"), vierer.Error, "win in"),
        (lambda game: game.solve(check="4"), vierer.Error, 'check "4"'),
        (lambda game: game.analyse(depth=1.5), TypeError, "depth must be a whole number"),
        (lambda game: game.analyse(search="ab"), vierer.Error, "alphabeta"),
        (lambda game: game.analyse(eval_file="nowhere"), vierer.Error, "nowhere"),
        (lambda game: game.save("nowhere/game.txt"), vierer.Error, "nowhere"),
        (lambda _: vierer.Game("gipf").undo(), vierer.Error, "no turn has been played"),
        (lambda _: vierer.Game("chess"), vierer.Error, "gipf-basic"),
        (lambda _: vierer.Game("999x999"), vierer.Error, "256"),
        (lambda _: vierer.Game(None), TypeError, "string or a board"),
        (
            lambda _: vierer.Game(vierer.Game("4gewinnt-ng").board()),
            vierer.Error,
            "only 0 for empty",
        ),
        (lambda _: vierer.Game([[1, 0, 0, 0], [0, 0, 0, 0]]), vierer.Error, "first row is its top"),
        (lambda _: vierer.Game(np.zeros((6, 7, 2))), vierer.Error, r"shape \(6, 7, 2\)"),
        (lambda _: vierer.Game(np.zeros(20)), vierer.Error, r"shape \(20,\)"),
        (lambda _: vierer.Game([[0, 0], [0, [0]]]), vierer.Error, "only 0 for empty"),
        (lambda _: vierer.Game(1), TypeError, "string or a board"),
        (lambda _: vierer.label(np.zeros(42), first_column=0), TypeError, "a list of them"),
        (lambda _: vierer.Game(__file__), vierer.Error, r"vierer.open\(\)"),
        (lambda _: vierer.Game("4455667").play_action(0), vierer.Error, "over"),
        (lambda game: game.save("keep\0.txt"), vierer.Error, "NUL"),
        (lambda game: game.action_of(4), TypeError, "move must be a string"),
        (lambda _: vierer.open("nowhere.txt"), FileNotFoundError, "nowhere"),
    ],
)
def test_explains_a_mistake_and_changes_nothing(mistake, error, text):
    game = vierer.Game("444444")
    with pytest.raises(error, match=text):
        mistake(game)
    assert game.turns == list("444444")


def test_an_error_keeps_its_code_on_the_way_from_another_process():
    with pytest.raises(ValueError) as caught:
        vierer.Game("4444444")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), str(error), error.code) == (vierer.Error, str(caught.value), "column-full")


def test_an_error_names_keywords_and_not_flags():
    with pytest.raises(vierer.Error, match="first_column=0"):
        vierer.Game("0123")


def test_boards_as_arrays():
    game = vierer.Game("_1>1/#3/1a<b a 2")
    assert game.board().tolist() == [[-1, 0, 0, 0], [-1, 0, 0, 0], [0, 1, 0, 2]]
    assert game.ground().tolist() == [[3, 0, 2, 0], [4, 0, 0, 0], [0, 0, 1, 0]]
    game = vierer.Game("gipf")
    game.play("b3 h4")
    assert game.reserves == [11, 11]
    assert game.board().tolist() == [
        [-1, -1, -1, 4, 0, 0, 3],
        [-1, -1, 0, 0, 0, 0, 2],
        [-1, 0, 0, 0, 0, 0, 0],
        [3, 0, 0, 0, 0, 0, 4],
        [0, 0, 0, 0, 0, 0, -1],
        [1, 0, 0, 0, 0, -1, -1],
        [4, 0, 0, 3, -1, -1, -1],
    ]


@pytest.mark.parametrize("variant", vierer.VARIANTS)
def test_actions_are_the_moves(variant):
    for game in random_game(variant, 2):
        actions = game.legal_actions()
        mask = game.action_mask()
        assert (mask.dtype, mask.shape, np.flatnonzero(mask).tolist()) == (
            bool,
            (game.action_count,),
            actions,
        )
        assert {game.move_of(action) for action in actions} == set(game.moves())
        move = game.move_of(np.int64(actions[-1]))
        assert after(game, vierer.Game.play_action, game.action_of(move)) == after(
            game, vierer.Game.play, move
        )


def test_gipf_numbers_pushes_by_dot_and_choices_by_the_pieces_taken():
    game = vierer.Game("4/5/6/7/6/5/4 w 18 18 tournament wb")
    assert game.legal_actions() == list(range(42, 84))
    assert [game.move_of(42 + push) for push in (0, 1, 2, 41)] == ["Gb2", "Gb2", "Gb3", "Gh5"]

    # White's b5 makes a row of b2 to b5, with two GIPF pieces that he may leave.
    game = vierer.Game("WwW1/5/6/3W3/6/5/B3 w 5 5 standard")
    entry = game.action_of("b5;x")
    choices = [game.move_of(entry + 85 * choice) for choice in range(4)]
    assert choices == ["b5;x", "b5;xGb2", "b5;xGb4", "b5;xGb2,Gb4"]
    assert entry + 85 * 4 not in game.legal_actions()


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_duplicate_is_whole_and_on_its_own(duplicate, root):
    games = [
        vierer.Game("0011", first_column=0),
        vierer.Game("4455667"),
        *(game for variant in vierer.VARIANTS for game in [list(random_game(variant, 3))[-1]]),
        *vierer.open(root / "tests/cases/records/format-2.txt"),
        *vierer.open(root / "positions/gipf/075.txt"),
        *vierer.open(root / "positions/goals/113-survive.txt"),
        *vierer.open(root / "positions/ng-problems.txt"),
    ]
    facts = ("position", "start", "turns", "title", "goal", "over", "winner")
    for game in games:
        other = duplicate(game)
        assert [getattr(other, name) for name in facts] == [getattr(game, name) for name in facts]
        assert (other.moves(), other.record()) == (game.moves(), game.record())
        if other.moves():
            other.play(other.moves()[0])
            assert other.position != game.position


def test_a_pickle_of_this_version_opens():
    stored = b"cvierer\nGame\n)\x81(V_game\nVFormat: 1\\u000aSize: 7x6\\u000aMoves: 4 4\\u000a\ndb."
    assert pickle.loads(stored).turns == ["4", "4"]


def test_saves_and_opens(tmp_path):
    game = vierer.Game("gipf")
    game.play("e1-e3 b4")
    game.save(tmp_path / "棋.txt")
    assert [opened.turns for opened in vierer.open(tmp_path / "棋.txt")] == [game.turns]


def test_goes_on_after_a_bad_entry(tmp_path):
    (tmp_path / "list.txt").write_text("44\n4444444\n55\n", encoding="utf-16")
    games = vierer.open(tmp_path / "list.txt")
    assert next(games).turns == ["4", "4"]
    with pytest.raises(vierer.Error, match=r"list.txt: line 2: .*full"):
        next(games)
    assert [game.turns for game in games] == [["5", "5"]]


def test_opens_a_picture(root):
    (game,) = vierer.open(root / "docs/pictures/puzzle.jpg")
    assert game.position == next(vierer.open(root / "positions/gipf/075.txt")).position


@pytest.mark.parametrize("variant", vierer.VARIANTS)
def test_shows_itself(variant):
    game = vierer.Game(variant)
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert eval(repr(game)).position == game.position
    assert "to move" in str(game)


def test_everything_public_has_a_docstring():
    for name in vierer.__all__[1:]:
        thing = getattr(vierer, name)
        assert thing.__doc__, name
    for name, member in inspect.getmembers(vierer.Game):
        assert name.startswith("_") or member.__doc__, name


def test_the_stub_names_what_the_extension_has(root):
    stub = (root / "python/vierer/_core.pyi").read_text()
    named = set(re.findall(r"^ *(?:def |class )?([a-zA-Z]\w*)[:(]", stub, re.MULTILINE))
    classes = [_core, _core.Game, _core.ReadOptions, _core.Reader]
    assert {name for each in classes for name in dir(each) if not name.startswith("_")} <= named


def test_has_the_version_of_the_program(root):
    assert f'version = "{vierer.__version__}"' in (root / "pyproject.toml").read_text()
