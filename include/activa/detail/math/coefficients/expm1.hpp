// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// e^-x - 1
struct DecayMinusOne {
  // Relative error 1.4e-08.
  static constexpr Exponential<float, 1, 6> float_wide{
      -0x1.715476p+0f, -0x1.62e43p-1f, 0, {0, -0x1p+0f, 0x1.fffffep-2f, -0x1.5554bp-3f,
      0x1.555716p-5f, -0x1.122798p-7f, 0x1.6b7326p-10f}};
  static constexpr auto float_narrow = float_wide;
  // Relative error 1.4e-08.
  static constexpr Exponential<float, 1, 6> float_plain{
      -0x1.715476p+0f, -0x1.62e4p-1f, -0x1.7f7d1cp-20f, {0, -0x1p+0f, 0x1.fffffep-2f,
      -0x1.5554bp-3f, 0x1.555716p-5f, -0x1.122798p-7f, 0x1.6b7326p-10f}};
  // Relative error 1.9e-17.
  static constexpr Exponential<double, 1, 11> double_wide{
      -0x1.71547652b82fep+0, -0x1.62e42fefa39efp-1, 0, {0, -0x1p+0, 0x1.0000000000005p-1,
      -0x1.555555555553bp-3, 0x1.5555555552106p-5, -0x1.1111111118865p-7, 0x1.6c16c17f3171fp-10,
      -0x1.a01a0177d035cp-13, 0x1.a019a698ac5d8p-16, -0x1.71de8177a4a67p-19, 0x1.28a2994763148p-22,
      -0x1.ae76974cfd29cp-26}};
  // Relative error 1.9e-17.
  static constexpr Exponential<double, 1, 11> double_plain{
      -0x1.71547652b82fep+0, -0x1.62e42fefa4p-1, 0x1.8432a1b0e2634p-43, {0, -0x1p+0,
      0x1.0000000000005p-1, -0x1.555555555553bp-3, 0x1.5555555552106p-5, -0x1.1111111118865p-7,
      0x1.6c16c17f3171fp-10, -0x1.a01a0177d035cp-13, 0x1.a019a698ac5d8p-16, -0x1.71de8177a4a67p-19,
      0x1.28a2994763148p-22, -0x1.ae76974cfd29cp-26}};
  static constexpr auto float_single = float_plain;
  static constexpr auto double_single = double_plain;
};

}  // namespace activa::detail::coefficients
