agon_test(flip7 flip7_code)
