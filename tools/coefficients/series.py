"""Single polynomials about zero, and the pieces of pi that bring an angle into their range."""

from dataclasses import dataclass

import sollya
from mpmath import mp
from sollya import Constant, Real


@dataclass(frozen=True)
class Series:
    """`formula` as `known` plus a multiple of each of the `powers` of x. All are in Sollya."""

    formula: str
    known: str
    powers: range
    span: str
    real: Real

    def generate(self) -> Constant:
        powers = ", ".join(map(str, self.powers))
        found = ", ".join(f"coeff(p, {power})" for power in self.powers)
        ((error, *coefficients),) = sollya.run(
            f"p = fpminimax({self.formula}, [|{powers}|], [|{self.real.value}...|], {self.span},"
            f" relative, {self.known});"
            f"report([|dirtyinfnorm(p / ({self.formula}) - 1, {self.span}), {found}|]);"
        )
        return Constant(
            f"Series<{self.real.cpp}, {len(coefficients)}>",
            "{" + self.real.literals(coefficients) + "}",
            f"Relative error {error:.1e}.",
        )


@dataclass(frozen=True)
class PiInParts:
    """Each part but the last has only `bits` bits, so that it multiplies exactly."""

    real: Real
    parts: int
    bits: int
    reach: float

    def generate(self) -> Constant:
        rest, parts = +mp.pi, []
        for bits in [self.bits] * (self.parts - 1) + [self.real.value]:
            with mp.workprec(bits):
                parts.append(float(+rest))
            rest -= parts[-1]
        return Constant(
            f"PiInParts<{self.real.cpp}, {self.parts}>",
            "{" + f"{self.real.literal(self.reach)}, {self.real.literals(parts)}" + "}",
            f"Absolute error {abs(float(rest)):.1e}.",
        )


@dataclass(frozen=True)
class InversePiWords:
    """The binary digits of 1 / pi, 32 to a word, from `before` words before the point."""

    before: int
    count: int

    def generate(self) -> Constant:
        with mp.workprec(32 * self.count + 64):
            digits = int(mp.ldexp(1 / mp.pi, 32 * (self.count - self.before)))
        words = (f"{digits >> 32 * i & 0xFFFFFFFF:#010x}" for i in reversed(range(self.count)))
        return Constant(
            f"Digits<{self.count}>",
            "{" + f"{32 * self.before}, " + "{" + ", ".join(words) + "}}",
            "Rounded down.",
        )
