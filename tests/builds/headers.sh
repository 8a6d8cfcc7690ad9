#!/usr/bin/env bash
# headers.sh COMPILER: every header that serves x86 compiles alone without a warning.
source "$(dirname "$0")/common.sh"

for header in $(find include -name '*.hpp' ! -name neon.hpp ! -name portable.hpp -printf '%P\n'); do
  "$1" "${strict[@]}" -fsyntax-only -xc++ - <<<"#include <$header>" || fail "$header"
done
# Without dispatch, as on other processors, fewer standard headers come in.
for header in include/activa/*.hpp; do
  "$1" "${strict[@]}" -DACTIVA_NATIVE -fsyntax-only -xc++ - <<<"#include <${header#*/}>" || fail "$header"
done
echo "passed: $command_line"
