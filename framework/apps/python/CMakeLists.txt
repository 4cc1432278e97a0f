# All of this is optional: without Python's headers and pybind11, agon is built without it.
set(Python_FIND_UNVERSIONED_NAMES FIRST)
find_package(Python 3.9 COMPONENTS Interpreter Development.Module
             OPTIONAL_COMPONENTS Development.Embed)
if(Python_FOUND)
  find_package(pybind11 CONFIG)
endif()
if(NOT pybind11_FOUND)
  return()
endif()

add_subdirectory(bridge)

# The package: agon/, with the module that binds the engine. The build folder has it in python/.
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
Python_add_library(python_core MODULE WITH_SOABI ${sources})
target_include_directories(python_core PRIVATE .)
target_link_libraries(python_core PRIVATE python_bridge host_engine)
# Plugins must not bind to the SDK's code in it.
target_link_options(python_core PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(python_core PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY
                                             ${PROJECT_BINARY_DIR}/python/agon)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} agon/*.py agon/*.pyi
     agon/py.typed)
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/python/${folder})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${PROJECT_BINARY_DIR}/python/${file} SYMBOLIC)
endforeach()

# In a wheel, the package's folder is the installation's prefix.
if(SKBUILD)
  install(TARGETS python_core DESTINATION .)
  install(DIRECTORY agon/ DESTINATION . PATTERN __pycache__ EXCLUDE)
endif()
