// Runs the tests, or skips them all if the processor lacks the instruction set asked for.
#if defined(CATCH2_SINGLE_HEADER)
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#else
#include <catch2/catch_session.hpp>
#endif

#include <activa/isa.hpp>
#include <string>

int main(int argc, char** argv) {
  constexpr int skipped = 77;
  const char* wanted = std::getenv("ACTIVA_MAX_ISA");
  if (wanted != nullptr && std::string(wanted) != activa::isa_name()) {
    const char* best = activa::detail::simd::name_of(activa::detail::simd::best_isa());
    return std::string(best) == activa::isa_name() ? skipped : 1;
  }
  return Catch::Session().run(argc, argv) == 0 ? 0 : 1;
}
