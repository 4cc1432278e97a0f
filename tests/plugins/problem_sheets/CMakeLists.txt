agon_test(problem_sheets agon::expression)
