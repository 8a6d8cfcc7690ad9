// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::math::coefficients {

// max(x, 0) - f(x), by abs(x)
struct FastSwishBump {
  // Absolute error 7.5e-05.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0x1.62a4ccp+1f, 0x1.8p+23f, 0, 0x1.63269ap+3f, 0, false, {}, {{0, 0x1.bfb4fp-11f,
      0x1.bff55ep-7f, 0x1.d9f6fp-5f, 0x1.21d176p-3f, 0x1.0340f2p-2f, 0x1.7a8502p-2f, 0x1.dfe5b4p-2f,
      0x1.12bb1ap-1f, 0x1.23a54ep-1f, 0x1.245b4ep-1f, 0x1.185f3cp-1f, 0x1.03afep-1f, 0x1.d3d3cap-2f,
      0x1.9bf28p-2f, 0x1.64003ep-2f, 0x1.2ed8b2p-2f, 0x1.fc6468p-3f, 0x1.a5d046p-3f, 0x1.5a77aep-3f,
      0x1.1a0f2ap-3f, 0x1.c7a0f4p-4f, 0x1.6d60b8p-4f, 0x1.232ef2p-4f, 0x1.cd5f02p-5f,
      0x1.6b9534p-5f, 0x1.1d205cp-5f, 0x1.bd334ap-6f, 0x1.5a207p-6f, 0x1.0c127ap-6f, 0x1.9dbdfap-7f,
      0}, {0x1.ffea16p-2f, 0x1.f87916p-2f, 0x1.c98c76p-2f, 0x1.65e0a8p-2f, 0x1.bc30fap-3f,
      0x1.42e5e4p-4f, -0x1.40b7fp-5f, -0x1.fc4818p-4f, -0x1.65bb7p-3f, -0x1.925878p-3f,
      -0x1.944a0ap-3f, -0x1.7b20ap-3f, -0x1.534eb8p-3f, -0x1.259acep-3f, -0x1.ef696ep-4f,
      -0x1.99d26ep-4f, -0x1.4dbd64p-4f, -0x1.0c5216p-4f, -0x1.aaded2p-5f, -0x1.508116p-5f,
      -0x1.0737ep-5f, -0x1.990438p-6f, -0x1.3be1e6p-6f, -0x1.e571aep-7f, -0x1.7336ap-7f,
      -0x1.1aa9bp-7f, -0x1.accfacp-8f, -0x1.441f8ep-8f, -0x1.e8671p-9f, -0x1.6ee44ep-9f,
      -0x1.12d95p-9f, 0}, {-0x1.fdc53ap-3f, -0x1.de4cap-3f, -0x1.89bdcap-3f, -0x1.1b9b3ap-3f,
      -0x1.5fa0d4p-4f, -0x1.615506p-5f, -0x1.b19dd6p-7f, 0x1.475d44p-8f, 0x1.d84e46p-7f,
      0x1.26ff7p-6f, 0x1.299942p-6f, 0x1.0f2e5cp-6f, 0x1.d1b1cap-7f, 0x1.80a418p-7f, 0x1.353b4ep-7f,
      0x1.e782ap-8f, 0x1.7a99f2p-8f, 0x1.22a07ap-8f, 0x1.ba118ep-9f, 0x1.4dae7ep-9f,
      0x1.f4945ap-10f, 0x1.757ce4p-10f, 0x1.155fdp-10f, 0x1.9a761p-11f, 0x1.2e9cfcp-11f,
      0x1.bcd9ap-12f, 0x1.46141ap-12f, 0x1.dcdf56p-13f, 0x1.5bec8cp-13f, 0x1.faaeaep-14f,
      0x1.70407ap-14f, 0}}};
  // Absolute error 1.7e-04.
  static constexpr Piecewise<float, 8, 3> float_narrow{
      0x1.d1745ep-2f, 0x1p+1f, 0, 0x1.719998p+3f, 21, false, {}, {{0, 0x1.b65d9ep-6f,
      0x1.58171ep-2f, 0x1.49d72ap-1f, 0x1.38ed96p-1f, 0x1.1c3802p-2f, 0x1.5e009p-4f, 0},
      {0x1.01bb44p-1f, 0x1.d33efep-2f, 0x1.0fed9p-5f, -0x1.089b8ep-2f, -0x1.f5686ep-3f,
      -0x1.7155c4p-4f, -0x1.7497a6p-6f, 0}, {-0x1.14e2e4p-2f, -0x1.021b0ep-2f, -0x1.d4cf08p-5f,
      0x1.1f63a6p-5f, 0x1.1612f4p-5f, 0x1.45e0ep-7f, 0x1.0b3848p-9f, 0}, {0x1.27737p-5f,
      0x1.3a93ap-5f, 0x1.0d0e9cp-7f, -0x1.996c6ep-10f, -0x1.a80362p-10f, -0x1.852008p-12f,
      -0x1.01c60ep-14f, 0}}};
  static constexpr const auto& float_plain = float_wide;
};

// f'(x)
struct FastSwishSlope {
  // Absolute error 8.1e-04.
  static constexpr Piecewise<float, 32, 2> float_wide{
      0x1.76e7fep+0f, 0x1.8p+23f, -0x1.424c9cp+3f, 0x1.58266ap+3f, 0, false, {}, {{0x1p-1f,
      0x1.f2978p-2f, 0x1.f805a2p-2f, 0x1.5b196cp-1f, 0x1.ef5018p-1f, 0x1.300ecp+0f, 0x1.48a112p+0f,
      0x1.498df8p+0f, 0x1.3ec708p+0f, 0x1.309e4cp+0f, 0x1.235914p+0f, 0x1.189312p+0f,
      0x1.1084aap+0f, 0x1.0acfccp+0f, 0x1.06ecd2p+0f, 0x1.045b34p+0f, 0x1p+0f, 0, -0x1.bb357ap-6f,
      -0x1.59f978p-5f, -0x1.084aa6p-4f, -0x1.893122p-4f, -0x1.1ac8e4p-3f, -0x1.84f272p-3f,
      -0x1.f63784p-3f, -0x1.2637fap-2f, -0x1.228446p-2f, -0x1.8075fcp-3f, 0x1.0afddep-5f,
      0x1.49cd26p-2f, 0x1.03fd2ap-1f, 0x1.06b44p-1f}, {0x1.f8a854p-2f, 0x1.253c58p-1f,
      0x1.2671b8p-1f, 0x1.70b358p-2f, 0x1.d7b0b2p-4f, -0x1.f55faep-6f, -0x1.534c98p-4f,
      -0x1.5b8274p-4f, -0x1.187248p-4f, -0x1.948904p-5f, -0x1.113f2ep-5f, -0x1.618d6ep-6f,
      -0x1.bb9fp-7f, -0x1.0fed3cp-7f, -0x1.47527ap-8f, -0x1.84303ap-9f, 0, 0, -0x1.47534ap-8f,
      -0x1.0fed34p-7f, -0x1.bb9f0cp-7f, -0x1.618d7p-6f, -0x1.113f7ep-5f, -0x1.94891cp-5f,
      -0x1.1871bep-4f, -0x1.5b82ap-4f, -0x1.534c94p-4f, -0x1.f55f9cp-6f, 0x1.d7b076p-4f,
      0x1.70b356p-2f, 0x1.2671bp-1f, 0x1.253c58p-1f}, {-0x1.147c6ap-41f, -0x1.0ddfeep-3f,
      -0x1.1d36aap-3f, -0x1.3ac2e8p-4f, -0x1.99158p-6f, -0x1.b89fbcp-11f, 0x1.9ad174p-8f,
      0x1.ac6922p-8f, 0x1.440c18p-8f, 0x1.b03426p-9f, 0x1.0dceaap-9f, 0x1.439d72p-10f,
      0x1.79e5c6p-11f, 0x1.b0e398p-12f, 0x1.e8c1f6p-13f, 0x1.10cf6cp-13f, 0, 0, -0x1.e8c35p-13f,
      -0x1.b0e388p-12f, -0x1.79e5d2p-11f, -0x1.439d74p-10f, -0x1.0dcf08p-9f, -0x1.b03446p-9f,
      -0x1.440b4ep-8f, -0x1.ac696cp-8f, -0x1.9ad16cp-8f, 0x1.b8a00cp-11f, 0x1.991554p-6f,
      0x1.3ac2e6p-4f, 0x1.1d369ep-3f, 0x1.0ddfeep-3f}}};
  // Absolute error 3.1e-04.
  static constexpr Piecewise<float, 8, 5> float_narrow{
      0x1.364d94p-4f, 0x1.8p+1f, -0x1.573332p+3f, 0x1.573332p+3f, 20, false, {}, {{0,
      -0x1.05f84cp-1f, 0x1.b652a8p-3f, 0x1.00292p-1f, 0x1.ffadc2p-2f, 0x1.926b56p-1f,
      0x1.82fc26p+0f, 0x1p+0f}, {0, -0x1.ebaaa2p-3f, 0x1.afa30ep-2f, 0x1.00be5ep-1f, 0x1.00be58p-1f,
      0x1.afa30ep-2f, -0x1.ebaaa2p-3f, 0}, {0, -0x1.7ae7c4p-5f, 0x1.8ea33ep-3f, -0x1.15d6p-7f,
      0x1.15d8cp-7f, -0x1.8ea33ep-3f, 0x1.7ae7c4p-5f, 0}, {0, -0x1.2a91d6p-8f, 0x1.416208p-5f,
      -0x1.dce994p-4f, -0x1.dce9d4p-4f, 0x1.416208p-5f, -0x1.2a91d6p-8f, 0}, {0, -0x1.df698ap-13f,
      0x1.eaa688p-9f, -0x1.3739fep-5f, 0x1.373a26p-5f, -0x1.eaa688p-9f, 0x1.df698ap-13f, 0}, {0,
      -0x1.38c2d2p-18f, 0x1.23cdf4p-13f, -0x1.f3442cp-9f, -0x1.f34474p-9f, 0x1.23cdf4p-13f,
      -0x1.38c2d2p-18f, 0}}};
  static constexpr const auto& float_plain = float_wide;
};

}  // namespace activa::math::coefficients
