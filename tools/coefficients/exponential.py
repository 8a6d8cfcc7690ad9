"""Constants for e^(rate x), laid out as include/activa/detail/math/exp.hpp reads them."""

from dataclasses import dataclass

import sollya
from sollya import Constant, Real


@dataclass(frozen=True)
class Exponential:
    rate: str
    real: Real
    steps: int  # entries in the table of 2^(i / steps); 1 for no table
    degree: int
    split: bool = True  # whether the reduction takes an octave in two parts
    minus_one: bool = False  # fit e^r - 1, to keep its relative error small near zero

    def generate(self) -> Constant:
        real, bits = self.real, self.real.value
        # n * octave must be exact by itself, with or without a fused multiply-add.
        n_bits = (8 if real is Real.FLOAT else 11) + self.steps.bit_length()
        high_bits = bits - n_bits if self.split else bits
        target, head, first = (
            ("expm1(rate * x)", "rate * x", 2) if self.minus_one else ("exp(rate * x)", "1", 1)
        )
        span = "-reach, 1.0001 * reach"  # lopsided, so that no node falls on zero
        fit = f"fit_from({target}, {head}, {first}, {span}, {self.degree}, {bits}, true)"
        if self.degree == 1:  # the tangent at zero leaves nothing to fit
            fit = "report([|(rate * reach)^2 / 2, 0, 1, rate|])"
        reduction, (error, _, *coefficients) = sollya.run(f"""
            rate = {self.rate};
            octave = log(2) / rate;
            high = round(octave, {high_bits}, RN);
            reach = round(abs(octave) * (0.5 / {self.steps} + 1e-4), D, RN);
            report([|round(1 / octave, {bits}, RN), high, round(octave - high, {bits}, RN)|]);
            {fit};
        """)
        if not self.split:
            reduction[-1] = 0
        fields = [*map(real.literal, reduction), real.literals(coefficients)]
        return Constant(
            f"Exponential<{real.cpp}, {self.steps}, {self.degree}>",
            "{" + ", ".join(fields) + "}",
            f"Relative error {error:.1e}.",
        )


@dataclass(frozen=True)
class Octave:
    real: Real
    steps: int
    headroom: bool = False  # divide by a number a little under 1

    def best_divisor(self) -> float:
        """The candidate that leaves the smallest rounding errors in the table."""
        powers = [2 ** (i / self.steps) for i in range(self.steps)]

        def worst_rounding(divisor: float) -> float:
            return max(abs(self.real.round(p / divisor) * divisor / p - 1) for p in powers)

        return min(
            (0.985 - i / 2**22 for i in range(50_000)),
            key=lambda d: worst_rounding(self.real.round(d)),
        )

    def generate(self) -> Constant:
        real = self.real
        divisor = real.round(self.best_divisor()) if self.headroom else 1.0
        powers = [
            f"round(2^({i} / {self.steps}) / {divisor.hex()}, {real.value}, RN)"
            for i in range(self.steps)
        ]
        (values,) = sollya.run(f"report([|{', '.join(powers)}|]);")
        return Constant(
            f"Octave<{real.cpp}, {self.steps}>",
            f"{{{real.literals(values)}, {real.literal(divisor)}}}",
            "Correctly rounded.",
        )
