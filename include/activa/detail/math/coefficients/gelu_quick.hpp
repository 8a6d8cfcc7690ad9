// Written by tools/coefficients/generate.py. Each error is that of the polynomials alone.
// clang-format off
#pragma once

#include "../approximation.hpp"

namespace activa::detail::coefficients {

// e^(1.702 x)
struct QuickGrowth {
  // Relative error 5.4e-08.
  static constexpr Exponential<float, 32, 2> float_wide{
      0x1.3a4cbep+1f, 0x1.a1p-2f, 0x1.d4ed0ep-16f, {0x1p+0f, 0x1.b3b7eep+0f, 0x1.72ca86p+0f}};
  // Relative error 9.3e-08.
  static constexpr Exponential<float, 1, 5> float_fma{
      0x1.3a4cbep+1f, 0x1.a108p-2f, -0x1.58979p-19f, {0x1p+0f, 0x1.b3b63ep+0f, 0x1.72c8dcp+0f,
      0x1.a4bf34p-1f, 0x1.680606p-2f, 0x1.e5373ep-4f}};
  // Relative error 3.1e-09.
  static constexpr Exponential<float, 1, 6> float_plain{
      0x1.3a4cbep+1f, 0x1.a108p-2f, -0x1.58979p-19f, {0x1p+0f, 0x1.b3b646p+0f, 0x1.72ca74p+0f,
      0x1.a4b82ep-1f, 0x1.660fp-2f, 0x1.e9b5a4p-4f, 0x1.1232d6p-5f}};
  // Relative error 7.1e-09.
  static constexpr Exponential<float, 64, 2> float_single{
      0x1.3a4cbep+1f, 0x1.a1p-2f, 0x1.d4ed0ep-16f, {0x1p+0f, 0x1.b3b6bp+0f, 0x1.72ca7ap+0f}};
  // Relative error 7.4e-18.
  static constexpr Exponential<double, 16, 6> double_wide{
      0x1.3a4cbdc7ee26bp+1, 0x1.a10753b44p-2, -0x1.ecfafea38d77dp-40, {0x1p+0, 0x1.b3b645a1cac1ap+0,
      0x1.72ca79357600ep+0, 0x1.a4b95dd5a23ap-1, 0x1.6609445962584p-2, 0x1.e782ff0b0461p-4,
      0x1.1492c7302dad8p-5}};
  // Relative error 5.2e-18.
  static constexpr Exponential<double, 1, 11> double_plain{
      0x1.3a4cbdc7ee26bp+1, 0x1.a10753b438p-2, 0x1.305015c728834p-44, {0x1p+0, 0x1.b3b645a1cac08p+0,
      0x1.72ca79357604ap+0, 0x1.a4b95dd748d21p-1, 0x1.66094456ac538p-2, 0x1.e78088e08a61dp-4,
      0x1.149380ee4a314p-5, 0x1.0cfd76d817545p-7, 0x1.c9d1c0aaadde1p-10, 0x1.5a5113490d6ecp-12,
      0x1.d8cf24ede2934p-15, 0x1.24080e7c1864dp-17}};
  // Relative error 1.5e-18.
  static constexpr Exponential<double, 64, 5> double_single{
      0x1.3a4cbdc7ee26bp+1, 0x1.a10753b44p-2, -0x1.ecfafea38d77dp-40, {0x1p+0, 0x1.b3b645a1cac08p+0,
      0x1.72ca7935744a1p+0, 0x1.a4b95dd76b093p-1, 0x1.660965198a5e3p-2, 0x1.e77f595ac862bp-4}};
};

}  // namespace activa::detail::coefficients
