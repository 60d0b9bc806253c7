"""./dev train and ./dev train-ng."""

import fcntl
import json
import os
import shutil
import struct
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import torch

import fit_player
from common.console import TrainingError
from gipf.chunks import chunks_of
from gipf.model import POSITIONS_FOR_ONE_POLICY, SHARE_OF_POLICY, GipfModel, losses_of
from player import fit
from player.engine import Engine
from player.lookup import sums_of_rows
from player.settings import read_settings

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
BUILT_IN = {"train": ROOT / "assets/gipf.nnue", "train-ng": ROOT / "assets/ng.nnue"}
TINY = {
    "train": ["--games=4", "--nodes=100", "--epochs=1", "--match-games=2", "--generations=1"],
    "train-ng": ["--games=200", "--nodes=50", "--epochs=2", "--generations=2"],
}
on_each_device = pytest.mark.parametrize(
    "device", ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]
)


def command(folder, *flags, job="train"):
    return [str(BUILD), job, f"--folder={folder}", "--threads=1", *TINY[job], *map(str, flags)]


@pytest.fixture
def device():
    """Only a processor repeats a run exactly."""
    return "cpu"


@pytest.fixture
def train(tmp_path, capsys, monkeypatch, device):
    """Runs in a folder of the test's, and returns what was printed."""
    monkeypatch.chdir(tmp_path)
    if device == "cpu":
        monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")

    def run(*arguments, **options):
        fit_player.main(command(*arguments, **options))
        return capsys.readouterr().out

    return run


def fit_of(folder, job, *flags):
    arguments = command(folder, *flags, job=job)
    return fit.Fit(read_settings(BUILD, job, arguments[2:]), [Path(folder) / "generation-001"], 1)


def flat_network_of_zeros():
    checksum = 14463938948514338824
    return struct.pack("<8sIQ", b"VIERERNN", 1, checksum) + bytes(762_244)


def lessons(folder, generation=1):
    return json.loads(Path(folder, f"generation-{generation:03}/lessons.json").read_text())


@on_each_device
@pytest.mark.parametrize("job", BUILT_IN)
def test_the_model_of_a_built_in_network_agrees_with_the_engine(train, job):
    train("run", "--play-only", "--games=40", job=job)
    fitting = fit_of("run", job)
    with fitting._batches("examples") as batches:
        numbers = fitting.settings.engine.load(BUILT_IN[job])
        fitting.model.start(numbers, batches.next())
    assert fitting.model.numbers() == numbers
    assert fitting.check_engine(BUILT_IN[job]) < 0.05

    with torch.no_grad():
        fitting.model.output.weight.neg_()
    with pytest.raises(TrainingError, match="differ from the model's"):
        fitting.check_engine(BUILT_IN[job])


# GIPF's few steps all lie in the warm-up, which lowers their rate. 4Gewinnt-NG's network would
# learn a few games by heart.
@on_each_device
@pytest.mark.parametrize(
    ("job", "games", "rate", "epochs"), [("train", 200, 0.1, 30), ("train-ng", 6000, 0.02, 3)]
)
def test_learns_what_holds_in_unseen_games_and_the_engine_computes_it(
    train, job, games, rate, epochs
):
    train(
        "run",
        "--play-only",
        "--from",
        BUILT_IN[job],
        "--generations=1",
        f"--games={games}",
        job=job,
    )
    little, much = (
        fit_of("run", job, f"--rate={rate}", f"--epochs={n}").run(None, Path("network"), print)
        for n in (0.001, epochs)
    )
    assert much["value_loss"] < 0.8 * little["value_loss"]
    assert much["error_of_engine"] < 0.03


@pytest.mark.parametrize("sign", [-1, 1])
def test_keeps_the_weights_within_the_engines_integers(tmp_path, sign):
    model, engine = GipfModel(), Engine(BUILD, "gipf")
    with torch.no_grad():
        for weights in [*model.tables.parameters(), *model.counts.pairs, model.second.weight]:
            weights.fill_(9 * sign)
    with pytest.raises(TrainingError, match="lower --rate"):
        model.numbers()
    model.constrain()
    engine.save(model.numbers(), tmp_path / "network")
    assert engine.load(tmp_path / "network") == model.numbers()


@pytest.mark.parametrize(("job", "epochs"), [("train", 350), ("train-ng", 6)])
def test_goes_on_from_a_checkpoint_to_the_same_network(train, job, epochs, monkeypatch):
    flags = ["--generations=1", f"--epochs={epochs}", "--threads=2"]
    train("run", "--play-only", *flags, job=job)
    fit_of("run", job, *flags).run(None, Path("whole"), print)

    def stop(_text):
        raise KeyboardInterrupt

    monkeypatch.setattr(fit, "SECONDS_BETWEEN_SAVES", 0)
    with pytest.raises(KeyboardInterrupt):
        fit_of("run", job, *flags).run(None, Path("resumed"), stop)
    # It must not begin anew, and so has no use for this start.
    fit_of("run", job, *flags).run(BUILT_IN[job], Path("resumed"), print)
    assert Path("resumed").read_bytes() == Path("whole").read_bytes()


def test_ends_alike_however_often_it_is_killed(train):
    flags = ["--generations=2", "--games=20", "--match-games=20"]
    whole = train("whole", *flags)
    assert "Generation 2: " in whole
    program = [sys.executable, "-B", ROOT / "train/fit_player.py", *command("killed", *flags)]
    for awaited in ("generation-001", "generation-001/match", "generation-002/network.nnue"):
        with subprocess.Popen(program, stdout=subprocess.DEVNULL) as process:
            while not Path("killed", awaited).exists():
                assert process.poll() is None
                time.sleep(0.001)
            process.kill()
    assert train("killed", *flags) == whole.replace("whole", "killed")
    for name in ("generation-002/network.nnue", "progress.svg"):
        assert Path("killed", name).read_bytes() == Path("whole", name).read_bytes()


def test_a_random_network_loses_by_a_finite_elo_and_the_champion_stays(train):
    train("run", "--from", BUILT_IN["train"])
    generation = Path("run/generation-001")
    Engine(BUILD, "gipf").save(GipfModel().numbers(), generation / "network.nnue")
    shutil.rmtree(generation / "match")
    (generation / "verdict.json").unlink()
    output = train("run")
    assert "; -191 Elo in 2 games: the champion stays" in output
    assert Path("run/champion.nnue").read_bytes() == BUILT_IN["train"].read_bytes()


def test_plays_with_a_flat_network_and_learns_anew(train):
    Path("flat.nnue").write_bytes(flat_network_of_zeros())
    assert "Generation 1: " in train("run", "--from=flat.nnue")
    assert Path("run/start.nnue").read_bytes() == flat_network_of_zeros()


@on_each_device
def test_compiled_chunks_give_the_gradients_of_autograd(train, device):
    train("run", "--play-only")
    fitting = fit_of("run", "train")
    with fitting._batches("examples") as batches:
        examples = batches.next()[:512]
    model = fitting.model
    assert model.device.type == device
    model.backward(examples)
    compiled = {name: each.grad for name, each in model.named_parameters()}

    model.zero_grad()
    chunks = model._chunks(examples, POSITIONS_FOR_ONE_POLICY)
    (whole,) = chunks_of(examples, len(examples), len(examples), model.device)

    def loss(chunk, name):
        return losses_of(chunk, *model(chunk, chunk.rows_of(model._tables())))[name]

    # The value learns as from the whole batch, and the policy from a part of each chunk.
    policy = sum(loss(chunk, "policy") for chunk in chunks) / len(chunks)
    (loss(whole, "value") + SHARE_OF_POLICY * policy).backward()
    for name, parameter in model.named_parameters():
        assert compiled[name].abs().max() > 0
        if device == "cpu":
            torch.testing.assert_close(compiled[name], parameter.grad, atol=1e-7, rtol=1e-3)
        else:  # A GPU multiplies with fewer digits.
            assert (compiled[name] - parameter.grad).norm() < 0.01 * parameter.grad.norm(), name

    # PyTorch gives up after eight compilations, and each generation has a new model.
    with torch.compiler.set_stance("fail_on_recompile"):
        GipfModel().to(model.device).backward(examples)


@pytest.mark.parametrize("batch", [1024, 8192, 16384])
def test_draws_the_same_new_examples_with_any_number_of_threads(train, batch):
    train("run", "--play-only", "--games=40")

    def drawn(threads):
        fitting = fit_of("run", "train", f"--threads={threads}", f"--batch={batch}")
        with fitting._batches("examples") as batches:
            return np.concatenate([batches.next() for _ in range(3)])

    examples = drawn(1)
    assert examples.tobytes() == drawn(3).tobytes()
    parts = {each.tobytes() for each in examples.reshape(-1, 1024)}
    assert len(parts) == 3 * batch // 1024


def test_sums_of_rows_have_the_gradients_of_embedding_bag():
    table = torch.randn(6, 3, requires_grad=True)
    rows, sizes = np.array([4, 0, 4, 4, 2], np.int16), np.array([2, 0, 3])
    ours = sums_of_rows(table, rows, sizes)
    theirs = torch.nn.functional.embedding_bag(
        torch.tensor(rows).long(), table, torch.tensor([0, 2, 2]), mode="sum"
    )
    weights = torch.randn(3, 3)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(
        *(torch.autograd.grad(each, table, weights) for each in (ours, theirs))
    )


def test_learns_from_the_games_of_other_seeds_too(train):
    assert "generation-001" in train("two", "--play-only", "--seed=7")
    train("two")
    train("one")
    assert lessons("two")["positions"] > lessons("one")["positions"] + 50


def test_plays_as_many_games_as_it_was_last_asked(train):
    train("a", "--play-only", "--games=2")
    assert train("a") == train("b")


def test_does_not_forget_what_it_began_with(train):
    output = train("a", "--from", BUILT_IN["train"])
    Path("a/start.nnue").unlink()
    with pytest.raises(TrainingError, match="start.nnue: it is missing"):
        train("a")
    assert train("a", "--from", BUILT_IN["train"]) == output

    train("b", "--play-only")
    with pytest.raises(TrainingError, match="began without a network"):
        train("b", "--from", BUILT_IN["train"])


def test_judges_a_network_anew_that_it_had_to_learn_anew(train):
    output = train("a")
    Path("a/generation-001/network.nnue").unlink()
    Path("a/generation-001/verdict.json").write_text("stale")
    assert train("a") == output


def test_keeps_the_games_of_a_match_unless_its_settings_differ(train):
    train("a, b")
    verdict = Path("a, b/generation-001/verdict.json")
    verdict.unlink()
    (game,) = verdict.parent.glob("match/*/game-0002.txt")
    game.write_text("damaged")
    with pytest.raises(TrainingError, match="game-0002.txt"):
        train("a, b")
    assert "Generation 1: " in train("a, b", "--nodes=90")


def test_ng_has_a_network_for_each_generation_and_the_last_is_the_result(train):
    train("run", job="train-ng")
    assert Path("run/ng.nnue").read_bytes() == Path("run/generation-002/network.nnue").read_bytes()
    assert lessons("run", 2)["positions"] > lessons("run", 1)["positions"]


@pytest.mark.parametrize("name", ["other.games", "checkpoint.pt", "lessons.json"])
def test_names_a_damaged_file(train, name):
    train("run", "--play-only")
    shutil.copy(BUILT_IN["train"], "run/generation-001/network.nnue")
    Path("run/generation-001", name).write_text("nonsense")
    with pytest.raises(TrainingError, match=f"{name}: it is damaged"):
        train("run")


def test_keeps_a_second_run_out(train):
    os.mkdir("run")
    fcntl.flock(os.open("run", os.O_RDONLY), fcntl.LOCK_EX)
    with pytest.raises(TrainingError, match="a run is going on"):
        train("run")


@pytest.mark.parametrize(
    "flag",
    [
        "--seed=0x1",
        "--seed=-1",
        f"--seed={2**64}",
        "--window=0",
        "--rate=nan",
        "--epochs=x",
        "--batch=5000",
        "--sead=1",
    ],
)
def test_refuses_a_bad_flag(train, flag):
    with pytest.raises(SystemExit, match="2"):
        train("run", flag)


@pytest.mark.parametrize("job", BUILT_IN)
def test_names_a_network_that_is_missing(train, job):
    with pytest.raises(TrainingError, match="--from: nothing: no such file"):
        train("run", "--seed=08", "--from=nothing", job=job)
