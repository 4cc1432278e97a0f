agon_module(cluster host_base)
