// One step of a real model, described so that any library can take it on.
#pragma once

#include <cstdint>

#include "../task.hpp"

// x and y are [outer][size][inner].
struct Step {
  enum class Kind {
    attention,      // a scaled, causal softmax of each row
    swiglu,         // y = swish(x) other
    biased_gelu,    // y = gelu(x + other), with a row of biases
    softmax,        // of each row
    cross_entropy,  // y is the gradient, and `extra` has the losses
    channels,       // a softmax along `size`
    lstm  // x has the gates i, f, g and o, and `other` the cell. y is h, and `extra` the next cell
  };

  static constexpr float scale = 0.088388348F;  // for heads of 128

  Kind kind;
  std::size_t outer;
  std::size_t size;
  std::size_t inner;
  std::size_t queries;
  const float* x;
  const float* other;
  const std::int64_t* labels;
  float* y;
  float* extra;

  // How many keys a row of attention sees.
  [[nodiscard]] std::size_t visible(std::size_t row) const {
    return size - (queries - 1 - row % queries);
  }
};

void add_steps();

// Each returns the call to time, which is empty if the library has no good way to do the step.
Call prepare_eigen_step(const Step& step);
Call prepare_onednn_step(const Step& step);
Call prepare_pytorch_step(const Step& step);
Call prepare_xnnpack_step(const Step& step);
