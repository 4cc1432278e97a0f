agon_module(run host_cluster host_course host_entries host_store)
