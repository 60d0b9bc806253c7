"""Calls the engine: for self-play, examples, network files and matches. See serve.h."""

import ctypes
import json
import signal
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

from common.console import TrainingError
from player.model import Examples


def _end_with_parent() -> None:
    """Otherwise a killed run would leave its engines playing."""
    set_parent_death_signal = 1
    ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGKILL)


def _flags(values: dict[str, object]) -> list[str]:
    return [
        f"--{name.replace('_', '-')}={value}" for name, value in values.items() if value is not None
    ]


@contextmanager
def _running(command: Sequence[object], input: bytes = b"") -> Iterator[BufferedReader]:
    """Gives the program's output. EOFError in the block becomes the program's complaint."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        list(map(str, command)),
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        preexec_fn=_end_with_parent,
        pipesize=1 << 20,
    ) as program:
        assert program.stdin and isinstance(program.stdout, BufferedReader) and program.stderr
        try:
            with program.stdin:
                program.stdin.write(input)
            yield program.stdout
            # A program that prints without end stops at this.
            program.stdout.close()
        except EOFError:
            pass
        except BaseException:
            program.kill()
            raise
        complaint = program.stderr.read().decode(errors="replace").strip()
        if program.wait() not in (0, -signal.SIGPIPE):
            raise TrainingError(
                complaint.removeprefix("dev: ").removeprefix("vierer: ") or f"{command[0]} has died"
            )


def _read(stream: BufferedReader, count: int, kind: np.dtype[Any]) -> npt.NDArray[Any]:
    values = np.empty(count, kind)
    if stream.readinto(values.view(np.uint8).data) < values.nbytes:
        raise EOFError
    return values


@dataclass(frozen=True)
class Batches:
    positions: int
    """How many there are to draw from."""
    next: Callable[[], Examples]


@dataclass(frozen=True)
class Engine:
    build: Path
    game: str

    def play(self, folder: Path, progress: Callable[[int], None], **settings: object) -> None:
        with _running(self._job("play", folder, **settings)) as output:
            for line in output:
                progress(int(line))

    @contextmanager
    def batches(
        self,
        task: str,
        folders: Sequence[Path],
        example: np.dtype[np.void],
        batch: int,
        **settings: object,
    ) -> Iterator[Batches]:
        with _running(self._job(task, *folders, batch=batch, **settings)) as output:
            yield Batches(
                _read(output, 1, np.dtype(np.uint64)).item(), lambda: _read(output, batch, example)
            )

    def save(self, numbers: bytes, network: Path) -> None:
        with _running(self._job("pack", network=network), numbers) as output:
            output.read()

    def load(self, network: Path) -> bytes | None:
        """None for an older format, which the engine plays with but no model has."""
        with _running(self._job("unpack", network=network)) as output:
            return output.read() or None

    def match(self, starts: Sequence[str], engines: Sequence[str], **settings: object) -> Any:
        """The JSON of `vierer match`, from the start of these variants."""
        vierer = self.build / "vierer"
        positions = b""
        for variant in starts:
            with _running([vierer, "show", "--json", "--variant", variant]) as output:
                positions += json.load(output)["position"].encode() + b"\n"
        command = [
            vierer,
            "match",
            "-",
            "--json",
            *_flags(settings),
            *(f"--engine={each}" for each in engines),
        ]
        with _running(command, positions) as output:
            text = output.read()
        return json.loads(text)

    def _job(self, task: str, *folders: Path, **settings: object) -> list[object]:
        return [
            self.build / "train/vierer_train",
            "player",
            *_flags(settings),
            "--",
            self.game,
            task,
            *folders,
        ]
