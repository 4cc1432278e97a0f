# The only code that calls MPI. The program loads it under a launcher, and runs without it.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI COMPONENTS CXX)
if(NOT MPI_FOUND)
  return()
endif()

add_library(agon_mpi MODULE link.cpp)
target_include_directories(agon_mpi PRIVATE ../..)
target_link_libraries(agon_mpi PRIVATE MPI::MPI_CXX)
set_target_properties(agon_mpi PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/agon
                                          INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
# Installed only on request, so that the Debian package does not depend on Open MPI.
install(TARGETS agon_mpi DESTINATION lib/agon COMPONENT mpi EXCLUDE_FROM_ALL)
