"""The tarball for Linux, unpacked."""

import platform
import subprocess

import pytest
from programs import NATIVE, ROOT, EveryBuild, Program, assert_needs_only_glibc_2_35


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tarball")
    (tarball,) = (ROOT / "build/package").glob("*.tar.gz")
    subprocess.run(["tar", "-xf", tarball, "-C", folder, "--strip-components=1"], check=True)
    return folder


@pytest.fixture
def program(prefix):
    return Program(prefix / "bin/vierer")


class TestAnswers(EveryBuild):
    pass


def test_needs_only_the_c_library(prefix):
    assert_needs_only_glibc_2_35(prefix / "bin/vierer")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has levels")
@pytest.mark.parametrize("processor", ["qemu64", "SandyBridge", "Haswell"])
def test_runs_on_an_old_processor(prefix, processor):
    old = Program("qemu-x86_64", "-cpu", processor, prefix / "bin/vierer")
    assert old.json("bench")[0]["nodes"] == NATIVE.json("bench")[0]["nodes"]
    assert old.json("solve", ROOT / "docs/pictures/puzzle.jpg")[0]["moves"] == 6
    assert old.json("solve", ROOT / "positions/ng/crossing.txt", "--max-moves", 4)


def test_has_libraries_that_the_example_builds_with(prefix, tmp_path):
    example = prefix / "share/doc/vierer/docs/example"
    subprocess.run(
        ["cmake", "-S", example, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}"], check=True
    )
    subprocess.run(["cmake", "--build", tmp_path], check=True)
    assert "6 wins in 2" in Program(tmp_path / "example").run()[0]
