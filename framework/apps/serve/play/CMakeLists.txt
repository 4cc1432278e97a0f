agon_module(play host_tables)
