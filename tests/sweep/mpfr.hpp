// Just enough of a real type on MPFR for the reference formulas.
#pragma once

#include <mpfr.h>

class Mpfr {
 public:
  Mpfr(double x) : Mpfr() { mpfr_set_d(value_, x, MPFR_RNDN); }
  Mpfr(const Mpfr& other) : Mpfr() { *this = other; }
  Mpfr& operator=(const Mpfr& other) {
    if (this != &other) mpfr_set(value_, other.value_, MPFR_RNDN);
    return *this;
  }
  ~Mpfr() { mpfr_clear(value_); }

  [[nodiscard]] long double rounded() const { return mpfr_get_ld(value_, MPFR_RNDN); }

  friend Mpfr operator+(const Mpfr& a, const Mpfr& b) { return apply(mpfr_add, a, b); }
  friend Mpfr operator-(const Mpfr& a, const Mpfr& b) { return apply(mpfr_sub, a, b); }
  friend Mpfr operator*(const Mpfr& a, const Mpfr& b) { return apply(mpfr_mul, a, b); }
  friend Mpfr operator/(const Mpfr& a, const Mpfr& b) { return apply(mpfr_div, a, b); }
  friend Mpfr operator-(const Mpfr& a) { return apply(mpfr_neg, a); }
  friend Mpfr abs(const Mpfr& a) { return apply(mpfr_abs, a); }
  friend Mpfr atan(const Mpfr& a) { return apply(mpfr_atan, a); }
  friend Mpfr cos(const Mpfr& a) { return apply(mpfr_cos, a); }
  friend Mpfr erf(const Mpfr& a) { return apply(mpfr_erf, a); }
  friend Mpfr erfc(const Mpfr& a) { return apply(mpfr_erfc, a); }
  friend Mpfr exp(const Mpfr& a) { return apply(mpfr_exp, a); }
  friend Mpfr expm1(const Mpfr& a) { return apply(mpfr_expm1, a); }
  friend Mpfr log(const Mpfr& a) { return apply(mpfr_log, a); }
  friend Mpfr log1p(const Mpfr& a) { return apply(mpfr_log1p, a); }
  friend Mpfr rint(const Mpfr& a) { return apply(mpfr_rint, a); }
  friend Mpfr sin(const Mpfr& a) { return apply(mpfr_sin, a); }
  friend Mpfr sqrt(const Mpfr& a) { return apply(mpfr_sqrt, a); }
  friend Mpfr tanh(const Mpfr& a) { return apply(mpfr_tanh, a); }

  friend bool operator<(const Mpfr& a, const Mpfr& b) {
    return mpfr_less_p(a.value_, b.value_) != 0;
  }
  friend bool operator>(const Mpfr& a, const Mpfr& b) { return b < a; }
  friend bool operator==(const Mpfr& a, const Mpfr& b) {
    return mpfr_equal_p(a.value_, b.value_) != 0;
  }
  friend bool operator!=(const Mpfr& a, const Mpfr& b) { return !(a == b); }

 private:
  Mpfr() { mpfr_init2(value_, 120); }

  template <class Function, class... Operands>
  static Mpfr apply(Function function, const Operands&... operands) {
    Mpfr result;
    function(result.value_, operands.value_..., MPFR_RNDN);
    return result;
  }

  mpfr_t value_;
};
