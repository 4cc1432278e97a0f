agon_test(engine host_engine)
