// How a call refuses bad arguments.
#pragma once

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "../simd/attributes.hpp"

namespace activa::detail {
namespace {

// Formats as printf does.
[[noreturn]] ACTIVA_NOINLINE inline void refuse(const char* format, ...) {
  char message[256] = "activa: ";
  constexpr std::size_t prefix = sizeof "activa: " - 1;
  std::va_list values;
  va_start(values, format);
  std::vsnprintf(message + prefix, sizeof message - prefix, format, values);
  va_end(values);
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw std::invalid_argument(message);
#else
  std::fprintf(stderr, "%s\n", message);
  std::abort();
#endif
}

}  // namespace

// In a constant expression, a failure is a compile error.
ACTIVA_INLINE constexpr void require_parameter(bool valid, [[maybe_unused]] const char* name,
                                               [[maybe_unused]] const char* rule,
                                               [[maybe_unused]] double value) {
#if defined(__CUDA_ARCH__)
  if (!valid) __trap();
#else
  if (!valid) refuse("%s must be %s, but is %g", name, rule, value);
#endif
}

}  // namespace activa::detail
