"""Ratios of polynomials, which Sollya cannot fit. They suit a function that decays like a power."""

from collections.abc import Callable
from dataclasses import dataclass

from mpmath import mp
from sollya import Constant, Real

mp.dps = 120
Function = Callable[[mp.mpf], mp.mpf]
NODES = 120
ROUNDS = 20


@dataclass(frozen=True)
class Rational:
    """`target` on [0, high]. The denominator is monic, and one degree above the numerator."""

    target: Function
    weight: Function  # turns an error in the target into the one that matters
    high: float
    real: Real
    degree: int

    def fit(self) -> tuple[list[mp.mpf], list[mp.mpf], mp.mpf]:
        """Least squares on p - f q, over the last round's q. Lawson's weights make it minimax."""
        degree = self.degree
        spacing = [(1 - mp.cospi((i + 0.5) / NODES)) / 2 for i in range(NODES)]
        nodes = [mp.expm1(mp.log1p(self.high) * share) for share in spacing]
        points = [(x, self.target(x), self.weight(x)) for x in nodes]
        emphasis = [mp.one] * NODES
        q = [mp.binomial(degree, k) for k in range(degree + 1)]
        for _ in range(ROUNDS):
            rows, goals = [], []
            for (x, y, weight), extra in zip(points, emphasis, strict=True):
                scale = mp.sqrt(extra) * weight / mp.polyval(q[::-1], x)
                powers = [scale * x**k for k in range(degree)]
                rows.append(powers + [-y * power for power in powers])
                goals.append(scale * y * x**degree)
            solution = list(mp.lu_solve(rows, goals))
            p, q = solution[:degree], [*solution[degree:], mp.one]
            errors = [
                abs(weight * (mp.polyval(p[::-1], x) / mp.polyval(q[::-1], x) - y))
                for x, y, weight in points
            ]
            worst = max(errors)
            emphasis = [
                extra * error / worst for extra, error in zip(emphasis, errors, strict=True)
            ]
        return p, q[:-1], worst

    def generate(self) -> Constant:
        real = self.real
        p, q, error = self.fit()
        rows = [real.literals([real.round(float(c)) for c in row]) for row in (p, q)]
        return Constant(
            f"Rational<{real.cpp}, {self.degree}>",
            "{" + ", ".join(rows) + "}",
            f"Relative error {float(error):.1e}.",
        )
