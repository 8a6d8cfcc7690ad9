// A few calls through each interface, on sizes drawn at random, beside the call on pointers.
#include <activa/activa.h>

#include <Eigen/Core>

#include "cell.hpp"

namespace {

using activa::rows;

template <class T>
class InterfaceCells {
  using Matrix = Eigen::Map<Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>>;
  using ColumnMajor = Eigen::Map<Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>>;

 public:
  InterfaceCells(const char* type, std::size_t height, std::size_t width)
      : type_(type), height_(height), width_(width) {}

  template <class F>
  void add_activation(const std::string& name, F f, decltype(activa_relu)& from_c) const {
    const Call pointers = [*this, f] { f(x_, y_, count()); };
    const auto out = std::make_shared<std::vector<T>>(count());
    const std::vector<T> in(x_, x_ + count());
    add(name + ", ranges", [=] { f(in, *out); }, pointers);
    add(name + ", rows", [*this, f] { f(rows(x_, height_, width_), y_); }, pointers);
    add(name + ", matrices", [*this, f] { f(as<Matrix>(x_), as<Matrix>(y_)); }, pointers);
    add(
        name + ", by name", [*this, any = activa::AnyActivation<T>(f)] { any(x_, y_, count()); },
        pointers);
    add(
        name + ", fuse",
        [*this, f] { activa::fuse<1>([f](auto v) { return f(v); })(x_, y_, count()); }, pointers);
    if constexpr (std::is_same_v<T, float>)
      add(name + ", C", [*this, &from_c] { from_c(x_, y_, count()); }, pointers);
  }

  void add_softmax() const {
    const Call pointers = [*this] { activa::softmax(x_, y_, activa::Axis{height_, width_}); };
    add("softmax, rows", [*this] { activa::softmax(rows(x_, height_, width_), y_); }, pointers);
    add(
        "softmax, matrices", [*this] { activa::softmax(as<Matrix>(x_), as<Matrix>(y_)); },
        pointers);
    add(
        "softmax, column-major",
        [*this] { activa::softmax(as<ColumnMajor>(x_), as<ColumnMajor>(y_)); }, pointers);
    if constexpr (std::is_same_v<T, float>)
      add("softmax, C", [*this] { activa_softmax(x_, y_, height_, width_); }, pointers);
  }

 private:
  [[nodiscard]] std::size_t count() const { return height_ * width_; }

  template <class Map>
  Map as(T* data) const {
    return {data, static_cast<Eigen::Index>(height_), static_cast<Eigen::Index>(width_)};
  }

  void add(const std::string& function, const Call& call, const Call& pointers) const {
    const std::string shape = std::to_string(height_) + "x" + std::to_string(width_);
    add_cell({"interfaces", function, type_, shape, count()}, call, "pointers", pointers);
  }

  const char* type_;
  std::size_t height_;
  std::size_t width_;
  T* x_ = normal<T>(count());
  T* y_ = normal<T>(count());
};

template <class T>
void add_for_type(const char* type, std::size_t height, std::size_t width) {
  const InterfaceCells<T> cells(type, height, width);
  cells.add_activation("relu", activa::relu, activa_relu);
  cells.add_activation("gelu", activa::gelu, activa_gelu);
  cells.add_activation("fast tanh", activa::fast::tanh, activa_fast_tanh);
  cells.add_softmax();
}

}  // namespace

void add_interface_cells(unsigned seed) {
  std::mt19937 random(seed);
  for (const std::size_t least : {4U, 20U, 100U}) {
    const std::size_t height = least + random() % least;
    const std::size_t width = least + random() % (2 * least);
    add_for_type<float>("float", height, width);
    add_for_type<double>("double", height, width);
  }
}
