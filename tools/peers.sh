#!/usr/bin/env bash
# Installs the other libraries, times activa beside them, and rewrites the tables and the chart in
# docs/performance.md. Needs micromamba, and a processor with AVX-512.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/need.sh
need cmake python3 gnuplot-nox fonts-dejavu-core libxnnpack-dev libpthreadpool-dev libcpuinfo-dev \
  clang-19 libomp-19-dev libbenchmark-dev
need_conda peer-libraries onednn 'libtorch=*=cpu*' 'eigen>=5' libhwy onnxruntime-cpp benchmark

cmake --preset peers -DCMAKE_PREFIX_PATH="$PWD/build/peer-libraries" >/dev/null
cmake --build build/peers -j "$jobs"
cmake --preset bench -B build/bench-clang -DCMAKE_CXX_COMPILER=clang++-19 >/dev/null
cmake --build build/bench-clang -j "$jobs" --target activa_forms
include=build/peer-libraries/include
printf '%s\n' bench/peers/*.cpp | xargs -P "$jobs" -I FILE tools/tidy.sh FILE -std=c++20 -march=native -w \
  -isystem $include -isystem $include/onnxruntime/core/session -I$include/eigen3

bench=build/peers/bench
run() {
  echo "Timing $1"
  "${@:2}" --benchmark_out="$bench/$1.json" >"$bench/$1.log" 2>&1
}
run forms-gcc-avx512 $bench/activa_forms
in_cache=(--benchmark_filter='-^(sizes|threads)' --benchmark_repetitions=5)
for isa in avx512 avx2 sse2; do
  [ $isa = avx512 ] || ACTIVA_MAX_ISA=$isa run forms-gcc-$isa $bench/activa_forms "${in_cache[@]}"
  ACTIVA_MAX_ISA=$isa run forms-clang-$isa build/bench-clang/bench/activa_forms "${in_cache[@]}"
done
export OMP_NUM_THREADS=1 MKL_NUM_THREADS=1
run functions $bench/activa_bench --benchmark_filter='/2048/'
run avx512 $bench/peers/activa_peers --benchmark_filter='-^sizes' --benchmark_repetitions=21
run small $bench/peers/activa_peers --benchmark_filter='^sizes.*/[0-9]{1,3}/' --benchmark_repetitions=21
run large $bench/peers/activa_peers --benchmark_filter='^sizes.*/[0-9]{4,}/' --benchmark_repetitions=7
ACTIVA_MAX_ISA=avx2 ONEDNN_MAX_CPU_ISA=AVX2 ATEN_CPU_CAPABILITY=avx2 MKL_ENABLE_INSTRUCTIONS=AVX2 \
  run avx2 $bench/peers/activa_peers_avx2 --benchmark_filter='^headline.*/float/' --benchmark_repetitions=21

tools/report.py $bench
gnuplot -c tools/plots/speed.gp $bench/speed.tsv docs/images/speed.png
