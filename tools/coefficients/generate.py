#!/usr/bin/env python3
"""Rewrites include/activa/detail/math/coefficients/. Arguments name headers.

It needs Sollya, mpmath and SciPy.
"""

import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from approximations import HEADERS, Approximation, Variant

OUTPUT = Path(__file__).resolve().parents[2] / "include/activa/detail/math/coefficients"
TEMPLATE = """\
// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {{

{body}
}}  // namespace activa::detail::coefficients
"""


def member(owner: str, name: str, variant: Variant) -> str:
    if isinstance(variant, str):
        return f"  static constexpr auto {name} = {variant};\n"
    constant = variant.generate()
    print(f"{owner}::{name}: {constant.remark}\n", end="", flush=True)
    numbers = textwrap.fill(
        constant.initializer[1:] + ";",
        width=100,
        initial_indent=" " * 6,
        subsequent_indent=" " * 6,
        break_on_hyphens=False,
    )
    return f"  // {constant.remark}\n  static constexpr {constant.cpp_type} {name}{{\n{numbers}\n"


def struct(approximation: Approximation) -> str:
    variants = dict(approximation.variants)
    for real in ("float", "double"):
        if f"{real}_plain" in variants:
            variants.setdefault(f"{real}_single", f"{real}_plain")
    members = "".join(member(approximation.name, *item) for item in variants.items())
    return f"// {approximation.meaning}\nstruct {approximation.name} {{\n{members}}};\n"


def write_header(name: str) -> None:
    body = "\n".join(map(struct, HEADERS[name]))
    (OUTPUT / f"{name}.hpp").write_text(TEMPLATE.format(body=body))


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        list(pool.map(write_header, sys.argv[1:] or HEADERS))
