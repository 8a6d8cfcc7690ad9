#include "intrinsics.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <type_traits>

namespace emulation {
namespace {

using std::bit_cast;

template <class T>
using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

template <class T>
constexpr int fraction_bits = std::numeric_limits<T>::digits - 1;

template <class T>
bool is_signalling(T x) {
  return std::isnan(x) && (bit_cast<Bits<T>>(x) >> (fraction_bits<T> - 1) & 1) == 0;
}

// By arithmetic, so that it is zero for a subnormal if the thread is set to flush them.
template <class T>
T as_operand(T x) {
  const volatile T one = 1;
  return x * one;
}

template <class T>
T scale_lane(T x, T n) {
  constexpr int bias = std::numeric_limits<T>::max_exponent - 1;
  if (std::isnan(n)) return x + n;
  if (std::isinf(n)) {
    const T factor = n > 0 ? n : 0;
    return std::isnan(x) && !is_signalling(x) ? factor : x * factor;
  }
  const int power = static_cast<int>(std::floor(std::clamp<T>(n, -4 * bias, 4 * bias)));
  if (std::abs(power) < bias)
    return x * bit_cast<T>(static_cast<Bits<T>>(power + bias) << fraction_bits<T>);
  const int saved = errno;
  const T scaled = std::ldexp(as_operand(x), power);
  errno = saved;
  return scaled;
}

template <class T>
T range_lane(T a, T b, int control) {
  constexpr int with_first_sign = 0b0010;
  constexpr int without_sign = 0b1010;
  if (control != with_first_sign && control != without_sign) std::abort();
  if (is_signalling(a)) return as_operand(a);
  if (is_signalling(b)) return as_operand(b);
  const bool first = std::isnan(b) || std::islessequal(std::abs(a), std::abs(b));
  return std::copysign(first ? a : b, control == with_first_sign ? a : T{1});
}

// Lanes outside the mask are zero, and raise no exception.
template <class Vector, class Function>
Vector each_lane(unsigned mask, Vector a, Vector b, Function function) {
  Vector result{};
  for (unsigned i = 0; i < sizeof a / sizeof a[0]; ++i) {
    if ((mask >> i & 1) != 0) result[i] = function(a[i], b[i]);
  }
  return result;
}

// The predicates that the library uses. All are quiet.
template <class T>
bool compare_lane(T a, T b, int predicate) {
  switch (predicate) {
    case _CMP_LT_OQ:
      return std::isless(a, b);
    case _CMP_NLT_UQ:
      return !std::isless(a, b);
    case _CMP_LE_OQ:
      return std::islessequal(a, b);
    case _CMP_EQ_OQ:
      return a == b;
    case _CMP_UNORD_Q:
      return std::isunordered(a, b);
    default:
      std::abort();
  }
}

template <class Vector>
unsigned compare_lanes(Vector a, Vector b, int predicate) {
  unsigned mask = 0;
  for (unsigned i = 0; i < sizeof a / sizeof a[0]; ++i)
    mask |= unsigned{compare_lane(a[i], b[i], predicate)} << i;
  return mask;
}

}  // namespace

void copy_lanes(void* to, const void* from, unsigned mask, std::size_t lane_size) {
  for (std::size_t at = 0; mask != 0; mask >>= 1, at += lane_size) {
    if ((mask & 1) != 0)
      std::memcpy(static_cast<char*>(to) + at, static_cast<const char*>(from) + at, lane_size);
  }
}

unsigned test_bytes(__m128i a, __m128i b) {
  const __m128i zeros = _mm_cmpeq_epi8(_mm_and_si128(a, b), _mm_setzero_si128());
  return static_cast<unsigned>(_mm_movemask_epi8(zeros)) ^ 0xffff;
}

__m512 from_float16(__m256i halves) {
  const __m256 parts[] = {_mm256_cvtph_ps(_mm256_castsi256_si128(halves)),
                          _mm256_cvtph_ps(_mm256_extracti128_si256(halves, 1))};
  return bit_cast<__m512>(parts);
}

__m256i to_float16(__m512 a, int rounding) {
  if (rounding != _MM_FROUND_TO_NEAREST_INT) std::abort();
  __m256 parts[2];
  std::memcpy(parts, &a, sizeof a);
  return _mm256_setr_m128i(_mm256_cvtps_ph(parts[0], _MM_FROUND_TO_NEAREST_INT),
                           _mm256_cvtps_ph(parts[1], _MM_FROUND_TO_NEAREST_INT));
}

// Whatever the thread's settings, it rounds to even, flushes subnormals and raises nothing.
__m256i to_bfloat16(__m512 a) {
  std::uint16_t halves[16];
  for (int i = 0; i < 16; ++i) {
    auto bits = bit_cast<std::uint32_t>(float{a[i]});
    const std::uint32_t magnitude = bits & 0x7fff'ffff;
    if (magnitude < 0x0080'0000) {
      bits -= magnitude;
    } else if (magnitude > 0x7f80'0000) {
      bits |= 0x0040'0000;
    } else {
      bits += 0x7fff + (bits >> 16 & 1);
    }
    halves[i] = static_cast<std::uint16_t>(bits >> 16);
  }
  return bit_cast<__m256i>(halves);
}

unsigned compare(__m512 a, __m512 b, int predicate) { return compare_lanes(a, b, predicate); }
unsigned compare(__m512d a, __m512d b, int predicate) { return compare_lanes(a, b, predicate); }

__m512 scalef(unsigned mask, __m512 x, __m512 n) {
  return each_lane(mask, x, n, scale_lane<float>);
}
__m512d scalef(unsigned mask, __m512d x, __m512d n) {
  return each_lane(mask, x, n, scale_lane<double>);
}

__m512 range(__m512 a, __m512 b, int control) {
  return each_lane(~0U, a, b, [=](float x, float y) { return range_lane(x, y, control); });
}
__m512d range(__m512d a, __m512d b, int control) {
  return each_lane(~0U, a, b, [=](double x, double y) { return range_lane(x, y, control); });
}

}  // namespace emulation
