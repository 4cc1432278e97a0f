agon_test(sdk agon::exact)
