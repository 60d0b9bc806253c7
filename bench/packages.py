"""The packages for Linux and for Windows, under Wine, beside a build for this processor."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
ROUNDS = 3
BUILDS: dict[str, list[str | Path]] = {
    "native": [ROOT / "build/vierer"],
    "Linux": [ROOT / "build/package/vierer"],
    "Linux, no AVX2": ["env", "VIERER_LEVEL=x86-64", ROOT / "build/package/vierer"],
    "Wine": ["wine", ROOT / "build/windows/vierer.exe"],
}


def positions(table: str, column: int, keep: slice = slice(None)) -> str:
    rows = (ROOT / "tests/cases" / table).read_text().splitlines()[1:]
    return "".join(row.split("\t")[column] + "\n" for row in rows[keep])


def workloads() -> dict[str, tuple[list[str], str]]:
    solve = ["solve", "-", "--threads", "1", "--no-book"]
    return {
        "gipf-problems.tsv": ([*solve, "--max-moves", "6"], positions("gipf-problems.tsv", 0)),
        "gipf-long.tsv, to length 7": ([*solve, "--max-moves", "7"], positions("gipf-long.tsv", 0)),
        "ng-solve.tsv": (solve, positions("ng-solve.tsv", 0)),
        "ng-plain.tsv, every other": (
            [*solve, "--keys", "none"],
            positions("ng-plain.tsv", 1, slice(0, None, 2)),
        ),
        "vierer bench": (["bench"], ""),
    }


def measure(command: list[str], text: str) -> tuple[float, int]:
    """The seconds and nodes of the searches, as the program reports them."""
    output = subprocess.check_output([*command, "--json"], input=text, text=True)
    answers = [json.loads(line) for line in output.splitlines()]
    return sum(each["seconds"] for each in answers), sum(each["nodes"] for each in answers)


def compare() -> None:
    print(f"{'Seconds, and times native':28}" + "".join(f"{name:>16}" for name in BUILDS))
    for name, (arguments, text) in workloads().items():
        rounds = [
            [measure([*map(str, build), *arguments], text) for build in BUILDS.values()]
            for _ in range(ROUNDS)
        ]
        if len({nodes for each in rounds for _, nodes in each}) > 1:
            sys.exit(f"The nodes differ on {name}: {rounds}")
        times = [
            statistics.median(seconds for seconds, _ in build)
            for build in zip(*rounds, strict=True)
        ]
        print(
            f"{name:28}" + "".join(f"{each:10.2f}{each / times[0]:6.2f}" for each in times),
            flush=True,
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as prefix:
        os.environ.update(WINEPREFIX=prefix, WINEDEBUG="-all", DISPLAY="")
        subprocess.run(["wineserver", "--persistent"], check=True)
        try:
            subprocess.run(["wine", "wineboot", "--init"], check=True, stderr=subprocess.DEVNULL)
            compare()
        finally:
            subprocess.run(["wineserver", "--kill"], check=True)


if __name__ == "__main__":
    main()
