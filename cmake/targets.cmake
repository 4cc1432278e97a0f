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

# agon_module(NAME [LIBRARY...]) makes the part of the host called host_NAME.
function(agon_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(host_${name} STATIC ${sources})
  target_include_directories(host_${name} PUBLIC ${PROJECT_SOURCE_DIR}/framework)
  target_link_libraries(host_${name} PUBLIC agon::sdk ${ARGN})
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
