// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// f'(-x), for x from 0 to 10
struct SwishLeftSlope {
  // Relative error 2.7e-07.
  static constexpr Piecewise<float, 32, 4> float_wide{
      0, 0x1.931868p+1f, 0x1.8p+23f, 0, 0x1.4p+3f, 0, Origin::grid, 0x1.4529ecp-2f, {}, {{0x1p-1f,
      0x1.601c1p-2f, 0x1.9ee18cp-3f, 0x1.64582ep-4f, 0x1.dc323ep-10f, -0x1.ba77bcp-5f,
      -0x1.5d53f2p-4f, -0x1.9280c6p-4f, -0x1.957fa6p-4f, -0x1.7a8b98p-4f, -0x1.5067f8p-4f,
      -0x1.20e694p-4f, -0x1.e3fe0ep-5f, -0x1.8ddf84p-5f, -0x1.425cfap-5f, -0x1.023436p-5f,
      -0x1.99d29p-6f, -0x1.42c836p-6f, -0x1.f942dep-7f, -0x1.895a72p-7f, -0x1.30d7b6p-7f,
      -0x1.d6a4b2p-8f, -0x1.6a10cp-8f, -0x1.15b1ccp-8f, -0x1.a8d2b8p-9f, -0x1.442b3ap-9f,
      -0x1.eda674p-10f, -0x1.7720dap-10f, -0x1.1c8cb8p-10f, -0x1.aef8eep-11f, -0x1.45dff8p-11f,
      -0x1.ec1f2ep-12f}, {-0x1.ffffdap-2f, -0x1.e6d2c6p-2f, -0x1.a269dep-2f, -0x1.44875ap-2f,
      -0x1.c3121ap-3f, -0x1.127ccep-3f, -0x1.0fa738p-4f, -0x1.31bb16p-6f, 0x1.773daap-7f,
      0x1.cc92e2p-6f, 0x1.22586cp-5f, 0x1.2ded7p-5f, 0x1.1d9c9ep-5f, 0x1.feae3ep-6f, 0x1.b7d1d2p-6f,
      0x1.70f31ep-6f, 0x1.2f8d26p-6f, 0x1.ec279ap-7f, 0x1.8a5f82p-7f, 0x1.3918d6p-7f,
      0x1.ed620ep-8f, 0x1.824ba6p-8f, 0x1.2cd854p-8f, 0x1.d276fp-9f, 0x1.683538p-9f, 0x1.1532d8p-9f,
      0x1.a9575ap-10f, 0x1.4571eep-10f, 0x1.f0d022p-11f, 0x1.7a60d4p-11f, 0x1.1f9a9ep-11f,
      0x1.b46b8cp-12f}, {-0x1.1f9af6p-15f, 0x1.353d52p-4f, 0x1.0a787ep-3f, 0x1.39c328p-3f,
      0x1.2d490ep-3f, 0x1.f51272p-4f, 0x1.72ec4p-4f, 0x1.eda18cp-5f, 0x1.2455dap-5f, 0x1.24ef7ep-6f,
      0x1.905444p-8f, -0x1.060dbp-10f, -0x1.3c990cp-8f, -0x1.abdfa4p-8f, -0x1.c62d04p-8f,
      -0x1.b0f77ep-8f, -0x1.84601ap-8f, -0x1.4f0154p-8f, -0x1.19413ap-8f, -0x1.cf12fap-9f,
      -0x1.7792cep-9f, -0x1.2d1226p-9f, -0x1.de4114p-10f, -0x1.78f84cp-10f, -0x1.2746dcp-10f,
      -0x1.cc1768p-11f, -0x1.64d47ap-11f, -0x1.13a538p-11f, -0x1.a86914p-12f, -0x1.45b814p-12f,
      -0x1.f296e2p-13f, -0x1.7cac44p-13f}, {0x1.57fbf6p-4f, 0x1.22e9cep-4f, 0x1.530942p-5f,
      0x1.f74d1p-8f, -0x1.297fdap-6f, -0x1.00e806p-5f, -0x1.13100ep-5f, -0x1.ddf75ap-6f,
      -0x1.6c22d8p-6f, -0x1.f65f2cp-7f, -0x1.3d1688p-7f, -0x1.6ae218p-8f, -0x1.67e214p-9f,
      -0x1.03f7a6p-10f, 0x1.07e36cp-15f, 0x1.2bfc0ep-11f, 0x1.a960b2p-11f, 0x1.c9662ap-11f,
      0x1.b62842p-11f, 0x1.89e22p-11f, 0x1.543656p-11f, 0x1.1dd3acp-11f, 0x1.d6ebdep-12f,
      0x1.7e28ecp-12f, 0x1.328b1cp-12f, 0x1.e73394p-13f, 0x1.803db8p-13f, 0x1.2d1dcep-13f,
      0x1.d56ff2p-14f, 0x1.6c3ebp-14f, 0x1.198012p-14f, 0x1.b19388p-15f}, {-0x1.3ca42ep-8f,
      -0x1.2811fcp-6f, -0x1.b8b5ap-6f, -0x1.933372p-6f, -0x1.fb849ap-7f, -0x1.6d06ecp-8f,
      0x1.7db728p-10f, 0x1.420468p-8f, 0x1.76241ap-8f, 0x1.47c9f8p-8f, 0x1.f661fp-9f,
      0x1.62251ap-9f, 0x1.c67e8cp-10f, 0x1.1480a6p-10f, 0x1.330cfep-11f, 0x1.23ee84p-12f,
      0x1.bda044p-14f, 0x1.4a8906p-19f, -0x1.ce97cap-15f, -0x1.3ccdc2p-14f, -0x1.501e9ap-14f,
      -0x1.50a428p-14f, -0x1.29e336p-14f, -0x1.043ec8p-14f, -0x1.ae157cp-15f, -0x1.68a55p-15f,
      -0x1.230512p-15f, -0x1.d692a6p-16f, -0x1.6e9b6cp-16f, -0x1.22ba68p-16f, -0x1.cb814ep-17f,
      -0x1.682f8cp-17f}}};
};

// max(x, 0) - f(x), by abs(x)
struct FastSwishBump {
  // Absolute error 7.1e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.693612p+1f, 0x1.8p+23f, 0, 0x1.5cb188p+3f, 0, Origin::zero, 0, {}, {{0,
      0x1.a0d044p-11f, 0x1.a2df4ap-7f, 0x1.be28a2p-5f, 0x1.131776p-3f, 0x1.f0bab4p-3f,
      0x1.6e1ff6p-2f, 0x1.d4a8c2p-2f, 0x1.0ed0ep-1f, 0x1.22153p-1f, 0x1.254c86p-1f, 0x1.1b98d2p-1f,
      0x1.08bfa6p-1f, 0x1.e094c4p-2f, 0x1.aa4e4p-2f, 0x1.73101cp-2f, 0x1.3de2bap-2f, 0x1.0cab92p-2f,
      0x1.c0e34p-3f, 0x1.73346cp-3f, 0x1.303ba8p-3f, 0x1.eebd84p-4f, 0x1.8f6cf2p-4f, 0x1.4064f8p-4f,
      0x1.ff0682p-5f, 0x1.956044p-5f, 0x1.40008ep-5f, 0x1.f6f4c8p-6f, 0x1.899c9cp-6f,
      0x1.32da2ap-6f, 0x1.dcb9d4p-7f, 0}, {0x1.ffeb42p-2f, 0x1.f8dd28p-2f, 0x1.cc2cd2p-2f,
      0x1.6c72acp-2f, 0x1.d0efc2p-3f, 0x1.73d74p-4f, -0x1.c806b2p-6f, -0x1.d84ac8p-4f,
      -0x1.5ac4d8p-3f, -0x1.8e752cp-3f, -0x1.9666a2p-3f, -0x1.81b13cp-3f, -0x1.5cc028p-3f,
      -0x1.3095c2p-3f, -0x1.032efep-3f, -0x1.b04b9p-4f, -0x1.62c67ep-4f, -0x1.1f5fc6p-4f,
      -0x1.cc877cp-5f, -0x1.6da376p-5f, -0x1.2006f2p-5f, -0x1.c2b106p-6f, -0x1.5e8316p-6f,
      -0x1.0f23f8p-6f, -0x1.a181ep-7f, -0x1.4011a6p-7f, -0x1.e8d6e8p-8f, -0x1.73fcb2p-8f,
      -0x1.1a25e4p-8f, -0x1.aabc38p-9f, -0x1.41d36cp-9f, 0}, {-0x1.fdd9bcp-3f, -0x1.df779ap-3f,
      -0x1.8d793cp-3f, -0x1.21c5d2p-3f, -0x1.6e2ed6p-4f, -0x1.7cc3p-5f, -0x1.041216p-6f,
      0x1.a8818ep-9f, 0x1.b9a24p-7f, 0x1.222a72p-6f, 0x1.2bf6a8p-6f, 0x1.15dc18p-6f, 0x1.e34e02p-7f,
      0x1.938a92p-7f, 0x1.479378p-7f, 0x1.048436p-7f, 0x1.98048cp-8f, 0x1.3bb42ep-8f,
      0x1.e3e81ep-9f, 0x1.6ffd4ep-9f, 0x1.160b14p-9f, 0x1.a1e3a8p-10f, 0x1.389798p-10f,
      0x1.d1c044p-11f, 0x1.59c55p-11f, 0x1.ffcde6p-12f, 0x1.79bc5p-12f, 0x1.161998p-12f,
      0x1.9891dp-13f, 0x1.2b8342p-13f, 0x1.b65348p-14f, 0}}};
  // Absolute error 1.3e-04.
  static constexpr Power<6, 4> float_fma{
      0x1.cp+3f, {0x1.ae4b02p-1f, -0x1.9f024ep-4f, -0x1.c3d9eep-6f, 0x1.400512p-7f,
      -0x1.4d12a6p-10f, 0x1.47f9d8p-14f, -0x1.f54248p-20f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// f'(x)
struct FastSwishSlope {
  // Absolute error 8.5e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.7187fep+0f, 0x1.8p+23f, -0x1.46fcbcp+3f, 0x1.5d27e8p+3f, 0, Origin::zero, 0, {},
      {{0x1p-1f, 0x1.f2363ep-2f, 0x1.fa95e2p-2f, 0x1.6113ccp-1f, 0x1.f74d24p-1f, 0x1.32d7b8p+0f,
      0x1.4972a6p+0f, 0x1.48cfe2p+0f, 0x1.3d319ep+0f, 0x1.2ec82cp+0f, 0x1.219dbcp+0f,
      0x1.171cf6p+0f, 0x1.0f5eecp+0f, 0x1.09f4cp+0f, 0x1.064fc6p+0f, 0x1.03ee0ep+0f, 0x1p+0f, 0,
      -0x1.93f0cep-6f, -0x1.3e9766p-5f, -0x1.ebdd84p-5f, -0x1.71cf6p-4f, -0x1.0cedbcp-3f,
      -0x1.76419cp-3f, -0x1.e98cc4p-3f, -0x1.233f66p-2f, -0x1.25ca94p-2f, -0x1.96bdc6p-3f,
      0x1.165b0ap-6f, 0x1.3dd868p-2f, 0x1.02b50ap-1f, 0x1.06e4e2p-1f}, {0x1.f87224p-2f,
      0x1.25dd52p-1f, 0x1.248328p-1f, 0x1.64f428p-2f, 0x1.a8ea12p-4f, -0x1.2eb65ep-5f,
      -0x1.59a7bp-4f, -0x1.568edap-4f, -0x1.0f380ap-4f, -0x1.8185aep-5f, -0x1.011d64p-5f,
      -0x1.48ceap-6f, -0x1.980164p-7f, -0x1.eed3a4p-8f, -0x1.26af82p-8f, -0x1.59d998p-9f, 0, 0,
      -0x1.26aeeep-8f, -0x1.eed294p-8f, -0x1.980168p-7f, -0x1.48ceap-6f, -0x1.011d3ap-5f,
      -0x1.8185fap-5f, -0x1.0f37e8p-4f, -0x1.568ea2p-4f, -0x1.59a7a8p-4f, -0x1.2eb66cp-5f,
      0x1.a8e9fcp-4f, 0x1.64f428p-2f, 0x1.24832p-1f, 0x1.25dd56p-1f}, {0, -0x1.0fd03ap-3f,
      -0x1.1a59aap-3f, -0x1.2f4d0ep-4f, -0x1.76fb16p-6f, 0x1.60c9aap-14f, 0x1.a72218p-8f,
      0x1.a42a84p-8f, 0x1.369e5ap-8f, 0x1.979dcap-9f, 0x1.f611d4p-10f, 0x1.297094p-10f,
      0x1.575d86p-11f, 0x1.850324p-12f, 0x1.b283e4p-13f, 0x1.dff21cp-14f, 0, 0, -0x1.b282eep-13f,
      -0x1.850234p-12f, -0x1.575d8ap-11f, -0x1.297094p-10f, -0x1.f61172p-10f, -0x1.979e2ap-9f,
      -0x1.369e26p-8f, -0x1.a42a28p-8f, -0x1.a72208p-8f, -0x1.60cdbap-14f, 0x1.76fb06p-6f,
      0x1.2f4d0ep-4f, 0x1.1a599ep-3f, 0x1.0fd046p-3f}}};
  // Absolute error 5.1e-04.
  static constexpr OddRatio<2, 3> float_fma{
      {0x1.381776p+3f, 0x1.38178p+3f}, {0x1.005278p+9f, 0x1.2847bp+5f}, {0x1.00964p+10f,
      0x1.e5a114p+7f, 0x1.20459cp+4f, 0x1.43eeb4p-4f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
