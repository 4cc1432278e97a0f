agon_module(cluster host_base host_store)
