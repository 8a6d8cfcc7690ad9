// Compiled once for each element type, which ELEMENT names.
#include <activa/softmax.hpp>

#include "softmax.hpp"

namespace {

using activa::Accuracy;
using activa::Axis;

template <class T, template <Accuracy> class F, Accuracy Tier>
SoftmaxSubject<T> make_subject(const char* label, bool log) {
  // For double the fast tier is the full one.
  constexpr Accuracy tier = std::is_same_v<T, double> ? Accuracy::full : Tier;
  return {label,
          log,
          Tier == Accuracy::fast,
          [](const T* x, T* y, Axis axis) { F<tier>{}(x, y, axis); },
          [](const T* y, const T* dy, T* dx, Axis axis) {
            F<tier>{}.backward_from_output(y, dy, dx, axis);
          },
          [](const T* x, T* y, Axis axis) { activa::LogSumExp<tier>{}(x, y, axis); }};
}

}  // namespace

template <>
const std::vector<SoftmaxSubject<ELEMENT>>& softmaxes<ELEMENT>() {
  static const std::vector<SoftmaxSubject<ELEMENT>> all{
      make_subject<ELEMENT, activa::Softmax, Accuracy::full>("softmax", false),
      make_subject<ELEMENT, activa::LogSoftmax, Accuracy::full>("log_softmax", true),
      make_subject<ELEMENT, activa::Softmax, Accuracy::fast>("fast::softmax", false),
      make_subject<ELEMENT, activa::LogSoftmax, Accuracy::fast>("fast::log_softmax", true)};
  return all;
}
