# The build folder is laid out like an installation, so the program finds its plugins, headers and
# data in one way: relative to itself.

set_target_properties(agon_sdk agon_exact agon_expression agon_gambit agon_learning
                      PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

set(staged_files)
macro(stage_folder from to)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${from} ${from}/*)
  list(FILTER files EXCLUDE REGEX "__pycache__|\\.mypy_cache")
  foreach(file IN LISTS files)
    install(FILES ${from}/${file} DESTINATION ${to} RENAME ${file})
    set(copy ${PROJECT_BINARY_DIR}/${to}/${file})
    add_custom_command(OUTPUT ${copy} DEPENDS ${from}/${file} COMMENT "Staging ${to}/${file}"
                       COMMAND ${CMAKE_COMMAND} -E copy ${from}/${file} ${copy})
    list(APPEND staged_files ${copy})
  endforeach()
endmacro()

get_property(plugins GLOBAL PROPERTY AGON_PLUGINS)
foreach(plugin IN LISTS plugins)
  stage_folder(${PROJECT_SOURCE_DIR}/plugins/${plugin}/include include)
endforeach()
stage_folder(${PROJECT_SOURCE_DIR}/sdk/include include)
stage_folder(${PROJECT_SOURCE_DIR}/sdk/cmake lib/cmake/agon)
stage_folder(${PROJECT_SOURCE_DIR}/sdk/gradescope share/agon/gradescope)
stage_folder(${PROJECT_SOURCE_DIR}/sdk/java share/agon/java)
stage_folder(${PROJECT_SOURCE_DIR}/sdk/python share/agon/python)
stage_folder(${PROJECT_SOURCE_DIR}/sdk/templates share/agon/templates)
add_custom_target(staged ALL DEPENDS ${staged_files})

include(CMakePackageConfigHelpers)
set(version_file ${PROJECT_BINARY_DIR}/lib/cmake/agon/agonConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY AnyNewerVersion)

# All that an installation has, without the tests.
add_custom_target(program)
add_dependencies(program agon staged agon_exact agon_expression ${plugins})
if(TARGET agon_python)
  add_dependencies(program agon_python)
endif()
if(TARGET python_core)
  add_dependencies(program python_core)
endif()
