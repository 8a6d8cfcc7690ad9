#!/usr/bin/env bash
# sampler.sh ISA COMPILER FLAGS...: sampler.cpp builds that way without a warning, and gives right
# results on that instruction set. ISA may be `any`, or `unrun` to compile without linking.
# RUNNER names an emulator.
source "$(dirname "$0")/common.sh"

[ "$1" = unrun ] && link=(-c) || link=()
# A note is no error even with -Werror, but users would see it.
said=$("$2" "${strict[@]}" "${@:3}" "${link[@]}" .ci/builds/sampler.cpp -o "$work/sampler.exe" 2>&1) &&
  [ -z "$said" ] || fail "the compiler said: $(head -c 4000 <<<"$said")"
if [ "$1" = unrun ]; then
  echo "compiled: ${*:2}"
  exit
fi

isa=$(${RUNNER:-} "$work/sampler.exe" | tr -d '\r') || fail "to give right results"
[[ $1 == any || $1 == "$isa" ]] || fail "it ran on $isa"
echo "passed: ${*:2}, on $isa"
