// Makes Clang 14's <immintrin.h> leave out AVX, as it does for clang-cl. The C++ library goes
// first, since it is not Microsoft's.
#pragma once

#include <bits/stdc++.h>

#define _MSC_VER 1929
#define __int64 long long
#pragma clang diagnostic ignored "-Wunknown-pragmas"  // clang-cl knows #pragma warning

#include <immintrin.h>

#if defined(__AVXINTRIN_H)
#error "this compiler does not leave out AVX, so the check shows nothing"
#endif
