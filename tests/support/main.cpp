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

namespace {

// This asks the compiler, so that a library which chose wrongly cannot pass for one that had to.
bool processor_lacks([[maybe_unused]] const std::string& isa) {
#if defined(ACTIVA_TEST_WITHOUT_AVX512)
  if (isa == "avx512") return true;
#endif
#if defined(__x86_64__) && !defined(ACTIVA_TEST_EMULATED)
  if (isa == "avx512") return !__builtin_cpu_supports("avx512vl");
  if (isa == "avx2") return !__builtin_cpu_supports("avx2");
#endif
  return false;
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int skipped = 77;
  const char* wanted = std::getenv("ACTIVA_MAX_ISA");
  if (wanted != nullptr && std::string(wanted) != activa::isa_name()) {
    const bool lacking = processor_lacks(wanted);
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
