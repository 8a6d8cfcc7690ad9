// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// erf(x) for x >= 0
struct ErfMagnitude {
  // Relative error 5.5e-08.
  static constexpr Piecewise<float, 32, 4> float_wide{
      0, 0x1.f1963cp+2f, 0x1.8p+23f, 0, 0x1.fa4056p+1f, 0, Origin::grid, 0x1.076a52p-3f, {}, {{0,
      0x1.2799f4p-3f, 0x1.22cdep-2f, 0x1.a8ace8p-2f, 0x1.10f708p-1f, 0x1.461898p-1f, 0x1.73258ap-1f,
      0x1.981b1p-1f, 0x1.b5714ap-1f, 0x1.cbf926p-1f, 0x1.dcb716p-1f, 0x1.e8c07cp-1f, 0x1.f11ff8p-1f,
      0x1.f6c29ep-1f, 0x1.fa6e1p-1f, 0x1.fcbdfap-1f, 0x1.fe26cep-1f, 0x1.fefba2p-1f, 0x1.ff7516p-1f,
      0x1.ffb826p-1f, 0x1.ffdbfap-1f, 0x1.ffee8p-1f, 0x1.fff7c2p-1f, 0x1.fffc3ep-1f, 0x1.fffe56p-1f,
      0x1.ffff4ap-1f, 0x1.ffffb4p-1f, 0x1.ffffe2p-1f, 0x1.fffff4p-1f, 0x1.fffffcp-1f,
      0x1.fffffep-1f, 0x1p+0f}, {0x1.20dd74p+0f, 0x1.1c201ep+0f, 0x1.0e5e5ap+0f, 0x1.f1cf2ap-1f,
      0x1.bb5fccp-1f, 0x1.7e0a2cp-1f, 0x1.3e79fap-1f, 0x1.00d92ep-1f, 0x1.90cefcp-2f,
      0x1.2e8ce6p-2f, 0x1.b9e52p-3f, 0x1.3834b6p-3f, 0x1.aacc9cp-4f, 0x1.1a3b7cp-4f, 0x1.691e7cp-5f,
      0x1.bf048p-6f, 0x1.0bab72p-6f, 0x1.361f8cp-7f, 0x1.5b9db4p-8f, 0x1.78f5d8p-9f,
      0x1.8b7a42p-10f, 0x1.9166a2p-11f, 0x1.8a273ap-12f, 0x1.767098p-13f, 0x1.58229ep-14f,
      0x1.31fd48p-15f, 0x1.073782p-16f, 0x1.b61b8ep-18f, 0x1.60bc1cp-19f, 0x1.12c10ep-20f,
      0x1.9e198ep-22f, 0}, {0x1.b916e4p-17f, -0x1.24573p-3f, -0x1.16300cp-2f, -0x1.8028b6p-2f,
      -0x1.c8333ap-2f, -0x1.eb5b24p-2f, -0x1.eb928cp-2f, -0x1.ce7b3cp-2f, -0x1.9c6c66p-2f,
      -0x1.5e4186p-2f, -0x1.1c304ap-2f, -0x1.b9b88ap-3f, -0x1.496c2cp-3f, -0x1.d7ec6ep-4f,
      -0x1.450a56p-4f, -0x1.af5f3p-5f, -0x1.134cfap-5f, -0x1.52ee18p-6f, -0x1.918cfap-7f,
      -0x1.cb0d26p-8f, -0x1.fadb8p-9f, -0x1.11f758p-9f, -0x1.15c324p-10f, -0x1.1e4e8cp-11f,
      -0x1.f5c44ep-13f, -0x1.03183p-13f, -0x1.540cc8p-15f, -0x1.17a4ep-15f, -0x1.1bb374p-18f,
      -0x1.1bbd0ap-16f, 0x1.3851eep-17f, 0}, {-0x1.81edfep-2f, -0x1.6dc15ep-2f, -0x1.385c92p-2f,
      -0x1.d1a722p-3f, -0x1.16396p-3f, -0x1.6188ep-5f, 0x1.422dcp-5f, 0x1.a81632p-4f,
      0x1.29e24ap-3f, 0x1.523eccp-3f, 0x1.539beep-3f, 0x1.384b76p-3f, 0x1.0bac44p-3f,
      0x1.afffbep-4f, 0x1.4a5038p-4f, 0x1.e0a9c6p-5f, 0x1.4dcf7p-5f, 0x1.bb8ab6p-6f, 0x1.1a606p-6f,
      0x1.5900e2p-7f, 0x1.94e68cp-8f, 0x1.c8db7ap-9f, 0x1.eff084p-10f, 0x1.03219p-10f,
      0x1.04d054p-11f, 0x1.f9e0b4p-13f, 0x1.d8e56ap-14f, 0x1.aa3f62p-15f, 0x1.728b9ep-16f,
      0x1.36c94cp-17f, 0x1.f6e206p-19f, 0}, {0x1.0707aap-6f, 0x1.19822cp-4f, 0x1.04875ep-3f,
      0x1.549856p-3f, 0x1.703e42p-3f, 0x1.5964aap-3f, 0x1.301daep-3f, 0x1.977e4p-4f, 0x1.ee0ffep-5f,
      0x1.82d9ecp-6f, -0x1.b4184cp-7f, -0x1.23f89cp-5f, -0x1.5b1278p-5f, -0x1.92b9fcp-5f,
      -0x1.9cfe8ap-5f, -0x1.21caccp-5f, -0x1.13076p-5f, -0x1.8ab7c2p-6f, -0x1.55378ep-6f,
      -0x1.eecc3cp-7f, -0x1.313422p-7f, 0x1.320764p-12f, -0x1.97347p-9f, 0x1.1d6e0cp-9f,
      -0x1.bccadep-9f, 0x1.c3c228p-11f, -0x1.44e0a8p-9f, 0x1.03e1f4p-9f, -0x1.13342ap-10f,
      0x1.49f742p-9f, -0x1.12a9b4p-9f, 0}}};
  // Relative error 3.9e-17.
  static constexpr Piecewise<double, 16, 12> double_wide{
      0, 0x1.38f2dd35c478cp+1, 0x1.8p+52, 0, 0x1.821ba790ed5ep+2, 0, Origin::centre, 0, {0,
      0x1.9892dcc615838p-2, 0x1.a26b38747ee65p-1, 0x1.3a04ec4056b42p+0, 0x1.a236b68b875efp+0,
      0x1.0519ff76e0413p+1, 0x1.3925c4223ab4bp+1, 0x1.6dc1ee0e3ddcap+1, 0x1.a1578e6d6b5f9p+1,
      0x1.d6ab7f08d0e14p+1, 0x1.05d85663618cp+2, 0x1.1f960618ba6bap+2, 0x1.3a675fd526d2p+2,
      0x1.5480f2e230de9p+2, 0x1.6e8044fabf276p+2, 0}, {{0, 0x1.b5afc0515a201p-2,
      0x1.8121707540b31p-1, 0x1.d59cabaa3f6efp-1, 0x1.f55083af2da84p-1, 0x1.fdfea083c9269p-1,
      0x1.ffb926df80afp-1, 0x1.fff906c710757p-1, 0x1.ffff798c8a0d6p-1, 0x1.fffff9521f11cp-1,
      0x1.ffffffc216338p-1, 0x1.fffffffe351bdp-1, 0x1.fffffffff7d18p-1, 0x1.ffffffffffe22p-1,
      0x1.ffffffffffffbp-1, 0x1p+0}, {0x1.20dd750429b6dp+0, 0x1.ecb41bb096bfep-1,
      0x1.28439d26d281p-1, 0x1.009fe3d3ccf36p-2, 0x1.4074b6ff1fe5ap-4, 0x1.2040300245f2cp-6,
      0x1.7412fb6063c0dp-9, 0x1.507a15f7e89c1p-12, 0x1.c9660e5a886d6p-16, 0x1.9693e9f594da8p-20,
      0x1.047a4e4a0289bp-24, 0x1.07daef991d718p-29, 0x1.47f3fb31b3f48p-35, 0x1.4352cb8705265p-41,
      0x1.d196c893d5394p-48, 0}, {0x1.e0280b2872fbcp-48, -0x1.892cd9e09fb48p-2,
      -0x1.e43a7c31aed48p-2, -0x1.3ac90cc53d9d4p-2, -0x1.05c187f6676cap-3, -0x1.25feb6dccb68cp-5,
      -0x1.c722192777dcfp-8, -0x1.e0bcf6413ddddp-11, -0x1.74d5d6c5379bfp-14, -0x1.75c1f70bc72f7p-18,
      -0x1.0a6cd0dd1ff42p-22, -0x1.286914ea823dap-27, -0x1.92c5aaebf28d5p-33, -0x1.ae080b1d5003p-39,
      -0x1.523498055dea4p-45, 0}, {-0x1.812746b03b637p-2, -0x1.bfc5219f2128ap-3,
      0x1.09396f9e013e1p-4, 0x1.57c0f1db9967ap-3, 0x1.cf565a4ca452fp-4, 0x1.5fc35cea89ce4p-5,
      0x1.54264ea3e3ebap-7, 0x1.addc393d7a24ep-10, 0x1.82264eb23636cp-13, 0x1.b92cd4a4dda3dp-17,
      0x1.607db05b45e6fp-21, 0x1.b0fb8bce24d81p-26, 0x1.42f0fde9a431ep-31, 0x1.76991ebb0db9bp-37,
      0x1.395d751acc655p-43, 0}, {0x1.c0b74bf1905ebp-35, 0x1.5f72485afa18cp-3, 0x1.0ca1cc694d273p-3,
      -0x1.f28935b85aacep-12, -0x1.97ebfb6e3cb15p-5, -0x1.04c6548c9c739p-5, -0x1.543a0018f939dp-7,
      -0x1.0b0490ff4305p-9, -0x1.1bb06a20f8217p-12, -0x1.766a6de187149p-16, -0x1.52564c13c2d24p-20,
      -0x1.cdb4014edd618p-25, -0x1.7bd63ccad940fp-30, -0x1.e0c71756780f1p-36,
      -0x1.3cd0314f2b8a5p-42, 0}, {0x1.ce2f212bf1f1p-4, 0x1.38f6415df50e8p-5, -0x1.fe630503e1621p-5,
      -0x1.9a97ea635ba1bp-5, -0x1.6e26cfe5fa322p-10, 0x1.acfe2983e221ap-7, 0x1.cdcac90c8b43dp-8,
      0x1.e170cabd4fb51p-10, 0x1.38102a61c9854p-12, 0x1.e487da77734a9p-16, 0x1.f4d35f1f640e7p-20,
      0x1.7e76ac8491a4cp-24, 0x1.5cf8ebb55ed0dp-29, 0x1.e3269f49d24b1p-35, 0x1.d5adb39660a1p-41, 0},
      {0x1.282460aef2ef8p-25, -0x1.a07ff7d422169p-5, -0x1.2703c16365416p-6, 0x1.51d7ecb3b79d9p-6,
      0x1.cc0a3fbb97ba1p-7, -0x1.b11d142b18bbap-12, -0x1.86438d27c04c1p-9, -0x1.3c28d948a166bp-10,
      -0x1.0782323707cd9p-12, -0x1.ee0be410142fep-16, -0x1.2864df781f682p-19,
      -0x1.ff5c5be612ea5p-24, -0x1.045d32861690ap-28, -0x1.83417bc82252cp-34,
      -0x1.62ca89e3046e8p-37, 0}, {-0x1.b82ecaae58e6bp-6, -0x1.b08ba72654d73p-9,
      0x1.37ecc89568a18p-6, 0x1.347860960ad75p-8, -0x1.97a89816037b8p-8, -0x1.7902ff698c014p-9,
      0x1.a71def66a826ap-12, 0x1.1efb8e0a816d5p-11, 0x1.5659a2f2d1a2dp-13, 0x1.93ae802ca42f9p-16,
      0x1.1ed99b0d92bb9p-19, 0x1.1aad89eee5e4ap-23, 0x1.43f0596a47f8p-28, 0x1.0e68dcfbb465dp-33,
      0x1.843fe28b94811p-39, 0}, {0x1.09fe169f349a5p-18, 0x1.6fc91d3ee775p-7,
      -0x1.056ce32e3acccp-15, -0x1.802cdb4bdde2fp-8, -0x1.eaae5f3061f62p-12, 0x1.97b9f0eafd2fp-10,
      0x1.9a3df604ba8c6p-12, -0x1.160f400daae92p-13, -0x1.4c403b06f837ap-14, -0x1.093a79861fe9dp-16,
      -0x1.cbe3a9af6c2f9p-20, -0x1.05c5546dbdce6p-23, -0x1.57904c327386bp-28,
      -0x1.f37f5f8902f48p-33, 0x1.74d7ed6f3db08p-32, 0}, {0x1.54da89d61e6bap-8,
      -0x1.7259388692fa8p-12, -0x1.e46d23555d39bp-9, 0x1.65b7919f1a1c4p-11, 0x1.699c511d20793p-10,
      -0x1.3175bb63c2a4dp-13, -0x1.315501c4a60b8p-12, -0x1.754d538c715dfp-16, 0x1.ae70641ef10ecp-16,
      0x1.147e6e47bc8a5p-17, 0x1.32703ff25c15fp-20, 0x1.9fba2dcba70f9p-24, 0x1.36abaca6bf653p-28,
      0x1.7b17b7e7cc3bbp-33, -0x1.5d348af66d7b7p-37, 0}, {0x1.6a2d232a9abb6p-14,
      -0x1.01bf46010a62fp-9, 0x1.3f7d36d3cf207p-11, 0x1.ca93bddddcf23p-11, -0x1.8144eead48baep-12,
      -0x1.c712dede1bf11p-13, 0x1.3185b60ee4d61p-14, 0x1.3064b8846f2fep-15, -0x1.61f28da9b3ddcp-19,
      -0x1.b4193e9a16972p-19, -0x1.4d90d885940c5p-21, -0x1.3e5d4d70fab9ap-24,
      -0x1.ae9907144dfa7p-29, 0x1.88eb9498eb70fp-30, -0x1.c1f5f26ab5f6dp-28, 0},
      {-0x1.143db739e94ccp-10, 0x1.97dbbeb1c2a3bp-13, 0x1.09ea3979cdc02p-11, -0x1.39b6a6aa22cc7p-12,
      -0x1.ebeaffd187ecap-14, 0x1.ade0b18935c01p-14, 0x1.089bf3528d2ccp-16, -0x1.f817e2a38bffap-17,
      -0x1.6a11c59784eacp-19, 0x1.b24f6365cce6dp-21, 0x1.30e39ac914f13p-22, 0x1.350d3e151043bp-25,
      0x1.51194ae0cad17p-29, -0x1.198f1b86ca07p-33, 0x1.1bed9539ce71cp-33, 0},
      {0x1.038a8f9fa3205p-12, 0x1.213cc7fa23ca5p-12, -0x1.4b2f12551110bp-13, -0x1.2520ad27f8f6dp-14,
      0x1.68853c8340429p-14, -0x1.6e5a8aa90f867p-19, -0x1.16dce257659f5p-16, 0x1.bde38b01d02c2p-20,
      0x1.d6e64252b3a78p-20, -0x1.d481090b49babp-28, -0x1.53e72290d77a6p-23, 0x1.a02a748a37d9ap-25,
      -0x1.3aff6e0d124d4p-28, -0x1.8d2dc358ef917p-27, 0x1.9db493e1da4cap-25, 0}}};
};

// c(x), where erfc x = e^-z with z = x (2 / sqrt(pi) + x (1 - c(x)))
struct ErfCorrection {
  // Relative error 5.4e-10.
  static constexpr Rational<float, 3> float_wide{
      {0x1.46f042p+3f, 0x1.3ccd3ep+2f, 0x1.15bd96p+0f}, {0x1.c1db7ap+4f, 0x1.592f5p+4f,
      0x1.e6dd6ap+2f}};
  static constexpr auto float_fma = float_wide;
  static constexpr auto float_plain = float_wide;
  // Relative error 3.1e-17.
  static constexpr Rational<double, 7> double_wide{
      {0x1.d5bce088288b9p+10, 0x1.df39bb80061dbp+11, 0x1.6aa6e865be984p+11, 0x1.31aa03a8a6b8fp+10,
      0x1.1f5b349e661bp+8, 0x1.12115a80273d4p+5, 0x1.1de981432b40cp+0}, {0x1.432c209a17112p+12,
      0x1.776673e7b216dp+13, 0x1.5b2a48c5ae29p+13, 0x1.6ef4fd5bea112p+12, 0x1.d6f089a4e262ap+10,
      0x1.67433bcba6e66p+8, 0x1.16d93de702fb1p+5}};
  static constexpr auto double_plain = double_wide;
  static constexpr auto float_single = float_plain;
  static constexpr auto double_single = double_plain;
};

}  // namespace activa::detail::coefficients
