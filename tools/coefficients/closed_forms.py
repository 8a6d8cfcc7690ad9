"""The fast tier without tables, laid out as include/activa/detail/math/fast.hpp reads it.

Each form holds its input at a cap, where it must give the function's limit exactly. So the last
step of each fit follows the arithmetic of floats, both with and without a fused multiply-add.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.polynomial.polynomial import polyfit, polyval
from numpy.typing import NDArray
from scipy.optimize import least_squares
from sollya import Constant, Real

Array = NDArray[np.floating[Any]]
Function = Callable[[Array], Array]
FLOAT = Real.FLOAT
NODES = 600


def minimax(errors: Function, start: Array) -> tuple[Array, float]:
    """Least squares on ever higher powers of the errors, which tends to the least worst one."""
    best = least_squares(errors, start).x
    for power in (2, 4, 8, 16, 32):
        worst = np.abs(errors(best)).max()

        def raised(p: Array, worst: float = worst, power: int = power) -> Array:
            shares = errors(p) / worst
            return np.asarray(np.sign(shares) * np.minimum(np.abs(shares), 100) ** power)

        best = least_squares(raised, best, x_scale="jac", max_nfev=300).x
    return best, float(np.abs(errors(best)).max())


def horner(x: float, coefficients: Sequence[float], fused: bool) -> float:
    """As floats would compute it."""
    total = coefficients[-1]
    for c in reversed(coefficients[:-1]):
        total = FLOAT.round((total * x if fused else FLOAT.round(total * x)) + c)
    return total


def floats_from(x: float) -> Iterator[float]:
    value = np.float32(x)
    while True:
        yield float(value)
        value = np.nextafter(value, np.float32(np.inf))


def in_floats(coefficients: Array, unit: float) -> list[float]:
    """From a polynomial in x / unit to one in x."""
    return [FLOAT.round(float(c) / unit**k) for k, c in enumerate(coefficients)]


def constant(cpp_type: str, fields: list[str], error: float) -> Constant:
    return Constant(cpp_type, "{" + ", ".join(fields) + "}", f"Absolute error {error:.1e}.")


@dataclass(frozen=True)
class Power:
    """q(x)^exponent from 0 to the cap, where q is 0. The cap must have few significant bits."""

    target: Function
    cap: float
    degree: int
    exponent: int
    times_x: bool = False  # the target is x q(x)^exponent
    starts_at_one: bool = False

    def generate(self) -> Constant:
        t = np.linspace(1e-5, 1, NODES)
        y = self.target(t * self.cap)
        factor = t * self.cap if self.times_x else np.ones(NODES)

        def q_of(p: Array) -> Array:
            return np.convolve([1, -1], [1, *p[1:]] if self.starts_at_one else p)

        half = NODES // 2
        roots = (y / factor) ** (1 / self.exponent)
        start = polyfit(t[:half], roots[:half] / (1 - t[:half]), self.degree - 1)
        p, error = minimax(lambda p: factor * polyval(t, q_of(p)) ** self.exponent - y, start)
        fields = [FLOAT.literal(self.cap), FLOAT.literals(self.with_exact_root(q_of(p)))]
        return constant(f"Power<{self.degree}, {self.exponent}>", fields, error)

    def with_exact_root(self, q: Array) -> list[float]:
        """Nudges the two coefficients after the first until the last product rounds to nothing."""
        c0, c1, c2, *rest = in_floats(q, self.cap)
        step = abs(c1) * 2**-24
        for nudge in sorted(range(-200, 200), key=abs):
            tail = [FLOAT.round(c1 + nudge // 8 * step), FLOAT.round(c2 * (1 + nudge % 8 * 2**-24))]
            fused, plain = (horner(self.cap, tail + rest, way) for way in (True, False))
            first = -fused * self.cap
            is_exact = fused == plain and Fraction(FLOAT.round(first)) == Fraction(first)
            if is_exact and (first == c0 or not self.starts_at_one):
                return [first, *tail, *rest]
        raise ArithmeticError(f"no exact root at {self.cap}")


@dataclass(frozen=True)
class OddRatio:
    """x P(x^2) / Q(x^2), with a monic P, capped where it meets the limit near `reach`."""

    target: Function
    limit: float
    reach: float
    degrees: tuple[int, int]

    def generate(self) -> Constant:
        top, bottom = self.degrees
        x = np.linspace(1e-4, self.reach, NODES)
        t, y = (x / self.reach) ** 2, self.target(x)

        def errors(p: Array) -> Array:
            ratio = x * polyval(t, p[: top + 1]) / polyval(t, [1, *p[top + 1 :]])
            return np.append(ratio - y, 100 * (ratio[-1] - self.limit))

        columns = [x * t**k for k in range(top + 1)] + [-y * t**k for k in range(1, bottom + 1)]
        p, error = minimax(errors, np.linalg.lstsq(np.stack(columns, 1), y, rcond=None)[0])
        unit = self.reach**2
        leading = p[top] / unit**top
        numerator = in_floats(p[: top + 1] / leading, unit)
        denominator = in_floats(np.array([1, *p[top + 1 :]]) / leading, unit)
        caps = [self.first_at_limit(numerator, denominator, fused) for fused in (False, True)]
        fields = [FLOAT.literals(row) for row in (caps, numerator[:-1], denominator)]
        return constant(f"OddRatio<{top}, {bottom}>", fields, error)

    def first_at_limit(self, top: list[float], bottom: list[float], fused: bool) -> float:
        """As it is the first, rounding never takes a smaller input past the limit."""
        started_below = None
        for x in floats_from(self.reach * 0.98):
            z = FLOAT.round(x * x)
            ratio = FLOAT.round(FLOAT.round(x * horner(z, top, fused)) / horner(z, bottom, fused))
            if ratio == self.limit:
                return x
            started_below = ratio < self.limit if started_below is None else started_below
            if x > self.reach * 1.02 or (started_below and ratio > self.limit):
                break
        raise ArithmeticError(f"the ratio misses {self.limit} near {self.reach}")


@dataclass(frozen=True)
class EvenRatio:
    """(cap^2 - x^2) / Q(x^2)"""

    target: Function
    cap: float
    degree: int

    def generate(self) -> Constant:
        x = np.linspace(0, self.cap, NODES)
        t, y, unit = (x / self.cap) ** 2, self.target(x), self.cap**2
        start = polyfit(t, unit * (1 - t) / y, self.degree, w=y * y)
        p, error = minimax(lambda p: unit * (1 - t) / polyval(t, p) - y, start)
        fields = [FLOAT.literal(unit), FLOAT.literals(in_floats(p, unit))]
        return constant(f"EvenRatio<{self.degree}>", fields, error)
