#!/usr/bin/env bash
# Times activa beside the other libraries on one instruction set, and rewrites that set's columns
# and the chart in docs/performance.md. Needs micromamba, and AVX2 or AVX-512.
set -euo pipefail

usage() {
  cat >&2 <<END
$1
usage: tools/peers.sh XNNPACK_PREFIX XNNPACK_DATE
  XNNPACK_PREFIX  where a current XNNPACK is installed, with all of this processor's kernels
  XNNPACK_DATE    the date of its commit, which the tables name
It uses the processor's best instruction set. ACTIVA_MAX_ISA=avx2 holds every contestant to AVX2,
and then XNNPACK must have been built without AVX-512.
The tables name the processor as /proc/cpuinfo does, unless PROCESSOR is set.
END
  exit 2
}
[ $# = 2 ] || usage "Expected two arguments."
grep -qs xnn_create_unary_elementwise_nc "$1/include/xnnpack.h" ||
  usage "$1/include/xnnpack.h is missing, or too old to have the unary operators."
xnnpack=$(realpath "$1")
processor=${PROCESSOR:-$(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo)}

held=OFF
if [ -v ACTIVA_MAX_ISA ]; then
  [ "$ACTIVA_MAX_ISA" = avx2 ] || usage "The peers can be held only to avx2."
  export ATEN_CPU_CAPABILITY=avx2 ONEDNN_MAX_CPU_ISA=AVX2 MKL_ENABLE_INSTRUCTIONS=AVX2
  held=ON
  processor+=', held to AVX2'
fi

cd "$(dirname "$0")/.."
source tools/need.sh
need python3 gnuplot-nox fonts-dejavu-core clang-tidy-$llvm libomp-$llvm-dev
need_conda peer-libraries onednn 'libtorch=*=cpu*' 'eigen>=5' libhwy onnxruntime-cpp benchmark

cmake --preset peers -DCMAKE_PREFIX_PATH="$PWD/build/peer-libraries" -DXNNPACK_PREFIX="$xnnpack" \
  -DPEERS_HELD_TO_AVX2=$held >/dev/null
cmake --build build/peers -j "$jobs" --target activa_peers
include=build/peer-libraries/include
printf '%s\n' bench/peers/*.cpp | xargs -P "$jobs" -I FILE tools/tidy.sh FILE -march=native -w \
  -isystem "$xnnpack/include" -isystem $include -isystem $include/onnxruntime/core/session -I$include/eigen3

results=build/peers/bench/peers
run() {
  echo "Timing $1, at $SECONDS s"
  $results/activa_peers "${@:2}" --benchmark_out="$results/$1.json" >"$results/$1.log"
}
export OMP_NUM_THREADS=1 MKL_NUM_THREADS=1
run cache --benchmark_filter='-^memory' --benchmark_repetitions=21
run memory --benchmark_filter='^memory' --benchmark_repetitions=7

tools/report.py $results docs/performance.md "$processor" "$2"
gnuplot -c tools/plots/speed.gp $results docs/images/speed.png
echo "Done in $SECONDS s. Every single contest is in $results/contests.md"
