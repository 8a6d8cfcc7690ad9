// The 16-bit storage types. Arithmetic on them is done in float.
#pragma once

#include "detail/simd/half.hpp"

namespace activa {

using float16 = detail::simd::Half<detail::simd::Float16Encoding>;    // IEEE 754 binary16
using bfloat16 = detail::simd::Half<detail::simd::Bfloat16Encoding>;  // the upper half of a float

}  // namespace activa
