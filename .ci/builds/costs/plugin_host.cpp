// Loads a plug-in, calls it, and fails if it is still there after dlclose.
#include <dlfcn.h>

#include <cstddef>

int main(int /*argc*/, char** argv) {
  void* const plugin = dlopen(argv[1], RTLD_NOW);
  if (plugin == nullptr) return 2;
  float x[2] = {1, 1};
  reinterpret_cast<void (*)(float*, std::size_t)>(dlsym(plugin, "process"))(x, 2);
  if (x[0] != 0.5F) return 3;
  dlclose(plugin);
  return dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) == nullptr ? 0 : 1;
}
