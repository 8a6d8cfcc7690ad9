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
  static constexpr auto float_fma = float_wide;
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

// e^x for x <= 0
struct FastLeftGrowth {
  // Absolute error 8.3e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.d06a16p+1f, 0x1.8p+23f, -0x1.0f34cp+3f, 0, 0, Origin::zero, 0, {}, {{0x1p+0f, 0,
      0x1.6de7d2p-7f, 0x1.c6166p-7f, 0x1.19467ap-6f, 0x1.5bc818p-6f, 0x1.ad2004p-6f, 0x1.082c1ap-5f,
      0x1.447e42p-5f, 0x1.8d995cp-5f, 0x1.e5df94p-5f, 0x1.280638p-4f, 0x1.6798e4p-4f, 0x1.b35dbp-4f,
      0x1.0698bp-3f, 0x1.3b88bap-3f, 0x1.7984c2p-3f, 0x1.c18ef4p-3f, 0x1.0a4eaap-2f, 0x1.39b56ap-2f,
      0x1.6f3c28p-2f, 0x1.aae68ep-2f, 0x1.ec6736p-2f, 0x1.19817ep-1f, 0x1.3eb84ap-1f,
      0x1.64dd48p-1f, 0x1.8a9456p-1f, 0x1.ae1d5ep-1f, 0x1.cd6874p-1f, 0x1.e64b4ep-1f,
      0x1.f6f71ap-1f, 0x1.fed3c2p-1f}, {0x1.ff56c6p-1f, 0, 0x1.38325cp-9f, 0x1.8f059ep-9f,
      0x1.fd9102p-9f, 0x1.45086p-8f, 0x1.9e3308p-8f, 0x1.079d68p-7f, 0x1.4f23a8p-7f, 0x1.a983d4p-7f,
      0x1.0dbf92p-6f, 0x1.557cc6p-6f, 0x1.af971ep-6f, 0x1.103edcp-5f, 0x1.56ca82p-5f, 0x1.aeb26p-5f,
      0x1.0def6ep-4f, 0x1.5179aep-4f, 0x1.a4b88ap-4f, 0x1.0564e2p-3f, 0x1.43a392p-3f,
      0x1.8f10e8p-3f, 0x1.e9c588p-3f, 0x1.2aedecp-2f, 0x1.6a9cap-2f, 0x1.b49bd6p-2f, 0x1.04872p-1f,
      0x1.339044p-1f, 0x1.663752p-1f, 0x1.9a0b0ep-1f, 0x1.cab0a6p-1f, 0x1.f0eb0ep-1f},
      {0x1.e085ccp-2f, 0, 0x1.0d750cp-13f, 0x1.62f2dep-13f, 0x1.d39e06p-13f, 0x1.340396p-12f,
      0x1.95c252p-12f, 0x1.0b437p-11f, 0x1.601338p-11f, 0x1.cfcdeap-11f, 0x1.317e34p-10f,
      0x1.9270d2p-10f, 0x1.09135ap-9f, 0x1.5d31fap-9f, 0x1.cc01f2p-9f, 0x1.2efea6p-8f,
      0x1.8f2572p-8f, 0x1.06e65ep-7f, 0x1.5a57eap-7f, 0x1.c83e8cp-7f, 0x1.2c83e4p-6f,
      0x1.8be1d8p-6f, 0x1.04c176p-5f, 0x1.578116p-5f, 0x1.c482fep-5f, 0x1.2a0e4cp-4f,
      0x1.88a4c4p-4f, 0x1.029f54p-3f, 0x1.54b1cp-3f, 0x1.c0cf82p-3f, 0x1.279e66p-2f,
      0x1.856e5p-2f}}};
  // Absolute error 1.3e-04.
  static constexpr Power<3, 8> float_fma{
      -0x1p+4f, {0x1p+0f, 0x1.ff7554p-4f, 0x1.f08e24p-8f, 0x1.e231a2p-13f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// e^-x - 1 for x >= 0
struct FastDecayMinusOne {
  // Absolute error 1.1e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.a807d2p+1f, 0x1.8p+23f, 0, 0x1.290904p+3f, 0, Origin::zero, 0, {}, {{0,
      -0x1.82a27cp-9f, -0x1.6d8a64p-6f, -0x1.febda2p-5f, -0x1.edefbep-4f, -0x1.891cdep-3f,
      -0x1.1565e4p-2f, -0x1.68fc36p-2f, -0x1.bb577cp-2f, -0x1.04ce72p-1f, -0x1.28f946p-1f,
      -0x1.49a842p-1f, -0x1.66a862p-1f, -0x1.8000fap-1f, -0x1.95dd9ap-1f, -0x1.a88546p-1f,
      -0x1.b8494p-1f, -0x1.c57fd6p-1f, -0x1.d07dap-1f, -0x1.d99354p-1f, -0x1.e10a2cp-1f,
      -0x1.e724p-1f, -0x1.ec1a5p-1f, -0x1.f01f14p-1f, -0x1.f35d14p-1f, -0x1.f5f82ap-1f,
      -0x1.f80ebap-1f, -0x1.f9b984p-1f, -0x1.fb0d4cp-1f, -0x1.fc1b44p-1f, -0x1.fcf12p-1f, -0x1p+0f},
      {-0x1.ff360cp-1f, -0x1.ee39f6p-1f, -0x1.c227f8p-1f, -0x1.8b7f64p-1f, -0x1.52c2bap-1f,
      -0x1.1cbd54p-1f, -0x1.d7be0ep-2f, -0x1.8245fcp-2f, -0x1.39514p-2f, -0x1.f84f98p-3f,
      -0x1.93303p-3f, -0x1.408678p-3f, -0x1.fb2206p-4f, -0x1.8f7832p-4f, -0x1.397ed4p-4f,
      -0x1.ea65f4p-5f, -0x1.7e6b7p-5f, -0x1.2969e8p-5f, -0x1.cd7eb4p-6f, -0x1.654112p-6f,
      -0x1.14014ap-6f, -0x1.a9ad94p-7f, -0x1.47b5bep-7f, -0x1.f7cca4p-8f, -0x1.82aeep-8f,
      -0x1.286668p-8f, -0x1.c5c8ecp-9f, -0x1.5afd44p-9f, -0x1.090f34p-9f, -0x1.947f5ap-10f,
      -0x1.345c62p-10f, 0}, {0x1.dda71cp-2f, 0x1.7b7dc6p-2f, 0x1.189c38p-2f, 0x1.9efcd8p-3f,
      0x1.32db86p-3f, 0x1.c5cep-4f, 0x1.4f8fbep-4f, 0x1.f0405cp-5f, 0x1.6ef27ep-5f, 0x1.0f55b8p-5f,
      0x1.9145p-6f, 0x1.28b6fcp-6f, 0x1.b6ce2ap-7f, 0x1.44757cp-7f, 0x1.dfd8ecp-8f, 0x1.62d166p-8f,
      0x1.065dd6p-8f, 0x1.8400ep-9f, 0x1.1ee894p-9f, 0x1.a84c42p-10f, 0x1.39bdb2p-10f,
      0x1.cff9bep-11f, 0x1.57155ap-11f, 0x1.fb644cp-12f, 0x1.772eaep-12f, 0x1.156d96p-12f,
      0x1.9a3ee4p-13f, 0x1.2f5942p-13f, 0x1.c0a65ep-14f, 0x1.4bbd3ep-14f, 0x1.ea9bcap-15f, 0}}};
};

}  // namespace activa::detail::coefficients
