// The calls that keep the most on the stack.
#include <activa/activa.hpp>

template <class T, class Sum>
void deepest(const T* x, T* y, Sum* sums, activa::Axis axis) {
  activa::prelu.backward(x, sums, x, y, sums, axis);
  activa::softmax(x, y, axis);
  activa::log_softmax.backward_from_output(x, x, y, axis);
  activa::logsumexp(x, y, axis);
}

template void deepest(const double*, double*, double*, activa::Axis);
template void deepest(const activa::bfloat16*, activa::bfloat16*, float*, activa::Axis);
