#!/usr/bin/env bash
# What the library costs the program that includes it. It checks sizes, and never times, which vary.
# Arguments choose among the parts; the default is all.
source "$(dirname "$0")/common.sh"
sources=.ci/builds/costs

# compile COMPILER NAME FLAGS... makes $work/NAME.o.
compile() { $1 "${strict[@]}" "${@:3}" -c "$sources/$2.cpp" -o "$work/$2.o"; }

# at_most LIMIT VALUE WHAT
at_most() {
  echo "$3: $2 (at most $1)"
  [[ $2 -gt 0 && $2 -le $1 ]] || fail "$3"
}

# Code and constants, with unwind tables.
bytes_of() { size "$1" | awk 'NR == 2 {print $1 + $2}'; }

# linked_bytes NAME COUNT FLAGS...: what that many files like NAME.o add to an empty program.
# Renaming its function gives the object that compiling it again under another name would.
linked_bytes() {
  local caller copies=() kept=()
  caller=$(nm --defined-only "$work/$1.o" | awk '$2 == "T" {print $3}')
  for i in $(seq "$2"); do
    objcopy --redefine-sym "$caller=caller_$i" "$work/$1.o" "$work/copy_$i.o"
    copies+=("$work/copy_$i.o")
    kept+=("-Wl,-u,caller_$i")
  done
  g++ -xc++ -c - -o "$work/main.o" <<<'int main() {}'
  g++ "$work/main.o" "${@:3}" -o "$work/empty"
  g++ "$work/main.o" "${copies[@]}" "${kept[@]}" "${@:3}" -o "$work/full"
  echo $(($(bytes_of "$work/full") - $(bytes_of "$work/empty")))
}

sharing() {
  local one
  compile g++ three_calls -O2
  one=$(linked_bytes three_calls 1)
  at_most $((one * 13 / 10)) "$(linked_bytes three_calls 10)" "bytes for ten files, where one has $one"
}

lookup() {
  local one
  compile g++ find -O2
  at_most 90000 "$(bytes_of "$work/find.o")" "bytes of find<float>"
  one=$(linked_bytes find 1)
  echo "linked: $one"
  at_most 10000 $(($(linked_bytes find 2) - one)) "bytes more for a second file"
}

builds_only() {
  local built
  compile g++ three_calls -O1 "${@:2}"
  built=$(nm -C "$work/three_calls.o" | grep -oP '\w+(?=::Vec<\w+>::enter<)' | sort -u | xargs) || true
  echo "instruction sets with ${*:2}: $built"
  [ "$built" = "$1" ] || fail "expected $1"
}

baseline() {
  builds_only 'avx2 avx512' -march=haswell
  builds_only avx2 -march=haswell -DACTIVA_NATIVE
}

inlining() {
  for compiler in g++ $clang; do
    compile $compiler small_array -O2 -march=haswell -DACTIVA_NATIVE
    objdump -drC "$work/small_array.o" >"$work/code"
    grep -q vfmadd "$work/code" || fail "$compiler gave no formula"
    # A tail call shows only as a relocation, and a check needs a call to refuse().
    ! grep -E 'call|R_X86_64_PLT32' "$work/code" || fail "$compiler left a call"
    echo "std::array<float, 16> with ACTIVA_NATIVE and $compiler: no call and no check"
  done
}

firmware() {
  local board=(-mcpu=cortex-m7 -mthumb -mfloat-abi=hard -mfpu=fpv5-d16)
  compile "$clang_cortex_m7" firmware -Os -ffunction-sections -fdata-sections -fshort-enums
  # Nothing here supplies system calls, so the link fails if one is needed.
  arm-none-eabi-g++ "${board[@]}" -nostartfiles -Wl,-z,noexecstack,--gc-sections,-e,layer,--defsym=_Z4haltPKc=0 \
    "$work/firmware.o" -o "$work/firmware"
  at_most 1500 "$(bytes_of "$work/firmware")" "bytes of flash for tanh on a Cortex-M7"
  ! arm-none-eabi-nm "$work/firmware" | grep -E 'printf|puts|alloc|_impure|abort' ||
    fail "the firmware holds stdio or malloc"

  local message
  g++ "${strict[@]}" $sources/firmware{,_host}.cpp -o "$work/handler"
  message=$("$work/handler") || fail "the handler was not called"
  echo "its handler is told: $message"
  [[ $message == 'activa: x (123 elements'*overlap* ]] || fail "the handler's message"
}

unloading() {
  g++ "${strict[@]}" $sources/plugin_host.cpp -ldl -o "$work/host"
  for level in -O0 -O2; do
    g++ "${strict[@]}" $level -fPIC -shared $sources/plugin.cpp -o "$work/plugin.so"
    "$work/host" "$work/plugin.so" ||
      fail "a plug-in at $level stays loaded: $(nm -DC "$work/plugin.so" | grep ' u ')"
    echo "a plug-in at $level unloads"
  done
}

silence() {
  local said
  g++ "${strict[@]}" $sources/first_call.cpp -o "$work/first_call"
  said=$(ACTIVA_MAX_ISA=nonsense "$work/first_call" 2>&1)
  [ -z "$said" ] || fail "an array call wrote: $said"
  said=$(ACTIVA_MAX_ISA=nonsense "$work/first_call" ask 2>&1 >/dev/null)
  [[ $said == *ACTIVA_MAX_ISA=nonsense* ]] || fail "isa_name() wrote: $said"
  echo "only isa_name() reports an ACTIVA_MAX_ISA that means nothing"
}

stack() {
  # Binding each symbol at its first call would take stack too.
  g++ "${strict[@]}" -O2 $sources/depth.cpp -Wl,-z,now -o "$work/depth"
  for cap in avx512 avx2 sse2; do
    at_most 16383 "$(ACTIVA_MAX_ISA=$cap "$work/depth")" "bytes of stack, up to $cap"
  done
}

[ $# -gt 0 ] || set -- sharing lookup baseline inlining firmware unloading silence stack
for part in "$@"; do "$part"; done
echo "passed: $command_line"
