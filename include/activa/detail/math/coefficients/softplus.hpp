// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// softplus(-x), for x from 0 to 11
struct SoftplusBump {
  // Relative error 1.1e-07.
  static constexpr Piecewise<float, 32, 4> float_wide{
      0, 0x1.6e7346p+1f, 0x1.8p+23f, 0, 0x1.6p+3f, 0, Origin::grid, 0x1.65ae2p-2f, {},
      {{0x1.62e43p-1f, 0x1.113d9p-1f, 0x1.9d5726p-2f, 0x1.33d1f2p-2f, 0x1.c48e28p-3f,
      0x1.4934d2p-3f, 0x1.db0e66p-4f, 0x1.54a30ap-4f, 0x1.e63eaap-5f, 0x1.59de1p-5f, 0x1.ead17ep-6f,
      0x1.5ba3a2p-6f, 0x1.ebd3f8p-7f, 0x1.5b9846p-7f, 0x1.eb0078p-8f, 0x1.5aa0e2p-8f,
      0x1.e9411ap-9f, 0x1.59343p-9f, 0x1.e70d9cp-10f, 0x1.578e54p-10f, 0x1.e4a238p-11f,
      0x1.55cd62p-11f, 0x1.e21cf2p-12f, 0x1.540054p-12f, 0x1.df8cb2p-13f, 0x1.522e92p-13f,
      0x1.dcf8d8p-14f, 0x1.505bc8p-14f, 0x1.da6508p-15f, 0x1.4e89c2p-15f, 0x1.d7d30cp-16f,
      0x1.4cb966p-16f}, {-0x1.000006p-1f, -0x1.a77a76p-2f, -0x1.541864p-2f, -0x1.09dc98p-2f,
      -0x1.960adap-3f, -0x1.301c24p-3f, -0x1.c08ae8p-4f, -0x1.46db7p-4f, -0x1.d81852p-5f,
      -0x1.52aadep-5f, -0x1.e389ecp-6f, -0x1.57f9f6p-6f, -0x1.e8278ap-7f, -0x1.59c1ccp-7f,
      -0x1.e92a82p-8f, -0x1.59b66ep-8f, -0x1.e85758p-9f, -0x1.58bfb6p-9f, -0x1.e6999p-10f,
      -0x1.575482p-10f, -0x1.e4689ap-11f, -0x1.55b0aap-11f, -0x1.e20048p-12f, -0x1.53f202p-12f,
      -0x1.df7e5ep-13f, -0x1.522762p-13f, -0x1.dcf19cp-14f, -0x1.50582p-14f, -0x1.da614ep-15f,
      -0x1.4e87d8p-15f, -0x1.d7d10ep-16f, -0x1.4cb85cp-16f}, {0x1.000232p-3f, 0x1.f0b0e4p-4f,
      0x1.c6491cp-4f, 0x1.89ad3cp-4f, 0x1.4588f2p-4f, 0x1.02f43ap-4f, 0x1.8f6c9ap-5f,
      0x1.2cc6b8p-5f, 0x1.bce384p-6f, 0x1.44ab7ap-6f, 0x1.d545dep-7f, 0x1.50c1e8p-7f,
      0x1.e0e22cp-8f, 0x1.561d62p-8f, 0x1.e58424p-9f, 0x1.57e41ap-9f, 0x1.e685ap-10f,
      0x1.57d81cp-10f, 0x1.e5b32ep-11f, 0x1.56e138p-11f, 0x1.e3f69ap-12f, 0x1.5578dcp-12f,
      0x1.e1c8c8p-13f, 0x1.53d6aep-13f, 0x1.df63aep-14f, 0x1.521a98p-14f, 0x1.dce4c2p-15f,
      0x1.50519ep-15f, 0x1.da5acep-16f, 0x1.4e85a2p-16f, 0x1.d7cdcap-17f, 0x1.4cb74p-17f},
      {-0x1.3459fcp-15f, -0x1.c85784p-8f, -0x1.9578ap-7f, -0x1.f76a92p-7f, -0x1.057df4p-6f,
      -0x1.e4fb14p-7f, -0x1.9fc974p-7f, -0x1.511adep-7f, -0x1.06949ap-7f, -0x1.8d7e9ap-8f,
      -0x1.26bec4p-8f, -0x1.aec5b6p-9f, -0x1.378652p-9f, -0x1.bf445ap-10f, -0x1.3f65fcp-10f,
      -0x1.c67da4p-11f, -0x1.4284cp-11f, -0x1.c8e388p-12f, -0x1.4331f2p-12f, -0x1.c8d608p-13f,
      -0x1.42a69ap-13f, -0x1.c78d5p-14f, -0x1.418036p-14f, -0x1.c5af1p-15f, -0x1.400d1cp-15f,
      -0x1.c3838cp-16f, -0x1.3e757ep-16f, -0x1.c13348p-17f, -0x1.3ccd38p-17f, -0x1.bed756p-18f,
      -0x1.3b1e2cp-18f, -0x1.bc6dd6p-19f}, {-0x1.4dc37cp-8f, -0x1.2b084cp-8f, -0x1.92afecp-9f,
      -0x1.4ad568p-10f, 0x1.5925f8p-12f, 0x1.49158cp-10f, 0x1.b8a5aep-10f, 0x1.be8b18p-10f,
      0x1.8fb924p-10f, 0x1.48971cp-10f, 0x1.022dcap-10f, 0x1.88c4aap-11f, 0x1.24595cp-11f,
      0x1.a97572p-12f, 0x1.3556d2p-12f, 0x1.bbb1dp-13f, 0x1.3d728ep-13f, 0x1.c2eb68p-14f,
      0x1.3fe298p-14f, 0x1.c67218p-15f, 0x1.40c6eap-15f, 0x1.c41676p-16f, 0x1.3fb5f4p-16f,
      0x1.c35e6p-17f, 0x1.3e6e02p-17f, 0x1.c10808p-18f, 0x1.3d44p-18f, 0x1.c01b32p-19f,
      0x1.3c393ap-19f, 0x1.bc8788p-20f, 0x1.3ac65cp-20f, 0x1.bb6506p-21f}}};
};

// softplus(x) - max(x, 0), by abs(x)
struct FastSoftplusBump {
  // Absolute error 1.0e-04.
  static constexpr Piecewise<float, 16, 2> float_wide{
      0, 0x1.af93fcp+0f, 0x1.8p+23f, 0, 0x1.17fa28p+3f, 0, Origin::zero, 0, {}, {{0x1.62e3dcp-1f,
      0x1.62204p-1f, 0x1.57a984p-1f, 0x1.389aap-1f, 0x1.071146p-1f, 0x1.9cdacep-2f, 0x1.328366p-2f,
      0x1.b4729ap-3f, 0x1.2d1174p-3f, 0x1.956b76p-4f, 0x1.0bd186p-4f, 0x1.5c70ap-5f, 0x1.bf9a22p-6f,
      0x1.1c6bccp-6f, 0x1.66256ap-7f, 0}, {-0x1.ffdef8p-2f, -0x1.f7f38p-2f, -0x1.ca22bp-2f,
      -0x1.766daap-2f, -0x1.1680a4p-2f, -0x1.8227a6p-3f, -0x1.fddc0ep-4f, -0x1.458f94p-4f,
      -0x1.96549ap-5f, -0x1.f2f6a4p-6f, -0x1.2eb864p-6f, -0x1.6bfc4ap-7f, -0x1.b27fc4p-8f,
      -0x1.01cee6p-8f, -0x1.306de6p-9f, 0}, {0x1.fca0f8p-4f, 0x1.d3def6p-4f, 0x1.6ebd36p-4f,
      0x1.fb2274p-5f, 0x1.41113p-5f, 0x1.80333cp-6f, 0x1.bc52fap-7f, 0x1.f7c1ap-8f, 0x1.1a5d7cp-8f,
      0x1.3a8a86p-9f, 0x1.5d252ep-10f, 0x1.82cbc2p-11f, 0x1.ac0a38p-12f, 0x1.d964ccp-13f,
      0x1.05b11ep-13f, 0}}};
  // Absolute error 1.5e-04.
  static constexpr Power<5, 4> float_fma{
      0x1.8p+3f, {0x1.d3324ap-1f, -0x1.51cc36p-3f, -0x1.b1a86cp-9f, 0x1.2230eap-8f,
      -0x1.171092p-11f, 0x1.4c53ccp-16f}};
  static constexpr auto float_plain = float_fma;
  static constexpr auto float_single = float_plain;
};

}  // namespace activa::detail::coefficients
