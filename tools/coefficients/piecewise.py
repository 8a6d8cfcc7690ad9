"""Piecewise polynomials, laid out as include/activa/detail/math/piecewise.hpp reads them."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
import sollya
from numpy.polynomial.polynomial import polyfit, polyval
from sollya import Constant, Real


@dataclass(frozen=True)
class Curve:
    """A function on [low, high], and the constants that stand for it beyond either end."""

    formula: str  # in Sollya, where {middle} stands for the middle of the piece
    low: float
    high: float
    below: float | None = None
    above: float | None = None
    at_zero: float | None = None  # a value that must come out exactly
    relative: bool = True
    root: float = math.inf  # where the sign changes, and so the error can only be absolute


@dataclass(frozen=True)
class Grid:
    """The piece of x is bits(quadratic x^2 + scale x + offset) >> shift, wrapped around."""

    scale: float
    offset: float
    shift: int
    first_slot: int
    edges: list[float]
    quadratic: float = 0.0


@dataclass(frozen=True)
class Piecewise:
    curve: Curve
    real: Real
    pieces: int
    degree: int
    octaves: int = 0  # pieces double in width octaves - 1 times; 0 is a cheaper, even grid
    origin: Literal["zero", "centre", "grid"] = "zero"
    narrowing: float = 0  # if not 0, the first piece is this many times as wide as the last
    continuous: bool = False  # parabolas that meet, in place of the best fit of each piece

    def even_grid(self) -> Grid:
        """Pieces centred on multiples of a step, found by rounding to an integer."""
        curve = self.curve
        fitted = self.pieces - (curve.below is not None) - (curve.above is not None)

        def beyond_middle(reach: float, scale: float) -> int:
            return math.ceil(reach * scale - 0.499)

        scale = fitted / (curve.high - curve.low)
        while beyond_middle(-curve.low, scale) + beyond_middle(curve.high, scale) >= fitted:
            scale *= 0.999
        scale = self.real.round(scale)
        first = -beyond_middle(-curve.low, scale) - (curve.below is not None)
        edges = [(first + i - 0.5) / scale for i in range(self.pieces + 1)]
        return Grid(scale, 1.5 * 2 ** (self.real.value - 1), 0, first, edges)

    def narrowing_grid(self) -> Grid:
        """Pieces found by rounding a quadratic, for a function that falls ever faster."""
        high = self.curve.high
        scale = self.real.round((self.pieces - 0.501) / high / (1 + self.narrowing) * 2)
        quadratic = self.real.round(scale * (self.narrowing - 1) / high / 2)
        marks = [max(0, i - 0.5) for i in range(self.pieces + 1)]
        edges = [2 * m / (scale + math.sqrt(scale**2 + 4 * quadratic * m)) for m in marks]
        return Grid(scale, 1.5 * 2 ** (self.real.value - 1), 0, 0, edges, quadratic)

    def widening_grid(self) -> Grid:
        """Pieces found by the exponent and leading bits of a number from 2 upwards."""
        curve = self.curve
        per_octave = self.pieces // self.octaves
        marks = [
            2 ** (1 + i // per_octave) * (1 + i % per_octave / per_octave)
            for i in range(self.pieces + 1)
        ]
        start = marks[0] if curve.below is None else marks[1]
        end = marks[-1] * 0.9999 if curve.above is None else marks[-2]
        scale = self.real.round((end - start) / (curve.high - curve.low))
        offset = self.real.round(start - scale * curve.low)
        shift = self.real.value - per_octave.bit_length()
        return Grid(scale, offset, shift, 0, [(mark - offset) / scale for mark in marks])

    def fit_command(self, low: float, high: float, step: float) -> str:
        curve, bits = self.curve, self.real.value
        relative = curve.relative and max(abs(low - curve.root), abs(high - curve.root)) > 0.5
        tail = f"{self.degree}, {bits}, {str(relative).lower()}"
        formula = curve.formula.format(middle=((low + high) / 2).hex())
        holds_zero = low < 1e-6 and high > -1e-6
        # Sollya cannot evaluate a removable singularity, so stop just short of it.
        start = low if abs(low) > 1e-6 else 2.0**-40
        end = high if abs(high) > 1e-6 else -(2.0**-40)
        span = f"{start.hex()}, {end.hex()}"
        if holds_zero and curve.at_zero is not None:
            return f"fit_from({formula}, {curve.at_zero}, 1, {span}, {tail});"
        # About the low end of a steep fall, the terms of a polynomial add up and do not cancel.
        search = f"{((low + 2 * high) / 3).hex()}, {high.hex()}" if self.narrowing else span
        centre = {
            "zero": "0",
            "centre": f"accurate_centre({formula}, {search}, {bits})",
            "grid": f"{round((low + high) / 2 / step)} * {step.hex()}",
        }[self.origin]
        return f"fit({formula}, {span}, {centre}, {tail});"

    def meeting_parabolas(self, spans: list[tuple[float, float]]) -> list[list[float]]:
        """Each passes through the curve at both ends of its piece, and in the middle."""
        curve = self.curve
        grids = [np.linspace(low, high, 65) for low, high in spans]
        reports = [", ".join(f"evaluate({curve.formula}, {x.hex()})" for x in g) for g in grids]
        exact = np.array(sollya.run("\n".join(f"report([|{row}|]);" for row in reports)))
        # The outer pieces rise to just short of the constants, so that rounding cannot pass them.
        aims, margin = exact.copy(), 4e-7
        if curve.below is not None:
            aims[0] += np.linspace(curve.below + margin - exact[0, 0], 0, 65)
        if curve.above is not None:
            aims[-1] += np.linspace(0, curve.above - margin - exact[-1, -1], 65)
        pieces = []
        for x, y, aim in zip(grids, exact, aims, strict=True):
            parabola = polyfit(x[::32], aim[::32], 2)
            if x[0] == 0:  # an odd function, whose slope of 1 at zero matters more than the middle
                parabola = np.array([0, 1, (aim[-1] - x[-1]) / x[-1] ** 2])
            error = float(np.abs(polyval(x, parabola) - y).max())
            pieces.append([error, 0.0, *(self.real.round(round(c, 12)) for c in parabola)])
        return pieces

    def fit_pieces(self, spans: list[tuple[float, float]], step: float) -> list[list[float]]:
        """For each piece: its error, its centre and its coefficients."""
        curve = self.curve
        before, after = (
            [] if level is None else [[0.0, 0.0, float(level)] + [0.0] * self.degree]
            for level in (curve.below, curve.above)
        )
        fitted = spans[len(before) : len(spans) - len(after)]
        if self.continuous:
            return before + self.meeting_parabolas(fitted) + after
        commands = [self.fit_command(*span, step) for span in fitted]
        return before + sollya.run("\n".join(commands)) + after

    def generate(self) -> Constant:
        curve, real = self.curve, self.real
        if self.narrowing:
            grid = self.narrowing_grid()
        else:
            grid = self.widening_grid() if self.octaves else self.even_grid()
        edges = list(grid.edges)
        edges[0] = float(curve.low) if curve.below is None else (edges[0] + 3 * edges[1]) / 4
        edges[-1] = float(curve.high) if curve.above is None else (edges[-1] + 3 * edges[-2]) / 4
        step = real.round(1 / grid.scale)
        fits = self.fit_pieces(list(pairwise(edges)), step)
        slots = [fits[(slot - grid.first_slot) % self.pieces] for slot in range(self.pieces)]
        errors, centres, *powers = map(list, zip(*slots, strict=True))

        scalars = [
            grid.quadratic,
            grid.scale,
            grid.offset,
            real.round(edges[0]),
            real.round(edges[-1]),
        ]
        fields = [*map(real.literal, scalars), str(grid.shift), f"Origin::{self.origin}"]
        fields.append(real.literal(step if self.origin == "grid" else 0))
        fields.append(real.literals(centres) if self.origin == "centre" else "{}")
        fields.append("{" + ", ".join(map(real.literals, powers)) + "}")
        return Constant(
            f"Piecewise<{real.cpp}, {self.pieces}, {self.degree}>",
            "{" + ", ".join(fields) + "}",
            f"{'Relative' if curve.relative else 'Absolute'} error {max(errors):.1e}.",
        )
