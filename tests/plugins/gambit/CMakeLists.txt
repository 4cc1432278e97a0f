agon_test(gambit gambit_code)
