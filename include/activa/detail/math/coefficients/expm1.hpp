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

// e^x for x <= 0
struct FastLeftGrowth {
  // Absolute error 5.9e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.079628p+2f, 0x1.8p+23f, -0x1.ddd6dap+2f, 0, 0, Origin::zero, 0, {}, {{0x1p+0f, 0,
      0x1.8815f4p-6f, 0x1.d76214p-6f, 0x1.1adddp-5f, 0x1.52da44p-5f, 0x1.952166p-5f, 0x1.e35ba6p-5f,
      0x1.1fb528p-4f, 0x1.55b05cp-4f, 0x1.94c4e8p-4f, 0x1.de305p-4f, 0x1.19a318p-3f, 0x1.4ab4fep-3f,
      0x1.8300a6p-3f, 0x1.c337c6p-3f, 0x1.05fd8p-2f, 0x1.2ee8ccp-2f, 0x1.5c8ecep-2f, 0x1.8efd2cp-2f,
      0x1.c6195p-2f, 0x1.00c606p-1f, 0x1.205adp-1f, 0x1.414ce2p-1f, 0x1.62e8ep-1f, 0x1.843fb6p-1f,
      0x1.a426ccp-1f, 0x1.c13ecap-1f, 0x1.da0b44p-1f, 0x1.ed2292p-1f, 0x1.f984bap-1f,
      0x1.ff2d82p-1f}, {0x1.ff7bdp-1f, 0, 0x1.7534acp-8f, 0x1.cdd3cp-8f, 0x1.1d7c8cp-7f,
      0x1.609becp-7f, 0x1.b3122ep-7f, 0x1.0c1c28p-6f, 0x1.4a0e72p-6f, 0x1.95ccaap-6f,
      0x1.f23f18p-6f, 0x1.316d68p-5f, 0x1.75dd08p-5f, 0x1.c8d9d6p-5f, 0x1.169ad2p-4f,
      0x1.531e0ap-4f, 0x1.9bd824p-4f, 0x1.f2ecdp-4f, 0x1.2d6386p-3f, 0x1.6b0282p-3f, 0x1.b3bddap-3f,
      0x1.0483e4p-2f, 0x1.362536p-2f, 0x1.6f60cep-2f, 0x1.b0a506p-2f, 0x1.fa08e2p-2f, 0x1.258b5p-1f,
      0x1.513cb6p-1f, 0x1.7ec68ep-1f, 0x1.abdf9cp-1f, 0x1.d4d978p-1f, 0x1.f4083ap-1f},
      {0x1.e423dcp-2f, 0, 0x1.686448p-12f, 0x1.cb6f94p-12f, 0x1.24d9c6p-11f, 0x1.7553b8p-11f,
      0x1.dbed9p-11f, 0x1.2f5bfep-10f, 0x1.82bb3p-10f, 0x1.ed035p-10f, 0x1.3a407ap-9f,
      0x1.909cecp-9f, 0x1.feb51ep-9f, 0x1.45883ep-8f, 0x1.9efe24p-8f, 0x1.088606p-7f,
      0x1.51386ap-7f, 0x1.ade32cp-7f, 0x1.12045p-6f, 0x1.5d51b6p-6f, 0x1.bd52p-6f, 0x1.1bd9bcp-5f,
      0x1.69dcp-5f, 0x1.cd4e72p-5f, 0x1.260ad4p-4f, 0x1.76d96cp-4f, 0x1.dddd4ap-4f, 0x1.309862p-3f,
      0x1.844ddcp-3f, 0x1.ef048p-3f, 0x1.3b8766p-2f, 0x1.923e0cp-2f}}};
  // Absolute error 1.3e-04.
  static constexpr Power<3, 8> float_narrow{
      -0x1p+4f, {0x1p+0f, 0x1.ff7554p-4f, 0x1.f08e24p-8f, 0x1.e231a2p-13f}};
  static constexpr auto float_plain = float_narrow;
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
