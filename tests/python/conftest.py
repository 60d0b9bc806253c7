import json
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def cases():
    def read(name):
        lines = (ROOT / "tests/cases" / name).read_text().splitlines()[1:]
        assert lines
        return [line.split("\t") for line in lines]

    return read


@pytest.fixture
def command_line():
    def run(*arguments):
        return json.loads(
            subprocess.check_output([ROOT / "build/vierer", *map(str, arguments), "--json"])
        )

    return run
