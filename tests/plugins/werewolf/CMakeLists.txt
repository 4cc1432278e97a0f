agon_test(werewolf werewolf_code)
