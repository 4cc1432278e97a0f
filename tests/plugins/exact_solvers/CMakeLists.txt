agon_test(exact_solvers solvers_code)
