// Comes before every file of the tests in WebAssembly. WASI's C++ library has no exceptions, so a
// refusal goes to a handler, which unwinds with one of JavaScript's from tools/run_wasm.mjs.
#pragma once

#if defined(__wasi__)
#include <functional>
#include <new>  // Catch2 2 relies on another header to bring it in
#include <string>

#define ACTIVA_ON_MISUSE(message) wasi::refuse(message)
#define CATCH_CONFIG_NO_POSIX_SIGNALS

namespace wasi {

[[noreturn, clang::import_module("host"), clang::import_name("unwind")]] void unwind();

[[clang::import_module("host"), clang::import_name("catch_unwinding")]] void catch_unwinding(
    void (*function)(const std::function<void()>&), const std::function<void()>& argument);

inline std::string last_refusal;

[[noreturn]] inline void refuse(const char* message) {
  last_refusal = message;
  unwind();
}

// Unwinding leaves the stack pointer where the refusal had it. Leaving a frame of our own resets
// it.
[[gnu::noinline]] inline std::string refusal_of(const std::function<void()>& call) {
  [[maybe_unused]] volatile char frame[16] = {};
  last_refusal.clear();
  catch_unwinding([](const std::function<void()>& each) { each(); }, call);
  return last_refusal;
}

}  // namespace wasi
#endif
