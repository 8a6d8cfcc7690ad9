// The calls of the C interface. C cannot catch a refusal, so each first asks the front end's own
// questions, and turns the answer into an error code.
#pragma once

#include "../../activa.h"
#include "../../cross_entropy.hpp"
#include "../../softmax.hpp"

namespace activa::detail::c {

template <class T>
ACTIVA_HOST_INLINE Flat<T, Form::range> range(T* data, std::size_t count) {
  return {{}, data, count, ""};
}

template <class... Buffers>
ACTIVA_HOST_INLINE int error_in(const Buffers&... buffers) {
  if (!(fits_in_memory(buffers.size, sizeof *buffers.data) && ...)) return ACTIVA_ERROR_SIZE;
  if (((buffers.data == nullptr && buffers.size != 0) || ...)) return ACTIVA_ERROR_NULL;
  const auto overlaps = [](const auto& a, const auto& b) { return overlap(a, b); };
  return any_pair(overlaps, buffers...) ? ACTIVA_ERROR_OVERLAP : 0;
}

// SIZE_MAX if the product overflows, which error_in refuses.
ACTIVA_HOST_INLINE std::size_t elements(std::size_t height, std::size_t width) {
  return product_overflows(height, width) ? SIZE_MAX : height * width;
}

template <class F>
ACTIVA_HOST_INLINE auto backward_of(const F& f) {
  return [&f](const auto&... arguments) { f.backward(arguments...); };
}

template <class F>
ACTIVA_HOST_INLINE auto backward_from_output_of(const F& f) {
  return [&f](const auto&... arguments) { f.backward_from_output(arguments...); };
}

template <class F, class... T>
ACTIVA_HOST_INLINE int elementwise(const F& f, std::size_t count, T*... data) {
  if (const int error = error_in(range(data, count)...)) return error;
  f(data..., count);
  return 0;
}

template <class F, class... T>
ACTIVA_HOST_INLINE int by_rows(const F& f, std::size_t height, std::size_t width, T*... data) {
  if (const int error = error_in(range(data, elements(height, width))...)) return error;
  f(data..., LastAxis{height, width});
  return 0;
}

template <class F, class... T>
ACTIVA_HOST_INLINE int attention(const F& f, std::size_t height, std::size_t width, float factor,
                                 std::size_t queries, T*... data) {
  if (!is_finite(static_cast<double>(factor)) || factor < 0) return ACTIVA_ERROR_SCALE;
  if (queries == 0 || height % queries != 0) return ACTIVA_ERROR_QUERIES;
  return by_rows(
      [&](auto... buffers) { f(buffers..., scale(static_cast<double>(factor)), causal(queries)); },
      height, width, data...);
}

// `dx` is one pointer for the gradient, or none.
template <class F, class... Dx>
ACTIVA_HOST_INLINE int loss(const F& f, std::size_t height, std::size_t width, float factor,
                            const float* x, const int* labels, float* losses, Dx*... dx) {
  if (!is_finite(static_cast<double>(factor))) return ACTIVA_ERROR_WEIGHT;
  const std::size_t count = elements(height, width);
  if (const int error = error_in(range(x, count), per_line(range(labels, height)),
                                 per_line(range(losses, height)), range(dx, count)...))
    return error;
  if (LabelList<int>{labels, {}}.first_bad(height, width) < height) return ACTIVA_ERROR_LABEL;
  if constexpr (sizeof...(Dx) > 0) {
    f.with_gradient(x, labels, losses, dx..., LastAxis{height, width},
                    weight(static_cast<double>(factor)));
  } else {
    f(x, labels, losses, LastAxis{height, width});
  }
  return 0;
}

}  // namespace activa::detail::c
