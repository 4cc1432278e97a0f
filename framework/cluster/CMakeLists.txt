agon_module(cluster host_tournament)
if(AGON_MPI)
  add_subdirectory(mpi)
endif()
