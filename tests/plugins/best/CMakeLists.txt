agon_test(best agon::learning bluff_code werewolf_code)
