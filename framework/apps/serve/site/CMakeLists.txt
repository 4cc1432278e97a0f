agon_module(site host_engine host_store host_wire)
