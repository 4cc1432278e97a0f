agon_test(input)
