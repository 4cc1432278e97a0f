agon_test(tournament host_store)
target_sources(tournament_test PRIVATE darts.cpp fixtures.cpp)
# The coverage tests play millions of matches of it.
set_source_files_properties(darts.cpp PROPERTIES COMPILE_OPTIONS -O1)
