#!/usr/bin/env bash
# processors.sh COMPILER: under qemu, each processor gets its instruction set, and no call faults
# beside an unmapped page.
source "$(dirname "$0")/common.sh"

"$1" "${strict[@]}" -O2 .ci/builds/page_end.cpp -o "$work/page_end"
runs_on() {
  local isa
  isa=$(qemu-x86_64 -cpu "$1" "$work/page_end" 2>/dev/null) || fail "as $1, exit status $?"
  [ "$isa" = "$2" ] || fail "as $1, it ran on $isa"
}
runs_on Haswell avx2
runs_on Dhyana avx2       # Hygon, which __builtin_cpu_supports does not know
runs_on SandyBridge sse2  # AVX without AVX2
runs_on Haswell,-xsave sse2
echo "passed: $command_line"
