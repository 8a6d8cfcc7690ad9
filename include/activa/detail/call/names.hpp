// How a name given at run time is matched.
#pragma once

#include <string_view>

#include "../simd/attributes.hpp"

namespace activa::detail {
inline namespace ACTIVA_BUILD {

// Whether `text` spells `name`, in any case and with any spaces, hyphens and underscores.
ACTIVA_HIDDEN ACTIVA_NOINLINE inline bool is_name(std::string_view text, const char* name) {
  for (const char letter : text) {
    if (letter == ' ' || letter == '-' || letter == '_') continue;
    if (*name == '_') ++name;
    if (*name == 0 || *name != (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter))
      return false;
    ++name;
  }
  return *name == 0;
}

}  // namespace ACTIVA_BUILD
}  // namespace activa::detail
