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
  static constexpr Exponential<float, 1, 5> float_fma{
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

// The same, for 16-bit results
struct CoarseTanh {
  // Relative error 7.0e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.8590b2p+2f, 0x1p+1f, 0, 0x1.2ba83ap+2f, 20, Origin::zero, 0, {}, {{0, -0x1.17b1a8p-14f,
      -0x1.5e8b1ep-12f, -0x1.e15194p-11f, -0x1.f41c92p-10f, -0x1.b8645p-9f, -0x1.5ad0e8p-8f,
      -0x1.f74b3p-8f, -0x1.8355e2p-7f, -0x1.29dcbcp-6f, -0x1.8a051p-6f, -0x1.c7cdf2p-6f,
      -0x1.c8ca6ep-6f, -0x1.7657c4p-6f, -0x1.809c2p-7f, 0x1.86e93ep-8f, 0x1.6b4bep-5f,
      0x1.db966cp-4f, 0x1.a299d8p-3f, 0x1.342538p-2f, 0x1.97e146p-2f, 0x1.f6e45cp-2f,
      0x1.26d188p-1f, 0x1.4d2b2ap-1f, 0x1.7bcfecp-1f, 0x1.aaec1cp-1f, 0x1.ca8ae6p-1f,
      0x1.df06a8p-1f, 0x1.ebf592p-1f, 0x1.f3f77ep-1f, 0x1.f8d948p-1f, 0x1p+0f}, {0x1.00049ap+0f,
      0x1.00e6ap+0f, 0x1.029496p+0f, 0x1.0503b4p+0f, 0x1.081b3ap+0f, 0x1.0bbbdcp+0f, 0x1.0fc13cp+0f,
      0x1.14037cp+0f, 0x1.1a57aep+0f, 0x1.22522cp+0f, 0x1.2876ecp+0f, 0x1.2bdd04p+0f,
      0x1.2bf1cep+0f, 0x1.287c8cp+0f, 0x1.2194ccp+0f, 0x1.17906ap+0f, 0x1.03f3c2p+0f,
      0x1.c801bap-1f, 0x1.832712p-1f, 0x1.40343p-1f, 0x1.036564p-1f, 0x1.9d761ap-2f, 0x1.454f58p-2f,
      0x1.fababap-3f, 0x1.5a0e8ap-3f, 0x1.93ac98p-4f, 0x1.cf592p-5f, 0x1.06e252p-5f, 0x1.27ba6cp-6f,
      0x1.4a6e7cp-7f, 0x1.6f272ep-8f, 0}, {-0x1.c055b4p-7f, -0x1.ec81fap-5f, -0x1.9bdf66p-4f,
      -0x1.1d6b04p-3f, -0x1.68fa8p-3f, -0x1.afd4ap-3f, -0x1.f13f4p-3f, -0x1.164f2p-2f,
      -0x1.3c1c96p-2f, -0x1.633e56p-2f, -0x1.7c60c4p-2f, -0x1.8859p-2f, -0x1.88b31p-2f,
      -0x1.7f6a52p-2f, -0x1.6ea5dep-2f, -0x1.588088p-2f, -0x1.315a18p-2f, -0x1.f388d8p-3f,
      -0x1.8a9e24p-3f, -0x1.2fe77ep-3f, -0x1.cb7b14p-4f, -0x1.56b0d4p-4f, -0x1.fa31dp-5f,
      -0x1.73354cp-5f, -0x1.d1a256p-6f, -0x1.e9a176p-7f, -0x1.ff594p-8f, -0x1.0a115ap-8f,
      -0x1.145df6p-9f, -0x1.1ecccep-10f, -0x1.2978e6p-11f, 0}}};
};

// tanh(x)
struct FastTanh {
  // Absolute error 1.3e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.965cd4p+2f, 0x1.8p+23f, 0, 0x1.35f324p+2f, 0, Origin::zero, 0, {}, {{0,
      -0x1.e13a9p-11f, -0x1.f513dp-8f, -0x1.3daabap-6f, -0x1.c89ba8p-6f, -0x1.6a26bcp-6f,
      0x1.7c0186p-8f, 0x1.d9094cp-5f, 0x1.0aa74p-3f, 0x1.bb8364p-3f, 0x1.3cf5eap-2f, 0x1.9c6ffp-2f,
      0x1.f75d8ep-2f, 0x1.25565ep-1f, 0x1.4a6386p-1f, 0x1.6a984ap-1f, 0x1.86156ap-1f, 0x1.9d348p-1f,
      0x1.b06c1ap-1f, 0x1.c03cd6p-1f, 0x1.cd2564p-1f, 0x1.d79ba6p-1f, 0x1.e00934p-1f,
      0x1.e6ca26p-1f, 0x1.ec2d38p-1f, 0x1.f074acp-1f, 0x1.f3d7ap-1f, 0x1.f68374p-1f, 0x1.f89d32p-1f,
      0x1.fa42ep-1f, 0x1.f98644p-1f, 0x1p+0f}, {0x1p+0f, 0x1.05841ap+0f, 0x1.144bc4p+0f,
      0x1.23d138p+0f, 0x1.2bed0cp+0f, 0x1.27ee18p+0f, 0x1.17888ap+0f, 0x1.fb2d0ep-1f,
      0x1.bc593cp-1f, 0x1.7a3c3p-1f, 0x1.3a87d2p-1f, 0x1.00b87ep-1f, 0x1.9ce696p-2f, 0x1.482786p-2f,
      0x1.025c08p-2f, 0x1.93c1b6p-3f, 0x1.3990b6p-3f, 0x1.e49c04p-4f, 0x1.74edc2p-4f,
      0x1.1dfd82p-4f, 0x1.b558dap-5f, 0x1.4d8eb6p-5f, 0x1.fbad64p-6f, 0x1.81988ap-6f,
      0x1.245ddcp-6f, 0x1.baabaep-7f, 0x1.4ea726p-7f, 0x1.f956d6p-8f, 0x1.7d17dep-8f,
      0x1.1f1564p-8f, 0x1.0fd6d8p-8f, 0}, {-0x1.ad007p-6f, -0x1.36dd2cp-3f, -0x1.1a3d3ap-2f,
      -0x1.6a5b16p-2f, -0x1.889e22p-2f, -0x1.7dd176p-2f, -0x1.582e6p-2f, -0x1.258f54p-2f,
      -0x1.e0b846p-3f, -0x1.7ddcbcp-3f, -0x1.289baep-3f, -0x1.c53438p-4f, -0x1.5608fp-4f,
      -0x1.ffa76p-5f, -0x1.7c2ddap-5f, -0x1.192042p-5f, -0x1.9e4ac4p-6f, -0x1.307aacp-6f,
      -0x1.beb356p-7f, -0x1.473936p-7f, -0x1.deebacp-8f, -0x1.5e367ap-8f, -0x1.ffe9d4p-9f,
      -0x1.75fd74p-9f, -0x1.112606p-9f, -0x1.8ee95cp-10f, -0x1.233eap-10f, -0x1.a93a16p-11f,
      -0x1.3665bep-11f, -0x1.c5207p-12f, -0x1.4abaa4p-12f, 0}}};
  // Absolute error 6.0e-05.
  static constexpr OddRatio<2, 2> float_fma{
      {0x1.4cd678p+2f, 0x1.4cd76ep+2f}, {0x1.85b4fap+10f, 0x1.3bd1b4p+7f}, {0x1.85ccb2p+10f,
      0x1.52552ep+9f, 0x1.37f19ap+4f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// tanh'(x)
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
  // Absolute error 3.9e-04.
  static constexpr EvenRatio<3> float_fma{
      0x1.9p+4f, {0x1.8fd826p+4f, 0x1.834512p+4f, 0x1.b6a57cp+2f, 0x1.0b8ccap+0f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
