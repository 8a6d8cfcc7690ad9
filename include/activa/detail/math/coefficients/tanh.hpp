// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// e^(2 x)
struct RoughDoubleGrowth {
  // Relative error 5.5e-08.
  static constexpr Exponential<float, 32, 2> float_wide{
      0x1.715476p+1f, 0x1.62e43p-2f, 0, {0x1p+0f, 0x1.0000f8p+1f, 0x1.000002p+1f}};
  // Relative error 9.2e-08.
  static constexpr Exponential<float, 1, 5> float_narrow{
      0x1.715476p+1f, 0x1.62e43p-2f, 0, {0x1p+0f, 0x1.fffff6p+0f, 0x1.fffdc4p+0f, 0x1.555a7ap+0f,
      0x1.573ac8p-1f, 0x1.0fa3a8p-2f}};
  // Relative error 9.2e-08.
  static constexpr Exponential<float, 1, 5> float_plain{
      0x1.715476p+1f, 0x1.62e4p-2f, 0x1.7f7d1cp-21f, {0x1p+0f, 0x1.fffff6p+0f, 0x1.fffdc4p+0f,
      0x1.555a7ap+0f, 0x1.573ac8p-1f, 0x1.0fa3a8p-2f}};
  // Relative error 7.0e-09.
  static constexpr Exponential<float, 64, 2> float_single{
      0x1.715476p+1f, 0x1.63p-2f, -0x1.bd0106p-14f, {0x1p+0f, 0x1.00004p+1f, 0x1.000008p+1f}};
  // Relative error 7.2e-18.
  static constexpr Exponential<double, 16, 6> double_wide{
      0x1.71547652b82fep+1, 0x1.62e42fefap-2, 0x1.cf79abc9e3b3ap-41, {0x1p+0, 0x1.000000000000ap+1,
      0x1.fffffffffffc1p+0, 0x1.55555554049e3p+0, 0x1.55555558130bap-1, 0x1.11126fc87d758p-2,
      0x1.6c15ab70e6d18p-4}};
  // Relative error 4.5e-18.
  static constexpr Exponential<double, 1, 11> double_plain{
      0x1.71547652b82fep+1, 0x1.62e42fefa4p-2, -0x1.8432a1b0e2634p-44, {0x1p+0, 0x1p+1,
      0x1.000000000000cp+1, 0x1.555555555551bp+0, 0x1.555555554fe5ep-1, 0x1.111111111f9d9p-2,
      0x1.6c16c185eca53p-4, 0x1.a01a0155aaea2p-6, 0x1.a0199609d3e08p-8, 0x1.71dec5b1066d6p-10,
      0x1.28b0ab977810cp-12, 0x1.ae156761847ap-15}};
  // Relative error 1.5e-18.
  static constexpr Exponential<double, 64, 5> double_single{
      0x1.71547652b82fep+1, 0x1.62e42fefcp-2, -0x1.c610ca86c3899p-38, {0x1p+0, 0x1p+1,
      0x1.fffffffffd9e6p+0, 0x1.555555555556dp+0, 0x1.5555749089b61p-1, 0x1.11111e7ea549dp-2}};
};

// tanh(x) for x >= 0
struct TanhMagnitude {
  // Relative error 6.0e-08.
  static constexpr Piecewise<float, 32, 4> float_wide{
      0, 0x1.aaaaaap+1f, 0x1p+1f, 0, 0x1.11999ap+3f, 20, Origin::zero, 0, {}, {{0, 0x1.e5ad1p-20f,
      0x1.821506p-16f, 0x1.a8eb9p-14f, 0x1.06e1d8p-12f, 0x1.8c02f4p-12f, 0x1.9a317ap-13f,
      -0x1.a4cf8ep-11f, -0x1.57c316p-8f, -0x1.4d646ep-6f, -0x1.88bcp-5f, -0x1.5997dp-4f,
      -0x1.f09a08p-4f, -0x1.30897ap-3f, -0x1.4573bap-3f, -0x1.2e75f2p-3f, -0x1.78d126p-4f,
      0x1.3c51p-5f, 0x1.9c7cbcp-3f, 0x1.76c01p-2f, 0x1.073eeep-1f, 0x1.46abf2p-1f, 0x1.78ca36p-1f,
      0x1.9f70aep-1f, 0x1.c6bdecp-1f, 0x1.e5251cp-1f, 0x1.f3fa52p-1f, 0x1.facc5cp-1f, 0x1.fdd0ep-1f,
      0x1.ff1a62p-1f, 0x1.ffa302p-1f, 0x1p+0f}, {0x1.fffffep-1f, 0x1.fff4ap-1f, 0x1.ffac4p-1f,
      0x1.fef6aep-1f, 0x1.fdf048p-1f, 0x1.fd3a8p-1f, 0x1.fe0752p-1f, 0x1.00f15cp+0f, 0x1.08437p+0f,
      0x1.1cc3fcp+0f, 0x1.3c2206p+0f, 0x1.5fbc4p+0f, 0x1.7f53eap+0f, 0x1.944d22p+0f, 0x1.9b655cp+0f,
      0x1.9484e8p+0f, 0x1.758faap+0f, 0x1.35ef74p+0f, 0x1.e0b4p-1f, 0x1.638c9ep-1f, 0x1.fc2da4p-2f,
      0x1.61f5d4p-2f, 0x1.e47a0cp-3f, 0x1.456d96p-3f, 0x1.622356p-4f, 0x1.2adep-5f, 0x1.e5cd9ep-7f,
      0x1.80c206p-8f, 0x1.29bf84p-9f, 0x1.c588d8p-11f, 0x1.56b38ap-12f, 0}, {0x1.1a5d0cp-16f,
      0x1.aedaa4p-10f, 0x1.d190bp-8f, 0x1.0bd9f6p-6f, 0x1.b1363cp-6f, 0x1.07386ap-5f,
      0x1.bc0786p-6f, 0x1.79a052p-8f, -0x1.037e48p-4f, -0x1.c88c98p-3f, -0x1.b583bep-2f,
      -0x1.40cb76p-1f, -0x1.902bf8p-1f, -0x1.bf2228p-1f, -0x1.cd93a6p-1f, -0x1.c13b8cp-1f,
      -0x1.8ec836p-1f, -0x1.33e182p-1f, -0x1.b959c6p-2f, -0x1.2dd444p-2f, -0x1.900838p-3f,
      -0x1.035b0ep-3f, -0x1.4bdc3ap-4f, -0x1.a2344cp-5f, -0x1.a025p-6f, -0x1.3b098p-7f,
      -0x1.cfe12p-9f, -0x1.4fbebp-10f, -0x1.de51aep-12f, -0x1.5180dcp-13f, -0x1.db85f8p-15f, 0},
      {-0x1.565daep-2f, -0x1.651716p-2f, -0x1.7dfde2p-2f, -0x1.9a3bc4p-2f, -0x1.b1773ep-2f,
      -0x1.bc1b7ap-2f, -0x1.b4bcep-2f, -0x1.99336ap-2f, -0x1.4d11ap-2f, -0x1.78253cp-3f,
      -0x1.061954p-5f, 0x1.856648p-4f, 0x1.741e5cp-3f, 0x1.d1a4a6p-3f, 0x1.ebc95ep-3f,
      0x1.d815dcp-3f, 0x1.8ef4d4p-3f, 0x1.1b655ap-3f, 0x1.74575ep-4f, 0x1.d3fe36p-5f,
      0x1.1e44b8p-5f, 0x1.584eeep-6f, 0x1.9abd42p-7f, 0x1.e47cdcp-8f, 0x1.b79p-9f, 0x1.29cbccp-10f,
      0x1.8c896ap-12f, 0x1.05f386p-13f, 0x1.57302ep-15f, 0x1.c05daap-17f, 0x1.265246p-18f, 0},
      {0x1.4feec2p-6f, 0x1.24d69ap-4f, 0x1.cd71dp-4f, 0x1.264936p-3f, 0x1.4d9438p-3f,
      0x1.5c2d22p-3f, 0x1.544466p-3f, 0x1.3a3714p-3f, 0x1.f96746p-4f, 0x1.380296p-4f,
      0x1.15ad3cp-5f, 0x1.c8be08p-9f, -0x1.e11e4ap-7f, -0x1.7c5562p-6f, -0x1.9fd554p-6f,
      -0x1.883ebcp-6f, -0x1.38b09cp-6f, -0x1.94c8dap-7f, -0x1.e41e6p-8f, -0x1.1638a8p-8f,
      -0x1.390cc8p-9f, -0x1.5c47a2p-10f, -0x1.8283fap-11f, -0x1.aa0278p-12f, -0x1.5f8d06p-13f,
      -0x1.a976f8p-15f, -0x1.ff9d02p-17f, -0x1.3425d8p-18f, -0x1.72f5bcp-20f, -0x1.c06672p-22f,
      -0x1.122596p-23f, 0}}};
};

// tanh(x) for x >= 0
struct FastTanhMagnitude {
  // Absolute error 3.3e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.a807d2p+2f, 0x1.8p+23f, 0, 0x1.290904p+2f, 0, Origin::zero, 0, {}, {{0,
      -0x1.caa99p-11f, -0x1.c7359p-8f, -0x1.26360cp-6f, -0x1.bcd8a8p-6f, -0x1.96f104p-6f,
      -0x1.acb0fep-9f, 0x1.4b8b54p-5f, 0x1.ab93dap-4f, 0x1.774a5ap-3f, 0x1.151ffep-2f,
      0x1.712a1p-2f, 0x1.cad62ap-2f, 0x1.0f5c82p-1f, 0x1.35669cp-1f, 0x1.571036p-1f, 0x1.744a42p-1f,
      0x1.8d468ap-1f, 0x1.a25e36p-1f, 0x1.b3fd2ap-1f, 0x1.c2954ep-1f, 0x1.ce956ep-1f,
      0x1.d862a2p-1f, 0x1.e059a8p-1f, 0x1.e6ca66p-1f, 0x1.ebf9fcp-1f, 0x1.f0231cp-1f,
      0x1.f375f2p-1f, 0x1.f61c8p-1f, 0x1.f83796p-1f, 0x1.f9e2eap-1f, 0x1p+0f}, {0x1.00355ap+0f,
      0x1.053038p+0f, 0x1.130054p+0f, 0x1.222a3ap+0f, 0x1.2b5232p+0f, 0x1.29c76ap+0f,
      0x1.1c9bdap+0f, 0x1.05d876p+0f, 0x1.d1e6e8p-1f, 0x1.92ed84p-1f, 0x1.5475e6p-1f,
      0x1.1a4fc6p-1f, 0x1.cd2858p-2f, 0x1.741b94p-2f, 0x1.29541ep-2f, 0x1.d7704ep-3f,
      0x1.735ce8p-3f, 0x1.22ffap-3f, 0x1.c61242p-4f, 0x1.60fb84p-4f, 0x1.118ddcp-4f, 0x1.a6dcdcp-5f,
      0x1.461b8ap-5f, 0x1.f5f5bap-6f, 0x1.81a38ap-6f, 0x1.27cd5p-6f, 0x1.c51c1p-7f, 0x1.5aa804p-7f,
      0x1.08d8ecp-7f, 0x1.94457p-8f, 0x1.3438e4p-8f, 0}, {-0x1.1e18p-5f, -0x1.2a8782p-3f,
      -0x1.112872p-2f, -0x1.62fb8ep-2f, -0x1.86a344p-2f, -0x1.82b036p-2f, -0x1.63412p-2f,
      -0x1.34f5ap-2f, -0x1.01eab8p-2f, -0x1.a1957p-3f, -0x1.4a584ep-3f, -0x1.00db2ap-3f,
      -0x1.8a501ap-4f, -0x1.2bc4dcp-4f, -0x1.c484aap-5f, -0x1.53bffp-5f, -0x1.fc263ap-6f,
      -0x1.7ae554p-6f, -0x1.19e7dap-6f, -0x1.a2d1cp-7f, -0x1.36be2cp-7f, -0x1.ccaeccp-8f,
      -0x1.5549fep-8f, -0x1.f96a12p-9f, -0x1.761a8cp-9f, -0x1.14d55p-9f, -0x1.99993ap-10f,
      -0x1.2f0b12p-10f, -0x1.c04578p-11f, -0x1.4b8b6ap-11f, -0x1.ea605ap-12f, 0}}};
  // Absolute error 6.5e-05.
  static constexpr Piecewise<float, 8, 3> float_narrow{
      0, 0x1.1642c8p+0f, 0x1p+1f, 0, 0x1.351eb8p+2f, 21, Origin::zero, 0, {}, {{0, -0x1.d8c1fcp-6f,
      -0x1.65d086p-4f, 0x1.02a1dp-7f, 0x1.6dd3b6p-2f, 0x1.8384b2p-1f, 0x1.d9f84ap-1f, 0x1p+0f},
      {0x1.008522p+0f, 0x1.2defb2p+0f, 0x1.631322p+0f, 0x1.302b5ap+0f, 0x1.475f68p-1f,
      0x1.830b2cp-3f, 0x1.80890ap-5f, 0}, {-0x1.849a24p-6f, -0x1.99ddc6p-2f, -0x1.4b513p-1f,
      -0x1.04545ap-1f, -0x1.c23cdep-3f, -0x1.98fdcap-5f, -0x1.47f09ap-7f, 0}, {-0x1.104aa6p-2f,
      0x1.61cae4p-7f, 0x1.bea5ccp-4f, 0x1.3a5f9ap-4f, 0x1.a88594p-6f, 0x1.249cd6p-8f,
      0x1.789d18p-11f, 0}}};
  static constexpr auto float_plain = float_wide;
  static constexpr auto float_single = float_plain;
};

// tanh'(x) for x >= 0
struct FastTanhSlope {
  // Absolute error 4.5e-04.
  static constexpr Piecewise<float, 16, 2> float_wide{
      0, 0x1.b9da8ep+1f, 0x1.8p+23f, 0, 0x1.11775p+2f, 0, Origin::zero, 0, {}, {{0x1p+0f,
      0x1.02879p+0f, 0x1.1d950ap+0f, 0x1.4d23aap+0f, 0x1.640a6cp+0f, 0x1.4c4204p+0f, 0x1.14c2dcp+0f,
      0x1.a8a35ap-1f, 0x1.33c12cp-1f, 0x1.acde0cp-2f, 0x1.22972ep-2f, 0x1.81ccb6p-3f,
      0x1.f83f0ap-4f, 0x1.4578bap-4f, 0x1.9fea84p-5f, 0}, {-0x1.660d22p-10f, -0x1.b7eeaep-4f,
      -0x1.2e0bd8p-1f, -0x1.1d5e22p+0f, -0x1.4d0016p+0f, -0x1.296742p+0f, -0x1.c7905ep-1f,
      -0x1.3e37ap-1f, -0x1.a4542cp-2f, -0x1.0c11c8p-2f, -0x1.4e4fd8p-3f, -0x1.9aabe4p-4f,
      -0x1.f325f4p-5f, -0x1.2cfcb6p-5f, -0x1.68d00cp-6f, 0}, {-0x1.f49fbp-1f, -0x1.634ca6p-1f,
      -0x1.1b586p-3f, 0x1.ddcf6ep-3f, 0x1.51e74cp-2f, 0x1.1c9ba8p-2f, 0x1.8a6b0ep-3f,
      0x1.eff772p-4f, 0x1.281ddep-4f, 0x1.57be6cp-5f, 0x1.88d6e2p-6f, 0x1.bd0e84p-7f, 0x1.f5c53p-8f,
      0x1.1a17dp-8f, 0x1.3cb40cp-9f, 0}}};
  // Absolute error 1.3e-04.
  static constexpr Piecewise<float, 8, 3> float_narrow{
      0, 0x1.30c30cp+0f, 0x1p+1f, 0, 0x1.1a3d7p+2f, 21, Origin::zero, 0, {}, {{0x1p+0f,
      0x1.040b64p+0f, 0x1.49b94p+0f, 0x1.9529a2p+0f, 0x1.5d0f8p+0f, 0x1.4efc4cp-1f, 0x1.e5bdf8p-3f,
      0}, {0x1.a60456p-8f, -0x1.d3fb58p-5f, -0x1.05a58ap+0f, -0x1.c14f3cp+0f, -0x1.684d48p+0f,
      -0x1.16afp-1f, -0x1.4b1c04p-3f, 0}, {-0x1.19a4fep+0f, -0x1.1262aap+0f, 0x1.44348cp-4f,
      0x1.60c82ep-1f, 0x1.032b36p-1f, 0x1.3c8434p-3f, 0x1.3160cp-5f, 0}, {0x1.d198dap-2f,
      0x1.12dep-1f, 0x1.32e94cp-4f, -0x1.83dedp-4f, -0x1.01712cp-4f, -0x1.e86db2p-7f,
      -0x1.7c0fd8p-9f, 0}}};
  static constexpr auto float_plain = float_wide;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
