// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// 2^(i / n) for i below n
struct PowersOfTwo {
  // Correctly rounded.
  static constexpr Octave<float, 32> float_wide{
      {0x1p+0f, 0x1.059b0ep+0f, 0x1.0b5586p+0f, 0x1.11301ep+0f, 0x1.172b84p+0f, 0x1.1d4874p+0f,
      0x1.2387a6p+0f, 0x1.29e9ep+0f, 0x1.306fep+0f, 0x1.371a74p+0f, 0x1.3dea64p+0f, 0x1.44e086p+0f,
      0x1.4bfdaep+0f, 0x1.5342b6p+0f, 0x1.5ab07ep+0f, 0x1.6247ecp+0f, 0x1.6a09e6p+0f,
      0x1.71f75ep+0f, 0x1.7a1148p+0f, 0x1.82589ap+0f, 0x1.8ace54p+0f, 0x1.93737cp+0f,
      0x1.9c4918p+0f, 0x1.a5503cp+0f, 0x1.ae89fap+0f, 0x1.b7f77p+0f, 0x1.c199bep+0f, 0x1.cb720ep+0f,
      0x1.d5818ep+0f, 0x1.dfc974p+0f, 0x1.ea4afap+0f, 0x1.f50766p+0f}, 0x1p+0f};
  // Correctly rounded.
  static constexpr Octave<float, 64> float_single{
      {0x1p+0f, 0x1.02c9a4p+0f, 0x1.059b0ep+0f, 0x1.087452p+0f, 0x1.0b5586p+0f, 0x1.0e3ec4p+0f,
      0x1.11301ep+0f, 0x1.1429aap+0f, 0x1.172b84p+0f, 0x1.1a35bep+0f, 0x1.1d4874p+0f,
      0x1.2063b8p+0f, 0x1.2387a6p+0f, 0x1.26b456p+0f, 0x1.29e9ep+0f, 0x1.2d285ap+0f, 0x1.306fep+0f,
      0x1.33c08cp+0f, 0x1.371a74p+0f, 0x1.3a7db4p+0f, 0x1.3dea64p+0f, 0x1.4160a2p+0f,
      0x1.44e086p+0f, 0x1.486a2cp+0f, 0x1.4bfdaep+0f, 0x1.4f9b28p+0f, 0x1.5342b6p+0f,
      0x1.56f474p+0f, 0x1.5ab07ep+0f, 0x1.5e76f2p+0f, 0x1.6247ecp+0f, 0x1.662388p+0f,
      0x1.6a09e6p+0f, 0x1.6dfb24p+0f, 0x1.71f75ep+0f, 0x1.75feb6p+0f, 0x1.7a1148p+0f,
      0x1.7e2f34p+0f, 0x1.82589ap+0f, 0x1.868d9ap+0f, 0x1.8ace54p+0f, 0x1.8f1aeap+0f,
      0x1.93737cp+0f, 0x1.97d82ap+0f, 0x1.9c4918p+0f, 0x1.a0c668p+0f, 0x1.a5503cp+0f,
      0x1.a9e6b6p+0f, 0x1.ae89fap+0f, 0x1.b33a2cp+0f, 0x1.b7f77p+0f, 0x1.bcc1eap+0f, 0x1.c199bep+0f,
      0x1.c67f12p+0f, 0x1.cb720ep+0f, 0x1.d072d4p+0f, 0x1.d5818ep+0f, 0x1.da9e6p+0f, 0x1.dfc974p+0f,
      0x1.e502eep+0f, 0x1.ea4afap+0f, 0x1.efa1bep+0f, 0x1.f50766p+0f, 0x1.fa7c18p+0f}, 0x1p+0f};
  // Correctly rounded.
  static constexpr Octave<double, 16> double_wide{
      {0x1p+0, 0x1.0b5586cf9890fp+0, 0x1.172b83c7d517bp+0, 0x1.2387a6e756238p+0,
      0x1.306fe0a31b715p+0, 0x1.3dea64c123422p+0, 0x1.4bfdad5362a27p+0, 0x1.5ab07dd485429p+0,
      0x1.6a09e667f3bcdp+0, 0x1.7a11473eb0187p+0, 0x1.8ace5422aa0dbp+0, 0x1.9c49182a3f09p+0,
      0x1.ae89f995ad3adp+0, 0x1.c199bdd85529cp+0, 0x1.d5818dcfba487p+0, 0x1.ea4afa2a490dap+0},
      0x1p+0};
  // Correctly rounded.
  static constexpr Octave<double, 64> double_single{
      {0x1p+0, 0x1.02c9a3e778061p+0, 0x1.059b0d3158574p+0, 0x1.0874518759bc8p+0,
      0x1.0b5586cf9890fp+0, 0x1.0e3ec32d3d1a2p+0, 0x1.11301d0125b51p+0, 0x1.1429aaea92dep+0,
      0x1.172b83c7d517bp+0, 0x1.1a35beb6fcb75p+0, 0x1.1d4873168b9aap+0, 0x1.2063b88628cd6p+0,
      0x1.2387a6e756238p+0, 0x1.26b4565e27cddp+0, 0x1.29e9df51fdee1p+0, 0x1.2d285a6e4030bp+0,
      0x1.306fe0a31b715p+0, 0x1.33c08b26416ffp+0, 0x1.371a7373aa9cbp+0, 0x1.3a7db34e59ff7p+0,
      0x1.3dea64c123422p+0, 0x1.4160a21f72e2ap+0, 0x1.44e086061892dp+0, 0x1.486a2b5c13cdp+0,
      0x1.4bfdad5362a27p+0, 0x1.4f9b2769d2ca7p+0, 0x1.5342b569d4f82p+0, 0x1.56f4736b527dap+0,
      0x1.5ab07dd485429p+0, 0x1.5e76f15ad2148p+0, 0x1.6247eb03a5585p+0, 0x1.6623882552225p+0,
      0x1.6a09e667f3bcdp+0, 0x1.6dfb23c651a2fp+0, 0x1.71f75e8ec5f74p+0, 0x1.75feb564267c9p+0,
      0x1.7a11473eb0187p+0, 0x1.7e2f336cf4e62p+0, 0x1.82589994cce13p+0, 0x1.868d99b4492edp+0,
      0x1.8ace5422aa0dbp+0, 0x1.8f1ae99157736p+0, 0x1.93737b0cdc5e5p+0, 0x1.97d829fde4e5p+0,
      0x1.9c49182a3f09p+0, 0x1.a0c667b5de565p+0, 0x1.a5503b23e255dp+0, 0x1.a9e6b5579fdbfp+0,
      0x1.ae89f995ad3adp+0, 0x1.b33a2b84f15fbp+0, 0x1.b7f76f2fb5e47p+0, 0x1.bcc1e904bc1d2p+0,
      0x1.c199bdd85529cp+0, 0x1.c67f12e57d14bp+0, 0x1.cb720dcef9069p+0, 0x1.d072d4a07897cp+0,
      0x1.d5818dcfba487p+0, 0x1.da9e603db3285p+0, 0x1.dfc97337b9b5fp+0, 0x1.e502ee78b3ff6p+0,
      0x1.ea4afa2a490dap+0, 0x1.efa1bee615a27p+0, 0x1.f50765b6e454p+0, 0x1.fa7c1819e90d8p+0},
      0x1p+0};
};

// 2^(i / n) / divisor
struct PowersWithHeadroom {
  // Correctly rounded.
  static constexpr Octave<float, 32> float_wide{
      {0x1.04eb5p+0f, 0x1.0aa1fp+0f, 0x1.107898p+0f, 0x1.166ffap+0f, 0x1.1c88cep+0f, 0x1.22c3dp+0f,
      0x1.2921bep+0f, 0x1.2fa35ep+0f, 0x1.364976p+0f, 0x1.3d14d4p+0f, 0x1.440648p+0f,
      0x1.4b1ea8p+0f, 0x1.525ecep+0f, 0x1.59c798p+0f, 0x1.6159ecp+0f, 0x1.6916b2p+0f,
      0x1.70fed6p+0f, 0x1.79134ep+0f, 0x1.81551p+0f, 0x1.89c51cp+0f, 0x1.926474p+0f, 0x1.9b3422p+0f,
      0x1.a43534p+0f, 0x1.ad68cp+0f, 0x1.b6cfep+0f, 0x1.c06bb6p+0f, 0x1.ca3d6ap+0f, 0x1.d44628p+0f,
      0x1.de8724p+0f, 0x1.e9019cp+0f, 0x1.f3b6d2p+0f, 0x1.fea80ep+0f}, 0x1.f658dcp-1f};
  // Correctly rounded.
  static constexpr Octave<double, 16> double_wide{
      {0x1p+0, 0x1.0b5586cf9890fp+0, 0x1.172b83c7d517bp+0, 0x1.2387a6e756238p+0,
      0x1.306fe0a31b715p+0, 0x1.3dea64c123422p+0, 0x1.4bfdad5362a27p+0, 0x1.5ab07dd485429p+0,
      0x1.6a09e667f3bcdp+0, 0x1.7a11473eb0187p+0, 0x1.8ace5422aa0dbp+0, 0x1.9c49182a3f09p+0,
      0x1.ae89f995ad3adp+0, 0x1.c199bdd85529cp+0, 0x1.d5818dcfba487p+0, 0x1.ea4afa2a490dap+0},
      0x1p+0};
};

// e^x
struct Growth {
  // Relative error 5.5e-08.
  static constexpr Exponential<float, 32, 2> float_wide{
      0x1.715476p+0f, 0x1.63p-1f, -0x1.bd0106p-13f, {0x1p+0f, 0x1.0000f8p+0f, 0x1.000002p-1f}};
  // Relative error 9.2e-08.
  static constexpr Exponential<float, 1, 5> float_fma{
      0x1.715476p+0f, 0x1.62e4p-1f, 0x1.7f7d1cp-20f, {0x1p+0f, 0x1.fffff6p-1f, 0x1.fffdc4p-2f,
      0x1.555a7ap-3f, 0x1.573ac8p-5f, 0x1.0fa3a8p-7f}};
  // Relative error 3.8e-09.
  static constexpr Exponential<float, 1, 6> float_plain{
      0x1.715476p+0f, 0x1.62e4p-1f, 0x1.7f7d1cp-20f, {0x1p+0f, 0x1p+0f, 0x1.fffff8p-2f,
      0x1.55548cp-3f, 0x1.555b82p-5f, 0x1.123cfep-7f, 0x1.686aa2p-10f}};
  // Relative error 7.0e-09.
  static constexpr Exponential<float, 64, 2> float_single{
      0x1.715476p+0f, 0x1.63p-1f, -0x1.bd0106p-13f, {0x1p+0f, 0x1.00004p+0f, 0x1.000008p-1f}};
  // Relative error 7.2e-18.
  static constexpr Exponential<double, 16, 6> double_wide{
      0x1.71547652b82fep+0, 0x1.62e42fefap-1, 0x1.cf79abc9e3b3ap-40, {0x1p+0, 0x1.000000000000ap+0,
      0x1.fffffffffffc1p-2, 0x1.55555554049e3p-3, 0x1.55555558130bap-5, 0x1.11126fc87d758p-7,
      0x1.6c15ab70e6d18p-10}};
  // Relative error 4.5e-18.
  static constexpr Exponential<double, 1, 11> double_plain{
      0x1.71547652b82fep+0, 0x1.62e42fefa4p-1, -0x1.8432a1b0e2634p-43, {0x1p+0, 0x1p+0,
      0x1.000000000000cp-1, 0x1.555555555551bp-3, 0x1.555555554fe5ep-5, 0x1.111111111f9d9p-7,
      0x1.6c16c185eca53p-10, 0x1.a01a0155aaea2p-13, 0x1.a0199609d3e08p-16, 0x1.71dec5b1066d6p-19,
      0x1.28b0ab977810cp-22, 0x1.ae156761847ap-26}};
  // Relative error 1.5e-18.
  static constexpr Exponential<double, 64, 5> double_single{
      0x1.71547652b82fep+0, 0x1.62e42fefcp-1, -0x1.c610ca86c3899p-37, {0x1p+0, 0x1p+0,
      0x1.fffffffffd9e6p-2, 0x1.555555555556dp-3, 0x1.5555749089b61p-5, 0x1.11111e7ea549dp-7}};
};

// e^-x
struct Decay {
  // Relative error 5.5e-08.
  static constexpr Exponential<float, 32, 2> float_wide{
      -0x1.715476p+0f, -0x1.63p-1f, 0x1.bd0106p-13f, {0x1p+0f, -0x1.0000f8p+0f, 0x1.ffffe8p-2f}};
  // Relative error 9.2e-08.
  static constexpr Exponential<float, 1, 5> float_fma{
      -0x1.715476p+0f, -0x1.62e4p-1f, -0x1.7f7d1cp-20f, {0x1p+0f, -0x1.fffff6p-1f, 0x1.fffdc4p-2f,
      -0x1.555a7cp-3f, 0x1.573ac6p-5f, -0x1.0fa222p-7f}};
  // Relative error 3.8e-09.
  static constexpr Exponential<float, 1, 6> float_plain{
      -0x1.715476p+0f, -0x1.62e4p-1f, -0x1.7f7d1cp-20f, {0x1p+0f, -0x1p+0f, 0x1.fffff8p-2f,
      -0x1.55548cp-3f, 0x1.555b82p-5f, -0x1.123cfcp-7f, 0x1.686a42p-10f}};
  // Relative error 7.0e-09.
  static constexpr Exponential<float, 64, 2> float_single{
      -0x1.715476p+0f, -0x1.63p-1f, 0x1.bd0106p-13f, {0x1p+0f, -0x1.00004p+0f, 0x1.000002p-1f}};
  // Relative error 7.2e-18.
  static constexpr Exponential<double, 16, 6> double_wide{
      -0x1.71547652b82fep+0, -0x1.62e42fefap-1, -0x1.cf79abc9e3b3ap-40, {0x1p+0,
      -0x1.000000000000ap+0, 0x1.fffffffffffbep-2, -0x1.55555554049e3p-3, 0x1.5555555844eb6p-5,
      -0x1.11126fc872225p-7, 0x1.6c157f17ef78ep-10}};
  // Relative error 4.5e-18.
  static constexpr Exponential<double, 1, 11> double_plain{
      -0x1.71547652b82fep+0, -0x1.62e42fefa4p-1, 0x1.8432a1b0e2634p-43, {0x1p+0, -0x1p+0,
      0x1.000000000000cp-1, -0x1.555555555551bp-3, 0x1.555555554fe5fp-5, -0x1.111111111fa42p-7,
      0x1.6c16c185ec473p-10, -0x1.a01a015567bcfp-13, 0x1.a019960b203bcp-16, -0x1.71dec6887162bp-19,
      0x1.28b0aa2b33b29p-22, -0x1.ae13b07a9c657p-26}};
  // Relative error 1.5e-18.
  static constexpr Exponential<double, 64, 5> double_single{
      -0x1.71547652b82fep+0, -0x1.62e42fefcp-1, 0x1.c610ca86c3899p-37, {0x1p+0, -0x1p+0,
      0x1.fffffffffd9e6p-2, -0x1.5555555555ccep-3, 0x1.55557490a1b04p-5, -0x1.1111190eb3882p-7}};
};

// e^x
struct RoughGrowth {
  // Relative error 5.5e-08.
  static constexpr Exponential<float, 32, 2> float_wide{
      0x1.715476p+0f, 0x1.62e43p-1f, 0, {0x1p+0f, 0x1.0000f8p+0f, 0x1.000002p-1f}};
  // Relative error 9.2e-08.
  static constexpr Exponential<float, 1, 5> float_fma{
      0x1.715476p+0f, 0x1.62e43p-1f, 0, {0x1p+0f, 0x1.fffff6p-1f, 0x1.fffdc4p-2f, 0x1.555a7ap-3f,
      0x1.573ac8p-5f, 0x1.0fa3a8p-7f}};
  // Relative error 9.2e-08.
  static constexpr Exponential<float, 1, 5> float_plain{
      0x1.715476p+0f, 0x1.62e4p-1f, 0x1.7f7d1cp-20f, {0x1p+0f, 0x1.fffff6p-1f, 0x1.fffdc4p-2f,
      0x1.555a7ap-3f, 0x1.573ac8p-5f, 0x1.0fa3a8p-7f}};
  // Relative error 7.0e-09.
  static constexpr Exponential<float, 64, 2> float_single{
      0x1.715476p+0f, 0x1.63p-1f, -0x1.bd0106p-13f, {0x1p+0f, 0x1.00004p+0f, 0x1.000008p-1f}};
  // Relative error 7.2e-18.
  static constexpr Exponential<double, 16, 6> double_wide{
      0x1.71547652b82fep+0, 0x1.62e42fefap-1, 0x1.cf79abc9e3b3ap-40, {0x1p+0, 0x1.000000000000ap+0,
      0x1.fffffffffffc1p-2, 0x1.55555554049e3p-3, 0x1.55555558130bap-5, 0x1.11126fc87d758p-7,
      0x1.6c15ab70e6d18p-10}};
  // Relative error 4.5e-18.
  static constexpr Exponential<double, 1, 11> double_plain{
      0x1.71547652b82fep+0, 0x1.62e42fefa4p-1, -0x1.8432a1b0e2634p-43, {0x1p+0, 0x1p+0,
      0x1.000000000000cp-1, 0x1.555555555551bp-3, 0x1.555555554fe5ep-5, 0x1.111111111f9d9p-7,
      0x1.6c16c185eca53p-10, 0x1.a01a0155aaea2p-13, 0x1.a0199609d3e08p-16, 0x1.71dec5b1066d6p-19,
      0x1.28b0ab977810cp-22, 0x1.ae156761847ap-26}};
  // Relative error 1.5e-18.
  static constexpr Exponential<double, 64, 5> double_single{
      0x1.71547652b82fep+0, 0x1.62e42fefcp-1, -0x1.c610ca86c3899p-37, {0x1p+0, 0x1p+0,
      0x1.fffffffffd9e6p-2, 0x1.555555555556dp-3, 0x1.5555749089b61p-5, 0x1.11111e7ea549dp-7}};
};

// e^x
struct FastGrowth {
  // Relative error 5.9e-05.
  static constexpr Exponential<float, 32, 1> float_wide{
      0x1.715476p+0f, 0x1.62e43p-1f, 0, {0x1p+0f, 0x1p+0f}};
  // Relative error 1.0e-04.
  static constexpr Exponential<float, 1, 3> float_fma{
      0x1.715476p+0f, 0x1.62e43p-1f, 0, {0x1p+0f, 0x1.000cd6p+0f, 0x1.021daap-1f, 0x1.524b14p-3f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// e^-x
struct FastDecay {
  // Relative error 5.9e-05.
  static constexpr Exponential<float, 32, 1> float_wide{
      -0x1.715476p+0f, -0x1.62e43p-1f, 0, {0x1p+0f, -0x1p+0f}};
  // Relative error 1.0e-04.
  static constexpr Exponential<float, 1, 3> float_fma{
      -0x1.715476p+0f, -0x1.62e43p-1f, 0, {0x1p+0f, -0x1.000cdcp+0f, 0x1.021da2p-1f,
      -0x1.5247aap-3f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
