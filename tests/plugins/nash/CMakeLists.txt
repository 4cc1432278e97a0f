agon_test(nash agon::exact)
