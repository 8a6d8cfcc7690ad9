// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// (x - tanh x) / x^3 in x^2, for x up to 1
struct TanhShrinkSeries {
  // Relative error 3.0e-08.
  static constexpr Series<float, 8> float_wide{
      {0x1.555556p-2f, -0x1.11112cp-3f, 0x1.ba1af6p-5f, -0x1.660068p-6f, 0x1.1eada6p-7f,
      -0x1.acf0eap-9f, 0x1.faea1ep-11f, -0x1.437b6ep-13f}};
  static constexpr auto float_fma = float_wide;
  static constexpr auto float_plain = float_wide;
  // Relative error 5.6e-17.
  static constexpr Series<double, 16> double_wide{
      {0x1.5555555555555p-2, -0x1.111111111106cp-3, 0x1.ba1ba1ba10ccdp-5, -0x1.664f4880381c1p-6,
      0x1.226e350a76cf8p-7, -0x1.d6d3c35d5de27p-9, 0x1.7da2aa018dda2p-10, -0x1.35511acb48023p-11,
      0x1.f51aeb7ceb962p-13, -0x1.94801687f5f87p-14, 0x1.41c4f7103115fp-15, -0x1.e903f399e51efp-17,
      0x1.4d2be6a06b9d7p-18, -0x1.6f452f233c97ep-20, 0x1.175f54165a441p-22,
      -0x1.a94745b885261p-26}};
  static constexpr auto double_plain = double_wide;
  static constexpr auto float_single = float_plain;
  static constexpr auto double_single = double_plain;
};

}  // namespace activa::detail::coefficients
