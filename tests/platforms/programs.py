"""Runs a build of the program, and holds the tests that every build must pass."""

import json
import os
import re
import subprocess
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests/cases"
ENGLISH = {"LANG": "C.UTF-8", "LC_ALL": "", "LC_MESSAGES": ""}


def cases(name):
    lines = (CASES / name).read_text().splitlines()[1:]
    assert lines
    return [line.split("\t") for line in lines]


class Program:
    timeout = int(os.environ.get("VIERER_TEST_SECONDS", 1800))

    def __init__(self, *command, **environment):
        self.command = [str(word) for word in command]
        self.environment = {**os.environ, **ENGLISH, **environment}

    def with_variables(self, **variables):
        return Program(*self.command, **{**self.environment, **variables})

    def start(self, *arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*self.command, *map(str, arguments)]
        return subprocess.Popen(command, env=self.environment, **{**pipes, **options})

    def run(self, *arguments, input=b"", status=0, cwd=None):
        """What it prints on both streams."""
        with self.start(*arguments, cwd=cwd) as process:
            try:
                output, errors = process.communicate(input, timeout=self.timeout)
            finally:
                process.kill()
        assert status in (None, process.returncode), errors + output
        return output.decode(), errors.decode()

    def json(self, *arguments, **options):
        output, _ = self.run(*arguments, "--json", **options)
        return [json.loads(line) for line in output.splitlines()]

    @contextmanager
    def serving(self, *arguments):
        with self.start("serve", *arguments) as server:
            try:
                yield server.stdout.readline().decode().strip()
            finally:
                server.kill()


NATIVE = Program(ROOT / "build/vierer")


def fetch(url, body=None):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    return opener.open(
        urllib.request.Request(url, body, {"Content-Type": "text/plain"}), timeout=60
    )


def solve_all(program, rows, *flags):
    positions = "".join(row[0] + "\n" for row in rows).encode()
    answers = program.json("solve", "-", *flags, input=positions)
    return zip(rows, answers, strict=True)


def keys_of(answer):
    return "|".join(sorted(key["position"] for key in answer["keys"]))


def in_order(keys):
    return "|".join(sorted(keys.split("|")))


def assert_needs_only_glibc_2_35(file):
    dynamic = subprocess.check_output(["objdump", "-p", file], text=True)
    needed = {name.split(".")[0] for name in re.findall(r"NEEDED +(\S+)", dynamic)}
    assert {name for name in needed if not name.startswith("ld-linux")} == {"libc", "libm"}
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", dynamic))) <= 35


class EveryBuild:
    """A subclass supplies the fixture `program`."""

    def test_solves_the_gipf_problems(self, program):
        rows = cases("gipf-problems.tsv")
        for (_, length, keys), answer in solve_all(program, rows, "--max-moves", 6):
            if length == "0":
                assert answer["result"] == "none"
            else:
                assert (answer["result"], answer["moves"], keys_of(answer)) == (
                    "win",
                    int(length),
                    in_order(keys),
                )

    def test_solves_boards_with_arrows(self, program):
        for (_, _, result, length, keys), answer in solve_all(program, cases("ng-solve.tsv")[::3]):
            assert answer["result"] == result
            if length != "-":
                assert (answer["moves"], keys_of(answer)) == (int(length), in_order(keys))

    def test_counts_the_nodes_of_the_native_build(self, program):
        assert program.json("bench")[0]["nodes"] == NATIVE.json("bench")[0]["nodes"]

    def test_solves_in_the_nodes_of_the_native_build(self, program):
        solve = ["solve", ROOT / "positions/gipf/075.txt", "--threads", 1]
        nodes = NATIVE.json(*solve)[0]["nodes"]
        assert program.json(*solve)[0]["nodes"] == nodes
        assert program.with_variables(VIERER_LEVEL="x86-64").json(*solve)[0]["nodes"] == nodes

    def test_reads_the_diagrams(self, program):
        rows = [row for row in cases("diagrams/labels.tsv") if row[1] != "-"][::3]
        scans = program.json("scan", *(row[0] for row in rows), cwd=CASES / "diagrams")
        assert [(scan["board"], scan["doubtful"]) for scan in scans] == [
            (row[1], []) for row in rows
        ]

    def test_decodes_every_format_of_picture(self, program):
        pictures = sorted((ROOT / "tests/fuzz/seeds/picture").iterdir())
        assert program.json("scan", *pictures, status=2) == NATIVE.json("scan", *pictures, status=2)

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
    def test_reads_every_encoding(self, program, encoding):
        title = "Größe €" if encoding == "cp1252" else "Größe € 四 🎲"
        mark = "\ufeff" if encoding == "utf-16-be" else ""
        entries = f"Title: {title}\r\nSize: 5x4\r\nMoves: 3 3\r\n\r\n" * 400
        shown = program.json("show", "-", input=(mark + entries).encode(encoding))
        assert [(each["title"], each["position"]) for each in shown] == [
            (title, "5/5/2b2/2a2 a 2")
        ] * 400

    def test_refuses_half_a_character(self, program):
        _, errors = program.run(
            "show", "-", input="Title: a".encode("utf-16") + b"\x3c\xd8a\0\n\0", status=2
        )
        assert "line 1" in errors

    def test_serves_the_page_and_its_engine(self, program):
        with program.serving("--port", 0) as url:
            assert b"<title>Vierer" in fetch(url).read()
            events = fetch(url + "link", b"")
            assert events.readline() == b"event: link\n"
            name = events.readline().split()[1].decode()
            fetch(f"{url}link/{name}/0", b"position startpos\ngo depth 2\n")
            assert any(line.startswith(b"data: bestmove") for line in events)
            with pytest.raises(urllib.error.HTTPError, match="404"):
                fetch(url + "nothing")

    def test_does_not_share_a_port(self, program):
        with program.serving("--port", 0) as url:
            port = url.split(":")[2].strip("/")
            _, errors = program.run("serve", "--port", port, status=2)
        assert "--port" in errors

    def test_takes_another_port_if_its_own_is_taken(self, program):
        with program.serving() as first, program.serving() as second:
            assert first != second
            assert fetch(second).status == 200
