agon_test(bluff bluff_code)
