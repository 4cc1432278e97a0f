agon_test(best agon::learning werewolf_code)
