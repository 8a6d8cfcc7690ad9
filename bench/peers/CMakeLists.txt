find_package(dnnl REQUIRED)
find_package(Eigen3 5 REQUIRED)
find_package(hwy REQUIRED)
find_path(ONNXRUNTIME_INCLUDE onnxruntime_cxx_api.h PATH_SUFFIXES onnxruntime/core/session REQUIRED)
find_path(TORCH_INCLUDE ATen/ATen.h REQUIRED)
foreach(library onnxruntime torch_cpu c10 XNNPACK cpuinfo)
  find_library(${library}_LIBRARY ${library} REQUIRED)
  list(APPEND prebuilt ${${library}_LIBRARY})
endforeach()

# These libraries choose their instruction set at run time.
add_library(frameworks OBJECT onednn.cpp onnxruntime.cpp pytorch.cpp)
target_compile_features(frameworks PRIVATE cxx_std_20)
target_include_directories(frameworks SYSTEM PRIVATE ${ONNXRUNTIME_INCLUDE} ${TORCH_INCLUDE})
target_link_libraries(frameworks PUBLIC DNNL::dnnl ${prebuilt})

function(add_comparison name keep_to_avx2)
  add_library(${name}_libmvec OBJECT ../plain_loop.cpp)
  target_compile_definitions(${name}_libmvec PRIVATE PREPARE=prepare_libmvec)
  target_compile_options(${name}_libmvec PRIVATE -Ofast ${ARGN})

  add_library(${name}_inlined OBJECT eigen.cpp highway.cpp)
  target_compile_options(${name}_inlined PRIVATE -O3 -DNDEBUG -ffp-contract=fast -Wno-ignored-attributes ${ARGN})
  target_link_libraries(${name}_inlined PRIVATE Eigen3::Eigen hwy::hwy)

  add_executable(${name} main.cpp xnnpack.cpp)
  target_compile_definitions(${name} PRIVATE KEEP_TO_AVX2=${keep_to_avx2})
  target_link_libraries(${name} PRIVATE contest frameworks ${name}_libmvec ${name}_inlined)
  # The peers' own C++ runtime, which is newer than the linker's, resolves the rest on loading.
  target_link_options(${name} PRIVATE LINKER:--allow-shlib-undefined LINKER:--disable-new-dtags)
endfunction()

add_comparison(activa_peers false -march=native -mprefer-vector-width=512)
add_comparison(activa_peers_avx2 true -march=haswell -maes -mtune=native)
