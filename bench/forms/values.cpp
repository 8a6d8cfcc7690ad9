// Every function on unusual inputs beside normal ones, and as a scalar call beside <cmath>.
#include "cell.hpp"

namespace {

constexpr std::size_t count = 16384;

struct Inputs {
  const char* kind;
  float* x;
};

template <class T>
void add_scalar_cells(const char* type_name, Type type) {
  T* const x = normal<T>(count);
  T* const y = normal<T>(count);
  activa::for_each_activation([&](auto f, const char* name, auto... /*aliases*/) {
    const Call plain = prepare_cmath({name, type, false, 1, count, x, x, y});
    if (plain)
      add_cell(
          {"scalar", name, type_name, "loop", count}, [=] { std::transform(x, x + count, y, f); },
          "cmath", plain);
  });
}

}  // namespace

void add_value_cells() {
  float* const x = normal<float>(count);
  float* const y = normal<float>(count);
  const std::vector<Inputs> unusual{
      {"spread", normal<float>(count, 4)},
      {"wide", normal<float>(count, 30)},
      {"saturating", normal<float>(count, 1e6F)},
      {"masked",
       filled<float>(count, [](auto& random) { return random() % 10 == 0 ? 0.5F : -HUGE_VALF; })},
      {"underflowing", filled<float>(count, std::uniform_real_distribution<float>(-103, -87))},
      {"tiny", normal<float>(count, 1e-20F)},
      {"subnormal", normal<float>(count, 1e-39F)}};
  for (const Inputs inputs : unusual) {
    const auto add = [&](const std::string& function, auto call) {
      add_cell(
          {"values", function, "float", inputs.kind, count}, [=] { call(inputs.x); }, "normal",
          [=] { call(x); });
    };
    activa::for_each_activation([&](auto f, const char* name, auto... /*aliases*/) {
      add(name, [=](const float* in) { f(in, y, count); });
      add(name + std::string(" backward"), [=](const float* in) { f.backward(in, x, y, count); });
    });
    add("softmax", [=](const float* in) { activa::softmax(in, y, count); });
  }
  add_scalar_cells<float>("float", Type::f32);
  add_scalar_cells<double>("double", Type::f64);
}
