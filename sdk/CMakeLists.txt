# The SDK stands alone, so FetchContent can take this folder by itself.
cmake_minimum_required(VERSION 3.22)
project(agon_sdk VERSION 0.2.0 LANGUAGES CXX)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp src/beliefs/*.cpp src/conformance/*.cpp
     src/documents/*.cpp)
add_library(agon_sdk STATIC ${sources})
add_library(agon::sdk ALIAS agon_sdk)
target_include_directories(agon_sdk PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:include>)
target_compile_features(agon_sdk PUBLIC cxx_std_20)
# Fused multiply-adds would make results differ between processors.
target_compile_options(agon_sdk PUBLIC -ffp-contract=off)

add_library(agon_learning STATIC EXCLUDE_FROM_ALL src/learning/network.cpp src/learning/training.cpp)
add_library(agon::learning ALIAS agon_learning)
target_link_libraries(agon_learning PUBLIC agon_sdk)
target_compile_options(agon_learning PRIVATE -fno-math-errno $<$<CONFIG:Release>:-O3>)
set(libraries sdk learning)

find_path(AGON_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp)
if(AGON_BOOST_INCLUDE_DIR)
  add_library(agon_exact STATIC EXCLUDE_FROM_ALL src/exact/exact.cpp src/exact/payoffs.cpp)
  add_library(agon::exact ALIAS agon_exact)
  target_include_directories(agon_exact SYSTEM PRIVATE ${AGON_BOOST_INCLUDE_DIR})
  target_link_libraries(agon_exact PUBLIC agon_sdk)
  list(APPEND libraries exact)
endif()

find_path(AGON_PEGTL_INCLUDE_DIR tao/pegtl.hpp)
if(TARGET agon_exact AND AGON_PEGTL_INCLUDE_DIR)
  foreach(library expression gambit)
    file(GLOB sources CONFIGURE_DEPENDS src/${library}/*.cpp)
    add_library(agon_${library} STATIC EXCLUDE_FROM_ALL ${sources})
    add_library(agon::${library} ALIAS agon_${library})
    target_include_directories(agon_${library} SYSTEM PRIVATE ${AGON_PEGTL_INCLUDE_DIR})
    target_link_libraries(agon_${library} PUBLIC agon_exact)
    list(APPEND libraries ${library})
  endforeach()
endif()

foreach(library IN LISTS libraries)
  target_compile_options(agon_${library} PRIVATE -ffunction-sections -fdata-sections $<$<CONFIG:>:-O2>)
  set_target_properties(
    agon_${library} PROPERTIES EXPORT_NAME ${library} POSITION_INDEPENDENT_CODE ON
                               CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endforeach()

include(cmake/agon_add_plugin.cmake)
