find_library(AGON_NETTLE nettle REQUIRED)
find_library(AGON_UTF8PROC utf8proc REQUIRED)
agon_module(base Threads::Threads ${AGON_NETTLE} ${AGON_UTF8PROC} ${CMAKE_DL_LIBS})
add_subdirectory(formats)
add_dependencies(host_base agon_formats)
set_source_files_properties(installation.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        AGON_VERSION="${PROJECT_VERSION}")
