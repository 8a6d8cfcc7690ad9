"""Every approximation in the library, by the header that holds it.

A variant serves one element type and one way of looking up a table: `wide` (a permute of 32
floats or 16 doubles), `narrow` (a permute of 8 floats), `plain` (a load for each lane) or `single`
(a load for the only lane; the same as `plain` unless given).
A variant given as a string is the same as the one it names.
"""

from dataclasses import dataclass, replace
from typing import Literal

from exponential import Exponential, Octave
from mpmath import mp
from piecewise import Curve, Piecewise
from rational import Rational
from sollya import Real

FLOAT, DOUBLE = Real.FLOAT, Real.DOUBLE
Variant = Exponential | Octave | Piecewise | Rational | str


@dataclass(frozen=True)
class Approximation:
    name: str
    meaning: str
    variants: dict[str, Variant]


def exponential(name: str, rate: str, meaning: str) -> Approximation:
    variants: dict[str, Variant] = {
        "float_wide": Exponential(rate, FLOAT, 32, 2),
        "float_narrow": Exponential(rate, FLOAT, 1, 5),
        "float_plain": Exponential(rate, FLOAT, 1, 6),
        "float_single": Exponential(rate, FLOAT, 64, 2),
        "double_wide": Exponential(rate, DOUBLE, 16, 6),
        "double_plain": Exponential(rate, DOUBLE, 1, 11),
        "double_single": Exponential(rate, DOUBLE, 64, 5),
    }
    return Approximation(name, meaning, variants)


def fast(
    name: str, meaning: str, curve: Curve, wide: tuple[int, int], narrow: tuple[int, int]
) -> Approximation:
    """A fast-tier table: `wide` is (pieces, degree), and `narrow` is (octaves, degree)."""
    curve = replace(curve, relative=False)
    variants: dict[str, Variant] = {
        "float_wide": Piecewise(curve, FLOAT, *wide),
        "float_narrow": Piecewise(curve, FLOAT, 8, narrow[1], octaves=narrow[0]),
        "float_plain": "float_wide",
    }
    return Approximation(name, meaning, variants)


def rough_exponential(name: str, rate: str, meaning: str) -> Approximation:
    """An exponential that reduces floats in one step, where there is a fused multiply-add."""
    variants = exponential(name, rate, meaning).variants | {
        "float_wide": Exponential(rate, FLOAT, 32, 2, split=False),
        "float_narrow": Exponential(rate, FLOAT, 1, 5, split=False),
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


def everywhere(for_float: Variant, for_double: Variant) -> dict[str, Variant]:
    return {
        "float_wide": for_float,
        "float_narrow": "float_wide",
        "float_plain": "float_wide",
        "double_wide": for_double,
        "double_plain": "double_wide",
    }


def gated_tables(name: str, gate: str, reach: float, narrow_degree: int) -> list[Approximation]:
    """The fast tier of x * gate(x), where gate(-x) = 1 - gate(x)."""
    bump = Curve(f"x * (1 - {gate})", 0, reach, above=0, at_zero=0)
    slope = Curve(f"diff(x * {gate})", -0.93 * reach, 0.93 * reach, below=0, above=1, at_zero=0.5)
    return [
        fast(f"Fast{name}Bump", "max(x, 0) - f(x), by abs(x)", bump, (32, 2), (2, 3)),
        fast(f"Fast{name}Slope", "f'(x)", slope, (32, 2), (1, narrow_degree)),
    ]


CUBIC = "2 * sqrt(2 / pi) * 0.044715"
CUBIC_GATE = sigmoid(f"{CUBIC} * (x^3 + x / 0.044715)")
NORMAL = "(erfc(-x / sqrt(2)) / 2)"
NORMAL_TAIL = "(scaled_tail({middle}) * exp(-x^2 / 2))"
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
        Approximation(
            "FastGrowth",
            "e^x",
            {
                "float_wide": Exponential("1", FLOAT, 32, 1, split=False),
                "float_narrow": Exponential("1", FLOAT, 1, 3, split=False),
                "float_plain": "float_narrow",
            },
        ),
    ],
    "expm1": [
        Approximation(
            "DecayMinusOne",
            "e^-x - 1",
            {
                "float_wide": replace(EXPM1, split=False),
                "float_narrow": "float_wide",
                "float_plain": EXPM1,
                "double_wide": replace(EXPM1, real=DOUBLE, degree=11, split=False),
                "double_plain": replace(EXPM1, real=DOUBLE, degree=11),
            },
        ),
        fast(
            "FastDecayMinusOne",
            "e^-x - 1 for x >= 0",
            Curve("expm1(-x)", 0, 9.2, above=-1, at_zero=0),
            (32, 2),
            (4, 3),
        ),
    ],
    "log1p": [
        Approximation(
            "LogRatio",
            "ln(1 + x) / x on [0, 1]",
            {
                "float_wide": Piecewise(LOG_RATIO, FLOAT, 16, 3),
                "float_narrow": Piecewise(LOG_RATIO, FLOAT, 1, 9, origin="centre"),
                "float_plain": "float_narrow",
                "double_wide": Piecewise(LOG_RATIO, DOUBLE, 16, 8),
                "double_plain": Piecewise(LOG_RATIO, DOUBLE, 1, 20, origin="centre"),
            },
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
        fast(
            "FastTanhMagnitude",
            "tanh(x) for x >= 0",
            Curve("tanh(x)", 0, 4.6, above=1, at_zero=0),
            (32, 2),
            (2, 3),
        ),
        fast(
            "FastTanhSlope",
            "tanh'(x) for x >= 0",
            Curve("1 - tanh(x)^2", 0, 4.2, above=0, at_zero=1),
            (16, 2),
            (2, 3),
        ),
    ],
    "sigmoid": [
        fast(
            "FastSigmoid",
            "sigmoid(x)",
            Curve(sigmoid("x"), -8.4, 8.4, below=0, above=1, at_zero=0.5),
            (32, 2),
            (1, 5),
        ),
        fast(
            "FastSigmoidSlope",
            "sigmoid'(x) for x >= 0",
            Curve(f"diff({sigmoid('x')})", 0, 7.4, above=0, at_zero=0.25),
            (16, 2),
            (2, 2),
        ),
    ],
    "softplus": [
        common_inputs("SoftplusBump", "softplus(-x)", Curve("log1p(exp(-x))", 0, 11), 4),
        fast(
            "FastSoftplusBump",
            "softplus(x) - max(x, 0), by abs(x)",
            Curve("log1p(exp(-x))", 0, 8.6, above=0),
            (16, 2),
            (2, 3),
        ),
    ],
    "swish": [
        left_slope("Swish", sigmoid("x"), 10, 1.278465, 4),
        *gated_tables("Swish", sigmoid("x"), 10.8, 5),
    ],
    "gelu": [
        Approximation(
            "Gaussian",
            "e^(-x / 2), for x a square",
            everywhere(Exponential("-1 / 2", FLOAT, 1, 6), Exponential("-1 / 2", DOUBLE, 1, 11)),
        ),
        Approximation(
            "MillsCorrection",
            "c(x), where Phi(-x) = e^(-x^2 / 2) / (2 + x (sqrt(2 pi) - c(x)))",
            everywhere(mills_correction(FLOAT, 18.6, 4), mills_correction(DOUBLE, 53.2, 10)),
        ),
        common_inputs(
            "GeluBump", "x Phi(-x)", Curve(f"x * {NORMAL_TAIL}", 0, 7.5, at_zero=0), 6, 3
        ),
        left_slope("Gelu", f"(1 - {NORMAL_TAIL})", 8.1, 0.751792, 6, 3),
        *gated_tables("Gelu", NORMAL, 4.2, 4),
    ],
    "gelu_tanh": [
        exponential("CubicGrowth", CUBIC, "e^(k x) for k = 2 sqrt(2 / pi) 0.044715"),
        left_slope("GeluTanh", CUBIC_GATE, 7.9, 0.752461, 7, 6),
        *gated_tables("GeluTanh", CUBIC_GATE, 4.2, 4),
    ],
    "gelu_quick": [
        exponential("QuickGrowth", "1.702", "e^(1.702 x)"),
    ],
    "mish": [
        fast(
            "FastMishGate",
            "tanh(softplus(x))",
            Curve(MISH_GATE, -11, 4.8, below=0, above=1),
            (32, 3),
            (1, 6),
        ),
        fast(
            "FastMishSlope",
            "mish'(x)",
            Curve(f"diff(x * {MISH_GATE})", -9.5, 5.2, below=0, above=1),
            (32, 2),
            (1, 6),
        ),
    ],
}
