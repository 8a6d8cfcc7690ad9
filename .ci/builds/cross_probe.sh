#!/usr/bin/env bash
# cross_probe.sh ISA 'COMPILER TARGET_FLAGS' FLAGS...: builds the probe that way for another
# processor, where it keeps the error bounds on that instruction set. RUNNER names the emulator.
source "$(dirname "$0")/common.sh"
read -ra compiler <<<"$2"

"${compiler[@]}" "${strict[@]}" "${@:3}" -c .ci/builds/probe.cpp -o "$work/probe.o"
"${compiler[@]}" $cxx_standard -O1 -static -Iinclude .ci/builds/check.cpp "$work/probe.o" -o "$work/check"
said=$($RUNNER "$work/check") || fail "$said"
[ "$said" = "$1" ] || fail "it ran on $said"
echo "passed: ${*:2}, on $said"
