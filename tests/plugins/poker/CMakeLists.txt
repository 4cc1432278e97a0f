agon_test(poker)
