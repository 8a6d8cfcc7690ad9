# Sourced by the other scripts: the language standards, the compilers, and the warnings.
cxx_standard=-std=c++23
c_standard=-std=c23
llvm=22
clang=clang++-$llvm
warnings=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion)

# Clang compiles for the other targets.
clang_aarch64="$clang --config=tools/targets/aarch64.cfg"
clang_cortex_m7="$clang --no-default-config --config=tools/targets/cortex_m7.cfg"
clang_wasm="$clang --config=tools/targets/wasm.cfg -Wno-deprecated"
clang_windows="$clang --target=x86_64-w64-mingw32"
