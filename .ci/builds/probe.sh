#!/usr/bin/env bash
# probe.sh COMPILER FLAGS...: builds the probe that way, and runs it on every instruction set.
# With MIXED=1, a copy built for AVX-512 is linked first, and it runs as two older processors.
source "$(dirname "$0")/common.sh"
compiler=$1
flags=("${strict[@]}" "${@:2}")

# The checker is built plainly, and kept for the next run.
checker=build/builds/check.o
mkdir -p "$(dirname $checker)"
if [ ! -f $checker ] || [ -n "$(find tests include -name '*pp' -newer $checker)" ]; then
  g++ $cxx_standard -O1 -fPIE -Iinclude -c .ci/builds/check.cpp -o "$work/check.o"
  mv "$work/check.o" $checker
fi

objects=("$work/probe.o")
"$compiler" "${flags[@]}" -c .ci/builds/probe.cpp -o "$work/probe.o"
if [ -n "${MIXED:-}" ]; then
  "$compiler" "${flags[@]}" -march=skylake-avx512 -DPROBE=wide_probe -c .ci/builds/probe.cpp -o "$work/wide.o"
  objects=("$work/wide.o" "${objects[@]}")
fi
"$compiler" "${@:2}" -w "${objects[@]}" $checker -o "$work/check"

# A cap above this processor's best gives that best. So does any cap, with LOWEST=native.
best=sse2
! grep -qw avx2 /proc/cpuinfo || best=avx2
! grep -qw avx512vl /proc/cpuinfo || best=avx512
expected=$best
for cap in avx512 avx2 sse2; do
  [[ $expected != "${above:-}" || -n ${LOWEST:-} ]] || expected=$cap
  said=$(ACTIVA_MAX_ISA=$cap "$work/check") || fail "$cap: $said"
  [ "$said" = $expected ] || fail "with a cap of $cap, it ran on $said"
  above=$cap
done
if [ -n "${MIXED:-}" ]; then
  [ "$(qemu-x86_64 -cpu Nehalem "$work/check" 2>/dev/null)" = sse2 ] || fail "as Nehalem"
  [ "$(qemu-x86_64 -cpu Haswell "$work/check" 2>/dev/null)" = avx2 ] || fail "as Haswell"
fi

# Misuse ends the program with its message, with or without exceptions.
message=$({ "$work/check" misuse; } 2>&1) && fail "misuse was accepted"
[[ $message == *"activa: x (2 elements"* ]] || fail "misuse said: $message"

# A call in a vector loop means that something was not inlined, and is many times slower.
# One entry point may hand a whole row or tile to another.
if [[ $* != *-O0* ]]; then
  objdump -dC "$work/check" | awk '/^[0-9a-f]+ </ {entry = /simd::.*>::enter</} entry' >"$work/loops"
  [ -s "$work/loops" ] || fail "no function has the name of an entry point"
  calls=$(grep 'call.*activa' "$work/loops" | grep -v '>::enter<') || true
  [ -z "$calls" ] || fail "a loop calls $(head -1 <<<"$calls")"
fi
echo "passed: $compiler ${*:2} ${MIXED:+mixed}"
