// Nothing outside the caller's buffers is read or written, and nothing is allocated.
#include "support/guarded.hpp"
// That comes first, so that on Windows the library meets the min and max macros.
#include <activa/activa.hpp>
#undef min
#undef max

#include <atomic>
#include <memory>

#include "support/softmax.hpp"
#include "support/subject.hpp"

namespace {

constexpr std::size_t longest = 70;  // past two pairs of the widest vectors

std::atomic<std::size_t> allocations{0};

}  // namespace

// Inlined, these make GCC warn that malloc is paired with delete.
ACTIVA_NOINLINE void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size + 1)) return memory;
  std::abort();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size + 1);
}
ACTIVA_NOINLINE void operator delete(void* memory) noexcept { std::free(memory); }
ACTIVA_NOINLINE void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

TEMPLATE_TEST_CASE("every length works against a guard page, in place or not", "[guard]", float,
                   double, activa::float16, activa::bfloat16) {
  using T = TestType;
  const std::vector<T> source = normal_samples<T>(longest, 1);
  const Guarded<T> in;
  const Guarded<T> out;
  for (const Subject<T>& subject : subjects<T>()) {
    if (!subject.default_parameters) continue;
    INFO(subject.label());
    const std::vector<T> right = subject.values(source);
    bool same = true;
    for (std::size_t n = 0; n <= longest; ++n) {
      for (const bool at_end : {false, true}) {
        T* const x = in.place(n, at_end);
        T* const y = out.place(n, at_end);
        std::copy_n(source.begin(), n, x);
        subject.f.derivative(x, y, n);
        subject.f.backward(x, x, y, n, activa::accumulate);
        subject.f(x, y, n);
        subject.f(x, x, n);
        same = same && std::memcmp(y, right.data(), n * sizeof(T)) == 0 &&
               std::memcmp(x, y, n * sizeof(T)) == 0;
      }
    }
    CHECK(same);
  }
}

TEMPLATE_TEST_CASE("every misalignment gives the same bits and spares the neighbours", "", float,
                   double, activa::float16, activa::bfloat16) {
  using T = TestType;
  const auto& f = subject<T>("gelu").f;
  const std::vector<T> source = normal_samples<T>(1500, 2);
  const std::vector<T> right = subject<T>("gelu").values(source);
  const T marker = narrow<T>(-7);
  bool same = true;
  for (std::size_t gap = 0; gap < 64 / sizeof(T); ++gap) {
    for (std::size_t n = 0; n < 1400; n += n < longest ? 1 : 331) {
      std::vector<T> y(n + 64, marker);
      std::vector<T> expected = y;
      std::copy_n(&right[3 * gap], n, &expected[gap]);
      f(&source[3 * gap], &y[gap], n);
      same = same && same_bits(y, expected);
    }
  }
  CHECK(same);
}

TEMPLATE_TEST_CASE("functions along an axis stay between guard pages", "[guard]", float,
                   activa::bfloat16) {
  using T = TestType;
  const Guarded<T> buffers[5];
  for (std::size_t size = 1; size <= longest; ++size) {
    // Short lines share a tile. 16 of them end with a whole one, and 19 with a part.
    const std::size_t outer = size <= 8 ? 19 : 3;
    for (const activa::Axis axis : {activa::Axis{16, size},
                                    {outer, size},
                                    {outer, size, 2},
                                    {outer, size, 3},
                                    {outer, size, 17}}) {
      for (const bool at_end : {false, true}) {
        T* const x = buffers[0].place(axis.elements(), at_end);
        T* const y = buffers[1].place(axis.elements(), at_end);
        T* const per_line = buffers[2].place(axis.outer * axis.inner, at_end);
        T* const slopes = buffers[3].place(size, at_end);
        T* const dslopes = buffers[4].place(size, at_end);
        activa::maxout(x, per_line, axis);
        activa::maxout.backward(x, per_line, y, axis);
        activa::prelu(x, slopes, y, axis);
        activa::prelu.backward(x, slopes, x, y, dslopes, axis);
        for (const SoftmaxSubject<T>& f : softmaxes<T>()) {
          f.logsumexp(x, per_line, axis);
          f.backward(x, x, y, axis);
          f.forward(x, y, axis);
        }
        softmaxes<T>()[0].forward(x, y, axis);
        REQUIRE(error_of(y[axis.elements() - 1], 1 / static_cast<Real>(size)) <=
                epsilon<T>() / static_cast<Real>(size));
      }
    }
  }
}

TEST_CASE("an array that is written past the caches is whole, and spares its neighbours",
          "[long]") {
  constexpr std::size_t count = (std::size_t{8} << 20) + 77;
  std::vector<float> x(count);
  for (std::size_t i = 0; i < count; ++i) x[i] = static_cast<float>(i % 1001) - 300;
  for (const std::size_t gap : {1U, 7U}) {
    std::vector<float> y(count + 16, -7);
    std::vector<float> right = y;
    std::transform(x.begin(), x.end(), &right[gap],
                   [](float value) { return std::max(value, 0.0F); });
    activa::relu(x.data(), &y[gap], count);
    CHECK((y == right));
  }
}

TEST_CASE("a formula is not copied, so it may own memory or be move-only") {
  std::vector<float> x(40, 1);
  const auto scaled =
      activa::fuse<1>([gain = std::vector<float>{2}](auto a) { return a * gain[0]; });
  const auto shifted =
      activa::fuse<1>([step = std::make_unique<float>(3)](auto a) { return a + *step; });
  const std::size_t before = allocations;
  scaled(x, x);
  shifted(activa::rows(x.data(), 2, 10, 20), activa::rows(x.data(), 2, 10, 20));
  CHECK(allocations == before);
  CHECK((x[9] == 5 && x[10] == 2));
}

TEST_CASE("a valid call does not allocate") {
  const std::vector<float> x = normal_samples<float>(6000, 3);
  std::vector<float> y(x.size());
  std::vector<float> small(300);
  const activa::Axis axis{30, 20, 10};
  const auto& elementwise = subjects<float>();
  const auto& along_axis = softmaxes<float>();

  const std::size_t before = allocations;
  for (const Subject<float>& subject : elementwise) {
    subject.f(x, y);
    subject.f.backward(x, y, y);
  }
  for (const SoftmaxSubject<float>& subject : along_axis) subject.forward(x.data(), y.data(), axis);
  activa::maxout(x.data(), small.data(), axis);
  activa::prelu.backward(x.data(), x.data(), x.data(), y.data(), small.data(), axis);
  const std::size_t after = allocations;
  CHECK(after == before);
  CHECK(before > 0);
}
