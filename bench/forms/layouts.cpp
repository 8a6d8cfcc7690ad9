// Each way of laying out or spelling a call, beside the dense call on the same bytes.
#include <activa/threads.hpp>

#include "cell.hpp"

namespace {

using activa::Axis;
using activa::rows;

constexpr std::size_t total = 30000;

struct Logistic : activa::Activation<Logistic> {
  template <class V>
  V value(V x) const {
    return 1 / (1 + activa::math::exp(-x));
  }
};

template <class T>
void add_for_type(const std::string& type) {
  T* const x = normal<T>(2 * total);
  T* const dy = normal<T>(2 * total);
  T* const y = normal<T>(2 * total);
  T* const dslopes = normal<T>(total);
  T* const bias = normal<T>(total);
  const auto add = [&](const char* function, Axis axis, const Call& call, const Call& dense) {
    const std::string shape = std::to_string(axis.outer) + "x" + std::to_string(axis.size) + "x" +
                              std::to_string(axis.inner);
    const bool is_short = (axis.inner == 1 ? axis.size : axis.inner) < 16;
    add_cell({is_short ? "short" : "layouts", function, type, shape, axis.elements()}, call,
             "dense", dense);
  };

  for (const std::size_t width : {2U, 3U, 10U, 16U, 21U, 64U, 500U}) {
    const std::size_t count = total / width;
    const std::size_t n = count * width;
    const std::size_t queries = std::min(count, width);
    const Axis squares{count - count % queries, width};
    const auto view = [=](T* data) { return rows(data, count, width, width + 1); };
    add(
        "gelu, strided", {count, width}, [=] { activa::gelu(view(x), view(y)); },
        [=] { activa::gelu(x, y, n); });
    add(
        "relu, strided", {count, width}, [=] { activa::relu(view(x), view(y)); },
        [=] { activa::relu(x, y, n); });
    add(
        "relu by name, strided", {count, width},
        [=, f = activa::AnyActivation<T>(activa::relu)] { f(view(x), view(y)); },
        [=] { activa::relu(x, y, n); });
    add(
        "gelu, bias", {count, width},
        [=] { activa::gelu(rows(x, count, width), y, activa::bias(bias)); },
        [=] { activa::gelu(x, y, n); });
    add(
        "swiglu, halves", {count, width},
        [=] {
          activa::swiglu(rows(x, count, width, 2 * width), rows(x + width, count, width, 2 * width),
                         y);
        },
        [=] { activa::swiglu(x, x + n, y, n); });
    add(
        "softmax, causal", squares,
        [=] { activa::softmax(x, y, squares, activa::scale(0.3), activa::causal(queries)); },
        [=] { activa::softmax(x, y, squares.elements()); });
    add(
        "softmax, masked", {count, width},
        [=] { activa::softmax(x, y, Axis{count, width}, activa::mask(rows(bias, 1, width))); },
        [=] { activa::softmax(x, y, n); });
    add(
        "softmax, in place", {count, width}, [=] { activa::softmax(y, y, Axis{count, width}); },
        [=] { activa::softmax(y, y, n); });
    add(
        "fast gelu, strided", {count, width}, [=] { activa::fast::gelu(view(x), view(y)); },
        [=] { activa::fast::gelu(x, y, n); });
    add(
        "gelu backward, strided", {count, width},
        [=] { activa::gelu.backward(view(x), view(dy), view(y)); },
        [=] { activa::gelu.backward(x, dy, y, n); });

    for (const Axis axis : {Axis{count, width}, Axis{count / 12, 12, width}}) {
      const std::size_t m = axis.elements();
      add("softmax", axis, [=] { activa::softmax(x, y, axis); }, [=] { activa::softmax(x, y, m); });
      add(
          "log_softmax", axis, [=] { activa::log_softmax(x, y, axis); },
          [=] { activa::log_softmax(x, y, m); });
      add(
          "softmax backward", axis, [=] { activa::softmax.backward_from_output(x, dy, y, axis); },
          [=] { activa::softmax.backward_from_output(x, dy, y, m); });
      add(
          "prelu", axis, [=] { activa::prelu(x, dy, y, axis); },
          [=] { activa::leaky_relu(x, y, m); });
      add(
          "prelu backward", axis, [=] { activa::prelu.backward(x, dy, dy, y, dslopes, axis); },
          [=] { activa::leaky_relu.backward(x, dy, y, m); });
      add("maxout", axis, [=] { activa::maxout(x, y, axis); }, [=] { activa::relu(x, y, m); });
      add(
          "maxout backward", axis, [=] { activa::maxout.backward(x, dy, y, axis); },
          [=] { activa::relu.backward(x, dy, y, m); });
    }
    const Axis tall{1, count, width};
    if (width < 16)
      add("softmax", tall, [=] { activa::softmax(x, y, tall); }, [=] { activa::softmax(x, y, n); });
  }

  const Axis flat{1, total};
  const Call sigmoid = [=] { activa::sigmoid(x, y, total); };
  add(
      "sigmoid, held by a handle", flat,
      [=, f = activa::AnyActivation<T>(activa::sigmoid)] { f(x, y, total); }, sigmoid);
  add("sigmoid, a user's formula", flat, [=] { Logistic{}(x, y, total); }, sigmoid);
  add(
      "sigmoid, on vectors", flat,
      [in = std::vector<T>(x, x + total), out = std::make_shared<std::vector<T>>(total)] {
        activa::sigmoid(in, *out);
      },
      sigmoid);
  add("sigmoid, in place", flat, [=] { activa::sigmoid(y, y, total); }, sigmoid);
  add(
      "relu, misaligned", flat, [=] { activa::relu(x + 1, y + 1, total); },
      [=] { activa::relu(x, y, total); });
}

}  // namespace

void add_layout_cells() {
  add_for_type<float>("float");
  add_for_type<double>("double");
  add_for_type<activa::bfloat16>("bfloat16");

  auto* const bytes = filled<std::uint8_t>(2 * total, std::uniform_int_distribution<int>(0, 255));
  const activa::Quantized<std::uint8_t> table(activa::gelu, {0.05, 128}, {0.03, 10});
  add_cell(
      {"quantized", "gelu", "uint8", std::to_string(total), total},
      [=] { table(bytes, bytes + total, total); }, "byte loop",
      [=] { std::transform(bytes, bytes + total, bytes + total, table); });

  const Axis prompt{1024, 1024};
  float* const scores = normal<float>(prompt.elements());
  add_cell(
      {"threads", "causal softmax", "float", "1024x1024", prompt.elements()},
      [=] { activa::softmax(scores, scores, prompt, activa::causal(), activa::threads()); },
      "one thread", [=] { activa::softmax(scores, scores, prompt, activa::causal()); });

  for (const std::size_t n : {20000U, 70000U, 200000U, 1000000U}) {
    float* const x = normal<float>(n);
    float* const y = normal<float>(n);
    add_cell(
        {"threads", "gelu", "float", std::to_string(n), n},
        [=] { activa::gelu(x, y, n, activa::threads()); }, "one thread",
        [=] { activa::gelu(x, y, n); });
  }
}
