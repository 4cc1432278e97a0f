agon_test(guess_who guess_who_code)
