// Memory with an unmapped page on each side, so that any stray access is fatal. WebAssembly cannot
// unmap a page, so there it is plain memory.
#pragma once

#if defined(_WIN32)
#include <windows.h>
#elif !defined(__wasi__)
#include <sys/mman.h>
#endif

#include <cstddef>
#include <cstdlib>
#include <new>

template <class T>
class Guarded {
 public:
  static constexpr std::size_t capacity = 65536 / sizeof(T);

  Guarded() {
#if defined(_WIN32)
    region_ = static_cast<char*>(VirtualAlloc(nullptr, 3 * page, MEM_RESERVE, PAGE_NOACCESS));
    if (VirtualAlloc(region_ + page, page, MEM_COMMIT, PAGE_READWRITE) == nullptr)
      throw std::bad_alloc();
#elif defined(__wasi__)
    region_ = static_cast<char*>(std::calloc(3, page));
#else
    region_ =
        static_cast<char*>(mmap(nullptr, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (mprotect(region_ + page, page, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
#endif
  }
  Guarded(const Guarded&) = delete;
  Guarded& operator=(const Guarded&) = delete;

  ~Guarded() {
#if defined(_WIN32)
    VirtualFree(region_, 0, MEM_RELEASE);
#elif defined(__wasi__)
    std::free(region_);
#else
    munmap(region_, 3 * page);
#endif
  }

  // `count` elements, against the first guard or the second.
  [[nodiscard]] T* place(std::size_t count, bool at_end) const {
    return reinterpret_cast<T*>(region_ + (at_end ? 2 * page - count * sizeof(T) : page));
  }

 private:
  static constexpr std::size_t page = capacity * sizeof(T);  // a multiple of every page size in use

  char* region_;
};
