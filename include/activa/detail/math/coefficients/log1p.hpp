// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// ln(1 + x) / x on [0, 1]
struct LogRatio {
  // Relative error 2.2e-08.
  static constexpr Piecewise<float, 16, 3> float_wide{
      0, 0x1.efde1p+3f, 0x1.8p+23f, 0, 0x1p+0f, 0, Origin::zero, 0, {}, {{0x1p+0f, 0x1.ffffb8p-1f,
      0x1.fffb74p-1f, 0x1.ffec34p-1f, 0x1.ffcafp-1f, 0x1.ff91f2p-1f, 0x1.ff3d1ep-1f, 0x1.feca04p-1f,
      0x1.fe374cp-1f, 0x1.fd8494p-1f, 0x1.fcb27ap-1f, 0x1.fbc1e2p-1f, 0x1.fab4d6p-1f,
      0x1.f98ce2p-1f, 0x1.f84abp-1f, 0x1.f6f348p-1f}, {-0x1.ffffbp-2f, -0x1.ffd756p-2f,
      -0x1.fed562p-2f, -0x1.fca1bep-2f, -0x1.f92fbep-2f, -0x1.f496c6p-2f, -0x1.eefcacp-2f,
      -0x1.e88db6p-2f, -0x1.e172p-2f, -0x1.d9ce2ep-2f, -0x1.d1c50cp-2f, -0x1.c971ecp-2f,
      -0x1.c0f208p-2f, -0x1.b857d2p-2f, -0x1.afabfp-2f, -0x1.a710d4p-2f}, {0x1.551adap-2f,
      0x1.5135c6p-2f, 0x1.46de52p-2f, 0x1.3936fcp-2f, 0x1.29f016p-2f, 0x1.1a14bp-2f, 0x1.0a4646p-2f,
      0x1.f5d574p-3f, 0x1.d86ccp-3f, 0x1.bc8a12p-3f, 0x1.a24d12p-3f, 0x1.89b656p-3f, 0x1.72cab8p-3f,
      0x1.5d72fep-3f, 0x1.498798p-3f, 0x1.371f5ap-3f}, {-0x1.e76ca6p-3f, -0x1.a33792p-3f,
      -0x1.5b20e8p-3f, -0x1.224d26p-3f, -0x1.e9f94cp-4f, -0x1.a0e6c8p-4f, -0x1.655ac4p-4f,
      -0x1.346cd2p-4f, -0x1.0bd648p-4f, -0x1.d3c7e6p-5f, -0x1.9aa376p-5f, -0x1.6a3386p-5f,
      -0x1.40fb98p-5f, -0x1.1dac2p-5f, -0x1.fe51ecp-6f, -0x1.c9d094p-6f}}};
  // Relative error 6.3e-09.
  static constexpr Piecewise<float, 1, 9> float_fma{
      0, 0x1.fedfe2p-2f, 0x1.8p+23f, 0, 0x1p+0f, 0, Origin::centre, 0, {0x1.fcfdbep-2f},
      {{0x1.9fa184p-1f}, {-0x1.284066p-2f}, {0x1.10cf42p-3f}, {-0x1.170502p-4f}, {0x1.2e9394p-5f},
      {-0x1.54638ep-6f}, {0x1.808cd2p-7f}, {-0x1.c2a5ap-8f}, {0x1.5ba4a6p-8f}, {-0x1.a85d9cp-9f}}};
  static constexpr auto float_plain = float_fma;
  // Relative error 8.7e-18.
  static constexpr Piecewise<double, 16, 8> double_wide{
      0, 0x1.efde0ff1b5c6p+3, 0x1.8p+52, 0, 0x1p+0, 0, Origin::zero, 0, {}, {{0x1p+0,
      0x1.fffffffffea19p-1, 0x1.fffffffd43948p-1, 0x1.ffffffb7adc74p-1, 0x1.fffffd7d1cebdp-1,
      0x1.fffff36f3444p-1, 0x1.ffffd3df3a8ebp-1, 0x1.ffff85f321367p-1, 0x1.fffee380b9743p-1,
      0x1.fffdb877d9fb3p-1, 0x1.fffbc3bcdc262p-1, 0x1.fff8b92188e5ep-1, 0x1.fff443ea254e6p-1,
      0x1.ffee09ba37232p-1, 0x1.ffe5ad623b101p-1, 0x1.ffdad159d3f7dp-1}, {-0x1.ffffffffffffep-2,
      -0x1.fffffffe44798p-2, -0x1.fffffe70eafa1p-2, -0x1.ffffe4da04564p-2, -0x1.ffff4aff5c426p-2,
      -0x1.fffd2912a8922p-2, -0x1.fff7a708403bcp-2, -0x1.ffec1c48a78dep-2, -0x1.ffd737cffccaep-2,
      -0x1.ffb53e50134f7p-2, -0x1.ff824d4772da7p-2, -0x1.ff3a9894af1c4p-2, -0x1.feda991b3bf82p-2,
      -0x1.fe5f30cbf739dp-2, -0x1.fdc5bf0b0d739p-2, -0x1.fd0c288c6c41bp-2}, {0x1.5555555554e24p-2,
      0x1.555554dacc19p-2, 0x1.555522d741c4ep-2, 0x1.55530fa57c593p-2, 0x1.5549f12760c91p-2,
      0x1.553088af15bfbp-2, 0x1.54fa974d58e7dp-2, 0x1.549ab3db47f26p-2, 0x1.54040d55893dp-2,
      0x1.532bb105da293p-2, 0x1.52094131f9f87p-2, 0x1.509737dce9e52p-2, 0x1.4ed2c6022c325p-2,
      0x1.4cbb91cccfea9p-2, 0x1.4a534dfdbf828p-2, 0x1.479d46d110ef5p-2}, {-0x1.fffffffeda3d6p-3,
      -0x1.ffffd92abeee3p-3, -0x1.fff88a9655db9p-3, -0x1.ffc6e1b478fffp-3, -0x1.ff27f22f6e472p-3,
      -0x1.fdccdd3e42b69p-3, -0x1.fb6fc7021948ep-3, -0x1.f7dfe98f8c81p-3, -0x1.f304f060194c8p-3,
      -0x1.ecdcc8bf7724dp-3, -0x1.e576ec3d7a01dp-3, -0x1.dcef39729b84ap-3, -0x1.d368f2336d5e4p-3,
      -0x1.c90b172c3fccp-3, -0x1.bdfd693c91ef9p-3, -0x1.b26648765c5abp-3}, {0x1.999998e0d7971p-3,
      0x1.9995b463bc401p-3, 0x1.993ea4fbc98d5p-3, 0x1.97c7b2c246409p-3, 0x1.94617f5cce974p-3,
      0x1.8e93033c356c8p-3, 0x1.864542cfc0e1bp-3, 0x1.7bab172fafb6ep-3, 0x1.6f226c4f626e4p-3,
      0x1.611aeb68aa6a1p-3, 0x1.5204d8806f096p-3, 0x1.424748fd960d3p-3, 0x1.323ae09065954p-3,
      0x1.2228c9d2f55c9p-3, 0x1.124afce5b82dbp-3, 0x1.02cd99cbd5868p-3}, {-0x1.5555144df6dd1p-3,
      -0x1.55137cb1b278fp-3, -0x1.526c1c15706c6p-3, -0x1.4b45dc93eeb1dp-3, -0x1.3f4c0e2fba55bp-3,
      -0x1.2f5410246a8cdp-3, -0x1.1c9dd25314bb1p-3, -0x1.086321e91a7e8p-3, -0x1.e74f3d8d1677dp-4,
      -0x1.be5a2b7e5b259p-4, -0x1.96f19b51f7eap-4, -0x1.71be09152f56cp-4, -0x1.4f1cac4f52d7dp-4,
      -0x1.2f358fd9bc641p-4, -0x1.120bd89c6c0f8p-4, -0x1.ef1498f3ea591p-5}, {0x1.2484d4af418cdp-3,
      0x1.21b1f0a403b3dp-3, 0x1.1466cf418f277p-3, 0x1.fcb6fbdbda65ep-4, 0x1.c7aeee74bdbb7p-4,
      0x1.909ac108ecd1fp-4, 0x1.5bc74f232ffc2p-4, 0x1.2b7424351f68p-4, 0x1.0088d41703ea5p-4,
      0x1.b6444aca82dp-5, 0x1.75e0fa66771d6p-5, 0x1.3ee4a890a2a64p-5, 0x1.102a27aeba03cp-5,
      0x1.d12145b8a8f61p-6, 0x1.8e1a1ef63a5c1p-6, 0x1.556334c4f0ec6p-6}, {-0x1.fcbd822ad9577p-4,
      -0x1.d683b43a20fdfp-4, -0x1.88224b4fcd90ap-4, -0x1.399a50fc4d931p-4, -0x1.ec43f0dfdd7bcp-5,
      -0x1.7f578bb270f9bp-5, -0x1.29ee410862c4p-5, -0x1.cfb7535fc8ad6p-6, -0x1.6a0d4e9ca4792p-6,
      -0x1.1be9c442db7f2p-6, -0x1.bf819d2ba0ddbp-7, -0x1.629146029288ep-7, -0x1.1a783c9c74083p-7,
      -0x1.c48a28865d54bp-8, -0x1.6c79834133ee2p-8, -0x1.271be006219cdp-8}, {0x1.8fe6fa2b1976cp-4,
      0x1.12b53ed0e5cbap-4, 0x1.54e037988983fp-5, 0x1.b241d14ece7e5p-6, 0x1.1b32f7a21440ep-6,
      0x1.7948ddb619511p-7, 0x1.002dd1336a997p-7, 0x1.6203223d9f582p-8, 0x1.f10ebcbb1c71dp-9,
      0x1.6214d1b4b0346p-9, 0x1.ff4808d1eefe5p-10, 0x1.75be90e02cd5dp-10, 0x1.145c046a358fap-10,
      0x1.9d14a81980125p-11, 0x1.37cd309190a9dp-11, 0x1.db163a133637cp-12}}};
  // Relative error 1.2e-17.
  static constexpr Piecewise<double, 1, 20> double_plain{
      0, 0x1.fedfe2ef3f352p-2, 0x1.8p+52, 0, 0x1p+0, 0, Origin::centre, 0, {0x1.e1e96f135098fp-2},
      {{0x1.a398ae0fcce22p-1}, {-0x1.2f9d78c58c8f6p-2}, {0x1.1c3432ad4b8a4p-3},
      {-0x1.27a14a1304f9fp-4}, {0x1.45f68f589b7a5p-5}, {-0x1.75043e5952fe6p-6},
      {0x1.b609d3fb1cdb8p-7}, {-0x1.0624895386766p-7}, {0x1.3e61c49b48a2fp-8},
      {-0x1.8732dfb6e0ffap-9}, {0x1.e53abb6547f2bp-10}, {-0x1.2f4d7f9c8020dp-10},
      {0x1.7d8c4895eb77fp-11}, {-0x1.e257866f78771p-12}, {0x1.3413ceb120045p-12},
      {-0x1.8f0266890bf58p-13}, {0x1.ea64ed03fa94bp-14}, {-0x1.13ade3fee4ca4p-14},
      {0x1.bb3d803ec8be3p-15}, {-0x1.bd93a4959bf0bp-15}, {0x1.a6b539e6ca4f3p-16}}};
  static constexpr auto float_single = float_plain;
  static constexpr auto double_single = double_plain;
};

}  // namespace activa::detail::coefficients
