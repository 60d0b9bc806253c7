"""The wheel and `pip install` of a git URL, each outside the checkout."""

import subprocess
import sys

from programs import ROOT, Program

SOLVE = f"""
import vierer
(game,) = vierer.open({str(ROOT / "docs/pictures/puzzle.jpg")!r})
print(game.solve().keys[0].move, vierer.Game("4455").solve().moves)
"""


def environment(folder, *options):
    subprocess.run([sys.executable, "-m", "venv", *options, folder / "venv"], check=True)
    return Program(
        folder / "venv/bin/python",
        PYTHONPATH="",
        CXX="c++",
        CCACHE_BASEDIR=str(folder),
        TMPDIR=str(folder),
    )


def test_the_wheel_solves_in_an_empty_environment(tmp_path):
    python = environment(tmp_path)
    python.run(
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-deps",
        "--find-links",
        ROOT / "build/wheel",
        "vierer",
    )
    assert python.run("-c", SOLVE, cwd=tmp_path)[0] == "d8-d6 2\n"

    (package,) = tmp_path.glob("venv/lib/*/site-packages/vierer")
    assert (package / "py.typed").exists() and (package / "_core.pyi").exists()
    libraries = subprocess.check_output(["ldd", *package.glob("_core*.so")], text=True).splitlines()
    foreign = {
        line.split(".")[0].strip()
        for line in libraries
        if "=>" in line and str(tmp_path) not in line
    }
    assert foreign <= {"libc", "libgcc_s", "libm", "libstdc++", "libz"}


def test_pip_installs_from_a_git_url(tmp_path):
    # This environment sees the build tools, so that pip need not fetch them.
    python = environment(tmp_path, "--system-site-packages")
    python.run(
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-build-isolation",
        "-C",
        "build-dir=build/pip",
        f"git+file://{ROOT}",
    )
    assert python.run("-c", SOLVE, cwd=tmp_path)[0] == "d8-d6 2\n"
