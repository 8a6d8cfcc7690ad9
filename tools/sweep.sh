#!/usr/bin/env bash
# Sweeps every float through every function, and rewrites the table in docs/accuracy.md.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/need.sh
need catch2 libmpfr-dev python3

cmake --preset test -DACTIVA_SWEEP=ON >/dev/null
cmake --build build/test -j "$jobs" --target activa_sweep
cd build/test/tests/sweep
./activa_sweep --list | xargs -P "$jobs" -I NAME sh -c './activa_sweep NAME >NAME.md || { cat NAME.md; false; }'
{
  echo '| | float, ULP | double, ULP | fast tier |'
  echo '| --- | --- | --- | --- |'
  ./activa_sweep --list | xargs -I NAME cat NAME.md
} | "$OLDPWD/tools/splice.py" "$OLDPWD/docs/accuracy.md" errors
