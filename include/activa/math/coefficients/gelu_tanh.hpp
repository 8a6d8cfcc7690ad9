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

// f'(-x), for x from 0 to 8.4
struct GeluTanhLeftSlope {
  // Relative error 5.1e-08.
  static constexpr Piecewise<float, 32, 8> float_wide{
      0x1.56d8a4p-2f, 0x1.dffc1ap-1f, 0x1.8p+23f, 0, 0x1.0cccccp+3f, 0, Origin::centre, 0, {0,
      0x1.07fa3ap+0f, 0x1.962bbep+0f, 0x1.0636c6p+1f, 0x1.3a7148p+1f, 0x1.69f45ap+1f, 0x1.956b4p+1f,
      0x1.be2f8p+1f, 0x1.e3cb7ap+1f, 0x1.03ef28p+2f, 0x1.1520acp+2f, 0x1.2572d8p+2f, 0x1.34e894p+2f,
      0x1.441f74p+2f, 0x1.52bb0ap+2f, 0x1.60c16cp+2f, 0x1.6e44fap+2f, 0x1.7b7794p+2f,
      0x1.886a8cp+2f, 0x1.94e23ap+2f, 0x1.a0fd2p+2f, 0x1.ad1e2ap+2f, 0x1.b8cd7ap+2f, 0x1.c41368p+2f,
      0x1.cf556cp+2f, 0x1.da462cp+2f, 0x1.e4e6bcp+2f, 0x1.ef863cp+2f, 0x1.fa04c2p+2f,
      0x1.021156p+3f, 0x1.0717f6p+3f, 0x1.0bf87p+3f}, {{0x1p-1f, -0x1.714db8p-4f, -0x1.fb6ed4p-4f,
      -0x1.4b3792p-4f, -0x1.52c5acp-5f, -0x1.29b55ep-6f, -0x1.d5b29p-8f, -0x1.4dc63ep-9f,
      -0x1.bb4b52p-11f, -0x1.0b3816p-12f, -0x1.291cfp-14f, -0x1.355a74p-16f, -0x1.31ac1cp-18f,
      -0x1.112792p-20f, -0x1.cbd762p-23f, -0x1.6f3c3ap-25f, -0x1.168046p-27f, -0x1.8a172p-30f,
      -0x1.02b414p-32f, -0x1.477p-35f, -0x1.8b7b08p-38f, -0x1.adb44cp-41f, -0x1.c6d8a8p-44f,
      -0x1.d64b58p-47f, -0x1.bb5ea6p-50f, -0x1.947144p-53f, -0x1.66cef2p-56f, -0x1.2302acp-59f,
      -0x1.bb365cp-63f, -0x1.50a392p-66f, -0x1.dc3788p-70f, -0x1.4cd564p-73f}, {-0x1.988454p-1f,
      -0x1.c25db8p-3f, 0x1.d1444ap-5f, 0x1.b8fd66p-4f, 0x1.499dbcp-4f, 0x1.721348p-5f,
      0x1.5ffe4p-6f, 0x1.24856cp-7f, 0x1.bbc13ap-9f, 0x1.2d698ep-10f, 0x1.752a8cp-12f,
      0x1.ac24e4p-14f, 0x1.cdee7cp-16f, 0x1.c08a5ap-18f, 0x1.97abbap-20f, 0x1.5d94d8p-22f,
      0x1.1b4d9p-24f, 0x1.aae40ap-27f, 0x1.2988fp-29f, 0x1.8e51f2p-32f, 0x1.fb5294p-35f,
      0x1.224a2cp-37f, 0x1.42a49p-40f, 0x1.5d514ep-43f, 0x1.58793ep-46f, 0x1.47f9f6p-49f,
      0x1.2f144ep-52f, 0x1.ffad62p-56f, 0x1.950ba6p-59f, 0x1.3f269cp-62f, 0x1.d3f3ccp-66f,
      0x1.526fb8p-69f}, {0x1.c8c838p-21f, 0x1.693e82p-2f, 0x1.12390cp-3f, -0x1.cc6d8p-8f,
      -0x1.8b0f94p-5f, -0x1.5e7fe4p-5f, -0x1.b4b7f6p-6f, -0x1.bc117ap-7f, -0x1.8bc136p-8f,
      -0x1.350272p-9f, -0x1.b05384p-11f, -0x1.146064p-12f, -0x1.48747ap-14f, -0x1.5d1016p-16f,
      -0x1.5896fcp-18f, -0x1.3ed314p-20f, -0x1.153b48p-22f, -0x1.be6594p-25f, -0x1.4b56c8p-27f,
      -0x1.d6652ep-30f, -0x1.3c9bc4p-32f, -0x1.7e66d6p-35f, -0x1.bf12c2p-38f, -0x1.fba204p-41f,
      -0x1.063056p-43f, -0x1.04e28ep-46f, -0x1.f6cca2p-50f, -0x1.ba34a8p-53f, -0x1.6c3c72p-56f,
      -0x1.29fb08p-59f, -0x1.c536eap-63f, -0x1.536d14p-66f}, {0x1.11ae48p-2f, -0x1.752f9cp-4f,
      -0x1.137b2p-3f, -0x1.05827ap-4f, -0x1.125258p-7f, 0x1.c34eecp-7f, 0x1.04392ap-6f,
      0x1.6b18ap-7f, 0x1.9239acp-8f, 0x1.75b336p-9f, 0x1.2e4eb6p-10f, 0x1.b5d758p-12f,
      0x1.2213acp-13f, 0x1.54a59p-15f, 0x1.70068ap-17f, 0x1.71a2ecp-19f, 0x1.5a9726p-21f,
      0x1.2b6f72p-23f, 0x1.db14cep-26f, 0x1.66b4cap-28f, 0x1.ffae0ep-31f, 0x1.46e34ep-33f,
      0x1.92cef8p-36f, 0x1.e08266p-39f, 0x1.04624p-41f, 0x1.0f25e6p-44f, 0x1.10d07ap-47f,
      0x1.f48c1ep-51f, 0x1.ad7354p-54f, 0x1.6d1e0ep-57f, 0x1.2045fcp-60f, 0x1.bf7b4cp-64f},
      {0x1.347dd2p-14f, -0x1.298b36p-4f, 0x1.957bdap-6f, 0x1.5580eap-5f, 0x1.8bdd78p-6f,
      0x1.b3843ap-8f, -0x1.27c632p-9f, -0x1.26a428p-8f, -0x1.df1686p-9f, -0x1.1d5ddep-9f,
      -0x1.166904p-10f, -0x1.d50bf2p-12f, -0x1.60ca1ep-13f, -0x1.d002d4p-15f, -0x1.151e2cp-16f,
      -0x1.308876p-18f, -0x1.35d8c8p-20f, -0x1.20bbf4p-22f, -0x1.ebb758p-25f, -0x1.8c5334p-27f,
      -0x1.2c716ep-29f, -0x1.972d4p-32f, -0x1.0905e2p-34f, -0x1.4cc924p-37f, -0x1.7b12a2p-40f,
      -0x1.9dc074p-43f, -0x1.b33b0ep-46f, -0x1.a0fc8ep-49f, -0x1.7510aap-52f, -0x1.49f088p-55f,
      -0x1.0eb138p-58f, -0x1.b3ca7ap-62f}, {-0x1.f7452ap-5f, 0x1.3d26c6p-5f, 0x1.5fe86ep-6f,
      -0x1.125c24p-8f, -0x1.5ba6cp-7f, -0x1.ee3f68p-8f, -0x1.930464p-9f, -0x1.13ef76p-14f,
      0x1.05f2acp-10f, 0x1.03325ap-10f, 0x1.545e12p-11f, 0x1.5e2deap-12f, 0x1.33dfdap-13f,
      0x1.cff87cp-15f, 0x1.365a2p-16f, 0x1.79616ap-18f, 0x1.a43dbp-20f, 0x1.a88494p-22f,
      0x1.864684p-24f, 0x1.513f1ep-26f, 0x1.10ab5cp-28f, 0x1.88db88p-31f, 0x1.0edce6p-33f,
      0x1.66f7eap-36f, 0x1.ae8e9ep-39f, 0x1.ed8076p-42f, 0x1.0fd726p-44f, 0x1.104f68p-47f,
      0x1.fc0712p-51f, 0x1.d439dep-54f, 0x1.8f4686p-57f, 0x1.4df278p-60f}, {0x1.ae49dap-13f,
      0x1.648dcap-8f, -0x1.75b7e2p-7f, -0x1.7c956p-8f, -0x1.f86f82p-13f, 0x1.15f79ap-9f,
      0x1.a25ffap-10f, 0x1.438022p-10f, 0x1.4860fcp-12f, -0x1.e4983cp-13f, -0x1.b7a786p-13f,
      -0x1.58ec96p-13f, -0x1.865482p-14f, -0x1.50ed2cp-15f, -0x1.093322p-16f, -0x1.676886p-18f,
      -0x1.b97a9cp-20f, -0x1.f35ae8p-22f, -0x1.f06e52p-24f, -0x1.cedd88p-26f, -0x1.926746p-28f,
      -0x1.38f3fep-30f, -0x1.cab126p-33f, -0x1.40e80ep-35f, -0x1.97718ep-38f, -0x1.ebb15ap-41f,
      -0x1.1c6a44p-43f, -0x1.2bbfe6p-46f, -0x1.286e9ap-49f, -0x1.1bf768p-52f, -0x1.fcc03ap-56f,
      -0x1.b8259ep-59f}, {0x1.58725p-7f, -0x1.344742p-7f, -0x1.ef4726p-12f, 0x1.608314p-9f,
      0x1.1e2e38p-11f, 0x1.d3b88ap-13f, -0x1.bf959cp-10f, 0x1.b78894p-13f, -0x1.d83656p-18f,
      -0x1.8a33fep-12f, 0x1.d3a42ep-14f, 0x1.11c864p-14f, 0x1.28d0bcp-15f, 0x1.bae94ap-16f,
      0x1.52755ap-17f, 0x1.15b3d8p-18f, 0x1.8237e4p-20f, 0x1.9d413p-22f, 0x1.cd4f08p-24f,
      0x1.cd861ap-26f, 0x1.a42b9ap-28f, 0x1.4650fcp-30f, 0x1.fa1044p-33f, 0x1.79770cp-35f,
      0x1.efc814p-38f, 0x1.37d0ap-40f, 0x1.75ccdp-43f, 0x1.8fd9bep-46f, 0x1.7bc548p-49f,
      0x1.7f5d38p-52f, 0x1.51bd56p-55f, 0x1.354406p-58f}, {-0x1.a1abd8p-10f, -0x1.f9dddep-10f,
      0x1.d87feap-10f, 0x1.749958p-12f, -0x1.56835ep-10f, -0x1.4e26dp-12f, -0x1.d6d67cp-10f,
      0x1.b3108ap-11f, 0x1.f760eep-12f, -0x1.3c7f66p-12f, 0x1.862416p-13f, 0x1.2cdcdcp-15f,
      -0x1.bd4392p-17f, -0x1.0e3dp-19f, -0x1.8b0c66p-18f, -0x1.58413p-19f, -0x1.1cfc56p-20f,
      -0x1.06e854p-21f, -0x1.3909c6p-23f, -0x1.624f98p-25f, -0x1.74a70ep-27f, -0x1.65256p-29f,
      -0x1.2e476cp-31f, -0x1.df388ap-34f, -0x1.5c9f9ep-36f, -0x1.dae79ap-39f, -0x1.33f144p-41f,
      -0x1.6dccc4p-44f, -0x1.9cbb4p-47f, -0x1.b095b6p-50f, -0x1.af86bcp-53f, -0x1.9450d6p-56f}}};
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
  // Absolute error 5.6e-05.
  static constexpr Piecewise<float, 8, 3> float_narrow{
      0, 0x1.30c30cp+0f, 0x1p+1f, 0, 0x1.1a3d7p+2f, 21, Origin::zero, 0, {}, {{0, -0x1.2325e8p-8f,
      0x1.4f2c7p-8f, 0x1.e1843p-4f, 0x1.cd3c6ap-2f, 0x1.0b2e68p-1f, 0x1.33ed36p-3f, 0},
      {0x1.006cbp-1f, 0x1.10da1cp-1f, 0x1.02a628p-1f, 0x1.f00a68p-3f, -0x1.547c3cp-2f,
      -0x1.c86446p-2f, -0x1.c2e98p-4f, 0}, {-0x1.a5043cp-2f, -0x1.f7cc12p-2f, -0x1.dd9684p-2f,
      -0x1.0ad324p-2f, 0x1.2566a8p-4f, 0x1.069dcep-3f, 0x1.b957fcp-6f, 0}, {0x1.a589bp-5f,
      0x1.f472b2p-4f, 0x1.d6b324p-4f, 0x1.f3a7d4p-5f, -0x1.b21e7ep-9f, -0x1.96d078p-7f,
      -0x1.20a308p-9f, 0}}};
  static constexpr auto float_plain = float_wide;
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
  // Absolute error 5.4e-05.
  static constexpr Piecewise<float, 8, 4> float_narrow{
      0, 0x1.893dbep-3f, 0x1.8p+1f, -0x1.0ed0e4p+2f, 0x1.0ed0e4p+2f, 20, Origin::zero, 0, {}, {{0,
      -0x1.030e3cp+0f, 0x1.cbd20ap-1f, 0x1p-1f, 0x1p-1f, 0x1.a17546p-4f, 0x1.01871ep+1f, 0x1p+0f},
      {0, -0x1.c819c4p-1f, 0x1.fc89c6p+0f, 0x1.978f8ep-1f, 0x1.978f8ep-1f, 0x1.fc8904p+0f,
      -0x1.c819c4p-1f, 0}, {0, -0x1.28cff6p-2f, 0x1.58612cp+0f, -0x1.4e59a6p-6f, 0x1.4e59a6p-6f,
      -0x1.586092p+0f, 0x1.28cff6p-2f, 0}, {0, -0x1.4f9634p-5f, 0x1.7f72b2p-2f, -0x1.5add5ap-2f,
      -0x1.5add5ap-2f, 0x1.7f71dep-2f, -0x1.4f9634p-5f, 0}, {0, -0x1.1242ecp-9f, 0x1.34fe4cp-5f,
      -0x1.af689p-4f, 0x1.af689p-4f, -0x1.34fd76p-5f, 0x1.1242ecp-9f, 0}}};
  static constexpr auto float_plain = float_wide;
};

}  // namespace activa::math::coefficients
