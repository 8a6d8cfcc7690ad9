#include "contest.hpp"

#include <benchmark/benchmark.h>

#include <map>
#include <memory>

#include "../tests/support/building_blocks.hpp"
#include "../tests/support/samples.hpp"

namespace {

// Enough different inputs that a branch predictor cannot learn them.
constexpr std::size_t rotation_elements = 16384;
constexpr std::size_t most_checked = 4096;

template <class T>
class Aligned {
 public:
  explicit Aligned(const std::vector<T>& values) : storage_(values.size() + 8192 / sizeof(T)) {
    void* start = storage_.data();
    std::size_t space = storage_.size() * sizeof(T);
    data_ = static_cast<T*>(std::align(4096, values.size() * sizeof(T), start, space));
    std::copy(values.begin(), values.end(), data_);
  }

  [[nodiscard]] T* data() const { return data_; }

 private:
  std::vector<T> storage_;
  T* data_;
};

template <class T>
struct Buffers {
  std::size_t turns;
  Aligned<T> x;
  Aligned<T> other;
  Aligned<T> y;

  Buffers(std::size_t n, int deviation)
      : turns(std::clamp<std::size_t>(rotation_elements / n, 1, 128)),
        x(normal_samples<T>(turns * n, 1, deviation)),
        other(normal_samples<T>(n, 2, 1)),
        y(std::vector<T>(n)) {}

  static Buffers& of(std::size_t n, int deviation) {
    static std::map<std::pair<std::size_t, int>, Buffers> made;
    return made.try_emplace({n, deviation}, n, deviation).first->second;
  }
};

// The right answer for the first elements, or nothing where there is no reference here.
template <class T>
std::vector<Real> expected(const Task& task) {
  const T* x = static_cast<const T*>(task.x);
  const T* other = static_cast<const T*>(task.other);
  const bool gated = task.function == "swiglu";
  std::vector<Real> truth;
  const auto if_named = [&](const auto& f, const char* name, auto... /*aliases*/) {
    if ((gated ? "swish" : task.function) != name) return;
    for (std::size_t i = 0; i < std::min(task.size(), most_checked); ++i) {
      const Real at = task.function == "log" ? std::abs(widen(x[i])) : widen(x[i]);
      const auto both = reference::of<activa::detail::Working<T>>(f, at);
      truth.push_back((task.backward ? both.slope : both.value) *
                      (task.backward || gated ? widen(other[i]) : 1));
    }
  };
  activa::for_each_activation(if_named);
  for_each_building_block(if_named);
  if (task.function.find("softmax") == std::string::npos || task.backward) return truth;
  for (const T* row = x; truth.size() < std::min(task.size(), most_checked); row += task.columns) {
    Real sum = 0;
    for (std::size_t i = 0; i < task.columns; ++i)
      sum += widen(std::exp(static_cast<double>(widen(row[i]))));
    for (std::size_t i = 0; i < std::min(task.columns, most_checked); ++i) {
      truth.push_back(task.function == "softmax" ? std::exp(widen(row[i])) / sum
                                                 : widen(row[i]) - std::log(sum));
    }
  }
  return truth;
}

struct Errors {
  Real ulps = 0;
  Real scaled = 0;
};

template <class T>
Errors errors_of(const Task& task) {
  const std::vector<Real> truth = expected<T>(task);
  // A softmax's results are all small, so they are measured against their mean.
  const Real unit = task.function == "softmax" ? 1 / static_cast<Real>(task.columns) : 1;
  Errors worst;
  for (std::size_t i = 0; i < truth.size(); ++i) {
    const Real error = error_of(static_cast<const T*>(task.y)[i], truth[i]);
    worst.ulps = std::max(worst.ulps, error / ulp<T>(truth[i]));
    worst.scaled = std::max(worst.scaled, error / std::max(unit, std::abs(truth[i])));
  }
  return worst;
}

// One contestant's calls, set up and checked on first use.
template <class T>
class Entry {
 public:
  Entry(Event event, Prepare prepare) : event_(std::move(event)), prepare_(prepare) {}

  void time(benchmark::State& state) {
    if (calls_.empty()) set_up();
    if (errors_.scaled > 0.05L) return state.SkipWithError("the output is wrong");
    std::size_t turn = 0;
    for ([[maybe_unused]] auto iteration : state) {
      calls_[turn]();
      if (++turn == calls_.size()) turn = 0;
    }
    state.SetItemsProcessed(state.iterations() *
                            static_cast<std::int64_t>(event_.rows * event_.columns));
    state.counters["ulps"] = static_cast<double>(errors_.ulps);
    state.counters["error"] = static_cast<double>(errors_.scaled);
  }

 private:
  void set_up() {
    const std::size_t n = event_.rows * event_.columns;
    const Buffers<T>& buffers = Buffers<T>::of(n, event_.deviation);
    for (std::size_t turn = 0; turn < buffers.turns; ++turn) {
      const Task task{event_.function,      event_.type,     event_.backward,
                      event_.rows,          event_.columns,  buffers.x.data() + turn * n,
                      buffers.other.data(), buffers.y.data()};
      std::fill_n(buffers.y.data(), n, narrow<T>(-7));
      calls_.push_back(prepare_(task));
      calls_.back()();
      if (prepare_ == prepare_memcpy) continue;
      const Errors errors = errors_of<T>(task);
      errors_ = {std::max(errors_.ulps, errors.ulps), std::max(errors_.scaled, errors.scaled)};
    }
  }

  Event event_;
  Prepare prepare_;
  std::vector<Call> calls_;
  Errors errors_;
};

template <class T>
void add_entry(const Event& event, const char* type, const Contestant& contestant) {
  alignas(64) static T trial[3][16] = {};
  if (!contestant.prepare(
          {event.function, event.type, event.backward, 1, 16, trial[0], trial[1], trial[2]}))
    return;
  const std::string shape =
      (event.rows > 1 ? std::to_string(event.rows) + "x" : "") + std::to_string(event.columns);
  const std::string name = event.suite + "/" + event.function +
                           (event.backward ? " backward/" : "/") + type + "/" + shape +
                           "/deviation:" + std::to_string(event.deviation) + "/" + contestant.name;
  const auto entry = std::make_shared<Entry<T>>(event, contestant.prepare);
  benchmark::RegisterBenchmark(name.c_str(), [entry](benchmark::State& state) {
    entry->time(state);
  })->MinTime(0.004);
}

}  // namespace

void add_contest(const Event& event, const std::vector<Contestant>& contestants) {
  for (const Contestant& contestant : contestants) {
    if (event.type == Type::f32) add_entry<float>(event, "float", contestant);
    if (event.type == Type::f64) add_entry<double>(event, "double", contestant);
    if (event.type == Type::f16) add_entry<activa::float16>(event, "float16", contestant);
    if (event.type == Type::bf16) add_entry<activa::bfloat16>(event, "bfloat16", contestant);
  }
}
