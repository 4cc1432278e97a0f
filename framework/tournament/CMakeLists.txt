agon_module(tournament host_base host_results host_store)
