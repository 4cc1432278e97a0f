agon_test(cfr agon::exact)
