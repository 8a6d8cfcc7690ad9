// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::math::coefficients {

// e^(k x) for k = 2 sqrt(2 / pi) 0.044715
struct CubicGrowth {
  // Relative error 5.5e-08.
  static constexpr Exponential<float, 2> float_wide{
      0x1.a5a7dp-4f, 0x1.36d9d6p+3f, -0x1.25115cp-22f, {0x1p+0f, 0x1.24460ep-4f, 0x1.4dad6p-9f}};
  // Relative error 4.3e-09.
  static constexpr Exponential<float, 6> float_narrow{
      0x1.a5a7dp-4f, 0x1.36d8p+3f, 0x1.d56d78p-13f, {0x1p+0f, 0x1.2444f4p-4f, 0x1.4dad5ep-9f,
      0x1.fbecd6p-15f, 0x1.21f0bep-20f, 0x1.0a509p-26f, 0x1.962cf6p-33f}};
  static constexpr const auto& float_plain = float_narrow;
  // Relative error 7.4e-18.
  static constexpr Exponential<double, 6> double_wide{
      0x1.a5a7cf7572a98p-4, 0x1.36d9d56d77525p+3, -0x1.ec6f30aff2b84p-51, {0x1p+0,
      0x1.2444f2a4d8b57p-4, 0x1.4dad5c19dbe9p-9, 0x1.fbef79d19b2d1p-15, 0x1.21f2fa02ba57ep-20,
      0x1.08d3ed8ca5c59p-26, 0x1.931e59701f717p-33}};
  // Relative error 3.9e-18.
  static constexpr Exponential<double, 11> double_plain{
      0x1.a5a7cf7572a98p-4, 0x1.36d9d56d77p+3, 0x1.4921390cf500dp-39, {0x1p+0, 0x1.2444f2a4d8b4bp-4,
      0x1.4dad5c19dbec5p-9, 0x1.fbef79d39b06fp-15, 0x1.21f2fa0092585p-20, 0x1.08d296d142a06p-26,
      0x1.931f5ebc67fe8p-33, 0x1.06fdea3bba44p-39, 0x1.2c40275a7fcp-46, 0x1.30b488241a0d5p-53,
      0x1.170af0bceed92p-60, 0x1.cd75ea5d2c4ccp-68}};
};

// e^(-k x) for the same k
struct CubicDecay {
  // Relative error 5.5e-08.
  static constexpr Exponential<float, 2> float_wide{
      -0x1.a5a7dp-4f, -0x1.36d9d6p+3f, 0x1.25115cp-22f, {0x1p+0f, -0x1.24460ep-4f, 0x1.4dad4ep-9f}};
  // Relative error 4.3e-09.
  static constexpr Exponential<float, 6> float_narrow{
      -0x1.a5a7dp-4f, -0x1.36d8p+3f, -0x1.d56d78p-13f, {0x1p+0f, -0x1.2444f4p-4f, 0x1.4dad5ep-9f,
      -0x1.fbecd6p-15f, 0x1.21f0cp-20f, -0x1.0a509p-26f, 0x1.9629dap-33f}};
  static constexpr const auto& float_plain = float_narrow;
  // Relative error 7.4e-18.
  static constexpr Exponential<double, 6> double_wide{
      -0x1.a5a7cf7572a98p-4, -0x1.36d9d56d77525p+3, 0x1.ec6f30aff2b84p-51, {0x1p+0,
      -0x1.2444f2a4d8b57p-4, 0x1.4dad5c19dbe8ep-9, -0x1.fbef79d19b2d1p-15, 0x1.21f2fa02e5177p-20,
      -0x1.08d3ed8c9b75p-26, 0x1.931e28466dfc5p-33}};
  // Relative error 3.9e-18.
  static constexpr Exponential<double, 11> double_plain{
      -0x1.a5a7cf7572a98p-4, -0x1.36d9d56d77p+3, -0x1.4921390cf500dp-39, {0x1p+0,
      -0x1.2444f2a4d8b4bp-4, 0x1.4dad5c19dbec5p-9, -0x1.fbef79d39b06ep-15, 0x1.21f2fa0092586p-20,
      -0x1.08d296d142cdp-26, 0x1.931f5ebc67858p-33, -0x1.06fdea3b111c8p-39, 0x1.2c40275b94a46p-46,
      -0x1.30b48a34e53ap-53, 0x1.170aef33068fap-60, -0x1.cd71597a1d7dfp-68}};
};

// max(x, 0) - f(x), by abs(x)
struct FastGeluTanhBump {
  // Absolute error 1.1e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0x1.d06a16p+2f, 0x1.8p+23f, 0, 0x1.0f34cp+2f, 0, false, {}, {{0, 0x1.fce2bcp-15f,
      0x1.185ea2p-10f, 0x1.59542ep-8f, 0x1.00e35p-6f, 0x1.207e38p-5f, 0x1.0d8e58p-4f,
      0x1.b94476p-4f, 0x1.46431ap-3f, 0x1.bc8bf8p-3f, 0x1.1adfd2p-2f, 0x1.5386d6p-2f,
      0x1.831db8p-2f, 0x1.a58aa6p-2f, 0x1.b83566p-2f, 0x1.ba3946p-2f, 0x1.ac6112p-2f,
      0x1.90d49ap-2f, 0x1.6ab88ap-2f, 0x1.3dafa2p-2f, 0x1.0d6bcep-2f, 0x1.ba8b5p-3f, 0x1.5ff0ccp-3f,
      0x1.0eef3ap-3f, 0x1.93a0a6p-4f, 0x1.22bc7ep-4f, 0x1.94c194p-5f, 0x1.10106ap-5f,
      0x1.60e57ep-6f, 0x1.b95d5ep-7f, 0x1.09cd18p-7f, 0}, {0x1.fffc12p-2f, 0x1.fe9aep-2f,
      0x1.f4ff6ap-2f, 0x1.dc5cc8p-2f, 0x1.b069ecp-2f, 0x1.700e44p-2f, 0x1.1d771cp-2f,
      0x1.7b37bep-3f, 0x1.5d55a8p-4f, -0x1.b8b3b4p-7f, -0x1.aa0568p-4f, -0x1.71f2c2p-3f,
      -0x1.ea61b6p-3f, -0x1.1d4d56p-2f, -0x1.317cc6p-2f, -0x1.339852p-2f, -0x1.26b212p-2f,
      -0x1.0e80ecp-2f, -0x1.ddd5bep-3f, -0x1.972eacp-3f, -0x1.4f529ap-3f, -0x1.0b1e2ap-3f,
      -0x1.9bd794p-4f, -0x1.334374p-4f, -0x1.bba24ap-5f, -0x1.35c328p-5f, -0x1.a22ae4p-6f,
      -0x1.10aafcp-6f, -0x1.5741e2p-7f, -0x1.a0dfc8p-8f, -0x1.e7d08ap-9f, 0}, {-0x1.97fe72p-2f,
      -0x1.90637ep-2f, -0x1.79e1a8p-2f, -0x1.567d8ep-2f, -0x1.291dd8p-2f, -0x1.ea9c52p-3f,
      -0x1.7daaacp-3f, -0x1.129794p-3f, -0x1.5f0dep-4f, -0x1.6452c6p-5f, -0x1.21ced4p-7f,
      0x1.21ec4ep-6f, 0x1.295fa8p-5f, 0x1.86db7p-5f, 0x1.b283d8p-5f, 0x1.b6ea7ep-5f, 0x1.9ee07ep-5f,
      0x1.7462a2p-5f, 0x1.4005ecp-5f, 0x1.089928p-5f, 0x1.a633bp-6f, 0x1.45952p-6f, 0x1.e5d1ecp-7f,
      0x1.5ecdcep-7f, 0x1.ea57e2p-8f, 0x1.4b9638p-8f, 0x1.b1bb9ap-9f, 0x1.122f5p-9f,
      0x1.4ed2d8p-10f, 0x1.8aaf5p-11f, 0x1.c08b7cp-12f, 0}}};
  // Absolute error 5.6e-05.
  static constexpr Piecewise<float, 8, 3> float_narrow{
      0x1.30c30cp+0f, 0x1p+1f, 0, 0x1.1a3d7p+2f, 21, false, {}, {{0, -0x1.2325e8p-8f, 0x1.4f2c7p-8f,
      0x1.e1843p-4f, 0x1.cd3c6ap-2f, 0x1.0b2e68p-1f, 0x1.33ed36p-3f, 0}, {0x1.006cbp-1f,
      0x1.10da1cp-1f, 0x1.02a628p-1f, 0x1.f00a68p-3f, -0x1.547c3cp-2f, -0x1.c86446p-2f,
      -0x1.c2e98p-4f, 0}, {-0x1.a5043cp-2f, -0x1.f7cc12p-2f, -0x1.dd9684p-2f, -0x1.0ad324p-2f,
      0x1.2566a8p-4f, 0x1.069dcep-3f, 0x1.b957fcp-6f, 0}, {0x1.a589bp-5f, 0x1.f472b2p-4f,
      0x1.d6b324p-4f, 0x1.f3a7d4p-5f, -0x1.b21e7ep-9f, -0x1.96d078p-7f, -0x1.20a308p-9f, 0}}};
  static constexpr const auto& float_plain = float_wide;
};

// f'(x)
struct FastGeluTanhSlope {
  // Absolute error 1.6e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0x1.db1c8ep+1f, 0x1.8p+23f, -0x1.fca59ap+1f, 0x1.0f90d2p+2f, 0, false, {}, {{0x1p-1f,
      0x1.fc20bp-2f, 0x1.e605cep-2f, 0x1.d4d78ap-2f, 0x1.01d70ap-1f, 0x1.4fc948p-1f, 0x1.ce51a2p-1f,
      0x1.2ddd6p+0f, 0x1.673e3ap+0f, 0x1.85451ap+0f, 0x1.858deep+0f, 0x1.6fbc64p+0f, 0x1.500cdap+0f,
      0x1.318806p+0f, 0x1.1a7ff8p+0f, 0x1.0c3a6ap+0f, 0x1p+0f, 0, -0x1.a7ff78p-4f, -0x1.8c403p-3f,
      -0x1.403368p-2f, -0x1.bef1b4p-2f, -0x1.0b1bdcp-1f, -0x1.0a8a56p-1f, -0x1.9cf8e6p-2f,
      -0x1.6eeb06p-3f, 0x1.8d7356p-4f, 0x1.606d52p-2f, 0x1.fc51ecp-2f, 0x1.159434p-1f,
      0x1.0cfd18p-1f, 0x1.01efa8p-1f}, {0x1.96a96p-1f, 0x1.b1df88p-1f, 0x1.e9eb58p-1f,
      0x1.02c072p+0f, 0x1.d586f4p-1f, 0x1.55bf88p-1f, 0x1.55c1f6p-2f, 0x1.186d94p-6f,
      -0x1.a63e44p-3f, -0x1.3d351ap-2f, -0x1.3ece0ep-2f, -0x1.015e4ep-2f, -0x1.5f1104p-3f,
      -0x1.9b912p-4f, -0x1.a0a4a8p-5f, -0x1.6be88p-6f, 0, 0, -0x1.a0a4ap-5f, -0x1.9b912p-4f,
      -0x1.5f1104p-3f, -0x1.015e66p-2f, -0x1.3ece0ep-2f, -0x1.3d3552p-2f, -0x1.a63e4p-3f,
      0x1.186d64p-6f, 0x1.55c216p-2f, 0x1.55bf72p-1f, 0x1.d586f4p-1f, 0x1.02c06ap+0f,
      0x1.e9eb54p-1f, 0x1.b1df88p-1f}, {-0x1.93c3bep-41f, -0x1.9efe04p-3f, -0x1.5ed232p-2f,
      -0x1.8b008p-2f, -0x1.59d6fcp-2f, -0x1.e20224p-3f, -0x1.f638f6p-4f, -0x1.04af62p-5f,
      0x1.861412p-6f, 0x1.7e796ap-5f, 0x1.821496p-5f, 0x1.2b91fap-5f, 0x1.83c04ap-6f,
      0x1.ada718p-7f, 0x1.9add3p-8f, 0x1.534578p-9f, 0, 0, -0x1.9add28p-8f, -0x1.ada718p-7f,
      -0x1.83c04ap-6f, -0x1.2b921ap-5f, -0x1.821496p-5f, -0x1.7e79c6p-5f, -0x1.86140ap-6f,
      0x1.04af5cp-5f, 0x1.f6391ep-4f, 0x1.e20204p-3f, 0x1.59d6fcp-2f, 0x1.8b006ep-2f,
      0x1.5ed22ap-2f, 0x1.9efe04p-3f}}};
  // Absolute error 5.4e-05.
  static constexpr Piecewise<float, 8, 4> float_narrow{
      0x1.893dbep-3f, 0x1.8p+1f, -0x1.0ed0e4p+2f, 0x1.0ed0e4p+2f, 20, false, {}, {{0,
      -0x1.030e3cp+0f, 0x1.cbd20ap-1f, 0x1.000024p-1f, 0x1.ffffbap-2f, 0x1.a17546p-4f,
      0x1.01871ep+1f, 0x1p+0f}, {0, -0x1.c819c4p-1f, 0x1.fc89c6p+0f, 0x1.979072p-1f, 0x1.97906ap-1f,
      0x1.fc8904p+0f, -0x1.c819c4p-1f, 0}, {0, -0x1.28cff6p-2f, 0x1.58612cp+0f, -0x1.4e1db4p-6f,
      0x1.4e201cp-6f, -0x1.586092p+0f, 0x1.28cff6p-2f, 0}, {0, -0x1.4f9634p-5f, 0x1.7f72b2p-2f,
      -0x1.5ada24p-2f, -0x1.5ada48p-2f, 0x1.7f71dep-2f, -0x1.4f9634p-5f, 0}, {0, -0x1.1242ecp-9f,
      0x1.34fe4cp-5f, -0x1.af64b2p-4f, 0x1.af64ep-4f, -0x1.34fd76p-5f, 0x1.1242ecp-9f, 0}}};
  static constexpr const auto& float_plain = float_wide;
};

}  // namespace activa::math::coefficients
