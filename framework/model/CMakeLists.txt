agon_module(model)
