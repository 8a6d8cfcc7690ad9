// A visit to each element-wise function. It drives look-up by name, the tests and the benchmarks.
#pragma once

#include "detail/catalog.h"
#include "elu.hpp"
#include "exp.hpp"
#include "gated.hpp"
#include "gelu.hpp"
#include "hard.hpp"
#include "mish.hpp"
#include "relu.hpp"
#include "shrink.hpp"
#include "sigmoid.hpp"
#include "softplus.hpp"
#include "softsign.hpp"
#include "squareplus.hpp"
#include "swish.hpp"
#include "tanh.hpp"

namespace activa {
namespace detail {

template <Accuracy Tier, class Full, class Fast>
using OfTier = std::remove_const_t<std::conditional_t<Tier == Accuracy::fast, Fast, Full>>;

}  // namespace detail

// Calls visit(functor, name, aliases...) for each function, with its default parameters.
template <Accuracy Tier = Accuracy::full, class Visit>
ACTIVA_HOST_INLINE constexpr void for_each_activation(Visit&& visit) {
#define ACTIVA_VISIT(functor, ...) \
  visit(detail::OfTier<Tier, decltype(functor), decltype(fast::functor)>{}, __VA_ARGS__);
  ACTIVA_ACTIVATIONS(ACTIVA_VISIT)
#undef ACTIVA_VISIT
}

}  // namespace activa
