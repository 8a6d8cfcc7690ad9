find_package(dnnl REQUIRED)
find_package(Eigen3 5 REQUIRED)
find_package(hwy 1.4 REQUIRED)
find_path(ONNXRUNTIME_INCLUDE onnxruntime_cxx_api.h PATH_SUFFIXES onnxruntime/core/session REQUIRED)
find_path(TORCH_INCLUDE ATen/ATen.h REQUIRED)
foreach(library onnxruntime torch_cpu c10)
  find_library(${library}_LIBRARY ${library} REQUIRED)
  list(APPEND prebuilt ${${library}_LIBRARY})
endforeach()

# Only the given copy will do, because a distribution's can be years old.
set(XNNPACK_PREFIX "" CACHE PATH "Where XNNPACK is installed")
foreach(library XNNPACK xnnpack-microkernels-prod pthreadpool cpuinfo)
  find_library(${library}_path ${library} PATHS ${XNNPACK_PREFIX} PATH_SUFFIXES lib lib64
               NO_DEFAULT_PATH NO_CACHE REQUIRED)
  list(APPEND xnnpack_libraries ${${library}_path})
endforeach()

# These libraries choose their instruction set at run time.
add_library(frameworks OBJECT autograd.cpp loss.cpp onednn.cpp onnxruntime.cpp pytorch.cpp xnnpack.cpp)
target_include_directories(frameworks SYSTEM PRIVATE
                           ${XNNPACK_PREFIX}/include ${ONNXRUNTIME_INCLUDE} ${TORCH_INCLUDE})
target_link_libraries(frameworks PUBLIC activa::activa benchmark::benchmark ${xnnpack_libraries} DNNL::dnnl ${prebuilt})

option(PEERS_HELD_TO_AVX2 "Build the inlined peers for AVX2, on a processor that has more" OFF)
if(PEERS_HELD_TO_AVX2)
  set(native -march=native -mno-avx512f)
else()
  set(native -march=native -mprefer-vector-width=512)
endif()

add_library(libmvec_loop OBJECT ../plain_loop.cpp)
target_compile_definitions(libmvec_loop PRIVATE PREPARE=prepare_libmvec)
target_compile_options(libmvec_loop PRIVATE -Ofast ${native})

add_library(inlined OBJECT eigen.cpp highway.cpp lstm.cpp xnnpack_kernels.cpp)
target_compile_options(inlined PRIVATE -O3 -DNDEBUG -ffp-contract=fast -Wno-ignored-attributes ${native})
target_link_libraries(inlined PRIVATE activa::activa benchmark::benchmark Eigen3::Eigen hwy::hwy)

add_executable(activa_peers main.cpp steps.cpp ../forms/fusion.cpp ../forms/training.cpp)
target_link_libraries(activa_peers PRIVATE contest frameworks libmvec_loop inlined)
# The peers' own C++ runtime, which is newer than the linker's, resolves the rest on loading.
target_link_options(activa_peers PRIVATE LINKER:--allow-shlib-undefined LINKER:--disable-new-dtags)
# PyTorch has its own cpuinfo and pthreadpool, which XNNPACK's must not replace.
target_link_options(activa_peers PRIVATE LINKER:--exclude-libs,ALL)
