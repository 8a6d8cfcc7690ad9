#!/usr/bin/env python3
"""Estimates each smooth function's loops on processors that are not at hand, with llvm-mca.

It prints cycles for 8 floats, as default / fast, and fails if a fast loop takes more than 0.75 of
the default one, or 0.85 where both divide. It needs llvm-mca-22, and the libraries for
AArch64 that `.ci/run neon` installs.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from report import table

ROOT = Path(__file__).resolve().parents[1]
AARCH64 = f"clang++-22 --config={ROOT}/tools/targets/aarch64.cfg"
FUNCTIONS = ["Sigmoid", "Tanh", "Elu", "Swish", "Softplus", "Gelu", "GeluTanh", "Mish"]
ITERATIONS = 200


class Target(NamedTuple):
    compiler: str
    architecture: str
    models: list[str]


class Loop(NamedTuple):
    instructions: list[str]
    floats: int


TARGETS = {
    "avx2": Target("g++", "x86_64", ["znver2", "znver3", "skylake", "alderlake"]),
    "avx512": Target("g++", "x86_64", ["znver4", "icelake-server"]),
    "neon": Target(AARCH64, "aarch64", ["neoverse-n1", "neoverse-v2"]),
}
CALLS = [(name, step) for step in ("Forward", "Backward") for name in FUNCTIONS]
JUMP = re.compile(r"\s(j[a-z]+|b|b\.?[a-z]{2}|[ct]bn?z)\s.*?(\.L\w+)$")
STORE = re.compile(r"\s(?:vmov[ua]ps\s+%([yz])mm\d+, .*\(%(?!r[sb]p)|st(u?r|p)\s+q.*\[(?!sp))")
FLOATS_STORED = {"y": 8, "z": 16, "r": 4, "ur": 4, "p": 8}


def output_of(command: list[str], text: str) -> str:
    return subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True).stdout


def kernels(compiler: str) -> dict[str, list[str]]:
    """The lines of each compiled function, by its name."""
    source = "#include <activa/activa.hpp>\nvoid all(float* x, float* dy, float* y, size_t n) {"
    for name in FUNCTIONS:
        for f in (f"activa::{name}<>{{}}", f"activa::fast::{name}{{}}"):
            source += f"{f}(x, y, n); {f}.backward(x, dy, y, n);"
    flags = ["-std=c++23", "-O2", f"-I{ROOT}/include", "-S", "-o-", "-xc++", "-"]
    assembly = output_of([*compiler.split(), *flags], source + "}")
    parts = re.split(r"^(_Z\w+):$", re.sub(r"\s*//.*", "", assembly), flags=re.MULTILINE)
    names = output_of(["c++filt"], "\n".join(parts[1::2])).splitlines()
    return {name: body.splitlines() for name, body in zip(names, parts[2::2], strict=True)}


def hot_loop(lines: list[str]) -> Loop:
    """The shortest run from a label to a jump back to it, of those that store the most."""
    loops = []
    for end, line in enumerate(lines):
        jump = JUMP.match(line)
        if jump and f"{jump[2]}:" in lines[:end]:
            body = lines[lines.index(f"{jump[2]}:") : end]
            instructions = [i for i in body if re.match(r"\s[a-z]", i) and not JUMP.match(i)]
            stores = (STORE.match(instruction) for instruction in instructions)
            floats = sum(FLOATS_STORED[store[1] or store[2]] for store in stores if store)
            if not any(re.match(r"\s(jmp|b|ret)\b", instruction) for instruction in body):
                loops.append(Loop(instructions, floats))
    return max(loops, key=lambda loop: (loop.floats, -len(loop.instructions)))


def loop_of(compiled: dict[str, list[str]], isa: str, name: str, step: str, tier: int) -> Loop:
    pattern = rf"{isa}::Vec<float>::enter<.*{step}<[^,]*\b{name}<\(activa::Accuracy\){tier}>"
    (lines,) = (body for kernel, body in compiled.items() if re.search(pattern, kernel))
    return hot_loop(lines)


def cycles(loops: list[Loop], architecture: str, model: str) -> list[float]:
    regions = (
        "\n".join(["# LLVM-MCA-BEGIN", *loop.instructions, "# LLVM-MCA-END\n"]) for loop in loops
    )
    command = [
        "llvm-mca-22",
        f"-mtriple={architecture}",
        f"-mcpu={model}",
        f"-iterations={ITERATIONS}",
    ]
    totals = re.findall(r"Total Cycles:\s+(\d+)", output_of(command, "".join(regions)))
    return [int(t) / ITERATIONS / loop.floats * 8 for t, loop in zip(totals, loops, strict=True)]


def divides(loop: Loop) -> bool:
    return any("div" in instruction for instruction in loop.instructions)


def main() -> int:
    compiled = {compiler: kernels(compiler) for compiler in {t.compiler for t in TARGETS.values()}}
    columns = {}
    for isa, (compiler, architecture, models) in TARGETS.items():
        tiers = [[loop_of(compiled[compiler], isa, *call, t) for call in CALLS] for t in (0, 1)]
        goals = [0.85 if divides(a) and divides(b) else 0.75 for a, b in zip(*tiers, strict=True)]
        for model in models:
            full, fast = (cycles(loops, architecture, model) for loops in tiers)
            columns[model] = [
                f"{a:.1f} / {b:.1f}" if b <= goal * a else f"**{a:.1f} / {b:.1f}**"
                for a, b, goal in zip(full, fast, goals, strict=True)
            ]
    names = [f"{name} {step.lower()}" for name, step in CALLS]
    print(table(["", *columns], map(list, zip(names, *columns.values(), strict=True))))
    return any("**" in cell for cells in columns.values() for cell in cells)


if __name__ == "__main__":
    sys.exit(main())
