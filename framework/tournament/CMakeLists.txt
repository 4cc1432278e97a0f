agon_module(tournament host_base host_model host_session)
