"""The tarball for ARM64, under qemu."""

import re
import subprocess

import pytest
from programs import ROOT, EveryBuild, Program, assert_needs_only_glibc_2_35

BUILD = ROOT / "build/arm64"


@pytest.fixture
def program():
    return Program(
        "qemu-aarch64", "-cpu", "cortex-a72", "-L", "/usr/aarch64-linux-gnu", BUILD / "vierer"
    )


class TestAnswers(EveryBuild):
    # The cross compiler's C library comes without its converters for other encodings.
    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
    def test_reads_every_encoding(self, program, encoding):
        super().test_reads_every_encoding(program, encoding)


@pytest.mark.parametrize(
    ("source", "instruction"),
    [
        ("gipf/eval/network/lines/evaluator", r"smlal2?\s+v\d+\.4s"),
        ("ng/solver/forms/classic", r"cnt\s+v\d+\.16b"),
    ],
)
def test_uses_neon(source, instruction):
    code = BUILD / f"search/CMakeFiles/vierer_search.dir/{source}.cc.o"
    assert re.search(
        instruction, subprocess.check_output(["aarch64-linux-gnu-objdump", "-d", code], text=True)
    )


def test_needs_only_the_c_library():
    assert_needs_only_glibc_2_35(BUILD / "vierer")


@pytest.mark.parametrize(
    "source", ["gipf/eval/network/lines/evaluator.cc", "gipf/solver/cost_network.cc"]
)
def test_compiles_for_a_processor_with_sve(source, tmp_path):
    target = f"search/CMakeFiles/vierer_search.dir/{source}.o"
    commands = subprocess.check_output(
        ["ninja", "-C", BUILD, "-t", "commands", "-s", target], text=True
    )
    command = (
        commands.split(" -MD ")[0]
        + f" -march=armv8.5-a+sve2 -c {ROOT}/search/{source} -o {tmp_path}/code.o"
    )
    subprocess.run(command, shell=True, check=True, cwd=BUILD)
