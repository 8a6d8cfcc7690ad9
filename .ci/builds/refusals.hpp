// What the wrong calls in refusals.sh have to hand.
#include <Eigen/Core>
#include <activa/activa.hpp>
#include <array>
#include <vector>

extern float* p;
extern double* doubles;
extern int* ints;
extern std::uint16_t* bits;
extern std::size_t n;
extern std::vector<float> v;
extern std::vector<bool> packed;
extern std::array<float, 3> three;
extern std::array<float, 4> four;
extern Eigen::MatrixXf by_column;
extern Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> by_row;
extern Eigen::Matrix<float, 2, 3> wide;
extern Eigen::Matrix<float, 3, 2> tall;

struct Grid {
  [[nodiscard]] float* data() const;
  [[nodiscard]] std::size_t size() const;
};
extern Grid grid;

struct Square : activa::Activation<Square> {
  template <class V>
  V value(V x) const {
    return x * x;
  }
};

struct Slip : activa::Activation<Square> {};

struct Overriding : Square {
  template <class V>
  V value(V x) const {
    return x;
  }
};

struct NotConst : activa::Activation<NotConst> {
  template <class V>
  V value(V x) {
    return x;
  }
};

struct SlopeNotConst : activa::Activation<SlopeNotConst> {
  template <class V>
  V value(V x) const {
    return x;
  }

  template <class V>
  V slope(V /*x*/) {
    return 1;
  }
};

struct NotTemplate : activa::Activation<NotTemplate> {
  [[nodiscard]] float value(float x) const;
};

struct Branching : activa::Activation<Branching> {
  template <class V>
  V value(V x) const {
    return x > 0 ? x : 0;
  }
};
