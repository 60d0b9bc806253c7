"""vierer.exe from its zip, under Wine."""

import os
import pty
import re
import select
import shutil
import subprocess
import time
import zipfile

import pytest
from programs import CASES, NATIVE, ROOT, EveryBuild, Program, fetch

# In several scripts, and with a blank.
FOLDER = "Задачи 四目 🎲"
PROBLEM = "Title: Größe 四\r\nSize: 7x6\r\nMoves: 4 4 5 5\r\n"
CTRL_C_STATUS = 0x3A  # All that a Unix status keeps of 0xC000013A.


@pytest.fixture(scope="module")
def exe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip") / FOLDER
    (archive,) = (ROOT / "build/windows").glob("*.zip")
    zipfile.ZipFile(archive).extractall(folder)
    (found,) = folder.glob("*/vierer.exe")
    return found


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    variables = {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDEBUG": "-all",
        "DISPLAY": "",
    }
    server = Program("wineserver", **variables)
    # Wine's services would keep the pipes of the first program open.
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    server.start("--persistent", **quiet).wait()
    Program("wine", **variables).start("wineboot", "--init", **quiet).wait()
    yield Program("wine", **variables)
    server.run("--kill")
    shutil.rmtree(variables["WINEPREFIX"], ignore_errors=True)


@pytest.fixture
def program(wine, exe):
    return Program(*wine.command, exe, **wine.environment)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / FOLDER).mkdir()
    return tmp_path / FOLDER


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Console:
    """The program in a terminal, which Wine presents as a console."""

    def __init__(self, program, *arguments, cwd=None):
        self.text = b""
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            os.chdir(cwd or ".")
            os.execvpe("wine", [*program.command, *map(str, arguments)], program.environment)

    def shown(self):
        """Without blanks, since Wine moves the cursor in their place."""
        while select.select([self.terminal], [], [], 0)[0]:
            try:
                self.text += os.read(self.terminal, 4096)
            except OSError:
                break
        return re.sub(r"\x1b\[[\d;?]*\w|\s", "", self.text.decode(errors="replace"))

    def expect(self, text):
        wait_until(lambda: text.replace(" ", "") in self.shown())

    def type(self, keys):
        os.write(self.terminal, keys.encode())

    def status(self):
        wait_until(
            lambda: (
                self.shown() and os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            )
        )
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


class TestAnswers(EveryBuild):
    pass


def test_needs_only_libraries_that_windows_has(exe):
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", exe], text=True)
    needed = set(re.findall(r"dll name: (\w+)", headers.lower()))
    assert needed <= set(
        "advapi32 dbghelp iphlpapi kernel32 msvcrt ntdll shell32 shlwapi ws2_32".split()
    )
    assert "kernel32" in needed


def test_shares_no_code_between_levels():
    """A shared function could run with instructions that the processor lacks."""
    for library in (ROOT / "build/windows").glob("*/libvierer_*_v[34].a"):
        symbols = subprocess.check_output(
            ["x86_64-w64-mingw32-nm", "-g", "--defined-only", library], text=True
        )
        functions = re.findall(r" T (\S+)", symbols)
        assert functions and all(name.endswith(library.stem[-3:]) for name in functions)


def test_moves_no_wide_vector_as_if_it_were_aligned():
    """Windows aligns the stack to 16 bytes only. This covers AVX-512 without running it."""
    for library in (ROOT / "build/windows").glob("*/libvierer_*_v[34].a"):
        code = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-d", library], text=True)
        assert "%ymm" in code
        assert not re.findall(r"vmov(?:ap|dqa|nt)\w* (?=.*\().*%[yz]mm.*", code)


def test_counts_the_same_nodes_without_avx2(program):
    plain = program.with_variables(VIERER_LEVEL="x86-64")
    assert plain.json("bench")[0]["nodes"] == NATIVE.json("bench")[0]["nodes"]


def test_plays_whole_games_through_node_uci(program, tmp_path):
    script = tmp_path / "engine"
    script.write_text(f"#!/bin/sh\nexec wine '{program.command[1]}'\n")
    script.chmod(0o755)
    Program("node", **program.environment, VIERER=str(script)).run(
        ROOT / "tests/protocol/node-uci/games.test.js"
    )


def test_speaks_the_protocol_with_cr_lf_and_survives_a_name_in_another_encoding(program):
    commands = b"\xef\xbb\xbfuci\r\nsetoption name EvalFile value gr\xfcn.nnue\r\n"
    commands += b"isready\r\ngo depth 2\r\n"
    output, _ = program.run(input=commands)
    assert re.search(
        r"uciok\r\n.*info string .*readyok\r\n.*bestmove \w+.*\r\n$", output, re.DOTALL
    )


def test_ends_when_its_client_has_gone(wine, exe, tmp_path):
    """The client is a Windows program, since Wine does not know the state of a Unix pipe."""
    source = b"""
        #include <stdio.h>
        int main(void) {
            FILE* engine = _popen("vierer.exe < commands", "r");
            return getc(engine) == 'r' ? 10 + _pclose(engine) : 0;
        }"""
    Program("x86_64-w64-mingw32-gcc-posix").run(
        "-xc", "-", "-o", tmp_path / "client.exe", input=source
    )
    shutil.copy(exe, tmp_path)
    (tmp_path / "commands").write_text("isready\ngo mate 30\n")
    wine.run("client.exe", cwd=tmp_path, status=11)


def test_opens_files_by_any_name_and_by_wildcards(program, folder):
    for name in ("ä.txt", "棋.txt"):
        (folder / name).write_bytes(PROBLEM.encode())
    for path in (windows_path(folder / "棋.txt"), folder / "棋.txt"):
        assert [each["title"] for each in program.json("solve", path)] == ["Größe 四"]
    assert [each["moves"] for each in program.json("solve", "*.txt", cwd=folder)] == [2, 2]
    assert "No such file" in program.run("solve", "*.none", status=2, cwd=folder)[1]
    assert "нет.txt" in program.run("solve", "нет.txt", status=2)[1]


def test_takes_a_picture_on_stdin(program):
    picture = (CASES / "diagrams/clean-1.png").read_bytes()
    assert program.json("scan", "-", input=picture) == NATIVE.json("scan", "-", input=picture)


@pytest.mark.parametrize(
    "command",
    [
        "show --svg",
        "moves",
        "perft --depth 3",
        "analyse --depth 6",
        "solve --each --tree",
        "rate --games 4",
    ],
)
def test_answers_as_on_linux(program, command):
    arguments = [*command.split(), "--size", "5x4", "--moves", "3 3 2", "--threads", 1]
    there, here = (build.json(*arguments)[0] | {"seconds": 0} for build in (program, NATIVE))
    assert there == here


def test_reviews_and_mines(program, folder):
    assert len(program.json("review", "--position", "4455667", "--time", 0.05)[0]["moves"]) == 7
    program.run(
        "mine", "--size", "5x4", "--goal", "win in 2", "--count", 1, "--svg", "页.svg", cwd=folder
    )
    assert {page.name for page in folder.iterdir()} == {"页.svg", "页-solutions.svg"}


def test_saves_a_game_and_goes_on_with_it(program, folder):
    record = folder / "партия.txt"
    play = ["play", "--record", windows_path(record), "--seats", "human,human"]
    output, _ = program.run(*play, "--variant", "connect4", input=b"4\r\n4\r\nquit\r\n")
    assert f'vierer play --record "{windows_path(record)}"' in output
    program.run(*play, input=b"5\r\nquit\r\n")
    assert NATIVE.json("show", record)[0]["position"] == "7/7/7/7/3b3/3aa2 b 2"
    assert list(folder.iterdir()) == [record]


@pytest.mark.parametrize("name", ["a?b.txt", "ab:c.txt"])
def test_refuses_a_name_that_windows_does_not_allow(program, folder, name):
    play = ["play", "--variant", "connect4", "--seats", "human,human"]
    assert "has the sign" in "".join(
        program.run(*play, input=f"save {name}\r\n".encode(), cwd=folder)
    )
    assert not list(folder.iterdir())


def test_saves_in_the_users_own_folder(program):
    output, _ = program.run(
        "play", "--variant", "gipf", "--seats", "human,human", input=b"b3\r\nquit\r\n"
    )
    assert re.search(r"C:\\users\\.*\\AppData\\Local\\vierer\\[\d-]+\.txt", output)


def test_plays_a_match_and_resumes_it(program, exe, folder):
    engines = ["--engine", "name=a", "--engine", f"name=b,cmd={windows_path(exe)}"]
    match = [
        "match",
        "--variant",
        "connect4",
        "--nodes",
        200,
        "--concurrency",
        2,
        *engines,
        "--folder",
        windows_path(folder),
    ]
    program.run(*match, "--games", 2)
    first = (folder / "game-0001.txt").stat().st_mtime_ns
    program.run(*match, "--games", 4)
    assert (folder / "game-0001.txt").stat().st_mtime_ns == first
    assert [game["over"] for game in NATIVE.json("show", *folder.glob("game-*.txt"))] == [True] * 4


def test_says_what_is_wrong_with_an_engine(program, folder):
    match = ["match", "--variant", "connect4", "--games", 2, "--engine", "name=a", "--engine"]
    assert (
        "cannot start nowhere.exe"
        in program.run(*match, "cmd=nowhere.exe", status=2, cwd=folder)[1]
    )
    report, _ = program.run(*match, 'cmd=cmd /c "echo oops >&2 & exit 3"', cwd=folder)
    assert re.search("status 3.*oops", report)


def test_keeps_a_second_match_out_and_leaves_no_engine_when_killed(program, exe, folder):
    match = [
        "match",
        "--variant",
        "gipf",
        "--movetime",
        100_000,
        "--engine",
        "name=a",
        "--engine",
        "name=b",
        "--folder",
        "m",
    ]

    def running():
        return int(
            Program("pgrep").run(
                "--count",
                "--full",
                "--",
                f"{exe.parents[2].name}.*vierer.exe",
                status=None,
            )[0]
        )

    with program.start(*match, cwd=folder) as first:
        try:
            wait_until(lambda: running() == 3)
            assert "running" in program.run(*match, status=2, cwd=folder)[1]
        finally:
            first.kill()
    wait_until(lambda: running() == 0)


def test_lets_other_devices_in(program):
    with program.serving("--listen", "127.0.0.1", "--port", 0) as url:
        assert re.fullmatch(r"http://127.0.0.1:\d+/\w{32}/", url)
        assert fetch(url).status == 200


def test_prints_what_it_knows_at_ctrl_c(program):
    console = Console(program, "solve", "--variant", "gipf", "--time", 1000, "--json")
    console.expect("first moves done")
    console.type("\x03")
    assert console.status() == CTRL_C_STATUS
    console.expect('"result":"unknown"')


def test_plays_in_a_console_and_saves_at_ctrl_c(program, folder):
    console = Console(
        program,
        "play",
        "--variant",
        "connect4",
        "--seats",
        "human,human",
        "--record",
        "ö.txt",
        cwd=folder,
    )
    console.expect("saved in ö.txt")
    console.type("4\rsave игра.txt\r")
    console.expect("Saved in игра.txt")
    console.type("\x03")
    assert console.status() == CTRL_C_STATUS
    console.expect("The game is saved")
    assert NATIVE.json("show", folder / "игра.txt")[0]["position"] == "7/7/7/7/7/3a3 b 2"
