// Every function by name, in each element type and tier, beside the default tier on floats.
#include "cell.hpp"

namespace {

constexpr std::size_t count = 4099;

template <class T>
struct Work {
  T* x = normal<T>(count);
  T* dy = normal<T>(count);
  T* y = normal<T>(count);

  [[nodiscard]] Call call(const activa::AnyActivation<T>& f, const std::string& part) const {
    if (part == "value") return [*this, f] { f(x, y, count); };
    if (part == "derivative") return [*this, f] { f.derivative(x, y, count); };
    return [*this, f] { f.backward(x, dy, y, count); };
  }
};

template <class T, activa::Accuracy Tier = activa::Accuracy::full>
void add_for_type(const char* type, const Work<float>& floats) {
  const Work<T> work;
  for (const std::string_view name : activa::names()) {
    const auto f = activa::find<T, Tier>(name);
    const auto plain = activa::find<float>(name);
    if (!f || !plain) continue;
    for (const char* part : {"value", "derivative", "backward"}) {
      add_cell({"types", std::string(name), type, part, count}, work.call(*f, part), "float",
               floats.call(*plain, part));
    }
  }
}

}  // namespace

void add_type_cells() {
  const Work<float> floats;
  add_for_type<float, activa::Accuracy::fast>("fast float", floats);
  add_for_type<double>("double", floats);
  add_for_type<activa::float16>("float16", floats);
  add_for_type<activa::bfloat16>("bfloat16", floats);
}
