// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// tanh(softplus(x))
struct FastMishGate {
  // Absolute error 1.1e-05.
  static constexpr Piecewise<float, 32, 3> float_wide{
      0, 0x1.dcec54p+0f, 0x1.8p+23f, -0x1.646b02p+3f, 0x1.4ef272p+2f, 0, Origin::zero, 0, {},
      {{0x1.333338p-1f, 0x1.32ba5ap-1f, 0x1.299c6ap-1f, 0x1.1dd486p-1f, 0x1.32e50ep-1f,
      0x1.68130ep-1f, 0x1.a0b2d8p-1f, 0x1.caeb2cp-1f, 0x1.e4c986p-1f, 0x1.f2d924p-1f, 0x1p+0f, 0,
      0x1.8b06a2p-8f, 0x1.2636d2p-7f, 0x1.b367a2p-7f, 0x1.3fd5ap-6f, 0x1.d225dcp-6f, 0x1.50e056p-5f,
      0x1.e15a9ap-5f, 0x1.5453cep-4f, 0x1.daec22p-4f, 0x1.46615ep-3f, 0x1.b89834p-3f,
      0x1.230074p-2f, 0x1.763fdap-2f, 0x1.d16bdp-2f, 0x1.15413ep-1f, 0x1.38db38p-1f, 0x1.4ab18p-1f,
      0x1.479d5p-1f, 0x1.3a4d4ap-1f, 0x1.3394bcp-1f}, {0x1.47aa86p-2f, 0x1.4f684p-2f,
      0x1.9231f6p-2f, 0x1.ca9b06p-2f, 0x1.899ab8p-2f, 0x1.0548cep-2f, 0x1.22a04p-3f, 0x1.2034dap-4f,
      0x1.093514p-5f, 0x1.d01486p-7f, 0, 0, 0x1.8dc0f2p-10f, 0x1.35f6ap-9f, 0x1.e0f114p-9f,
      0x1.733b48p-8f, 0x1.1cf7a8p-7f, 0x1.b30efep-7f, 0x1.493392p-6f, 0x1.eeac84p-6f,
      0x1.700c3ap-5f, 0x1.0eb864p-4f, 0x1.88b4ecp-4f, 0x1.17d4c8p-3f, 0x1.85b072p-3f,
      0x1.070364p-2f, 0x1.53cf6ap-2f, 0x1.9c2358p-2f, 0x1.c7d428p-2f, 0x1.bc7402p-2f,
      0x1.7f404ap-2f, 0x1.4dfe84p-2f}, {-0x1.06777ep-6f, -0x1.2e4066p-5f, -0x1.e2efecp-4f,
      -0x1.4bc6fp-3f, -0x1.08ce32p-3f, -0x1.35ae76p-4f, -0x1.2e3e48p-5f, -0x1.092a3p-6f,
      -0x1.b43dc2p-8f, -0x1.589258p-9f, 0, 0, 0x1.0d335p-13f, 0x1.b75e2cp-13f, 0x1.65bbeap-12f,
      0x1.227dcep-11f, 0x1.d66b7cp-11f, 0x1.7bea64p-10f, 0x1.311142p-9f, 0x1.e84a3ap-9f,
      0x1.84872cp-8f, 0x1.330132p-7f, 0x1.e0c95p-7f, 0x1.73dd6cp-6f, 0x1.1aa336p-5f, 0x1.a2a7fap-5f,
      0x1.29aee6p-4f, 0x1.8bc6e2p-4f, 0x1.d33e4ap-4f, 0x1.b79b5ap-4f, 0x1.f5b5c4p-5f,
      0x1.79ce5ep-10f}, {-0x1.71cfccp-5f, -0x1.9c4cf6p-6f, 0x1.258ec6p-7f, 0x1.54015p-6f,
      0x1.efabeep-7f, 0x1.f6faf4p-8f, 0x1.ab18ccp-9f, 0x1.49d5bp-10f, 0x1.e3869cp-12f,
      0x1.5809ccp-13f, 0, 0, 0x1.e956eap-19f, 0x1.a277eep-18f, 0x1.65deacp-17f, 0x1.3200d6p-16f,
      0x1.05a2e2p-15f, 0x1.bfaf8p-15f, 0x1.7e13acp-14f, 0x1.4651dep-13f, 0x1.165256p-12f,
      0x1.d9dc4p-12f, 0x1.920994p-11f, 0x1.531ed8p-10f, 0x1.1b208ap-9f, 0x1.d0319ep-9f,
      0x1.6fc424p-8f, 0x1.10b20ap-7f, 0x1.5ec408p-7f, 0x1.327dcep-7f, -0x1.4f538ep-9f,
      -0x1.c73f04p-6f}}};
};

// mish'(x)
struct FastMishSlope {
  // Absolute error 6.8e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.025d88p+1f, 0x1.8p+23f, -0x1.391b64p+3f, 0x1.54d9c4p+2f, 0, Origin::zero, 0, {},
      {{0x1.33336p-1f, 0x1.2d7b78p-1f, 0x1.359e4ap-1f, 0x1.a3d0d8p-1f, 0x1.1dce9ep+0f,
      0x1.468edp+0f, 0x1.470e7p+0f, 0x1.353008p+0f, 0x1.21e34cp+0f, 0x1.13856p+0f, 0x1.0a8112p+0f,
      0x1p+0f, 0, -0x1.e6b7ap-6f, -0x1.4ffc0ep-5f, -0x1.cac492p-5f, -0x1.3543p-4f, -0x1.9ad85cp-4f,
      -0x1.0c2f3cp-3f, -0x1.56d836p-3f, -0x1.ab0df8p-3f, -0x1.014df8p-2f, -0x1.28aa72p-2f,
      -0x1.415c24p-2f, -0x1.3c174p-2f, -0x1.051f56p-2f, -0x1.11475ap-3f, 0x1.05784ap-4f,
      0x1.3f4132p-2f, 0x1.10ef9ep-1f, 0x1.42eab6p-1f, 0x1.39527p-1f}, {0x1.436b2p-1f,
      0x1.73752cp-1f, 0x1.66a384p-1f, 0x1.6ca4d6p-2f, 0x1.216dacp-7f, -0x1.1a4e5ap-3f,
      -0x1.1fce92p-3f, -0x1.8e6ap-4f, -0x1.ceff7p-5f, -0x1.e6dc46p-6f, -0x1.e0687ep-7f, 0, 0,
      -0x1.6c34b6p-8f, -0x1.07154cp-7f, -0x1.789166p-7f, -0x1.0a96f4p-6f, -0x1.7499a6p-6f,
      -0x1.005028p-5f, -0x1.59c2ep-5f, -0x1.c6b31cp-5f, -0x1.20e054p-4f, -0x1.5d6264p-4f,
      -0x1.871f5ap-4f, -0x1.7c675cp-4f, -0x1.0467cep-4f, 0x1.a16288p-7f, 0x1.4583b6p-3f,
      0x1.886a96p-2f, 0x1.4748f4p-1f, 0x1.95b0a4p-1f, 0x1.75a4b2p-1f}, {-0x1.8a2716p-5f,
      -0x1.0b4c2ap-2f, -0x1.06504p-2f, -0x1.e3644p-4f, -0x1.091b28p-6f, 0x1.20bac4p-6f,
      0x1.2c9d0ap-6f, 0x1.7d79p-7f, 0x1.91ecacp-8f, 0x1.8048e8p-9f, 0x1.5ac678p-10f, 0, 0,
      -0x1.13a304p-12f, -0x1.a13e1ap-12f, -0x1.3984c8p-11f, -0x1.d30f22p-11f, -0x1.582b62p-10f,
      -0x1.f46366p-10f, -0x1.655f16p-9f, -0x1.f2517ep-9f, -0x1.4fa5p-8f, -0x1.acad8p-8f,
      -0x1.f33c9ap-8f, -0x1.dd849cp-8f, -0x1.af009ep-9f, 0x1.1cda28p-7f, 0x1.2543fcp-5f,
      0x1.6293a6p-4f, 0x1.492b18p-3f, 0x1.c46b88p-3f, 0x1.5c5708p-3f}}};
};

}  // namespace activa::detail::coefficients
