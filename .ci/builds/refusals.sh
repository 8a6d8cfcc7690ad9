#!/usr/bin/env bash
# refusals.sh COMPILER: each wrong call gives one short error, which names the cause.
source "$(dirname "$0")/common.sh"
compiler=$1
flags=("${strict[@]}" -isystem "${EIGEN:-/usr/include/eigen3}")

# Given -include, both compilers look for a precompiled header of that name.
cp .ci/builds/refusals.hpp "$work"
"$compiler" "${flags[@]}" -xc++-header "$work/refusals.hpp" -o "$work/refusals.hpp.gch"

refuses() {
  local said errors
  said=$("$compiler" "${flags[@]}" -include "$work/refusals.hpp" -fsyntax-only -xc++ - 2>&1 \
    <<<"void use() { using namespace activa; (void)activa::$2; }") || true
  errors=$(grep 'error:' <<<"$said") || true
  [[ $errors == *"activa: "*"$1"* && $(wc -l <<<"$errors") = 1 && $(wc -l <<<"$said") -le 40 ]] && return
  echo "$2 gave $(wc -l <<<"$said") lines: ${errors:-no error}"
  wrong=$((wrong + 1))
}
wrong=0

refuses 'element type must be' 'gelu(ints, ints, n)'
refuses 'element type must be' 'gelu(1)'
refuses 'element type must be' 'softmax(ints, ints, n)'
refuses 'uint16_t does not say which format' 'gelu(bits, bits, n)'
refuses 'cannot mix double' 'gelu(p, doubles, n)'

refuses 'a buffer is missing' 'tanh(three)'
refuses 'a buffer is missing' 'softmax(v)'
refuses 'a buffer is missing' 'tanh(p, n)'
refuses 'evaluate an expression first' 'relu(by_row * by_row, by_row)'
refuses 'std::vector<bool> is packed' 'softmax(v, v, mask(packed))'
refuses 'pointers need a count' 'gelu(p, p)'
refuses 'sizes of the buffers differ' 'tanh(three, four)'
refuses 'not an axis' 'softmax(v, v, 1)'
refuses 'slopes needs an Axis' 'prelu(p, p, p, n)'

refuses 'as in Softplus{2}(x, y), or pass a pointer' 'softplus(v, v, 2)'
refuses 'result would be lost' 'relu(v, std::vector<float>(3))'
refuses 'result would be lost' 'softmax(three, three, log_totals(std::array<float, 1>{}))'
refuses 'result would be lost' 'fuse<1>(relu)(by_row, Eigen::MatrixXf(2, 2))'
refuses 'as in std::mdspan(m.data()' 'relu(grid, v)'
refuses 'either an Axis or along' 'softmax(by_row, by_row, Axis{1, 1}, along(0))'
refuses 'sizes of the buffers differ' 'relu(wide, tall)'

refuses 'combine two masks' 'softmax(v, v, mask(v), mask(v))'
refuses 'window needs causal' 'softmax(v, v, window(2))'
refuses 'does not take one of the arguments' 'gelu(p, p, n, accumulate)'
refuses 'does not take one of the arguments' 'softmax.backward_from_output(v, v, v, soft_cap(2))'
refuses 'does not take one of the arguments' 'softmax.backward_from_output(v, v, v, sinks(v))'
refuses 'starts from an output' 'tanh.backward_from_output(v, v, v, bias(v))'
refuses 'does not determine its derivative' 'gelu.backward_from_output(p, p, p, n)'

refuses 'struct Cube : activa::Activation<Cube>' 'gelu(Slip{}(1.F))'
refuses 'struct Cube : activa::Activation<Cube>' 'gelu(Overriding{}(1.F))'
refuses 'V value(V x) const' 'gelu(v, v), NotConst{}(v, v)'
refuses 'V value(V x) const' 'gelu(v, v), NotTemplate{}(v, v)'
refuses 'V slope(V x) const' 'gelu(v, v), SlopeNotConst{}.backward(v, v, v)'
refuses 'write select(' 'gelu(v, v), Branching{}(v, v)'
refuses 'write select(' 'fuse<1>([](auto x) { return x > 0 ? x : -x; })(v, v)'
refuses 'parameters that are all auto' 'fuse<1>([](float x) { return x; })(v, v)'
refuses 'parameters that are all auto' 'fuse<2>([](auto x) { return x; })(v, v, v)'
refuses 'a buffer is missing' 'fuse<1>(relu).backward(v, v)'
refuses 'every gradient is std::ignore' 'fuse<1>(relu).backward(v, v, std::ignore)'
refuses 'call soft_cross_entropy' 'cross_entropy(v, v, v)'

said=$("$compiler" -std=c++20 -Iinclude -fsyntax-only -xc++ - 2>&1 <<<'#include <activa/activa.hpp>' | grep 'error:') || true
[[ $said == *"compile with $cxx_standard"* && $(wc -l <<<"$said") = 1 ]] || fail "an older standard gave: $said"

[ $wrong = 0 ] || fail "$wrong calls"
echo "passed: $command_line"
