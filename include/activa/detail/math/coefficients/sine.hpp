// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// (sin x - x) / x^3 in x^2, for x up to a little over pi / 2
struct SineSeries {
  // Relative error 6.4e-09.
  static constexpr Series<float, 4> float_wide{
      {-0x1.55554cp-3f, 0x1.110ed8p-7f, -0x1.9f704cp-13f, 0x1.5dbcd8p-19f}};
  static constexpr auto float_fma = float_wide;
  static constexpr auto float_plain = float_wide;
  // Relative error 3.1e-19.
  static constexpr Series<double, 8> double_wide{
      {-0x1.5555555555555p-3, 0x1.11111111110c8p-7, -0x1.a01a01a014d49p-13, 0x1.71de3a529e891p-19,
      -0x1.ae6454d2f9b46p-26, 0x1.6123cc8b71a4fp-33, -0x1.ae435d84861c9p-41,
      0x1.882debe39fc47p-49}};
  static constexpr auto double_plain = double_wide;
  static constexpr auto float_single = float_plain;
  static constexpr auto double_single = double_plain;
};

// pi, and how far it can reduce an angle
struct HalfTurn {
  // Absolute error 2.1e-23.
  static constexpr PiInParts<float, 3> float_wide{
      0x1p+15f, {0x1.921fb6p+1f, -0x1.777a5cp-24f, -0x1.ee59dap-49f}};
  static constexpr auto float_fma = float_wide;
  // Absolute error 5.3e-24.
  static constexpr PiInParts<float, 5> float_plain{
      0x1p+13f, {0x1.92p+1f, 0x1.fb4p-11f, 0x1.444p-23f, 0x1.68cp-38f, 0x1.1a6264p-53f}};
  // Absolute error 1.1e-49.
  static constexpr PiInParts<double, 3> double_wide{
      0x1p+30, {0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53, -0x1.f1976b7ed8fbcp-109}};
  // Absolute error 9.8e-45.
  static constexpr PiInParts<double, 4> double_plain{
      0x1p+23, {0x1.921fb548p+1, -0x1.de973dc8p-30, -0x1.9d9cceb8p-61, -0x1.1fc8f8cbb5bf7p-92}};
  static constexpr auto float_single = float_plain;
  static constexpr auto double_single = double_plain;
};

// 1 / pi
struct InversePi {
  // Rounded down.
  static constexpr Digits<41> digits{
      96, {0x00000000, 0x00000000, 0x00000000, 0x517cc1b7, 0x27220a94, 0xfe13abe8, 0xfa9a6ee0,
      0x6db14acc, 0x9e21c820, 0xff28b1d5, 0xef5de2b0, 0xdb92371d, 0x2126e970, 0x03249775,
      0x04e8c90e, 0x7f0ef58e, 0x5894d39f, 0x74411afa, 0x975da242, 0x74ce3813, 0x5a2fbf20,
      0x9cc8eb1c, 0xc1a99cfa, 0x4e422fc5, 0xdefc941d, 0x8ffc4bff, 0xef02cc07, 0xf79788c5,
      0xad05368f, 0xb69b3f67, 0x93e584db, 0xa7a31fb3, 0x4f2ff516, 0xba93dd63, 0xf5f2f8bd,
      0x9e839cfb, 0xc5294975, 0x35fdafd8, 0x8fc6ae84, 0x2b019823, 0x7e3db5d5}};
};

}  // namespace activa::detail::coefficients
