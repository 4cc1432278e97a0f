file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(python_bridge STATIC ${sources})
target_include_directories(python_bridge PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/sdk/src)
target_link_libraries(python_bridge PUBLIC agon::sdk pybind11::headers Python::Module)

file(GLOB scripts CONFIGURE_DEPENDS scripts/*.py)
foreach(script IN LISTS scripts ITEMS ${CMAKE_CURRENT_SOURCE_DIR}/../agon/games.py
                                      ${CMAKE_CURRENT_SOURCE_DIR}/../agon/pictures.py)
  cmake_path(GET script STEM name)
  agon_embed(python_bridge ${script} ${name}.inc)
endforeach()
# So that a change to a script does not compile pybind11 again.
set_source_files_properties(scripts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT TARGET Python::Python)
  return()
endif()
add_library(agon_python MODULE embedded/plugin.cpp)
target_link_libraries(agon_python PRIVATE python_bridge Python::Python)
target_link_options(agon_python PRIVATE
                    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/embedded/plugin.map")
# What is on the path may be a script that starts Python, which must know its true place.
execute_process(COMMAND ${Python_EXECUTABLE} -c "import sys; print(sys.executable, end='')"
                OUTPUT_VARIABLE python_program)
target_compile_definitions(agon_python PRIVATE AGON_PYTHON_PROGRAM="${python_program}")
set_target_properties(agon_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/agon
                                             INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS agon_python DESTINATION lib/agon)
