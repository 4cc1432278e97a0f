agon_test(mcts solvers_code)
