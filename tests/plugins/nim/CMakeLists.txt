agon_test(nim nim_code)
