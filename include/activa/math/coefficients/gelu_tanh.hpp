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
  // Relative error 9.5e-08.
  static constexpr Exponential<float, 5> float_narrow{
      0x1.a5a7dp-4f, 0x1.36d8p+3f, 0x1.d56d78p-13f, {0x1p+0f, 0x1.2444eep-4f, 0x1.4dabe8p-9f,
      0x1.fbf602p-15f, 0x1.238f14p-20f, 0x1.07b478p-26f}};
  // Relative error 4.3e-09.
  static constexpr Exponential<float, 6> float_plain{
      0x1.a5a7dp-4f, 0x1.36d8p+3f, 0x1.d56d78p-13f, {0x1p+0f, 0x1.2444f4p-4f, 0x1.4dad5ep-9f,
      0x1.fbecd6p-15f, 0x1.21f0bep-20f, 0x1.0a509p-26f, 0x1.962cf6p-33f}};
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
  // Relative error 3.1e-10.
  static constexpr Exponential<float, 3> float_wide{
      -0x1.a5a7dp-4f, -0x1.36d9d6p+3f, 0x1.25115cp-22f, {0x1p+0f, -0x1.2444f2p-4f, 0x1.4dae1p-9f,
      -0x1.fd4a8ep-15f}};
  // Relative error 4.3e-09.
  static constexpr Exponential<float, 6> float_narrow{
      -0x1.a5a7dp-4f, -0x1.36d8p+3f, -0x1.d56d78p-13f, {0x1p+0f, -0x1.2444f4p-4f, 0x1.4dad5ep-9f,
      -0x1.fbecd6p-15f, 0x1.21f0cp-20f, -0x1.0a509p-26f, 0x1.9629dap-33f}};
  // Relative error 4.3e-09.
  static constexpr Exponential<float, 6> float_plain{
      -0x1.a5a7dp-4f, -0x1.36d8p+3f, -0x1.d56d78p-13f, {0x1p+0f, -0x1.2444f4p-4f, 0x1.4dad5ep-9f,
      -0x1.fbecd6p-15f, 0x1.21f0cp-20f, -0x1.0a509p-26f, 0x1.9629dap-33f}};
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

// f'(-x), for x from 0 to 6.1
struct GeluTanhLeftSlope {
  // Relative error 4.5e-08.
  static constexpr Piecewise<float, 32, 7> float_wide{
      0x1.4a67fp+2f, 0x1.8p+23f, 0, 0x1.866666p+2f, 0, Origin::grid, 0x1.8cb326p-3f, {}, {{0x1p-1f,
      0x1.63b638p-2f, 0x1.a5b784p-3f, 0x1.5bf69p-4f, -0x1.34c3f8p-7f, -0x1.331b66p-4f,
      -0x1.cf7264p-4f, -0x1.067652p-3f, -0x1.01a16p-3f, -0x1.cb8fcep-4f, -0x1.7c5f28p-4f,
      -0x1.27508ep-4f, -0x1.b094d2p-5f, -0x1.2bb7a4p-5f, -0x1.894976p-6f, -0x1.e89568p-7f,
      -0x1.1f059cp-7f, -0x1.3e6954p-8f, -0x1.4cd878p-9f, -0x1.471732p-10f, -0x1.2d6b6cp-11f,
      -0x1.03c766p-12f, -0x1.a1a536p-14f, -0x1.38412ep-15f, -0x1.b10becp-17f, -0x1.15b384p-18f,
      -0x1.486d92p-20f, -0x1.6520e2p-22f, -0x1.640126p-24f, -0x1.4460d4p-26f, -0x1.0d5afcp-28f,
      -0x1.96751cp-31f}, {-0x1.988454p-1f, -0x1.895506p-1f, -0x1.5e5092p-1f, -0x1.1e731ep-1f,
      -0x1.a6fa8p-2f, -0x1.0f796ap-2f, -0x1.0fd7b4p-3f, -0x1.bfc168p-6f, 0x1.7b8a6ap-5f,
      0x1.6dbb8ap-4f, 0x1.b4b0e8p-4f, 0x1.af56c8p-4f, 0x1.7b0dd8p-4f, 0x1.3101c8p-4f,
      0x1.c7834cp-5f, 0x1.3db65ep-5f, 0x1.9f2758p-6f, 0x1.fc88e2p-7f, 0x1.23d0e6p-7f, 0x1.395ebp-8f,
      0x1.3a4b88p-9f, 0x1.25c5fcp-10f, 0x1.fe9a6p-12f, 0x1.9b87a8p-13f, 0x1.32cebcp-14f,
      0x1.a6088p-16f, 0x1.0b0de8p-17f, 0x1.361634p-19f, 0x1.496bap-21f, 0x1.3f47c6p-23f,
      0x1.1984e4p-25f, 0x1.c2565cp-28f}, {0x1.dac0cap-19f, 0x1.351bdp-3f, 0x1.1b7318p-2f,
      0x1.6f5fd2p-2f, 0x1.8d8decp-2f, 0x1.78eef4p-2f, 0x1.3dd0cep-2f, 0x1.dab14ap-3f,
      0x1.312fcep-3f, 0x1.335a08p-4f, 0x1.1ea082p-6f, -0x1.59aefep-6f, -0x1.591f16p-5f,
      -0x1.936a8cp-5f, -0x1.80580ap-5f, -0x1.427d66p-5f, -0x1.eac204p-6f, -0x1.570c5p-6f,
      -0x1.bb34acp-7f, -0x1.093316p-7f, -0x1.261d58p-8f, -0x1.2e11bcp-9f, -0x1.1eeaeep-10f,
      -0x1.f732a8p-12f, -0x1.968a7ap-13f, -0x1.2df01cp-14f, -0x1.9b530ep-16f, -0x1.005028p-17f,
      -0x1.237f28p-19f, -0x1.2db87cp-21f, -0x1.1b7bf6p-23f, -0x1.e23adcp-26f}, {0x1.117cfp-2f,
      0x1.f54076p-3f, 0x1.76a37ep-3f, 0x1.8beea4p-4f, 0x1.7446p-8f, -0x1.2479f8p-4f,
      -0x1.f516e8p-4f, -0x1.2557bep-3f, -0x1.1a5a5ep-3f, -0x1.d55248p-4f, -0x1.531d72p-4f,
      -0x1.9da9fep-5f, -0x1.7884acp-6f, -0x1.7322a8p-9f, 0x1.3ae5fp-7f, 0x1.f8e5fap-7f,
      0x1.0bca84p-6f, 0x1.d6133p-7f, 0x1.6aa55ep-7f, 0x1.f76c3cp-8f, 0x1.3dcba8p-8f, 0x1.6e9e2ep-9f,
      0x1.833588p-10f, 0x1.769122p-11f, 0x1.4ba8bap-12f, 0x1.0c7e2cp-13f, 0x1.8cd166p-15f,
      0x1.0b2d6p-16f, 0x1.472332p-18f, 0x1.6b6514p-20f, 0x1.6d60bep-22f, 0x1.4bb354p-24f},
      {0x1.6402ep-8f, -0x1.df108p-5f, -0x1.93206ap-4f, -0x1.e7787ep-4f, -0x1.ca4472p-4f,
      -0x1.59fc16p-4f, -0x1.7a5244p-5f, -0x1.f1e308p-8f, 0x1.58b9e2p-6f, 0x1.2f8022p-5f,
      0x1.5bf89ep-5f, 0x1.3e753ap-5f, 0x1.f8bc9ap-6f, 0x1.5254e4p-6f, 0x1.73fe28p-7f,
      0x1.03871ap-8f, -0x1.19d71cp-10f, -0x1.e77d1cp-9f, -0x1.257b18p-8f, -0x1.0d1798p-8f,
      -0x1.9eb2c4p-9f, -0x1.19302p-9f, -0x1.55309ap-10f, -0x1.74885cp-11f, -0x1.6fe77p-12f,
      -0x1.4922bcp-13f, -0x1.0abde4p-14f, -0x1.87b0c4p-16f, -0x1.041484p-17f, -0x1.3807cep-19f,
      -0x1.517c6p-21f, -0x1.488374p-23f}, {-0x1.1ad1fcp-3f, -0x1.6a79fp-5f, -0x1.1255a6p-5f,
      -0x1.2aba52p-7f, 0x1.4d9072p-6f, 0x1.17199ep-5f, 0x1.5415fcp-5f, 0x1.273d16p-5f,
      0x1.82d79p-6f, 0x1.891dccp-7f, 0x1.f9a142p-11f, -0x1.3690acp-8f, -0x1.39263ap-7f,
      -0x1.299becp-7f, -0x1.14f362p-7f, -0x1.c2423cp-8f, -0x1.076d88p-8f, -0x1.9e639p-10f,
      -0x1.717ce6p-13f, 0x1.b3c3f6p-11f, 0x1.155c96p-10f, 0x1.00c442p-10f, 0x1.88662ep-11f,
      0x1.f98076p-12f, 0x1.1f7582p-12f, 0x1.22246p-13f, 0x1.06173ep-14f, 0x1.a981d6p-16f,
      0x1.35850ep-17f, 0x1.94db3cp-19f, 0x1.da13eep-21f, 0x1.f1e466p-23f}, {0x1.17786cp-1f,
      0x1.da1a7p-4f, -0x1.95e168p-5f, 0x1.43be5ep-5f, 0x1.ee7322p-7f, 0x1.e9cad2p-7f,
      -0x1.42d6dep-8f, -0x1.1322aep-4f, -0x1.53ef08p-5f, 0x1.15caa6p-6f, 0x1.9cf6f6p-7f,
      0x1.e1932ap-6f, 0x1.a2bb46p-7f, 0x1.1a5d2p-6f, 0x1.aaba92p-8f, 0x1.1562d4p-14f,
      0x1.c14abcp-10f, 0x1.f47e5p-10f, -0x1.e73862p-15f, 0x1.7df3c8p-11f, 0x1.67e2eap-17f,
      -0x1.d028b2p-13f, -0x1.9768ap-13f, -0x1.9f98cep-13f, -0x1.2ffb36p-13f, -0x1.6edbbap-14f,
      -0x1.862208p-15f, -0x1.5ff8cep-16f, -0x1.1f007cp-17f, -0x1.9b8d98p-19f, -0x1.08f5eap-20f,
      -0x1.2e2788p-22f}, {-0x1.86bbccp+0f, -0x1.1a408ap-1f, 0x1.ba42d6p-6f, 0x1.5470b4p-3f,
      -0x1.1d7f76p-4f, 0x1.80f57p-4f, -0x1.5c96a2p-5f, -0x1.260e8ep-5f, 0x1.78feb2p-6f,
      -0x1.9bede2p-5f, -0x1.1ab21p-5f, -0x1.dbce38p-4f, -0x1.ed23f4p-6f, -0x1.49632ep-4f,
      -0x1.c908ccp-6f, 0x1.70229cp-6f, 0x1.f7fe3p-8f, -0x1.25203ap-8f, 0x1.6bb22p-8f,
      -0x1.9b891ep-9f, 0x1.101c3ap-11f, 0x1.ec267p-12f, -0x1.3bdb16p-12f, -0x1.26bae4p-15f,
      0x1.9210ccp-17f, 0x1.34266p-15f, 0x1.e6e362p-16f, 0x1.b696a2p-17f, 0x1.a99ef8p-18f,
      0x1.35d68cp-19f, 0x1.cd8d4ep-21f, 0x1.18a8bp-22f}}};
};

// max(x, 0) - f(x), by abs(x)
struct FastGeluTanhBump {
  // Absolute error 1.1e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0x1.d06a16p+2f, 0x1.8p+23f, 0, 0x1.0f34cp+2f, 0, Origin::zero, 0, {}, {{0, 0x1.fce2bcp-15f,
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
      0x1.30c30cp+0f, 0x1p+1f, 0, 0x1.1a3d7p+2f, 21, Origin::zero, 0, {}, {{0, -0x1.2325e8p-8f,
      0x1.4f2c7p-8f, 0x1.e1843p-4f, 0x1.cd3c6ap-2f, 0x1.0b2e68p-1f, 0x1.33ed36p-3f, 0},
      {0x1.006cbp-1f, 0x1.10da1cp-1f, 0x1.02a628p-1f, 0x1.f00a68p-3f, -0x1.547c3cp-2f,
      -0x1.c86446p-2f, -0x1.c2e98p-4f, 0}, {-0x1.a5043cp-2f, -0x1.f7cc12p-2f, -0x1.dd9684p-2f,
      -0x1.0ad324p-2f, 0x1.2566a8p-4f, 0x1.069dcep-3f, 0x1.b957fcp-6f, 0}, {0x1.a589bp-5f,
      0x1.f472b2p-4f, 0x1.d6b324p-4f, 0x1.f3a7d4p-5f, -0x1.b21e7ep-9f, -0x1.96d078p-7f,
      -0x1.20a308p-9f, 0}}};
  static constexpr const auto& float_plain = float_wide;
};

// f'(x)
struct FastGeluTanhSlope {
  // Absolute error 1.6e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0x1.db1c8ep+1f, 0x1.8p+23f, -0x1.fca59ap+1f, 0x1.0f90d2p+2f, 0, Origin::zero, 0, {},
      {{0x1p-1f, 0x1.fc20bp-2f, 0x1.e605cep-2f, 0x1.d4d78ap-2f, 0x1.01d70ap-1f, 0x1.4fc948p-1f,
      0x1.ce51a2p-1f, 0x1.2ddd6p+0f, 0x1.673e3ap+0f, 0x1.85451ap+0f, 0x1.858deep+0f, 0x1.6fbc64p+0f,
      0x1.500cdap+0f, 0x1.318806p+0f, 0x1.1a7ff8p+0f, 0x1.0c3a6ap+0f, 0x1p+0f, 0, -0x1.a7ff78p-4f,
      -0x1.8c403p-3f, -0x1.403368p-2f, -0x1.bef1b4p-2f, -0x1.0b1bdcp-1f, -0x1.0a8a56p-1f,
      -0x1.9cf8e6p-2f, -0x1.6eeb06p-3f, 0x1.8d7356p-4f, 0x1.606d52p-2f, 0x1.fc51ecp-2f,
      0x1.159434p-1f, 0x1.0cfd18p-1f, 0x1.01efa8p-1f}, {0x1.96a96p-1f, 0x1.b1df88p-1f,
      0x1.e9eb58p-1f, 0x1.02c072p+0f, 0x1.d586f4p-1f, 0x1.55bf88p-1f, 0x1.55c1f6p-2f,
      0x1.186d94p-6f, -0x1.a63e44p-3f, -0x1.3d351ap-2f, -0x1.3ece0ep-2f, -0x1.015e4ep-2f,
      -0x1.5f1104p-3f, -0x1.9b912p-4f, -0x1.a0a4a8p-5f, -0x1.6be88p-6f, 0, 0, -0x1.a0a4ap-5f,
      -0x1.9b912p-4f, -0x1.5f1104p-3f, -0x1.015e66p-2f, -0x1.3ece0ep-2f, -0x1.3d3552p-2f,
      -0x1.a63e4p-3f, 0x1.186d64p-6f, 0x1.55c216p-2f, 0x1.55bf72p-1f, 0x1.d586f4p-1f,
      0x1.02c06ap+0f, 0x1.e9eb54p-1f, 0x1.b1df88p-1f}, {0, -0x1.9efe04p-3f, -0x1.5ed232p-2f,
      -0x1.8b008p-2f, -0x1.59d6fcp-2f, -0x1.e20224p-3f, -0x1.f638f6p-4f, -0x1.04af62p-5f,
      0x1.861412p-6f, 0x1.7e796ap-5f, 0x1.821496p-5f, 0x1.2b91fap-5f, 0x1.83c04ap-6f,
      0x1.ada718p-7f, 0x1.9add3p-8f, 0x1.534578p-9f, 0, 0, -0x1.9add28p-8f, -0x1.ada718p-7f,
      -0x1.83c04ap-6f, -0x1.2b921ap-5f, -0x1.821496p-5f, -0x1.7e79c6p-5f, -0x1.86140ap-6f,
      0x1.04af5cp-5f, 0x1.f6391ep-4f, 0x1.e20204p-3f, 0x1.59d6fcp-2f, 0x1.8b006ep-2f,
      0x1.5ed22ap-2f, 0x1.9efe04p-3f}}};
  // Absolute error 5.4e-05.
  static constexpr Piecewise<float, 8, 4> float_narrow{
      0x1.893dbep-3f, 0x1.8p+1f, -0x1.0ed0e4p+2f, 0x1.0ed0e4p+2f, 20, Origin::zero, 0, {}, {{0,
      -0x1.030e3cp+0f, 0x1.cbd20ap-1f, 0x1p-1f, 0x1p-1f, 0x1.a17546p-4f, 0x1.01871ep+1f, 0x1p+0f},
      {0, -0x1.c819c4p-1f, 0x1.fc89c6p+0f, 0x1.978f8ep-1f, 0x1.978f8ep-1f, 0x1.fc8904p+0f,
      -0x1.c819c4p-1f, 0}, {0, -0x1.28cff6p-2f, 0x1.58612cp+0f, -0x1.4e59a6p-6f, 0x1.4e59a6p-6f,
      -0x1.586092p+0f, 0x1.28cff6p-2f, 0}, {0, -0x1.4f9634p-5f, 0x1.7f72b2p-2f, -0x1.5add5ap-2f,
      -0x1.5add5ap-2f, 0x1.7f71dep-2f, -0x1.4f9634p-5f, 0}, {0, -0x1.1242ecp-9f, 0x1.34fe4cp-5f,
      -0x1.af689p-4f, 0x1.af689p-4f, -0x1.34fd76p-5f, 0x1.1242ecp-9f, 0}}};
  static constexpr const auto& float_plain = float_wide;
};

}  // namespace activa::math::coefficients
