agon_test(config)
