agon_module(session)
