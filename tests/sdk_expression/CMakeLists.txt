agon_test(sdk_expression agon::expression)
