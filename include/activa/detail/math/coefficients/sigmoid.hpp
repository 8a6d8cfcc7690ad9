// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// sigmoid(x)
struct FastSigmoid {
  // Absolute error 2.1e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.af93fcp+0f, 0x1.8p+23f, -0x1.17fa28p+3f, 0x1.2af56ap+3f, 0, Origin::zero, 0, {},
      {{0x1p-1f, 0x1.fd52a4p-2f, 0x1.f2e29p-2f, 0x1.fc4dd2p-2f, 0x1.178ca4p-1f, 0x1.4079f2p-1f,
      0x1.6d56bap-1f, 0x1.95a098p-1f, 0x1.b5d39p-1f, 0x1.cdc01cp-1f, 0x1.deb0bp-1f, 0x1.ea4a2cp-1f,
      0x1.f20a7ap-1f, 0x1.f71ffap-1f, 0x1.fa691cp-1f, 0x1.fbc1cep-1f, 0x1p+0f, 0, 0x1.b6e4aep-7f,
      0x1.1c00cep-6f, 0x1.beb0b6p-6f, 0x1.5b5d38p-5f, 0x1.0a7a84p-4f, 0x1.91ff24p-4f,
      0x1.28b1c2p-3f, 0x1.a97da4p-3f, 0x1.25528cp-2f, 0x1.7f0c1ep-2f, 0x1.d0e6b8p-2f,
      0x1.01d918p-1f, 0x1.068eb8p-1f, 0x1.0156aep-1f}, {0x1.fc4796p-3f, 0x1.111224p-2f,
      0x1.2a2b06p-2f, 0x1.1e7cecp-2f, 0x1.db89e6p-3f, 0x1.608546p-3f, 0x1.e40826p-4f,
      0x1.3c0ed8p-4f, 0x1.8f7942p-5f, 0x1.ee0372p-6f, 0x1.2ce4fp-6f, 0x1.6a9302p-7f, 0x1.b1544ep-8f,
      0x1.014814p-8f, 0x1.2fe952p-9f, 0x1.922578p-10f, 0, 0, 0x1.5874e8p-9f, 0x1.014814p-8f,
      0x1.b1544ep-8f, 0x1.6a9302p-7f, 0x1.2ce4fp-6f, 0x1.ee0372p-6f, 0x1.8f7942p-5f, 0x1.3c0ed8p-4f,
      0x1.e40826p-4f, 0x1.608546p-3f, 0x1.db89e6p-3f, 0x1.1e7cecp-2f, 0x1.2a2b06p-2f,
      0x1.111224p-2f}, {0, -0x1.0b27ecp-5f, -0x1.835568p-5f, -0x1.669688p-5f, -0x1.092294p-5f,
      -0x1.59635ap-6f, -0x1.a2967p-7f, -0x1.e704c4p-8f, -0x1.14ea0cp-8f, -0x1.36ea78p-9f,
      -0x1.5aa1e8p-10f, -0x1.80f0d4p-11f, -0x1.aa8e8cp-12f, -0x1.d81b0ap-13f, -0x1.051602p-13f,
      -0x1.20ab08p-14f, 0, 0, 0x1.051602p-13f, 0x1.d81b0ap-13f, 0x1.aa8e8cp-12f, 0x1.80f0d4p-11f,
      0x1.5aa1e8p-10f, 0x1.36ea78p-9f, 0x1.14ea0cp-8f, 0x1.e704c4p-8f, 0x1.a2967p-7f,
      0x1.59635ap-6f, 0x1.092294p-5f, 0x1.669688p-5f, 0x1.835568p-5f, 0x1.0b27ecp-5f}}};
  // Absolute error 3.0e-05.
  static constexpr OddRatio<2, 2> float_fma{
      {0x1.4cd724p+3f, 0x1.4cd6dap+3f}, {0x1.861aaap+14f, 0x1.3c1d82p+9f}, {0x1.862d32p+16f,
      0x1.52b09cp+13f, 0x1.381fdcp+6f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// sigmoid'(x)
struct FastSigmoidSlope {
  // Absolute error 8.4e-05.
  static constexpr Piecewise<float, 16, 2> float_wide{
      0, 0x1.f5905p+0f, 0x1.8p+23f, 0, 0x1.e1d236p+2f, 0, Origin::zero, 0, {}, {{0x1p-2f,
      0x1.0196acp-2f, 0x1.146302p-2f, 0x1.3d197p-2f, 0x1.5f03e6p-2f, 0x1.5fc116p-2f, 0x1.3e7a98p-2f,
      0x1.09dd6ep-2f, 0x1.a21a96p-3f, 0x1.3ae3a6p-3f, 0x1.cbc0b6p-4f, 0x1.48035ap-4f,
      0x1.cbfca4p-5f, 0x1.3e3262p-5f, 0x1.b379aep-6f, 0}, {-0x1.eb76b8p-14f, -0x1.38512ep-7f,
      -0x1.d0d756p-5f, -0x1.eb0a54p-4f, -0x1.438d32p-3f, -0x1.46051ep-3f, -0x1.16f672p-3f,
      -0x1.aef74cp-4f, -0x1.37e97ep-4f, -0x1.b0de42p-5f, -0x1.24213ap-5f, -0x1.82f44cp-6f,
      -0x1.f9e058p-7f, -0x1.478e82p-7f, -0x1.a530dap-8f, 0}, {-0x1.f724eap-5f, -0x1.828cfcp-5f,
      -0x1.0f82fap-6f, 0x1.18f0a2p-7f, 0x1.40303cp-6f, 0x1.468f64p-6f, 0x1.03f93ep-6f,
      0x1.6eb1c8p-7f, 0x1.e3d102p-8f, 0x1.331fep-8f, 0x1.7d349ap-9f, 0x1.d2daecp-10f,
      0x1.1b9886p-10f, 0x1.56e714p-11f, 0x1.9d6d6ep-12f, 0}}};
  // Absolute error 6.0e-04.
  static constexpr EvenRatio<2> float_fma{
      0x1.c2p+5f, {0x1.c314b2p+7f, 0x1.8fe9a8p+5f, 0x1.28d7ap+2f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
