// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::math::coefficients {

// softplus(x) - max(x, 0), by abs(x)
struct FastSoftplusBump {
  // Absolute error 1.0e-04.
  static constexpr Piecewise<float, 16, 2> float_wide{
      0x1.af93fcp+0f, 0x1.8p+23f, 0, 0x1.17fa28p+3f, 0, false, {}, {{0x1.62e3dcp-1f, 0x1.62204p-1f,
      0x1.57a984p-1f, 0x1.389aap-1f, 0x1.071146p-1f, 0x1.9cdacep-2f, 0x1.328366p-2f, 0x1.b4729ap-3f,
      0x1.2d1174p-3f, 0x1.956b76p-4f, 0x1.0bd186p-4f, 0x1.5c70ap-5f, 0x1.bf9a22p-6f, 0x1.1c6bccp-6f,
      0x1.66256ap-7f, 0}, {-0x1.ffdef8p-2f, -0x1.f7f38p-2f, -0x1.ca22bp-2f, -0x1.766daap-2f,
      -0x1.1680a4p-2f, -0x1.8227a6p-3f, -0x1.fddc0ep-4f, -0x1.458f94p-4f, -0x1.96549ap-5f,
      -0x1.f2f6a4p-6f, -0x1.2eb864p-6f, -0x1.6bfc4ap-7f, -0x1.b27fc4p-8f, -0x1.01cee6p-8f,
      -0x1.306de6p-9f, 0}, {0x1.fca0f8p-4f, 0x1.d3def6p-4f, 0x1.6ebd36p-4f, 0x1.fb2274p-5f,
      0x1.41113p-5f, 0x1.80333cp-6f, 0x1.bc52fap-7f, 0x1.f7c1ap-8f, 0x1.1a5d7cp-8f, 0x1.3a8a86p-9f,
      0x1.5d252ep-10f, 0x1.82cbc2p-11f, 0x1.ac0a38p-12f, 0x1.d964ccp-13f, 0x1.05b11ep-13f, 0}}};
  // Absolute error 3.6e-05.
  static constexpr Piecewise<float, 8, 3> float_narrow{
      0x1.29aca6p-1f, 0x1p+1f, 0, 0x1.20f5c4p+3f, 21, false, {}, {{0x1.62e692p-1f, 0x1.648b88p-1f,
      0x1.592ec2p-1f, 0x1.290674p-1f, 0x1.837482p-2f, 0x1.3f15bep-3f, 0x1.b2e342p-5f, 0},
      {-0x1.005b78p-1f, -0x1.06b7e2p-1f, -0x1.e8a5aep-2f, -0x1.7900bcp-2f, -0x1.9530f6p-3f,
      -0x1.059d6p-4f, -0x1.22db1cp-6f, 0}, {0x1.089bacp-3f, 0x1.2aa562p-3f, 0x1.02d7c8p-3f,
      0x1.585bf2p-4f, 0x1.264026p-5f, 0x1.246c9cp-7f, 0x1.06ffeep-9f, 0}, {-0x1.0d272cp-7f,
      -0x1.032828p-6f, -0x1.932222p-7f, -0x1.bddf58p-8f, -0x1.25ff4cp-9f, -0x1.bb9708p-12f,
      -0x1.40b7a2p-14f, 0}}};
  static constexpr const auto& float_plain = float_wide;
};

}  // namespace activa::math::coefficients
