// One piece of work, described so that any library can take it on.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

enum class Type { f32, f64, f16, bf16 };

struct Task {
  std::string function;  // "log" stands for ln |x|
  Type type;
  bool backward;  // y = other * f'(x)
  std::size_t rows;
  std::size_t columns;
  void* x;
  void* other;  // the gradient of a backward pass, or the second input of swiglu
  void* y;

  [[nodiscard]] std::size_t size() const { return rows * columns; }
};

// A task's buffers, by their element type.
template <class T>
struct Operands {
  const T* x;
  const T* other;
  T* y;
  std::size_t size;

  explicit Operands(const Task& task)
      : x(static_cast<const T*>(task.x)),
        other(static_cast<const T*>(task.other)),
        y(static_cast<T*>(task.y)),
        size(task.size()) {}
};

// A contestant does its set-up, and returns the call to time: empty if it has no such function.
using Call = std::function<void()>;
using Prepare = Call (*)(const Task&);

struct Contestant {
  const char* name;
  Prepare prepare;
};

Call prepare_activa(const Task& task);
Call prepare_activa_fast(const Task& task);
Call prepare_memcpy(const Task& task);
Call prepare_cmath(const Task& task);
