# Each folder of plugins/, framework/ and tests/ is one target, made of all the sources in it.

function(agon_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# agon_bundled_plugin(NAME [LIBRARY...]) makes the plugin NAME, and NAME_code for its tests to link.
function(agon_bundled_plugin name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/plugin.cpp)
  if(sources)
    add_library(${name}_code STATIC ${sources})
    set(scope PUBLIC)
  else()
    add_library(${name}_code INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${name}_code ${scope} . include)
  target_link_libraries(${name}_code ${scope} agon::sdk ${ARGN})

  agon_add_plugin(${name} plugin.cpp)
  target_link_libraries(${name} PRIVATE ${name}_code)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O3>)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY
                                           ${PROJECT_BINARY_DIR}/lib/agon/plugins)
  set_property(GLOBAL APPEND PROPERTY AGON_PLUGINS ${name})
endfunction()

# agon_module(NAME [LIBRARY...] [PRIVATE LIBRARY...]) makes host_NAME of the sources in this folder
# and in those below it that have no CMakeLists.txt.
#
# This keeps the floors. A module sees the headers of no folder but its own and those it links, and
# it can link only modules that framework/CMakeLists.txt lists before it.
function(agon_module name)
  foreach(library IN LISTS ARGN)
    if(library MATCHES "^host_" AND NOT TARGET ${library})
      message(FATAL_ERROR "host_${name} may not use ${library}, which is not on a floor below it")
    endif()
  endforeach()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  file(GLOB_RECURSE lists RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CMakeLists.txt)
  list(FILTER lists INCLUDE REGEX /)
  list(TRANSFORM lists REPLACE CMakeLists.txt "")
  foreach(apart IN LISTS lists left_out ITEMS main.cpp)
    list(FILTER sources EXCLUDE REGEX "^${apart}")
  endforeach()
  if(sources)
    add_library(host_${name} STATIC ${sources})
    set(scope PUBLIC)
  else()
    add_library(host_${name} INTERFACE)
    set(scope INTERFACE)
  endif()

  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/framework ${CMAKE_CURRENT_SOURCE_DIR})
  set(door ${CMAKE_CURRENT_BINARY_DIR}/include)
  cmake_path(APPEND door ${folder} OUTPUT_VARIABLE link)
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${link} SYMBOLIC)
  target_include_directories(host_${name} ${scope} ${door})
  target_link_libraries(host_${name} ${scope} agon::sdk ${ARGN})
endfunction()

# agon_embed(TARGET FILE NAME) lets TARGET #include NAME, which is FILE as a string literal.
function(agon_embed target file name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} content)
  file(CONFIGURE OUTPUT ${name} CONTENT "R\"embedded(@content@)embedded\"\n" @ONLY)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# agon_test(NAME [LIBRARY...]) makes NAME_test of the folder's *_test.cpp files.
function(agon_test name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${ARGN} test_support)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                       PROPERTIES TIMEOUT 300)
endfunction()
