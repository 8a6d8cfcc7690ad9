// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// e^(-x / 2), for x a square
struct Gaussian {
  // Relative error 5.5e-08.
  static constexpr Exponential<float, 32, 2> float_wide{
      -0x1.715476p-1f, -0x1.63p+0f, 0x1.bd0106p-12f, {0x1p+0f, -0x1.0000f8p-1f, 0x1.ffffe8p-4f}};
  // Relative error 3.8e-09.
  static constexpr Exponential<float, 1, 6> float_fma{
      -0x1.715476p-1f, -0x1.62e4p+0f, -0x1.7f7d1cp-19f, {0x1p+0f, -0x1p-1f, 0x1.fffff8p-4f,
      -0x1.55548cp-6f, 0x1.555b82p-9f, -0x1.123cfcp-12f, 0x1.686a42p-16f}};
  static constexpr auto float_plain = float_fma;
  // Relative error 7.2e-18.
  static constexpr Exponential<double, 16, 6> double_wide{
      -0x1.71547652b82fep-1, -0x1.62e42fefap+0, -0x1.cf79abc9e3b3ap-39, {0x1p+0,
      -0x1.000000000000ap-1, 0x1.fffffffffffbep-4, -0x1.55555554049e3p-6, 0x1.5555555844eb6p-9,
      -0x1.11126fc872225p-12, 0x1.6c157f17ef78ep-16}};
  // Relative error 4.5e-18.
  static constexpr Exponential<double, 1, 11> double_plain{
      -0x1.71547652b82fep-1, -0x1.62e42fefa4p+0, 0x1.8432a1b0e2634p-42, {0x1p+0, -0x1p-1,
      0x1.000000000000cp-3, -0x1.555555555551bp-6, 0x1.555555554fe5fp-9, -0x1.111111111fa42p-12,
      0x1.6c16c185ec473p-16, -0x1.a01a015567bcfp-20, 0x1.a019960b203bcp-24, -0x1.71dec6887162bp-28,
      0x1.28b0aa2b33b29p-32, -0x1.ae13b07a9c657p-37}};
  static constexpr auto float_single = float_plain;
  static constexpr auto double_single = double_plain;
};

// c(x), where Phi(-x) = e^(-x^2 / 2) / (2 + x (sqrt(2 pi) - c(x)))
struct MillsCorrection {
  // Relative error 2.4e-08.
  static constexpr Rational<float, 4> float_wide{
      {0x1.690472p+6f, 0x1.c232ep+5f, 0x1.005682p+4f, 0x1.fff4f4p+0f}, {0x1.8c5958p+6f,
      0x1.6e03f4p+6f, 0x1.3ea7b2p+5f, 0x1.284eaap+3f}};
  static constexpr auto float_fma = float_wide;
  static constexpr auto float_plain = float_wide;
  // Relative error 3.5e-18.
  static constexpr Rational<double, 10> double_wide{
      {0x1.94e4898fc9a91p+20, 0x1.18be9c801060bp+21, 0x1.8273a89b52695p+20, 0x1.53a5e888a82eap+19,
      0x1.a02a031cddde6p+17, 0x1.6f16387e8ea01p+15, 0x1.d20554e42c52p+12, 0x1.9bccd54effdb3p+9,
      0x1.cf0504193bbcfp+5, 0x1.fffffffffbffcp+0}, {0x1.bc8472ffd3d9cp+20, 0x1.76e48760ee9ebp+21,
      0x1.38e57b903e62dp+21, 0x1.4e79595e1c7b7p+20, 0x1.f6b8126924725p+18, 0x1.14636fe47ca25p+17,
      0x1.c1e65cd463ba9p+14, 0x1.0c13350a55d67p+12, 0x1.c1a3e6b1f3aecp+8, 0x1.e312973912f53p+4}};
  static constexpr auto double_plain = double_wide;
  static constexpr auto float_single = float_plain;
  static constexpr auto double_single = double_plain;
};

// The same, for 16-bit results
struct CoarseMillsCorrection {
  // Relative error 6.3e-05.
  static constexpr Rational<float, 2> float_fma{
      {0x1.950a9cp+2f, 0x1.f9e244p+0f}, {0x1.bdcebap+2f, 0x1.0b6edep+2f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// e^(-x / 2), for x a square
struct FastGaussian {
  // Relative error 5.9e-05.
  static constexpr Exponential<float, 32, 1> float_wide{
      -0x1.715476p-1f, -0x1.62e43p+0f, 0, {0x1p+0f, -0x1p-1f}};
  // Relative error 1.0e-04.
  static constexpr Exponential<float, 1, 3> float_fma{
      -0x1.715476p-1f, -0x1.62e43p+0f, 0, {0x1p+0f, -0x1.000cdcp-1f, 0x1.021da2p-3f,
      -0x1.5247aap-6f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// x Phi(-x), for x from 0 to 7.5
struct GeluBump {
  // Relative error 9.4e-08.
  static constexpr Piecewise<float, 32, 6> float_wide{
      0x1.1eb5fep-2f, 0x1.0cca9ep+1f, 0x1.8p+23f, 0, 0x1.ep+2f, 0, Origin::centre, 0, {0,
      0x1.2bf13p-1f, 0x1.f4323ap-1f, 0x1.58444ap+0f, 0x1.aebcfap+0f, 0x1.0083a4p+1f, 0x1.270944p+1f,
      0x1.4c1398p+1f, 0x1.6f21aap+1f, 0x1.910b4cp+1f, 0x1.b18f6ep+1f, 0x1.d12c0ep+1f,
      0x1.ef7678p+1f, 0x1.06a55p+2f, 0x1.150366p+2f, 0x1.230868p+2f, 0x1.309154p+2f, 0x1.3dc62ep+2f,
      0x1.4aa54p+2f, 0x1.578144p+2f, 0x1.63d212p+2f, 0x1.6ff438p+2f, 0x1.7beb6cp+2f, 0x1.87ba22p+2f,
      0x1.9317f8p+2f, 0x1.9e7422p+2f, 0x1.a96f8cp+2f, 0x1.b45406p+2f, 0x1.bf1a9cp+2f,
      0x1.c9bafep+2f, 0x1.d4221p+2f, 0x1.de6218p+2f}, {{0, 0x1.4ebb44p-3f, 0x1.48b998p-3f,
      0x1.ec2492p-4f, 0x1.3e9a22p-4f, 0x1.71f0b8p-5f, 0x1.8fb494p-6f, 0x1.92d464p-7f,
      0x1.83f7dep-8f, 0x1.631958p-9f, 0x1.397edep-10f, 0x1.09b11cp-11f, 0x1.b84ab2p-13f,
      0x1.5db812p-14f, 0x1.10c16ap-15f, 0x1.9e6388p-17f, 0x1.36dde4p-18f, 0x1.c95136p-20f,
      0x1.4b12e4p-21f, 0x1.ccb266p-23f, 0x1.42a764p-24f, 0x1.ba9d98p-26f, 0x1.296946p-27f,
      0x1.87c72p-29f, 0x1.046e2ep-30f, 0x1.4fac94p-32f, 0x1.b3f994p-34f, 0x1.15857p-35f,
      0x1.5b9a3ap-37f, 0x1.ae4c6ap-39f, 0x1.09ca1cp-40f, 0x1.45842cp-42f}, {0x1p-1f, 0x1.506feep-4f,
      -0x1.3d9ddcp-4f, -0x1.05d8cp-3f, -0x1.de347p-4f, -0x1.5b5528p-4f, -0x1.ba16b6p-5f,
      -0x1.fc41b2p-6f, -0x1.10c3ecp-6f, -0x1.122222p-7f, -0x1.068bfap-8f, -0x1.dea31cp-10f,
      -0x1.a725dp-11f, -0x1.64cd7ap-12f, -0x1.25ca8p-13f, -0x1.d54bp-15f, -0x1.70a534p-16f,
      -0x1.1b0c88p-17f, -0x1.aa9664p-19f, -0x1.3471c4p-20f, -0x1.bfa64p-22f, -0x1.3d949cp-23f,
      -0x1.b8bfe4p-25f, -0x1.2b5deep-26f, -0x1.999aaep-28f, -0x1.0f71a6p-29f, -0x1.69edeap-31f,
      -0x1.d89cb2p-33f, -0x1.2f4fccp-34f, -0x1.806b8ep-36f, -0x1.e5b918p-38f, -0x1.2ff6d8p-39f},
      {-0x1.988452p-2f, -0x1.1d0e1p-2f, -0x1.090ac2p-3f, -0x1.fad826p-7f, 0x1.49b736p-5f,
      0x1.ba4784p-5f, 0x1.7c032cp-5f, 0x1.0b15d6p-5f, 0x1.4cc81ap-6f, 0x1.794d36p-7f,
      0x1.8f7df4p-8f, 0x1.8d30b2p-9f, 0x1.7aaaa2p-10f, 0x1.55daeap-11f, 0x1.2b3204p-12f,
      0x1.f94ed6p-14f, 0x1.a19066p-15f, 0x1.4ffa5ep-16f, 0x1.086a0cp-17f, 0x1.8e89a8p-19f,
      0x1.2c6648p-20f, 0x1.b9d6bap-22f, 0x1.3d40b6p-23f, 0x1.bd37d4p-25f, 0x1.39f228p-26f,
      0x1.ac7c24p-28f, 0x1.25a0acp-29f, 0x1.89ba3ap-31f, 0x1.033812p-32f, 0x1.50b0fep-34f,
      0x1.b37f4p-36f, 0x1.16bd46p-37f}, {-0x1.07610ep-20f, 0x1.eb6c52p-4f, 0x1.f6d144p-4f,
      0x1.44f33ap-4f, 0x1.041e2cp-5f, -0x1.2c7c82p-12f, -0x1.cedap-7f, -0x1.0aa4d8p-6f,
      -0x1.aff09ep-7f, -0x1.253b02p-7f, -0x1.63d0ep-8f, -0x1.8b47fp-9f, -0x1.9d5206p-10f,
      -0x1.94a048p-11f, -0x1.7c163ep-12f, -0x1.55f818p-13f, -0x1.2b1cbap-14f, -0x1.fafa5p-16f,
      -0x1.a27a1ep-17f, -0x1.49ea9p-18f, -0x1.031ad8p-19f, -0x1.8c1fe8p-21f, -0x1.2700e8p-22f,
      -0x1.ac90d4p-24f, -0x1.381198p-25f, -0x1.b7508p-27f, -0x1.35e8p-28f, -0x1.ab4a0ap-30f,
      -0x1.20ee98p-31f, -0x1.8104dap-33f, -0x1.fe4ef4p-35f, -0x1.4e5f6ep-36f}, {0x1.106a38p-4f,
      0x1.86f344p-6f, -0x1.2c124ep-6f, -0x1.2908a2p-5f, -0x1.01ac62p-5f, -0x1.235e2p-6f,
      -0x1.7bba0ap-8f, 0x1.48835cp-10f, 0x1.f57a8ap-9f, 0x1.fc858p-9f, 0x1.84e152p-9f,
      0x1.fbdf5ep-10f, 0x1.2c5db8p-10f, 0x1.45d1c6p-11f, 0x1.4d8d7ep-12f, 0x1.43808p-13f,
      0x1.2e2b3ap-14f, 0x1.0fb534p-15f, 0x1.d907b6p-17f, 0x1.882d7ep-18f, 0x1.422848p-19f,
      0x1.00cc22p-20f, 0x1.8e0c7ep-22f, 0x1.2c4212p-23f, 0x1.c460f6p-25f, 0x1.493ce4p-26f,
      0x1.debe4cp-28f, 0x1.53e7a2p-29f, 0x1.d90656p-31f, 0x1.44191ep-32f, 0x1.b87cb2p-34f,
      0x1.27fa1ap-35f}, {-0x1.09f2a6p-13f, -0x1.944a66p-6f, -0x1.1e74f2p-6f, -0x1.3ab9dp-9f,
      0x1.df4288p-8f, 0x1.2f80bep-7f, 0x1.b090f2p-8f, 0x1.9f21fep-9f, 0x1.6dbcep-11f,
      -0x1.1d6f5p-11f, -0x1.c3773cp-11f, -0x1.96fccap-11f, -0x1.25540ep-11f, -0x1.6d601p-12f,
      -0x1.a09e54p-13f, -0x1.b8d06cp-14f, -0x1.bbb9eep-15f, -0x1.a8fdcap-16f, -0x1.89238ap-17f,
      -0x1.56748ap-18f, -0x1.2774bp-19f, -0x1.ecf17ep-21f, -0x1.8c9018p-22f, -0x1.354a4ep-23f,
      -0x1.e44674p-25f, -0x1.6b0438p-26f, -0x1.1184f2p-27f, -0x1.900958p-29f, -0x1.1d486cp-30f,
      -0x1.8da102p-32f, -0x1.16ae1cp-33f, -0x1.7d0b06p-35f}, {-0x1.3ae8c4p-7f, -0x1.1c2c8cp-8f,
      0x1.12a59p-8f, 0x1.b74256p-8f, 0x1.0c4a9ep-8f, 0x1.f4a096p-12f, -0x1.ba570cp-10f,
      -0x1.001d84p-9f, -0x1.67be24p-10f, -0x1.64293ep-11f, -0x1.1c1ca8p-13f, 0x1.91cf34p-14f,
      0x1.46c91p-13f, 0x1.2a2beep-13f, 0x1.ab872ep-14f, 0x1.0d4022p-14f, 0x1.34a9f4p-15f,
      0x1.4b7fbp-16f, 0x1.4c6f1p-17f, 0x1.3e9e56p-18f, 0x1.2547eep-19f, 0x1.037ea8p-20f,
      0x1.bf7ee4p-22f, 0x1.75aaf4p-23f, 0x1.2fd324p-24f, 0x1.e27ccep-26f, 0x1.761f86p-27f,
      0x1.1cba7p-28f, 0x1.aa00ep-30f, 0x1.3c450ep-31f, 0x1.c370bp-33f, 0x1.44e93ep-34f}}};
};

// The same for 16-bit results, for x from 0 to 7.5
struct CoarseGeluBump {
  // Relative error 3.1e-05.
  static constexpr Piecewise<float, 32, 4> float_wide{
      0x1.1eb5fep-2f, 0x1.0cca9ep+1f, 0x1.8p+23f, 0, 0x1.ep+2f, 0, Origin::centre, 0, {0,
      0x1.2bf13p-1f, 0x1.f4323ap-1f, 0x1.58444ap+0f, 0x1.aebcfap+0f, 0x1.0083a4p+1f, 0x1.270944p+1f,
      0x1.4c1398p+1f, 0x1.6f21aap+1f, 0x1.910b4cp+1f, 0x1.b18f6ep+1f, 0x1.d12c0ep+1f,
      0x1.ef7678p+1f, 0x1.06a55p+2f, 0x1.150366p+2f, 0x1.230868p+2f, 0x1.309154p+2f, 0x1.3dc62ep+2f,
      0x1.4aa54p+2f, 0x1.578144p+2f, 0x1.63d212p+2f, 0x1.6ff438p+2f, 0x1.7beb6cp+2f, 0x1.87ba22p+2f,
      0x1.9317f8p+2f, 0x1.9e7422p+2f, 0x1.a96f8cp+2f, 0x1.b45406p+2f, 0x1.bf1a9cp+2f,
      0x1.c9bafep+2f, 0x1.d4221p+2f, 0x1.de6218p+2f}, {{0, 0x1.4ebb0ep-3f, 0x1.48b986p-3f,
      0x1.ec2488p-4f, 0x1.3e9a24p-4f, 0x1.71f0cp-5f, 0x1.8fb49cp-6f, 0x1.92d46cp-7f, 0x1.83f7e2p-8f,
      0x1.631958p-9f, 0x1.397edcp-10f, 0x1.09b116p-11f, 0x1.b84aaap-13f, 0x1.5db7fcp-14f,
      0x1.10c152p-15f, 0x1.9e635p-17f, 0x1.36ddbep-18f, 0x1.c9510ap-20f, 0x1.4b12dap-21f,
      0x1.ccb208p-23f, 0x1.42a73cp-24f, 0x1.ba9d68p-26f, 0x1.29691p-27f, 0x1.87c68cp-29f,
      0x1.046df4p-30f, 0x1.4fac12p-32f, 0x1.b3f93ap-34f, 0x1.15853ap-35f, 0x1.5b99dp-37f,
      0x1.ae4b9ep-39f, 0x1.09c99cp-40f, 0x1.458386p-42f}, {0x1.000004p-1f, 0x1.505dc4p-4f,
      -0x1.3da942p-4f, -0x1.05da02p-3f, -0x1.de3302p-4f, -0x1.5b532ap-4f, -0x1.ba1406p-5f,
      -0x1.fc3f4cp-6f, -0x1.10c344p-6f, -0x1.122254p-7f, -0x1.068d1cp-8f, -0x1.dea714p-10f,
      -0x1.a72b22p-11f, -0x1.64d38p-12f, -0x1.25d0c4p-13f, -0x1.d55708p-15f, -0x1.70b07p-16f,
      -0x1.1b168p-17f, -0x1.aaa75ap-19f, -0x1.347f52p-20f, -0x1.bfbc1ap-22f, -0x1.3da586p-23f,
      -0x1.b8d93ap-25f, -0x1.2b7012p-26f, -0x1.99b5bp-28f, -0x1.0f847p-29f, -0x1.6a08cap-31f,
      -0x1.d8c1aep-33f, -0x1.2f68a4p-34f, -0x1.808c2cp-36f, -0x1.e5e42ap-38f, -0x1.3012c4p-39f},
      {-0x1.98888cp-2f, -0x1.1cec44p-2f, -0x1.08f214p-3f, -0x1.fa278p-7f, 0x1.49b1b8p-5f,
      0x1.ba318ep-5f, 0x1.7bf794p-5f, 0x1.0b0e64p-5f, 0x1.4cc46cp-6f, 0x1.794c82p-7f, 0x1.8f7f5p-8f,
      0x1.8d375ap-9f, 0x1.7aae08p-10f, 0x1.55eafp-11f, 0x1.2b451cp-12f, 0x1.f9811ep-14f,
      0x1.a1b258p-15f, 0x1.500d48p-16f, 0x1.086c46p-17f, 0x1.8ebcbap-19f, 0x1.2c7b2p-20f,
      0x1.b9f01ep-22f, 0x1.3d6198p-23f, 0x1.bd9e5ap-25f, 0x1.3a188cp-26f, 0x1.acdca2p-28f,
      0x1.25c0ep-29f, 0x1.89e1b8p-31f, 0x1.036252p-32f, 0x1.5108a4p-34f, 0x1.b3f122p-36f,
      0x1.1709dp-37f}, {0x1.3c6cc6p-12f, 0x1.f97d78p-4f, 0x1.00023ap-3f, 0x1.47a16ap-4f,
      0x1.00edb8p-5f, -0x1.edc3a2p-11f, -0x1.ddf1b8p-7f, -0x1.0e8724p-6f, -0x1.b21fa8p-7f,
      -0x1.24e12ap-7f, -0x1.61b1fep-8f, -0x1.871e2ap-9f, -0x1.97badcp-10f, -0x1.8d2de8p-11f,
      -0x1.73c2bp-12f, -0x1.4d19ecp-13f, -0x1.22e2aep-14f, -0x1.ec7488p-16f, -0x1.9673b8p-17f,
      -0x1.3e361ep-18f, -0x1.f40c0ap-20f, -0x1.7dba9ep-21f, -0x1.1b4816p-22f, -0x1.98f284p-24f,
      -0x1.2a829ap-25f, -0x1.a2084ep-27f, -0x1.27b738p-28f, -0x1.974feep-30f, -0x1.126fep-31f,
      -0x1.6c04e4p-33f, -0x1.e1dd2ap-35f, -0x1.3b47a6p-36f}, {0x1.0a1052p-4f, 0x1.4a74eep-5f,
      -0x1.8ebe66p-8f, -0x1.0f0752p-5f, -0x1.1a5c1ap-5f, -0x1.6f37d4p-6f, -0x1.2dc84ap-7f,
      -0x1.04bff6p-11f, 0x1.b5384cp-9f, 0x1.0716fcp-8f, 0x1.aea134p-9f, 0x1.25eacep-9f,
      0x1.6536acp-10f, 0x1.8ec6bep-11f, 0x1.a06c0ep-12f, 0x1.9b982ap-13f, 0x1.844be2p-14f,
      0x1.5fd3ep-15f, 0x1.33a1cap-16f, 0x1.0497aap-17f, 0x1.ad0c04p-19f, 0x1.582936p-20f,
      0x1.0d979ap-21f, 0x1.9d4972p-23f, 0x1.3670d2p-24f, 0x1.c9b82ap-26f, 0x1.4b97f8p-27f,
      0x1.d8ada6p-29f, 0x1.4bc382p-30f, 0x1.cb0e02p-32f, 0x1.394ed4p-33f, 0x1.a66e1ep-35f}}};
};

// GeluBump over its bell, from 7.5
struct FarGeluBump {
  // Relative error 2.3e-08.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.5a140ep+2f, 0x1.8p+23f, 0x1.ep+2f, 0x1.acccccp+3f, 0, Origin::zero, 0, {},
      {{0x1.87e578p-2f, 0x1.88614ap-2f, 0x1.88d788p-2f, 0x1.8949p-2f, 0x1.89b5fp-2f, 0x1.8a1daap-2f,
      0x1.8a827ap-2f, 0x1.8ae29p-2f, 0x1.8b3d38p-2f, 0x1.72b958p-2f, 0x1.744502p-2f, 0x1.75c396p-2f,
      0x1.772d82p-2f, 0x1.788144p-2f, 0x1.79c204p-2f, 0x1.7af0bep-2f, 0x1.7c0efp-2f, 0x1.7d1dc2p-2f,
      0x1.7e1e04p-2f, 0x1.7f1074p-2f, 0x1.7ff6f4p-2f, 0x1.80d0fep-2f, 0x1.81a0acp-2f,
      0x1.82660ep-2f, 0x1.8321ccp-2f, 0x1.83d52ep-2f, 0x1.847e8ep-2f, 0x1.852118p-2f,
      0x1.85bc14p-2f, 0x1.864feap-2f, 0x1.86dd56p-2f, 0x1.876462p-2f}, {0x1.da696ap-10f,
      0x1.c5a616p-10f, 0x1.b21fbap-10f, 0x1.9fab3ap-10f, 0x1.8e36a4p-10f, 0x1.7dd5cp-10f,
      0x1.6e2558p-10f, 0x1.5f67a8p-10f, 0x1.51b0a4p-10f, 0x1.9ef372p-8f, 0x1.852cd8p-8f,
      0x1.6cd4c8p-8f, 0x1.5654e6p-8f, 0x1.41af62p-8f, 0x1.2e9f3cp-8f, 0x1.1d0464p-8f,
      0x1.0cb964p-8f, 0x1.fb3fc8p-9f, 0x1.df4076p-9f, 0x1.c549dep-9f, 0x1.ad154cp-9f,
      0x1.969f56p-9f, 0x1.81a0e4p-9f, 0x1.6e0ab4p-9f, 0x1.5bbf62p-9f, 0x1.4a93fp-9f, 0x1.3aa5f2p-9f,
      0x1.2b9f32p-9f, 0x1.1d88fep-9f, 0x1.1052p-9f, 0x1.03e26ep-9f, 0x1.f06616p-10f},
      {-0x1.ddb6d2p-15f, -0x1.c1dc5p-15f, -0x1.a8116ap-15f, -0x1.900e12p-15f, -0x1.79adeap-15f,
      -0x1.64fd6ap-15f, -0x1.5174ecp-15f, -0x1.3f5d66p-15f, -0x1.2ec414p-15f, -0x1.42f2b8p-12f,
      -0x1.2814b8p-12f, -0x1.0f4bc4p-12f, -0x1.f1d50cp-13f, -0x1.c9aec8p-13f, -0x1.a56d6p-13f,
      -0x1.84aa56p-13f, -0x1.66fbc4p-13f, -0x1.4c0b06p-13f, -0x1.339278p-13f, -0x1.1d5404p-13f,
      -0x1.08fe3ep-13f, -0x1.ecf75p-14f, -0x1.cb0294p-14f, -0x1.abe972p-14f, -0x1.8f63aap-14f,
      -0x1.75183ap-14f, -0x1.5d1fa6p-14f, -0x1.46e5a4p-14f, -0x1.32694p-14f, -0x1.1f82d2p-14f,
      -0x1.0e03aep-14f, -0x1.fbaca4p-15f}}};
};

// GeluLeftSlope over its bell, from 8.1
struct FarGeluLeftSlope {
  // Relative error 3.3e-09.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.801a36p+2f, 0x1.8p+23f, 0x1.033334p+3f, 0x1.acccccp+3f, 0, Origin::zero, 0, {},
      {{0x1.bee8e8p-4f, 0x1.b87012p-4f, 0x1.b21a7ap-4f, 0x1.abf372p-4f, 0x1.a5f2bcp-4f,
      0x1.a0200ep-4f, 0x1.9a7b28p-4f, 0x1.94f1eep-4f, 0x1.8f8f36p-4f, 0x1.8a525ep-4f,
      0x1.853904p-4f, 0x1.803c72p-4f, 0x1.7b6338p-4f, 0x1.76a56p-4f, 0x1.7205a6p-4f, 0x1.6d843ap-4f,
      0x1.69467ap-4f, 0x1.1e2e54p-3f, 0x1.1940aep-3f, 0x1.14300cp-3f, 0x1.0f4b7cp-3f,
      0x1.0a94b6p-3f, 0x1.06015p-3f, 0x1.019824p-3f, 0x1.fa9daep-4f, 0x1.f2550cp-4f, 0x1.ea4eecp-4f,
      0x1.e2843ep-4f, 0x1.daf958p-4f, 0x1.d3a44ap-4f, 0x1.cc8e32p-4f, 0x1.c5a6fp-4f},
      {-0x1.a2d8b2p-2f, -0x1.a28b9cp-2f, -0x1.a2415p-2f, -0x1.a1fa3cp-2f, -0x1.a1b5eap-2f,
      -0x1.a1749cp-2f, -0x1.a13638p-2f, -0x1.a0f9e4p-2f, -0x1.a0c006p-2f, -0x1.a08886p-2f,
      -0x1.a0533ap-2f, -0x1.a01fcep-2f, -0x1.9fee78p-2f, -0x1.9fbedap-2f, -0x1.9f9104p-2f,
      -0x1.9f64ecp-2f, -0x1.9f3beep-2f, -0x1.a99dc6p-2f, -0x1.a904dap-2f, -0x1.a86abcp-2f,
      -0x1.a7d8cp-2f, -0x1.a74ec8p-2f, -0x1.a6cb5cp-2f, -0x1.a64fp-2f, -0x1.a5d854p-2f,
      -0x1.a567bp-2f, -0x1.a4fc7ap-2f, -0x1.a49626p-2f, -0x1.a434c2p-2f, -0x1.a3d7a6p-2f,
      -0x1.a37f2p-2f, -0x1.a32a44p-2f}, {0x1.47d334p-12f, 0x1.397a9cp-12f, 0x1.2bdcd2p-12f,
      0x1.1f0834p-12f, 0x1.12e1dap-12f, 0x1.077044p-12f, 0x1.f95326p-13f, 0x1.e4c7ccp-13f,
      0x1.d159ap-13f, 0x1.bef8d8p-13f, 0x1.ad9034p-13f, 0x1.9cfe16p-13f, 0x1.8d4df6p-13f,
      0x1.7e5c64p-13f, 0x1.70297ep-13f, 0x1.62ad48p-13f, 0x1.564bbp-13f, 0x1.600c12p-11f,
      0x1.4d82fcp-11f, 0x1.3b3176p-11f, 0x1.2a2dc6p-11f, 0x1.1a67a8p-11f, 0x1.0ba908p-11f,
      0x1.fbed9cp-12f, 0x1.e2427p-12f, 0x1.ca53bap-12f, 0x1.b3f1bcp-12f, 0x1.9ef23ap-12f,
      0x1.8b4c1ep-12f, 0x1.78d2a6p-12f, 0x1.678b38p-12f, 0x1.573eaap-12f}}};
};

// f'(-x), for x from 0 to 8.1
struct GeluLeftSlope {
  // Relative error 1.6e-07.
  static constexpr Piecewise<float, 32, 6> float_wide{
      0x1.eb9de4p-3f, 0x1.f1c31p+0f, 0x1.8p+23f, 0, 0x1.033334p+3f, 0, Origin::centre, 0, {0,
      0x1.453e8cp-1f, 0x1.0f66fap+0f, 0x1.7394cep+0f, 0x1.d187ccp+0f, 0x1.1529fp+1f, 0x1.3e87e4p+1f,
      0x1.668d68p+1f, 0x1.8c70b8p+1f, 0x1.b172a8p+1f, 0x1.d45338p+1f, 0x1.f65a5p+1f, 0x1.0bbf6p+2f,
      0x1.1b7ddap+2f, 0x1.2b0c68p+2f, 0x1.3a4e4p+2f, 0x1.48f77p+2f, 0x1.574418p+2f, 0x1.654c28p+2f,
      0x1.72de9ep+2f, 0x1.80652cp+2f, 0x1.8d7bf8p+2f, 0x1.9a4cf8p+2f, 0x1.a6f55cp+2f,
      0x1.b35f98p+2f, 0x1.bf81c4p+2f, 0x1.cb717cp+2f, 0x1.d746d4p+2f, 0x1.e2d2cp+2f, 0x1.ee464ap+2f,
      0x1.f96964p+2f, 0x1.024d3cp+3f}, {{0x1p-1f, 0x1.c6c5d6p-5f, -0x1.8b95ccp-4f, -0x1.076baep-3f,
      -0x1.ab6e44p-4f, -0x1.152d36p-4f, -0x1.3b2af4p-5f, -0x1.405beep-6f, -0x1.2e6facp-7f,
      -0x1.073fcap-8f, -0x1.b8e928p-10f, -0x1.5c7046p-11f, -0x1.05f9dap-12f, -0x1.82e9aap-14f,
      -0x1.0f5f08p-15f, -0x1.6d8cp-17f, -0x1.e5ad28p-19f, -0x1.3a73bp-20f, -0x1.8b614ep-22f,
      -0x1.ec64bep-24f, -0x1.25e7b8p-25f, -0x1.5d27aep-27f, -0x1.9805eap-29f, -0x1.d0f06ap-31f,
      -0x1.04fae8p-32f, -0x1.2286aep-34f, -0x1.3e91f6p-36f, -0x1.5511a6p-38f, -0x1.6c8afep-40f,
      -0x1.7d32b6p-42f, -0x1.90d3d4p-44f, -0x1.95eb3p-46f}, {-0x1.988454p-1f, -0x1.0a8296p-1f,
      -0x1.980b1ep-3f, 0x1.e6ff6p-7f, 0x1.98b7dap-4f, 0x1.a5613ap-4f, 0x1.35c3a6p-4f,
      0x1.79db1cp-5f, 0x1.99efaap-6f, 0x1.906e22p-7f, 0x1.70e388p-8f, 0x1.3cec28p-9f,
      0x1.00a044p-10f, 0x1.947baap-12f, 0x1.2d338p-13f, 0x1.acb34ap-15f, 0x1.2b5ffcp-16f,
      0x1.95feep-18f, 0x1.0a824p-19f, 0x1.596ddap-21f, 0x1.ac6a5cp-23f, 0x1.07ad98p-24f,
      0x1.3ea464p-26f, 0x1.76e4a2p-28f, 0x1.b1d862p-30f, 0x1.f10e6ep-32f, 0x1.181c3cp-33f,
      0x1.33f0fap-35f, 0x1.51851cp-37f, 0x1.69a09ep-39f, 0x1.851fdcp-41f, 0x1.931794p-43f},
      {0x1.b94c26p-20f, 0x1.7d63f8p-2f, 0x1.630bf8p-2f, 0x1.877e06p-3f, 0x1.8a3418p-5f,
      -0x1.d36ea4p-6f, -0x1.932528p-5f, -0x1.5c305ep-5f, -0x1.d39a58p-6f, -0x1.0b6158p-6f,
      -0x1.1627fcp-7f, -0x1.088cccp-8f, -0x1.d38c98p-10f, -0x1.8d14a8p-11f, -0x1.3c5ea6p-12f,
      -0x1.debec6p-14f, -0x1.613264p-15f, -0x1.f7b6fap-17f, -0x1.5a75p-18f, -0x1.d4bb24p-20f,
      -0x1.2ec2ccp-21f, -0x1.8302ep-23f, -0x1.e491d4p-25f, -0x1.26d41ep-26f, -0x1.603e76p-28f,
      -0x1.9fe84ep-30f, -0x1.e2681cp-32f, -0x1.10964ep-33f, -0x1.32afd8p-35f, -0x1.50fc5cp-37f,
      -0x1.736146p-39f, -0x1.89d302p-41f}, {0x1.104d8ep-2f, 0x1.29d652p-4f, -0x1.945844p-4f,
      -0x1.2b9c5ap-3f, -0x1.ac14a4p-4f, -0x1.652d64p-5f, -0x1.8987fap-9f, 0x1.ca9408p-7f,
      0x1.03c898p-6f, 0x1.854f9ep-7f, 0x1.e33a8cp-8f, 0x1.06e9bap-8f, 0x1.0315ep-9f, 0x1.e15b2p-11f,
      0x1.9eee08p-12f, 0x1.50a776p-13f, 0x1.0822fcp-14f, 0x1.8e474ap-16f, 0x1.204b74p-17f,
      0x1.98a228p-19f, 0x1.13c86ap-20f, 0x1.6f0e86p-22f, 0x1.dd48d2p-24f, 0x1.2cf41p-25f,
      0x1.73deap-27f, 0x1.c5399cp-29f, 0x1.0ee162p-30f, 0x1.3b1472p-32f, 0x1.6c4edcp-34f,
      0x1.9af188p-36f, 0x1.d04a7cp-38f, 0x1.f86abep-40f}, {0x1.ec36c4p-12f, -0x1.e54752p-4f,
      -0x1.1ac726p-4f, 0x1.a1087p-8f, 0x1.609854p-5f, 0x1.4740f4p-5f, 0x1.685ea8p-6f,
      0x1.968ef8p-8f, -0x1.f4ddap-10f, -0x1.163d9cp-8f, -0x1.ed048p-9f, -0x1.4bb35cp-9f,
      -0x1.7c51bp-10f, -0x1.8c6d98p-11f, -0x1.78801ap-12f, -0x1.4bdeb2p-13f, -0x1.179aa6p-14f,
      -0x1.c10338p-16f, -0x1.583c78p-17f, -0x1.00b3acp-18f, -0x1.6bb552p-20f, -0x1.fa29f6p-22f,
      -0x1.569598p-23f, -0x1.c10628p-25f, -0x1.1fb23ap-26f, -0x1.6a7ca6p-28f, -0x1.bf2d6p-30f,
      -0x1.0c3a04p-31f, -0x1.3f0936p-33f, -0x1.72398cp-35f, -0x1.acea22p-37f, -0x1.de7ea8p-39f},
      {-0x1.007434p-4f, -0x1.42d35p-14f, 0x1.51277ep-5f, 0x1.12c0f8p-5f, 0x1.e5e76ep-8f,
      -0x1.34b00cp-7f, -0x1.8b516p-7f, -0x1.04539ep-7f, -0x1.a3605cp-9f, -0x1.da451ap-13f,
      0x1.bf3becp-11f, 0x1.f5ed28p-11f, 0x1.71735p-11f, 0x1.c5416cp-12f, 0x1.e3f2cp-13f,
      0x1.d53cf8p-14f, 0x1.abb2c4p-15f, 0x1.701e7ep-16f, 0x1.2ad784p-17f, 0x1.d80b4cp-19f,
      0x1.5da2cep-20f, 0x1.f89b08p-22f, 0x1.652f7ap-23f, 0x1.e54994p-25f, 0x1.409f66p-26f,
      0x1.a2e96ep-28f, 0x1.0b2d54p-29f, 0x1.48f74ep-31f, 0x1.93734ep-33f, 0x1.dd5a2cp-35f,
      0x1.1d74d6p-36f, 0x1.436a16p-38f}, {0x1.0a60ap-7f, 0x1.6d700cp-6f, 0x1.992aa2p-7f,
      -0x1.75ad94p-8f, -0x1.7a0dap-7f, -0x1.ba26d8p-8f, -0x1.b7be8ep-12f, 0x1.4527c6p-9f,
      0x1.49ef7p-9f, 0x1.891db2p-10f, 0x1.131df8p-11f, -0x1.cb72b8p-21f, -0x1.73324p-13f,
      -0x1.7139b8p-13f, -0x1.08738ap-13f, -0x1.38124p-14f, -0x1.48fca2p-15f, -0x1.3cf446p-16f,
      -0x1.1ea6eap-17f, -0x1.e69bb2p-19f, -0x1.8a6406p-20f, -0x1.374e22p-21f, -0x1.cf20ep-23f,
      -0x1.4e6efep-24f, -0x1.d70ff8p-26f, -0x1.3fffd2p-27f, -0x1.a83c4ep-29f, -0x1.12bbf6p-30f,
      -0x1.5c06f4p-32f, -0x1.b2e0bp-34f, -0x1.08f1a6p-35f, -0x1.3ce176p-37f}}};
};

// max(x, 0) - f(x), by abs(x)
struct FastGeluBump {
  // Absolute error 1.1e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.d06a16p+2f, 0x1.8p+23f, 0, 0x1.0f34cp+2f, 0, Origin::zero, 0, {}, {{0, 0x1.fa7e2ep-15f,
      0x1.173026p-10f, 0x1.5827aep-8f, 0x1.004c6cp-6f, 0x1.2037b6p-5f, 0x1.0db2b8p-4f,
      0x1.ba280cp-4f, 0x1.475ba4p-3f, 0x1.be7ba2p-3f, 0x1.1c3c3ep-2f, 0x1.5511f6p-2f, 0x1.84715p-2f,
      0x1.a6215ep-2f, 0x1.b78c4cp-2f, 0x1.b7f844p-2f, 0x1.a87becp-2f, 0x1.8b989p-2f, 0x1.64c2aap-2f,
      0x1.37cf36p-2f, 0x1.0872bep-2f, 0x1.b3bf0cp-3f, 0x1.5d105cp-3f, 0x1.101cbap-3f,
      0x1.9d234ep-4f, 0x1.3198dcp-4f, 0x1.b8c486p-5f, 0x1.360c28p-5f, 0x1.a9a4dap-6f,
      0x1.1d3e96p-6f, 0x1.7549c4p-7f, 0}, {0x1.fffc18p-2f, 0x1.fe9c9p-2f, 0x1.f50b7cp-2f,
      0x1.dc7d38p-2f, 0x1.b09e4cp-2f, 0x1.70413cp-2f, 0x1.1d7b88p-2f, 0x1.7a6c4cp-3f, 0x1.593a9p-4f,
      -0x1.f08602p-7f, -0x1.b368bap-4f, -0x1.77274ep-3f, -0x1.ef0c12p-3f, -0x1.1ec80ep-2f,
      -0x1.31a028p-2f, -0x1.32237cp-2f, -0x1.23b37ap-2f, -0x1.0a541p-2f, -0x1.d4464p-3f,
      -0x1.8dbf6ep-3f, -0x1.473ab4p-3f, -0x1.054038p-3f, -0x1.9566cp-4f, -0x1.320e3cp-4f,
      -0x1.c2104ep-5f, -0x1.428a4ap-5f, -0x1.c2e66ap-6f, -0x1.3392e2p-6f, -0x1.99b062p-7f,
      -0x1.0a8aa6p-7f, -0x1.52d50ep-8f, 0}, {-0x1.97ff2cp-2f, -0x1.906d66p-2f, -0x1.7a041cp-2f,
      -0x1.56bd9ep-2f, -0x1.2972ecp-2f, -0x1.eb4526p-3f, -0x1.7e16fap-3f, -0x1.128dfcp-3f,
      -0x1.5dc37ap-4f, -0x1.5f49aap-5f, -0x1.064584p-7f, 0x1.311fc6p-6f, 0x1.304d76p-5f,
      0x1.8bcfd2p-5f, 0x1.b496fcp-5f, 0x1.b5cc7ep-5f, 0x1.9ae05ep-5f, 0x1.6e4d9p-5f, 0x1.38eea8p-5f,
      0x1.019a16p-5f, 0x1.9a331ap-6f, 0x1.3cbacap-6f, 0x1.db4286p-7f, 0x1.5aff7p-7f, 0x1.edaac4p-8f,
      0x1.56715p-8f, 0x1.cfa22ap-9f, 0x1.327b18p-9f, 0x1.8bdde2p-10f, 0x1.f3d3fap-11f,
      0x1.347a7ap-11f, 0}}};
  // Absolute error 2.0e-04.
  static constexpr Power<4, 8> float_fma{
      0x1.cp+2f, {0x1.d50188p-1f, -0x1.5edbc2p-4f, -0x1.58db9cp-5f, 0x1.97e75cp-8f,
      -0x1.535eap-13f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// f'(x)
struct FastGeluSlope {
  // Absolute error 1.6e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.db1c8ep+1f, 0x1.8p+23f, -0x1.fca59ap+1f, 0x1.0f90d2p+2f, 0, Origin::zero, 0, {},
      {{0x1p-1f, 0x1.fc238ep-2f, 0x1.e5f07p-2f, 0x1.d40248p-2f, 0x1.00fc3p-1f, 0x1.4f9966p-1f,
      0x1.d0b108p-1f, 0x1.30666p+0f, 0x1.69911ap+0f, 0x1.8554ccp+0f, 0x1.82c73cp+0f, 0x1.6ba09cp+0f,
      0x1.4cd5d8p+0f, 0x1.3073acp+0f, 0x1.1b4b1ep+0f, 0x1.0dd6c8p+0f, 0x1p+0f, 0, -0x1.b4b1dep-4f,
      -0x1.839dd8p-3f, -0x1.3356f2p-2f, -0x1.ae8234p-2f, -0x1.058eeep-1f, -0x1.0aa998p-1f,
      -0x1.a6446ap-2f, -0x1.8332fep-3f, 0x1.7a77b6p-4f, 0x1.60cd34p-2f, 0x1.fe07a2p-2f,
      0x1.15fedcp-1f, 0x1.0d07c8p-1f, 0x1.01ee38p-1f}, {0x1.96abaep-1f, 0x1.b1ca82p-1f,
      0x1.ea09e2p-1f, 0x1.035b54p+0f, 0x1.d7b06ep-1f, 0x1.56daap-1f, 0x1.5116c2p-2f, 0x1.a895aep-8f,
      -0x1.ba87dep-3f, -0x1.3f7c04p-2f, -0x1.382f64p-2f, -0x1.eddbc4p-3f, -0x1.4ebcf8p-3f,
      -0x1.8f3132p-4f, -0x1.a8f6f4p-5f, -0x1.978b98p-6f, 0, 0, -0x1.a8f6f2p-5f, -0x1.8f31bap-4f,
      -0x1.4ebc7p-3f, -0x1.eddb72p-3f, -0x1.383014p-2f, -0x1.3f7c04p-2f, -0x1.ba87e2p-3f,
      0x1.a895eep-8f, 0x1.5116bep-2f, 0x1.56daap-1f, 0x1.d7b07p-1f, 0x1.035b54p+0f, 0x1.ea09e2p-1f,
      0x1.b1ca7ap-1f}, {0, -0x1.9d67bcp-3f, -0x1.5e72dp-2f, -0x1.8c38c8p-2f, -0x1.5c180ep-2f,
      -0x1.e4d90cp-3f, -0x1.f2a6p-4f, -0x1.de5852p-6f, 0x1.ae7cbep-6f, 0x1.84ffa2p-5f,
      0x1.7aa76ep-5f, 0x1.1eab64p-5f, 0x1.6fbda6p-6f, 0x1.9db702p-7f, 0x1.9f7c7ap-8f,
      0x1.786146p-9f, 0, 0, -0x1.9f7c78p-8f, -0x1.9db79cp-7f, -0x1.6fbcfep-6f, -0x1.1eab2cp-5f,
      -0x1.7aa874p-5f, -0x1.84ffa2p-5f, -0x1.ae7cc6p-6f, 0x1.de5856p-6f, 0x1.f2a5fap-4f,
      0x1.e4d90cp-3f, 0x1.5c181p-2f, 0x1.8c38c8p-2f, 0x1.5e72dp-2f, 0x1.9d6784p-3f}}};
  // Absolute error 2.2e-04.
  static constexpr OddRatio<2, 3> float_fma{
      {0x1.1327a2p+2f, 0x1.1327dp+2f}, {0x1.052616p+6f, -0x1.4bfc2ep+0f}, {0x1.47afaep+6f,
      0x1.952478p+4f, 0x1.f4e458p+1f, 0x1.c7feaap-3f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
