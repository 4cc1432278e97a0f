agon_test(picture host_engine)
