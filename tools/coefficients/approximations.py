"""Every approximation in the library, by the header that holds it.

A variant serves one element type and one kind of vector. Two kinds read tables: `wide` (a permute
of 32 floats or 16 doubles) and `single` (a load for the only lane; the same as `plain` unless
given). The others are `fma` (floats with a fused multiply-add) and `plain`.
A variant given as a string is the same as the one it names.
"""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from closed_forms import EvenRatio, Function, OddRatio, Power
from exponential import Exponential, Octave
from mpmath import mp
from piecewise import Curve, Piecewise
from rational import Rational
from scipy.special import expit, ndtr
from series import InversePiWords, PiInParts, Series
from sollya import Real

FLOAT, DOUBLE = Real.FLOAT, Real.DOUBLE
ClosedForm = EvenRatio | OddRatio | Power
Reduction = InversePiWords | PiInParts
Variant = ClosedForm | Exponential | Octave | Piecewise | Rational | Reduction | Series | str


@dataclass(frozen=True)
class Approximation:
    name: str
    meaning: str
    variants: dict[str, Variant]


def exponential(name: str, rate: str, meaning: str) -> Approximation:
    variants: dict[str, Variant] = {
        "float_wide": Exponential(rate, FLOAT, 32, 2),
        "float_fma": Exponential(rate, FLOAT, 1, 5),
        "float_plain": Exponential(rate, FLOAT, 1, 6),
        "float_single": Exponential(rate, FLOAT, 64, 2),
        "double_wide": Exponential(rate, DOUBLE, 16, 6),
        "double_plain": Exponential(rate, DOUBLE, 1, 11),
        "double_single": Exponential(rate, DOUBLE, 64, 5),
    }
    return Approximation(name, meaning, variants)


def fast(name: str, meaning: str, wide: Piecewise, others: ClosedForm) -> Approximation:
    """The fast tier has tables only where a permute reads 32 floats."""
    variants: dict[str, Variant] = {
        "float_wide": wide,
        "float_fma": others,
        "float_plain": "float_fma",
    }
    return Approximation(name, meaning, variants)


def fast_table(
    curve: Curve, pieces: int = 32, degree: int = 2, continuous: bool = False
) -> Piecewise:
    return Piecewise(replace(curve, relative=False), FLOAT, pieces, degree, continuous=continuous)


def rough_exponential(name: str, rate: str, meaning: str) -> Approximation:
    """An exponential that reduces floats in one step, where there is a fused multiply-add."""
    variants = exponential(name, rate, meaning).variants | {
        "float_wide": Exponential(rate, FLOAT, 32, 2, split=False),
        "float_fma": Exponential(rate, FLOAT, 1, 5, split=False),
        "float_plain": Exponential(rate, FLOAT, 1, 5),
    }
    return Approximation(name, meaning, variants)


def common_inputs(
    name: str, meaning: str, curve: Curve, degree: int, narrowing: float = 0
) -> Approximation:
    origin: Literal["centre", "grid"] = "centre" if narrowing else "grid"
    table = Piecewise(curve, FLOAT, 32, degree, origin=origin, narrowing=narrowing)
    return Approximation(name, f"{meaning}, for x from 0 to {curve.high}", {"float_wide": table})


def left_slope(
    name: str, gate: str, high: float, root: float, degree: int, narrowing: float = 0
) -> Approximation:
    curve = Curve(f"diff(x * (1 - {gate}))", 0, high, at_zero=0.5, root=root)
    return common_inputs(f"{name}LeftSlope", "f'(-x)", curve, degree, narrowing)


def far_factor(name: str, formula: str, low: float) -> Approximation:
    """What is left of a gelu's tail without its bell, which is nearly a straight line."""
    table = Piecewise(Curve(formula, low, 13.4), FLOAT, 32, 2)
    return Approximation(f"Far{name}", f"{name} over its bell, from {low}", {"float_wide": table})


def sigmoid(z: str) -> str:
    return f"(1 / (1 + exp(-({z}))))"


def mills_correction(real: Real, high: float, degree: int) -> Rational:
    """c(x), where Phi(-x) = e^(-x^2 / 2) / (2 + x (sqrt(2 pi) - c(x))), with that root rounded."""
    root = real.round(float(mp.sqrt(2 * mp.pi)))

    def divisor(x: mp.mpf) -> mp.mpf:
        return mp.exp(-x * x / 2) / mp.ncdf(-x)

    return Rational(
        lambda x: root - (divisor(x) - 2) / x, lambda x: x / divisor(x), high, real, degree
    )


def erf_correction(real: Real, high: float, degree: int) -> Rational:
    """c(x), where erfc x = e^-z with z = x (2 / sqrt(pi) + x (1 - c(x)))."""
    return Rational(
        lambda x: 1 + (mp.log(mp.erfc(x)) / x + 2 / mp.sqrt(mp.pi)) / x,
        lambda x: x * x * mp.erfc(x) / mp.erf(x),
        high,
        real,
        degree,
    )


def everywhere(for_float: Variant, for_double: Variant) -> dict[str, Variant]:
    return {
        "float_wide": for_float,
        "float_fma": "float_wide",
        "float_plain": "float_wide",
        "double_wide": for_double,
        "double_plain": "double_wide",
    }


def series(
    formula: str, known: str, span: str, floats: range, doubles: range
) -> dict[str, Variant]:
    return everywhere(
        Series(formula, known, floats, span, FLOAT), Series(formula, known, doubles, span, DOUBLE)
    )


def fast_gated(
    name: str,
    gate: str,
    numeric_gate: Function,
    table_reach: float,
    bump_form: tuple[float, int, int],
    slope_reach: float,
) -> list[Approximation]:
    """The fast tier of x * gate(x), where gate(-x) = 1 - gate(x)."""
    reach = 0.93 * table_reach
    bump = Curve(f"x * (1 - {gate})", 0, table_reach, above=0, at_zero=0)
    slope = Curve(f"diff(x * {gate})", -reach, reach, below=0, above=1, at_zero=0.5)

    def odd_part_of_slope(x: np.ndarray) -> np.ndarray:
        step = 1e-5
        after, before = ((x + h) * numeric_gate(x + h) for h in (step, -step))
        return np.asarray((after - before) / (2 * step) - 0.5)

    power = Power(lambda x: x * numeric_gate(-x), *bump_form, times_x=True)
    ratio = OddRatio(odd_part_of_slope, 0.5, slope_reach, (2, 3))
    return [
        fast(f"Fast{name}Bump", "max(x, 0) - f(x), by abs(x)", fast_table(bump), power),
        fast(f"Fast{name}Slope", "f'(x)", fast_table(slope), ratio),
    ]


def cubic_gate(x: np.ndarray) -> np.ndarray:
    return np.asarray(expit(2 * np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))


def fast_exponential(name: str, rate: str, meaning: str) -> Approximation:
    variants: dict[str, Variant] = {
        "float_wide": Exponential(rate, FLOAT, 32, 1, split=False),
        "float_fma": Exponential(rate, FLOAT, 1, 3, split=False),
        "float_plain": "float_fma",
    }
    return Approximation(name, meaning, variants)


CUBIC = "2 * sqrt(2 / pi) * 0.044715"
CUBIC_GATE = sigmoid(f"{CUBIC} * (x^3 + x / 0.044715)")
NORMAL = "(erfc(-x / sqrt(2)) / 2)"
NORMAL_TAIL = "(scaled_tail({middle}) * exp(-x^2 / 2))"
GELU_BUMP = Curve(f"x * {NORMAL_TAIL}", 0, 7.5, at_zero=0)
MISH_GATE = "tanh(log1p(exp(x)))"
LOG_RATIO = Curve("log1p(x) / x", 0, 1)
EXPM1 = Exponential("-1", FLOAT, 1, 6, minus_one=True)

HEADERS: dict[str, list[Approximation]] = {
    "exp": [
        Approximation(
            "PowersOfTwo",
            "2^(i / n) for i below n",
            {
                "float_wide": Octave(FLOAT, 32),
                "float_single": Octave(FLOAT, 64),
                "double_wide": Octave(DOUBLE, 16),
                "double_single": Octave(DOUBLE, 64),
            },
        ),
        Approximation(
            "PowersWithHeadroom",
            "2^(i / n) / divisor",
            {"float_wide": Octave(FLOAT, 32, headroom=True), "double_wide": Octave(DOUBLE, 16)},
        ),
        exponential("Growth", "1", "e^x"),
        exponential("Decay", "-1", "e^-x"),
        rough_exponential("RoughGrowth", "1", "e^x"),
        fast_exponential("FastGrowth", "1", "e^x"),
        fast_exponential("FastDecay", "-1", "e^-x"),
    ],
    "expm1": [
        Approximation(
            "DecayMinusOne",
            "e^-x - 1",
            {
                "float_wide": replace(EXPM1, split=False),
                "float_fma": "float_wide",
                "float_plain": EXPM1,
                "double_wide": replace(EXPM1, real=DOUBLE, degree=11, split=False),
                "double_plain": replace(EXPM1, real=DOUBLE, degree=11),
            },
        ),
        fast(
            "FastLeftGrowth",
            "e^x for x <= 0",
            fast_table(Curve("exp(x)", -8.4, 0, below=0, at_zero=1)),
            Power(np.exp, -16, 3, 8, starts_at_one=True),
        ),
        Approximation(
            "FastDecayMinusOne",
            "e^-x - 1 for x >= 0",
            {"float_wide": fast_table(Curve("expm1(-x)", 0, 9.2, above=-1, at_zero=0))},
        ),
    ],
    "log1p": [
        Approximation(
            "LogRatio",
            "ln(1 + x) / x on [0, 1]",
            {
                "float_wide": Piecewise(LOG_RATIO, FLOAT, 16, 3),
                "float_fma": Piecewise(LOG_RATIO, FLOAT, 1, 9, origin="centre"),
                "float_plain": "float_fma",
                "double_wide": Piecewise(LOG_RATIO, DOUBLE, 16, 8),
                "double_plain": Piecewise(LOG_RATIO, DOUBLE, 1, 20, origin="centre"),
            },
        ),
    ],
    "log": [
        Approximation(
            "Log1pSeries",
            "(ln(1 + x) - x) / x^2, for x from -0.293 to 0.415",
            {
                "float_wide": Series("log1p(x)", "x", range(2, 10), "[-0.293; 0.415]", FLOAT),
                "float_fma": "float_wide",
                "float_plain": "float_wide",
            },
        ),
        Approximation(
            "AtanhSeries",
            "(2 atanh(x / 2) - x) / x^3 in x^2, for x up to 0.344",
            {
                "double_wide": Series(
                    "2 * atanh(x / 2)", "x", range(3, 17, 2), "[2^-30; 0.344]", DOUBLE
                ),
                "double_plain": "double_wide",
            },
        ),
    ],
    "sine": [
        Approximation(
            "SineSeries",
            "(sin x - x) / x^3 in x^2, for x up to a little over pi / 2",
            series("sin(x)", "x", "[2^-30; 1.575]", range(3, 11, 2), range(3, 19, 2)),
        ),
        Approximation(
            "HalfTurn",
            "pi, and how far it can reduce an angle",
            {
                "float_wide": PiInParts(FLOAT, 3, 24, 2**15),
                "float_fma": "float_wide",
                "float_plain": PiInParts(FLOAT, 5, 11, 2**13),
                "double_wide": PiInParts(DOUBLE, 3, 53, 2**30),
                "double_plain": PiInParts(DOUBLE, 4, 30, 2**23),
            },
        ),
        Approximation("InversePi", "1 / pi", {"digits": InversePiWords(3, 41)}),
    ],
    "erf": [
        Approximation(
            "ErfMagnitude",
            "erf(x) for x >= 0",
            {
                "float_wide": Piecewise(
                    Curve("erf(x)", 0, 3.92, above=1, at_zero=0), FLOAT, 32, 4, origin="grid"
                ),
                "double_wide": Piecewise(
                    Curve("erf(x)", 0, 5.93, above=1, at_zero=0), DOUBLE, 16, 12, origin="centre"
                ),
            },
        ),
        Approximation(
            "ErfCorrection",
            "c(x), where erfc x = e^-z with z = x (2 / sqrt(pi) + x (1 - c(x)))",
            everywhere(erf_correction(FLOAT, 4, 3), erf_correction(DOUBLE, 6, 7)),
        ),
    ],
    "tanh_shrink": [
        Approximation(
            "TanhShrinkSeries",
            "(x - tanh x) / x^3 in x^2, for x up to 1",
            series("x - tanh(x)", "0", "[2^-20; 1]", range(3, 19, 2), range(3, 35, 2)),
        ),
    ],
    "tanh": [
        rough_exponential("RoughDoubleGrowth", "2", "e^(2 x)"),
        Approximation(
            "TanhMagnitude",
            "tanh(x) for x >= 0",
            {
                "float_wide": Piecewise(
                    Curve("tanh(x)", 0, 8.4, above=1, at_zero=0), FLOAT, 32, 4, 4
                )
            },
        ),
        Approximation(
            "CoarseTanh",
            "The same, for 16-bit results",
            {
                "float_wide": Piecewise(
                    Curve("tanh(x)", 0, 4.6, above=1, at_zero=0), FLOAT, 32, 2, 4
                )
            },
        ),
        fast(
            "FastTanh",
            "tanh(x)",
            fast_table(Curve("tanh(x)", 0, 4.8, above=1, at_zero=0), continuous=True),
            OddRatio(np.tanh, 1, 5.2, (2, 2)),
        ),
        fast(
            "FastTanhSlope",
            "tanh'(x)",
            fast_table(Curve("1 - tanh(x)^2", 0, 4.2, above=0, at_zero=1), pieces=16),
            EvenRatio(lambda x: np.cosh(x) ** -2, 5, 3),
        ),
    ],
    "sigmoid": [
        fast(
            "FastSigmoid",
            "sigmoid(x)",
            fast_table(
                Curve(sigmoid("x"), -8.6, 8.6, below=0, above=1, at_zero=0.5), continuous=True
            ),
            OddRatio(lambda x: expit(x) - 0.5, 0.5, 10.4, (2, 2)),
        ),
        fast(
            "FastSigmoidSlope",
            "sigmoid'(x)",
            fast_table(Curve(f"diff({sigmoid('x')})", 0, 7.4, above=0, at_zero=0.25), pieces=16),
            EvenRatio(lambda x: expit(x) * expit(-x), 7.5, 2),
        ),
    ],
    "softplus": [
        common_inputs("SoftplusBump", "softplus(-x)", Curve("log1p(exp(-x))", 0, 11), 4),
        fast(
            "FastSoftplusBump",
            "softplus(x) - max(x, 0), by abs(x)",
            fast_table(Curve("log1p(exp(-x))", 0, 8.6, above=0), pieces=16),
            Power(lambda x: np.log1p(np.exp(-x)), 12, 5, 4),
        ),
    ],
    "swish": [
        left_slope("Swish", sigmoid("x"), 10, 1.278465, 4),
        *fast_gated("Swish", sigmoid("x"), expit, 10.8, (14, 6, 4), 9.75),
    ],
    "gelu": [
        Approximation(
            "Gaussian",
            "e^(-x / 2), for x a square",
            {
                "float_wide": Exponential("-1 / 2", FLOAT, 32, 2),
                "float_fma": Exponential("-1 / 2", FLOAT, 1, 6),
                "float_plain": "float_fma",
                "double_wide": Exponential("-1 / 2", DOUBLE, 16, 6),
                "double_plain": Exponential("-1 / 2", DOUBLE, 1, 11),
            },
        ),
        Approximation(
            "MillsCorrection",
            "c(x), where Phi(-x) = e^(-x^2 / 2) / (2 + x (sqrt(2 pi) - c(x)))",
            everywhere(mills_correction(FLOAT, 18.6, 4), mills_correction(DOUBLE, 53.2, 10)),
        ),
        Approximation(
            "CoarseMillsCorrection",
            "The same, for 16-bit results",
            {"float_fma": mills_correction(FLOAT, 13.3, 2), "float_plain": "float_fma"},
        ),
        fast_exponential("FastGaussian", "-1 / 2", "e^(-x / 2), for x a square"),
        common_inputs("GeluBump", "x Phi(-x)", GELU_BUMP, 6, 3),
        common_inputs("CoarseGeluBump", "The same for 16-bit results", GELU_BUMP, 4, 3),
        far_factor("GeluBump", "x * scaled_tail({middle})", 7.5),
        far_factor("GeluLeftSlope", "scaled_tail({middle}) - x / sqrt(2 * pi)", 8.1),
        left_slope("Gelu", f"(1 - {NORMAL_TAIL})", 8.1, 0.751792, 6, 3),
        *fast_gated("Gelu", NORMAL, ndtr, 4.2, (7, 4, 8), 4.3),
    ],
    "gelu_tanh": [
        exponential("CubicGrowth", CUBIC, "e^(k x) for k = 2 sqrt(2 / pi) 0.044715"),
        left_slope("GeluTanh", CUBIC_GATE, 7.9, 0.752461, 7, 6),
        *fast_gated("GeluTanh", CUBIC_GATE, cubic_gate, 4.2, (6.5, 3, 8), 4.3),
    ],
    "gelu_quick": [
        exponential("QuickGrowth", "1.702", "e^(1.702 x)"),
    ],
    "mish": [
        Approximation(
            "FastMishGate",
            "tanh(softplus(x))",
            {"float_wide": fast_table(Curve(MISH_GATE, -11, 4.8, below=0, above=1), degree=3)},
        ),
        Approximation(
            "FastMishSlope",
            "mish'(x)",
            {
                "float_wide": fast_table(
                    Curve(f"diff(x * {MISH_GATE})", -9.5, 5.2, below=0, above=1)
                )
            },
        ),
    ],
}
