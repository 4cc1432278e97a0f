agon_test(intake host_intake)
