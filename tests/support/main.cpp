// Runs the tests, or skips them all if the processor lacks the instruction set asked for.
#if defined(__wasi__)
#include <sstream>

// Two of Catch2's options name a file, and Debian's library for WASI leaves these undefined.
template <>
class std::basic_ifstream<char> : public std::stringstream {
 public:
  explicit basic_ifstream(const char* /*name*/) {}
  static bool is_open() { return false; }
};
template <>
class std::basic_ofstream<char> : public std::stringstream {
 public:
  void open(const char* /*name*/) { setstate(failbit); }
};
#endif

#if defined(CATCH2_SINGLE_HEADER)
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#else
#include <catch2/catch_session.hpp>
#endif

#include <activa/isa.hpp>
#include <cstdio>
#include <cstdlib>
#include <string>

int main(int argc, char** argv) {
  namespace simd = activa::detail::simd;
  constexpr int skipped = 77;
  const char* wanted = std::getenv("ACTIVA_MAX_ISA");
  if (wanted != nullptr && std::string(wanted) != activa::isa_name()) {
    const bool lacking = simd::current_isa() == simd::best_isa();
    std::printf("%s: %s was asked for, but %s is %s\n", lacking ? "SKIPPED" : "FAILED", wanted,
                activa::isa_name(), lacking ? "the best here" : "in use");
    return lacking ? skipped : 1;
  }
#if defined(ACTIVA_TEST_EMULATED)
  std::printf("Testing %s, EMULATED in software\n", activa::isa_name());
#else
  std::printf("Testing %s\n", activa::isa_name());
#endif
  return Catch::Session().run(argc, argv) == 0 ? 0 : 1;
}
