// How a call refuses bad arguments: by the user's handler, an exception, or a message and abort.
#pragma once

#include <cstdarg>
#include <cstddef>

#include "../simd/attributes.hpp"

#if !defined(ACTIVA_ON_MISUSE)
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#endif

namespace activa::detail {
inline namespace ACTIVA_BUILD {

#if defined(ACTIVA_ON_MISUSE)
// vsnprintf for %s and %zu alone. The real one is larger than all the rest on a microcontroller.
inline void format_message(char* to, std::size_t size, const char* format, std::va_list values) {
  const char* const last = to + size - 1;
  for (; *format != 0; ++format) {
    char digits[21] = {};
    char* piece = digits + sizeof digits - 1;
    const char* text = nullptr;
    if (*format != '%') {
      *--piece = *format;
    } else if (*++format == 's') {
      text = va_arg(values, const char*);
    } else {
      ++format;
      std::size_t number = va_arg(values, std::size_t);
      do {
        *--piece = static_cast<char>('0' + number % 10);
      } while ((number /= 10) != 0);
    }
    for (text = text != nullptr ? text : piece; *text != 0 && to < last; ++text) *to++ = *text;
  }
  *to = 0;
}
#endif

// Formats as printf does. With a handler, it knows only %s and %zu.
[[noreturn]] ACTIVA_HIDDEN ACTIVA_NOINLINE inline void refuse(const char* format, ...) {
  char message[256];
  constexpr char prefix[] = "activa: ";
  constexpr std::size_t start = sizeof prefix - 1;
  for (std::size_t i = 0; i < start; ++i) message[i] = prefix[i];
  std::va_list values;
  va_start(values, format);
#if defined(ACTIVA_ON_MISUSE)
  format_message(message + start, sizeof message - start, format, values);
  va_end(values);
  for (;;) ACTIVA_ON_MISUSE(+message);
#else
  std::vsnprintf(message + start, sizeof message - start, format, values);
  va_end(values);
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw std::invalid_argument(message);
#else
  std::fprintf(stderr, "%s\n", message);
  std::abort();
#endif
#endif
}

template <bool Complete>
ACTIVA_INLINE constexpr bool require_every_buffer() {
  static_assert(Complete,
                "activa: a buffer is missing; an array call takes its inputs, then its outputs");
  return Complete;
}

// In a constant expression, a failure is a compile error.
ACTIVA_INLINE constexpr void require_parameter(bool valid, const char* name, const char* rule,
                                               [[maybe_unused]] double value) {
#if defined(__CUDA_ARCH__)
  if (!valid) __trap();
#elif defined(ACTIVA_ON_MISUSE)
  if (!valid) refuse("%s must be %s", name, rule);
#else
  if (!valid) refuse("%s must be %s, but is %g", name, rule, value);
#endif
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
