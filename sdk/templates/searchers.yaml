# The strategies that think long, each with about the work of a move, where a plain rule's is 1.
# A new course that plays against one gets fewer deals.
flip7.tactician: 100
mcts: 100
minimax: 400
