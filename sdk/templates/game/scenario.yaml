title: A first look at my_project
plugins: [build]

tournaments:
  - name: league
    game: my_project
    deals: 200
    entrants: [random, mcts]
    expect: {mcts.rank: 1}

analyses:
  - name: first_move
    about: Does it pay to start, when both play at random?
    type: simulate
    game: my_project
    sample: true
