// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// sigmoid(x)
struct FastSigmoid {
  // Absolute error 1.3e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0, 0x1.b9da8ep+0f, 0x1.8p+23f, -0x1.11775p+3f, 0x1.240192p+3f, 0, Origin::zero, 0, {},
      {{0x1p-1f, 0x1.fd52e8p-2f, 0x1.f33748p-2f, 0x1.faae38p-2f, 0x1.1490e6p-1f, 0x1.3b7666p-1f,
      0x1.675166p-1f, 0x1.8fa242p-1f, 0x1.b082ep-1f, 0x1.c96226p-1f, 0x1.db4a02p-1f, 0x1.e7bdep-1f,
      0x1.f03036p-1f, 0x1.f5cf36p-1f, 0x1.f97e94p-1f, 0x1.fbe176p-1f, 0x1p+0f, 0, 0x1.a05afp-7f,
      0x1.46193ap-6f, 0x1.f9f88ap-6f, 0x1.842128p-5f, 0x1.25b012p-4f, 0x1.b4ede6p-4f,
      0x1.3df446p-3f, 0x1.c176fap-3f, 0x1.315d36p-2f, 0x1.891322p-2f, 0x1.d6de3cp-2f,
      0x1.02a8e4p-1f, 0x1.06645cp-1f, 0x1.01568cp-1f}, {0x1.fd55c6p-3f, 0x1.109fd4p-2f,
      0x1.298674p-2f, 0x1.207cbap-2f, 0x1.e61e04p-3f, 0x1.6e870cp-3f, 0x1.ffd9dp-4f, 0x1.53b0a2p-4f,
      0x1.b40c34p-5f, 0x1.11ab12p-5f, 0x1.5238cp-6f, 0x1.9d5f58p-7f, 0x1.f4fe8p-8f, 0x1.2d9be8p-8f,
      0x1.6937ecp-9f, 0x1.aeb27ep-10f, 0, 0, 0x1.6937dcp-9f, 0x1.2d9be2p-8f, 0x1.f4fdaep-8f,
      0x1.9d5e48p-7f, 0x1.5238eep-6f, 0x1.11aa6p-5f, 0x1.b40bdp-5f, 0x1.53b0a4p-4f, 0x1.ffd9d4p-4f,
      0x1.6e86f4p-3f, 0x1.e61e12p-3f, 0x1.207cbap-2f, 0x1.298674p-2f, 0x1.109fd4p-2f}, {0,
      -0x1.05a3d8p-5f, -0x1.80f372p-5f, -0x1.6b7332p-5f, -0x1.1274e6p-5f, -0x1.6ce28cp-6f,
      -0x1.c2a5fp-7f, -0x1.0ac43cp-7f, -0x1.3455c2p-8f, -0x1.5f9262p-9f, -0x1.8dcdeep-10f,
      -0x1.c032dep-11f, -0x1.f7c03cp-12f, -0x1.1ab64p-12f, -0x1.3d1444p-13f, -0x1.637aep-14f, 0, 0,
      0x1.3d1434p-13f, 0x1.1ab63ap-12f, 0x1.f7bf4ap-12f, 0x1.c03188p-11f, 0x1.8dce2cp-10f,
      0x1.5f9154p-9f, 0x1.34556cp-8f, 0x1.0ac43ep-7f, 0x1.c2a5f4p-7f, 0x1.6ce26cp-6f,
      0x1.1274f2p-5f, 0x1.6b7332p-5f, 0x1.80f372p-5f, 0x1.05a3d8p-5f}}};
  // Absolute error 3.9e-05.
  static constexpr Piecewise<float, 8, 5> float_narrow{
      0, 0x1.6db6dcp-4f, 0x1.8p+1f, -0x1.233332p+3f, 0x1.233332p+3f, 20, Origin::zero, 0, {}, {{0,
      0x1.41c1d8p-2f, 0x1.34e894p-1f, 0x1p-1f, 0x1p-1f, 0x1.962ed8p-2f, 0x1.5f1f14p-1f, 0x1p+0f},
      {0, 0x1.747418p-3f, 0x1.c12528p-2f, 0x1.fe75a2p-3f, 0x1.fe75a2p-3f, 0x1.c12528p-2f,
      0x1.747418p-3f, 0}, {0, 0x1.61a0dcp-5f, 0x1.15401cp-3f, -0x1.28f91ap-8f, 0x1.28f91ap-8f,
      -0x1.15401cp-3f, -0x1.61a0dcp-5f, 0}, {0, 0x1.568dccp-8f, 0x1.67ea9p-6f, -0x1.e750f6p-6f,
      -0x1.e750f6p-6f, 0x1.67ea9p-6f, 0x1.568dccp-8f, 0}, {0, 0x1.512cd8p-12f, 0x1.e6fb56p-10f,
      -0x1.f309c4p-8f, 0x1.f309c4p-8f, -0x1.e6fb56p-10f, -0x1.512cd8p-12f, 0}, {0, 0x1.0ce56cp-17f,
      0x1.108e32p-14f, -0x1.425e5ap-11f, -0x1.425e5ap-11f, 0x1.108e32p-14f, 0x1.0ce56cp-17f, 0}}};
  static constexpr auto float_plain = float_wide;
  static constexpr auto float_single = float_plain;
};

// sigmoid'(x) for x >= 0
struct FastSigmoidSlope {
  // Absolute error 8.4e-05.
  static constexpr Piecewise<float, 16, 2> float_wide{
      0, 0x1.f5905p+0f, 0x1.8p+23f, 0, 0x1.e1d236p+2f, 0, Origin::zero, 0, {}, {{0x1p-2f,
      0x1.0196acp-2f, 0x1.146302p-2f, 0x1.3d197p-2f, 0x1.5f03e6p-2f, 0x1.5fc116p-2f, 0x1.3e7a98p-2f,
      0x1.09dd6ep-2f, 0x1.a21a96p-3f, 0x1.3ae3a6p-3f, 0x1.cbc0b6p-4f, 0x1.48035ap-4f,
      0x1.cbfca4p-5f, 0x1.3e3262p-5f, 0x1.b379aep-6f, 0}, {-0x1.eb76b8p-14f, -0x1.38512ep-7f,
      -0x1.d0d756p-5f, -0x1.eb0a54p-4f, -0x1.438d32p-3f, -0x1.46051ep-3f, -0x1.16f672p-3f,
      -0x1.aef74cp-4f, -0x1.37e97ep-4f, -0x1.b0de42p-5f, -0x1.24213ap-5f, -0x1.82f44cp-6f,
      -0x1.f9e058p-7f, -0x1.478e82p-7f, -0x1.a530dap-8f, 0}, {-0x1.f724eap-5f, -0x1.828cfcp-5f,
      -0x1.0f82fap-6f, 0x1.18f0a2p-7f, 0x1.40303cp-6f, 0x1.468f64p-6f, 0x1.03f93ep-6f,
      0x1.6eb1c8p-7f, 0x1.e3d102p-8f, 0x1.331fep-8f, 0x1.7d349ap-9f, 0x1.d2daecp-10f,
      0x1.1b9886p-10f, 0x1.56e714p-11f, 0x1.9d6d6ep-12f, 0}}};
  // Absolute error 2.7e-04.
  static constexpr Piecewise<float, 8, 2> float_narrow{
      0, 0x1.59f22ap-1f, 0x1p+1f, 0, 0x1.f147aep+2f, 21, Origin::zero, 0, {}, {{0x1p-2f,
      0x1.18e982p-2f, 0x1.535cf4p-2f, 0x1.5dd932p-2f, 0x1.0204fp-2f, 0x1.c96548p-4f, 0x1.481c48p-5f,
      0}, {-0x1.5435f6p-9f, -0x1.0f9508p-4f, -0x1.2be1f4p-3f, -0x1.42d524p-3f, -0x1.998d28p-4f,
      -0x1.1fa404p-5f, -0x1.50f35ep-7f, 0}, {-0x1.bb0334p-5f, -0x1.7bea1ap-7f, 0x1.1071f2p-6f,
      0x1.41476ep-6f, 0x1.52b396p-7f, 0x1.721812p-9f, 0x1.5f1fa8p-11f, 0}}};
  static constexpr auto float_plain = float_wide;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
