#!/usr/bin/env bash
# Device code compiles, and even with -ffast-math each operation names its rounding. The assembler
# may fuse or estimate any that does not.
source "$(dirname "$0")/common.sh"
if ! command -v nvcc >/dev/null; then
  echo "SKIPPED: CUDA, as its toolkit is not installed"
  exit
fi

flags=("$cxx_standard" -O2 -Iinclude -xcuda --cuda-gpu-arch=sm_90 -Wno-unknown-cuda-version -Wall -Werror)
$clang "${flags[@]}" -c examples/cuda_kernel.cu -o "$work/kernel.o"
$clang "${flags[@]}" -ffast-math -Wno-nan-infinity-disabled --cuda-device-only -S .ci/builds/cuda_bounds.cu -o "$work/bounds.ptx"
grep -oE '\b(add|sub|mul|div|rcp)\.[a-z.]*f(32|64)' "$work/bounds.ptx" | sort -u >"$work/operations"
[ -s "$work/operations" ] || fail "the PTX has no arithmetic"
if loose=$(grep -vF .rn. "$work/operations"); then fail "the PTX has $(xargs <<<"$loose")"; fi
echo "compiled: CUDA, with every rounding named"
