"""./dev without apt: all tools and libraries are conda-forge's current ones."""

import subprocess

import pytest
from programs import ROOT, EveryBuild, Program


@pytest.fixture(scope="module")
def program():
    copy = ROOT / "build/conda"
    copy.mkdir(exist_ok=True)
    files = "git ls-files -z --cached --others --exclude-standard | xargs -0 cp -p --parents -t"
    subprocess.run(f'{files} "{copy}"', shell=True, cwd=ROOT, check=True)
    Program(copy / "dev", VIERER_PACKAGES="conda").run("build")
    return Program(copy / "build/vierer")


class TestAnswers(EveryBuild):
    pass


def test_links_none_of_the_systems_libraries(program):
    libraries = subprocess.check_output(["ldd", *program.command], text=True).splitlines()
    ours = [
        line
        for line in libraries
        if any(name in line for name in ("absl", "png", "edit", "magic", "stdc++"))
    ]
    assert len(ours) >= 5
    assert all("/vierer/tools-" in line for line in ours)
