#!/usr/bin/env bash
# sampler.sh ISA COMPILER FLAGS...: sampler.cpp builds that way without a warning, and gives right
# results on that instruction set. ISA may be `any`, or `unrun` to compile without linking.
# RUNNER names an emulator.
source "$(dirname "$0")/common.sh"

if [ "$1" = unrun ]; then
  "$2" "${strict[@]}" "${@:3}" -c tests/builds/sampler.cpp -o "$work/sampler.o" || fail "to compile"
  echo "compiled: ${*:2}"
  exit
fi
"$2" "${strict[@]}" "${@:3}" tests/builds/sampler.cpp -o "$work/sampler.exe" || fail "to build"
isa=$(${RUNNER:-} "$work/sampler.exe" | tr -d '\r') || fail "to give right results"
[[ $1 == any || $1 == "$isa" ]] || fail "it ran on $isa"
echo "passed: ${*:2}, on $isa"
