agon_test(scenario)
