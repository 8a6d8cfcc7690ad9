"""Runs Sollya scripts and writes their numbers as C++ literals."""

import math
import re
import subprocess
from dataclasses import dataclass
from enum import Enum
from pathlib import Path


class Real(Enum):
    """An element type, valued by its number of significant bits."""

    FLOAT = 24
    DOUBLE = 53

    @property
    def cpp(self) -> str:
        return self.name.lower()

    def round(self, value: float) -> float:
        mantissa, exponent = math.frexp(value)
        return math.ldexp(round(mantissa * 2**self.value), exponent - self.value)

    def literal(self, value: float) -> str:
        if value == 0:
            return "0"
        return re.sub(r"\.?0*p", "p", float(value).hex()) + ("f" if self is Real.FLOAT else "")

    def literals(self, values: list[float]) -> str:
        return "{" + ", ".join(map(self.literal, values)) + "}"


@dataclass(frozen=True)
class Constant:
    """A generated C++ constant."""

    cpp_type: str
    initializer: str
    remark: str


def run(script: str) -> list[list[float]]:
    """The numbers that `script` prints, line by line. It may call what fit.sollya defines."""
    procedures = Path(__file__).with_name("fit.sollya").read_text()
    output = subprocess.run(
        ["sollya"],
        input=f"{procedures}\n{script}\nquit;",
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    return [[float.fromhex(word) for word in line.split()] for line in output.splitlines()]
