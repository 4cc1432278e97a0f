agon_test(entries host_entries)
add_dependencies(entries_test agon nim bluff solvers)
