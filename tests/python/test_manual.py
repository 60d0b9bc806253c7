"""Runs the examples of the manual's page, and of the module's docstring."""

import doctest
import random
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

import vierer

PAGE = (Path(__file__).parents[2] / "docs/programmers/python.md").read_text()
# Each block of code, and the block of its output if one follows.
EXAMPLES = re.findall(r"```python\n(.*?)```(?:\n\n```\n(.*?)```)?", PAGE, re.DOTALL)


@pytest.mark.parametrize(("code", "output"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_prints_what_the_page_shows(code, output, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out == output


@pytest.mark.parametrize("seed", range(6))
def test_the_kaggle_agent_never_lets_its_result_slip(seed):
    (code,) = (code for code, _ in EXAMPLES if "def agent" in code)
    assert len(code.splitlines()) <= 10
    names = {}
    exec(code, names)
    game, dice, seat = vierer.Game("connect4"), random.Random(seed), seed % 2
    while not game.over:
        if game.mover != seat:
            game.play(dice.choice(game.moves()))
            continue
        observation = SimpleNamespace(board=game.board().ravel().tolist(), mark=seat + 1)
        column = names["agent"](observation, SimpleNamespace(rows=6, columns=7, inarow=4))
        scores = vierer.label([game], each=True)
        assert scores.each.score[0, column] == scores.score[0]
        game.play_action(column)
    assert game.winner == seat


def test_the_docstring():
    assert tuple(doctest.testmod(vierer))[0] == 0 < tuple(doctest.testmod(vierer))[1]
