// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// e^(k x) for k = 2 sqrt(2 / pi) 0.044715
struct CubicGrowth {
  // Relative error 5.5e-08.
  static constexpr Exponential<float, 32, 2> float_wide{
      0x1.a5a7dp-4f, 0x1.37p+3f, -0x1.315494p-8f, {0x1p+0f, 0x1.24460ep-4f, 0x1.4dad6p-9f}};
  // Relative error 9.5e-08.
  static constexpr Exponential<float, 1, 5> float_fma{
      0x1.a5a7dp-4f, 0x1.36d8p+3f, 0x1.d56d78p-13f, {0x1p+0f, 0x1.2444eep-4f, 0x1.4dabe8p-9f,
      0x1.fbf602p-15f, 0x1.238f14p-20f, 0x1.07b478p-26f}};
  // Relative error 4.3e-09.
  static constexpr Exponential<float, 1, 6> float_plain{
      0x1.a5a7dp-4f, 0x1.36d8p+3f, 0x1.d56d78p-13f, {0x1p+0f, 0x1.2444f4p-4f, 0x1.4dad5ep-9f,
      0x1.fbecd6p-15f, 0x1.21f0bep-20f, 0x1.0a509p-26f, 0x1.962cf6p-33f}};
  // Relative error 7.1e-09.
  static constexpr Exponential<float, 64, 2> float_single{
      0x1.a5a7dp-4f, 0x1.37p+3f, -0x1.315494p-8f, {0x1p+0f, 0x1.24453ap-4f, 0x1.4dad5ep-9f}};
  // Relative error 7.4e-18.
  static constexpr Exponential<double, 16, 6> double_wide{
      0x1.a5a7cf7572a98p-4, 0x1.36d9d56d7p+3, 0x1.d4921390cf501p-35, {0x1p+0, 0x1.2444f2a4d8b57p-4,
      0x1.4dad5c19dbe9p-9, 0x1.fbef79d19b2d1p-15, 0x1.21f2fa02ba57ep-20, 0x1.08d3ed8ca5c59p-26,
      0x1.931e59701f717p-33}};
  // Relative error 3.9e-18.
  static constexpr Exponential<double, 1, 11> double_plain{
      0x1.a5a7cf7572a98p-4, 0x1.36d9d56d77p+3, 0x1.4921390cf500dp-39, {0x1p+0, 0x1.2444f2a4d8b4bp-4,
      0x1.4dad5c19dbec5p-9, 0x1.fbef79d39b06fp-15, 0x1.21f2fa0092585p-20, 0x1.08d296d142a06p-26,
      0x1.931f5ebc67fe8p-33, 0x1.06fdea3bba44p-39, 0x1.2c40275a7fcp-46, 0x1.30b488241a0d5p-53,
      0x1.170af0bceed92p-60, 0x1.cd75ea5d2c4ccp-68}};
  // Relative error 1.5e-18.
  static constexpr Exponential<double, 64, 5> double_single{
      0x1.a5a7cf7572a98p-4, 0x1.36d9d56d8p+3, -0x1.15b6f6379858p-34, {0x1p+0, 0x1.2444f2a4d8b4bp-4,
      0x1.4dad5c19da5e2p-9, 0x1.fbef79d38ccbcp-15, 0x1.21f31487e2a9dp-20, 0x1.08d2e152c4369p-26}};
};

// f'(-x), for x from 0 to 7.9
struct GeluTanhLeftSlope {
  // Relative error 1.8e-07.
  static constexpr Piecewise<float, 32, 7> float_wide{
      0x1.7128fp-2f, 0x1.23a2e6p+0f, 0x1.8p+23f, 0, 0x1.f9999ap+2f, 0, Origin::centre, 0, {0,
      0x1.ca0712p-1f, 0x1.695414p+0f, 0x1.d74fc4p+0f, 0x1.1cc8e4p+1f, 0x1.49b23ap+1f, 0x1.731fcp+1f,
      0x1.992cacp+1f, 0x1.bd50b4p+1f, 0x1.df4348p+1f, 0x1.000a66p+2f, 0x1.0faaacp+2f, 0x1.1ea38p+2f,
      0x1.2ce3c8p+2f, 0x1.3afb5p+2f, 0x1.483d86p+2f, 0x1.556c64p+2f, 0x1.620b2ep+2f, 0x1.6e350ap+2f,
      0x1.7a5bc8p+2f, 0x1.85fa24p+2f, 0x1.917418p+2f, 0x1.9cb972p+2f, 0x1.a7a57ep+2f,
      0x1.b23dbap+2f, 0x1.bcc298p+2f, 0x1.c706cap+2f, 0x1.d128d2p+2f, 0x1.db19eep+2f,
      0x1.e4ece4p+2f, 0x1.eea732p+2f, 0x1.f8119ep+2f}, {{0x1p-1f, -0x1.b4fb88p-5f, -0x1.082822p-3f,
      -0x1.a54c52p-4f, -0x1.ff3ec6p-5f, -0x1.09e682p-5f, -0x1.f06578p-7f, -0x1.addd66p-8f,
      -0x1.55d008p-9f, -0x1.fe418ap-11f, -0x1.5e6c22p-12f, -0x1.c4e9aap-14f, -0x1.13908cp-15f,
      -0x1.408606p-17f, -0x1.5523c2p-19f, -0x1.645bbcp-21f, -0x1.547e26p-23f, -0x1.3ae4dp-25f,
      -0x1.18b6d2p-27f, -0x1.c9bcdap-30f, -0x1.6ea448p-32f, -0x1.12ba8p-34f, -0x1.855712p-37f,
      -0x1.0bcb76p-39f, -0x1.665f7cp-42f, -0x1.c056ecp-45f, -0x1.0f033ep-47f, -0x1.369868p-50f,
      -0x1.55e89cp-53f, -0x1.64fda6p-56f, -0x1.60517ap-59f, -0x1.596d44p-62f}, {-0x1.988454p-1f,
      -0x1.484104p-2f, -0x1.7e11f4p-9f, 0x1.9cf55p-4f, 0x1.9a164ep-4f, 0x1.19b3cep-4f,
      0x1.41aac6p-5f, 0x1.4708cep-6f, 0x1.2a9c4p-7f, 0x1.f6ea4ap-9f, 0x1.8170bap-10f,
      0x1.130b66p-11f, 0x1.6e7244p-13f, 0x1.cefecap-15f, 0x1.0a8f56p-16f, 0x1.2b119cp-18f,
      0x1.32129p-20f, 0x1.2daf86p-22f, 0x1.1d77e2p-24f, 0x1.ed428ep-27f, 0x1.a0ff6cp-29f,
      0x1.49214cp-31f, 0x1.ea444ap-34f, 0x1.6181dap-36f, 0x1.eebeaap-39f, 0x1.433f02p-41f,
      0x1.976926p-44f, 0x1.e61f2cp-47f, 0x1.1627bap-49f, 0x1.2d927p-52f, 0x1.34bb66p-55f,
      0x1.396ed2p-58f}, {0x1.1a0668p-20f, 0x1.862c4ep-2f, 0x1.a9a188p-3f, 0x1.65c8aap-5f,
      -0x1.110442p-5f, -0x1.942ccap-5f, -0x1.44cb64p-5f, -0x1.9e0472p-6f, -0x1.c383f2p-7f,
      -0x1.b84f24p-8f, -0x1.7fd93cp-9f, -0x1.32d042p-10f, -0x1.c49302p-12f, -0x1.395178p-13f,
      -0x1.89322cp-15f, -0x1.dca22ep-17f, -0x1.06945ap-18f, -0x1.150728p-20f, -0x1.1742f4p-22f,
      -0x1.007d24p-24f, -0x1.caf978p-27f, -0x1.7e8694p-29f, -0x1.2c1c48p-31f, -0x1.c69264p-34f,
      -0x1.4d3a72p-36f, -0x1.c7846cp-39f, -0x1.2baecep-41f, -0x1.74c286p-44f, -0x1.bbf8a2p-47f,
      -0x1.f458cep-50f, -0x1.09edecp-52f, -0x1.17ccf2p-55f}, {0x1.11ac96p-2f, -0x1.6d558cp-5f,
      -0x1.270c86p-3f, -0x1.95ac7ap-4f, -0x1.2957f2p-5f, 0x1.b18c56p-10f, 0x1.f59f94p-7f,
      0x1.feef68p-7f, 0x1.6f1aeap-7f, 0x1.b4f3fap-8f, 0x1.c00f22p-9f, 0x1.9a738p-10f,
      0x1.54c7f6p-11f, 0x1.05ca88p-12f, 0x1.69a80cp-14f, 0x1.dd5f6cp-16f, 0x1.1cfbe8p-17f,
      0x1.438aap-19f, 0x1.5d0166p-21f, 0x1.5617bap-23f, 0x1.44ffe2p-25f, 0x1.1ed68ap-27f,
      0x1.db4ab6p-30f, 0x1.7ae65p-32f, 0x1.238746p-34f, 0x1.a19c22p-37f, 0x1.1f438ap-39f,
      0x1.74fe6ap-42f, 0x1.ceef66p-45f, 0x1.0f7606p-47f, 0x1.2beba8p-50f, 0x1.47587p-53f},
      {0x1.3f9f9cp-13f, -0x1.8c386cp-4f, 0x1.cf6c24p-11f, 0x1.53d6b8p-5f, 0x1.24e12p-5f,
      0x1.261deap-6f, 0x1.0ea3b2p-8f, -0x1.5eadf6p-9f, -0x1.266b36p-8f, -0x1.f577aep-9f,
      -0x1.461c16p-9f, -0x1.65729p-10f, -0x1.5794fap-11f, -0x1.2a9d7ep-12f, -0x1.ccc58ep-14f,
      -0x1.4eb44ap-15f, -0x1.b4d5ap-17f, -0x1.0cb08ap-18f, -0x1.37e7dep-20f, -0x1.47d2f4p-22f,
      -0x1.4c073ep-24f, -0x1.375eap-26f, -0x1.113796p-28f, -0x1.cbb494p-31f, -0x1.74205p-33f,
      -0x1.17dd4ep-35f, -0x1.93507ep-38f, -0x1.11c588p-40f, -0x1.6299b6p-43f, -0x1.b14be4p-46f,
      -0x1.f1de1p-49f, -0x1.1a3164p-51f}, {-0x1.fb296ap-5f, 0x1.010e4p-5f, 0x1.0929b2p-5f,
      0x1.57e944p-8f, -0x1.1f1c44p-7f, -0x1.4ae93ep-7f, -0x1.aba58p-8f, -0x1.5fa85ap-9f,
      -0x1.153252p-13f, 0x1.e82c6cp-11f, 0x1.119534p-10f, 0x1.91e5cap-11f, 0x1.d9b9f4p-12f,
      0x1.e1b38cp-13f, 0x1.a98f06p-14f, 0x1.59f008p-15f, 0x1.f43814p-17f, 0x1.50c374p-18f,
      0x1.a7ea4ap-20f, 0x1.e18086p-22f, 0x1.0551acp-23f, 0x1.05d946p-25f, 0x1.e98446p-28f,
      0x1.b47ed6p-30f, 0x1.7455f4p-32f, 0x1.272a58p-34f, 0x1.be98f4p-37f, 0x1.3dfd84p-39f,
      0x1.af009p-42f, 0x1.138dfp-44f, 0x1.4ca0fap-47f, 0x1.88070ap-50f}, {0x1.c3172p-10f,
      0x1.fc039ep-7f, -0x1.59a68p-7f, -0x1.3c6f06p-7f, -0x1.73cc62p-9f, 0x1.64857p-10f,
      0x1.3c6fcep-9f, 0x1.fae036p-10f, 0x1.1475ap-10f, 0x1.366f24p-12f, -0x1.0e4b72p-13f,
      -0x1.00597ep-12f, -0x1.ac8326p-13f, -0x1.12e14cp-13f, -0x1.1ad18cp-14f, -0x1.06b93ap-15f,
      -0x1.a54e12p-17f, -0x1.366352p-18f, -0x1.a856ecp-20f, -0x1.01aa0ap-21f, -0x1.2b0516p-23f,
      -0x1.3ce124p-25f, -0x1.359f4p-27f, -0x1.213818p-29f, -0x1.04ff9cp-31f, -0x1.ad899p-34f,
      -0x1.531484p-36f, -0x1.f2faf8p-39f, -0x1.5d4d34p-41f, -0x1.c7ceecp-44f, -0x1.0fc406p-46f,
      -0x1.4b1538p-49f}, {0x1.07f5c4p-7f, -0x1.03aeeep-8f, -0x1.6f3854p-8f, 0x1.32d8d8p-10f,
      0x1.3de4dp-9f, 0x1.aa8f1p-10f, 0x1.ae9a96p-12f, -0x1.493ca8p-12f, -0x1.eee8d2p-12f,
      -0x1.954d58p-12f, -0x1.bc3de8p-13f, -0x1.ea56b6p-15f, 0x1.dff40ep-16f, 0x1.71441ap-15f,
      0x1.39791ap-15f, 0x1.70bf56p-16f, 0x1.751a24p-17f, 0x1.486c26p-18f, 0x1.01f4fp-19f,
      0x1.6af598p-21f, 0x1.d6de18p-23f, 0x1.17e11p-24f, 0x1.350e1cp-26f, 0x1.3e8b04p-28f,
      0x1.32e62p-30f, 0x1.155c6ap-32f, 0x1.d72c14p-35f, 0x1.78e4e8p-37f, 0x1.1cc6cep-39f,
      0x1.96bc9p-42f, 0x1.1502ecp-44f, 0x1.651826p-47f}}};
};

// max(x, 0) - f(x), by abs(x)
struct FastGeluTanhBump {
  // Absolute error 1.1e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.d06a16p+2f, 0x1.8p+23f, 0, 0x1.0f34cp+2f, 0, Origin::zero, 0, {}, {{0, 0x1.fce2bcp-15f,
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
  // Absolute error 1.1e-04.
  static constexpr Power<3, 8> float_fma{
      0x1.ap+2f, {0x1.d53986p-1f, -0x1.68201p-4f, -0x1.3d9ed6p-5f, 0x1.349864p-8f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

// f'(x)
struct FastGeluTanhSlope {
  // Absolute error 1.6e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.db1c8ep+1f, 0x1.8p+23f, -0x1.fca59ap+1f, 0x1.0f90d2p+2f, 0, Origin::zero, 0, {},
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
  // Absolute error 1.9e-04.
  static constexpr OddRatio<2, 3> float_fma{
      {0x1.13269ep+2f, 0x1.1326c6p+2f}, {0x1.13103cp+6f, -0x1.9f595ap+0f}, {0x1.58fe7cp+6f,
      0x1.aa2508p+4f, 0x1.e06946p+1f, 0x1.c95e2ap-3f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
