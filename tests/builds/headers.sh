#!/usr/bin/env bash
# headers.sh COMPILER: every header compiles alone without a warning.
source "$(dirname "$0")/common.sh"

for header in $(find include -name '*.hpp' ! -name neon.hpp -printf '%P\n'); do
  "$1" "${strict[@]}" -fsyntax-only -xc++ - <<<"#include <$header>" || fail "$header"
done
echo "passed: $command_line"
