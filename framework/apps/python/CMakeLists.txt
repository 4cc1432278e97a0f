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
