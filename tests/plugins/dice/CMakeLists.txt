agon_test(dice agon::exact)
