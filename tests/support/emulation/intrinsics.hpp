// The AVX-512 intrinsics that the library uses: SIMDe's, except where it has none, or where its
// results or exception flags are not the processor's. check.cpp holds both kinds to Intel's manual.
#pragma once

#include <immintrin.h>

#include <cmath>
#include <cstddef>
#include <cstdint>

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/blend.h>
#include <simde/x86/avx512/cast.h>
#include <simde/x86/avx512/fmadd.h>
#include <simde/x86/avx512/fnmadd.h>
#include <simde/x86/avx512/loadu.h>
#include <simde/x86/avx512/max.h>
#include <simde/x86/avx512/min.h>
#include <simde/x86/avx512/mov_mask.h>
#include <simde/x86/avx512/permutex2var.h>
#include <simde/x86/avx512/permutexvar.h>
#include <simde/x86/avx512/sqrt.h>
#include <simde/x86/avx512/storeu.h>

namespace emulation {

// These touch no memory but that of the lanes in the mask.
void copy_lanes(void* to, const void* from, unsigned mask, std::size_t lane_size);

template <class Vector>
Vector load_lanes(unsigned mask, const void* from, std::size_t lane_size) {
  Vector loaded{};
  copy_lanes(&loaded, from, mask, lane_size);
  return loaded;
}

template <class Vector>
void store_lanes(void* to, unsigned mask, Vector a, std::size_t lane_size) {
  copy_lanes(to, &a, mask, lane_size);
}

unsigned test_bytes(__m128i a, __m128i b);
__m512 from_float16(__m256i halves);
__m256i to_float16(__m512 a, int rounding);
__m256i to_bfloat16(__m512 a);

// SIMDe's comparisons raise FE_INVALID on a quiet NaN.
unsigned compare(__m512 a, __m512 b, int predicate);
unsigned compare(__m512d a, __m512d b, int predicate);

// SIMDe's scalef flushes subnormals, and overflows in 2^n when the product would not.
__m512 scalef(unsigned mask, __m512 x, __m512 n);
__m512d scalef(unsigned mask, __m512d x, __m512d n);

// SIMDe's range does not pass over a quiet NaN. This has only the smaller magnitude.
__m512 range(__m512 a, __m512 b, int control);
__m512d range(__m512d a, __m512d b, int control);

// Only to the nearest integer.
template <class Vector>
Vector roundscale(Vector a, int /*control*/) {
  for (std::size_t i = 0; i < sizeof a / sizeof a[0]; ++i) a[i] = std::nearbyint(a[i]);
  return a;
}

// One of SIMDe's, kept out of the loops: inlined, it takes longer to compile than all the rest.
template <auto Intrinsic, class... Arguments>
[[gnu::noinline]] static auto out_of_line(Arguments... arguments) {
  return Intrinsic(arguments...);
}

}  // namespace emulation

// The compiler's header or SIMDe's may have any of these as a macro.
// NOLINTBEGIN(bugprone-reserved-identifier)
#undef _mm_maskz_loadu_epi8
#define _mm_maskz_loadu_epi8(mask, from) emulation::load_lanes<__m128i>(mask, from, 1)
#undef _mm256_maskz_loadu_epi16
#define _mm256_maskz_loadu_epi16(mask, from) emulation::load_lanes<__m256i>(mask, from, 2)
#undef _mm512_maskz_loadu_ps
#define _mm512_maskz_loadu_ps(mask, from) emulation::load_lanes<__m512>(mask, from, 4)
#undef _mm512_maskz_loadu_pd
#define _mm512_maskz_loadu_pd(mask, from) emulation::load_lanes<__m512d>(mask, from, 8)
#undef _mm256_mask_storeu_epi16
#define _mm256_mask_storeu_epi16(to, mask, a) emulation::store_lanes(to, mask, a, 2)
#undef _mm512_mask_storeu_ps
#define _mm512_mask_storeu_ps(to, mask, a) emulation::store_lanes(to, mask, a, 4)
#undef _mm512_mask_storeu_pd
#define _mm512_mask_storeu_pd(to, mask, a) emulation::store_lanes(to, mask, a, 8)
#undef _mm_test_epi8_mask
#define _mm_test_epi8_mask emulation::test_bytes
#undef _mm512_cvtph_ps
#define _mm512_cvtph_ps emulation::from_float16
#undef _mm512_cvtps_ph
#define _mm512_cvtps_ph emulation::to_float16
#undef _mm512_cmp_ps_mask
#define _mm512_cmp_ps_mask emulation::compare
#undef _mm512_scalef_ps
#define _mm512_scalef_ps(x, n) emulation::scalef(~0U, x, n)
#undef _mm512_maskz_scalef_ps
#define _mm512_maskz_scalef_ps emulation::scalef
#undef _mm512_range_ps
#define _mm512_range_ps emulation::range
#undef _mm512_cmp_pd_mask
#define _mm512_cmp_pd_mask emulation::compare
#undef _mm512_scalef_pd
#define _mm512_scalef_pd(x, n) emulation::scalef(~0U, x, n)
#undef _mm512_maskz_scalef_pd
#define _mm512_maskz_scalef_pd emulation::scalef
#undef _mm512_range_pd
#define _mm512_range_pd emulation::range
#undef _mm512_roundscale_ps
#define _mm512_roundscale_ps emulation::roundscale
#undef _mm512_roundscale_pd
#define _mm512_roundscale_pd emulation::roundscale
#undef _mm512_mask_blend_ps
#define _mm512_mask_blend_ps emulation::out_of_line<simde_mm512_mask_blend_ps>
#undef _mm512_mask_blend_pd
#define _mm512_mask_blend_pd emulation::out_of_line<simde_mm512_mask_blend_pd>
#undef _mm512_permutexvar_ps
#define _mm512_permutexvar_ps emulation::out_of_line<simde_mm512_permutexvar_ps>
#undef _mm512_permutexvar_pd
#define _mm512_permutexvar_pd emulation::out_of_line<simde_mm512_permutexvar_pd>
#undef _mm512_permutex2var_ps
#define _mm512_permutex2var_ps emulation::out_of_line<simde_mm512_permutex2var_ps>
#undef _mm512_permutex2var_pd
#define _mm512_permutex2var_pd emulation::out_of_line<simde_mm512_permutex2var_pd>
#undef _mm512_fmadd_ps
#define _mm512_fmadd_ps emulation::out_of_line<simde_mm512_fmadd_ps>
#undef _mm512_fmadd_pd
#define _mm512_fmadd_pd emulation::out_of_line<simde_mm512_fmadd_pd>
#undef _mm512_fnmadd_ps
#define _mm512_fnmadd_ps emulation::out_of_line<simde_mm512_fnmadd_ps>
#undef _mm512_fnmadd_pd
#define _mm512_fnmadd_pd emulation::out_of_line<simde_mm512_fnmadd_pd>
#undef _mm512_min_ps
#define _mm512_min_ps emulation::out_of_line<simde_mm512_min_ps>
#undef _mm512_min_pd
#define _mm512_min_pd emulation::out_of_line<simde_mm512_min_pd>
#undef _mm512_max_ps
#define _mm512_max_ps emulation::out_of_line<simde_mm512_max_ps>
#undef _mm512_max_pd
#define _mm512_max_pd emulation::out_of_line<simde_mm512_max_pd>
#undef _mm512_permutexvar_epi16
#define _mm512_permutexvar_epi16 emulation::out_of_line<simde_mm512_permutexvar_epi16>
#undef _mm512_maskz_permutexvar_epi16
#define _mm512_maskz_permutexvar_epi16 emulation::out_of_line<simde_mm512_maskz_permutexvar_epi16>
// NOLINTEND(bugprone-reserved-identifier)
