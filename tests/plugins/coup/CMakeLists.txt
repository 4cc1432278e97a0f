agon_test(coup coup_code)
