// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// (ln(1 + x) - x) / x^2, for x from -0.293 to 0.415
struct Log1pSeries {
  // Relative error 3.1e-08.
  static constexpr Series<float, 8> float_wide{
      {-0x1.fffffap-2f, 0x1.5556f6p-2f, -0x1.0004a8p-2f, 0x1.98d1bep-3f, -0x1.535c06p-3f,
      0x1.319202p-3f, -0x1.250934p-3f, 0x1.656da4p-4f}};
  static constexpr auto float_fma = float_wide;
  static constexpr auto float_plain = float_wide;
  static constexpr auto float_single = float_plain;
};

// (2 atanh(x / 2) - x) / x^3 in x^2, for x up to 0.344
struct AtanhSeries {
  // Relative error 1.3e-18.
  static constexpr Series<double, 7> double_wide{
      {0x1.5555555555594p-4, 0x1.999999997f37fp-7, 0x1.249249429308cp-9, 0x1.c71c517968538p-12,
      0x1.74665ec47962p-14, 0x1.399e4cdce193ep-16, 0x1.2f2a017f195f1p-18}};
  static constexpr auto double_plain = double_wide;
  static constexpr auto double_single = double_plain;
};

}  // namespace activa::detail::coefficients
