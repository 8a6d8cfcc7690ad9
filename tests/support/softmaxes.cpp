#include <activa/softmax.hpp>

#include "softmax.hpp"

template <class T>
const std::vector<SoftmaxSubject<T>>& softmaxes() {
  // For double the fast tier is the full one.
  constexpr auto fast = std::is_same_v<T, double> ? activa::Accuracy::full : activa::Accuracy::fast;
  static const std::vector<SoftmaxSubject<T>> all{
      {"softmax", false, false,
       [](const T* x, T* y, activa::Axis axis) { activa::softmax(x, y, axis); }},
      {"log_softmax", true, false,
       [](const T* x, T* y, activa::Axis axis) { activa::log_softmax(x, y, axis); }},
      {"fast::softmax", false, true,
       [](const T* x, T* y, activa::Axis axis) { activa::Softmax<fast>{}(x, y, axis); }},
      {"fast::log_softmax", true, true,
       [](const T* x, T* y, activa::Axis axis) { activa::LogSoftmax<fast>{}(x, y, axis); }}};
  return all;
}

template const std::vector<SoftmaxSubject<float>>& softmaxes();
template const std::vector<SoftmaxSubject<double>>& softmaxes();
template const std::vector<SoftmaxSubject<activa::float16>>& softmaxes();
template const std::vector<SoftmaxSubject<activa::bfloat16>>& softmaxes();
