title: Pebbles with a secret
plugins: [build]

tournaments:
  - name: league
    game: pebbles
    deals: 1000
    entrants: [random, guesser, mcts, cfr]
    expect: {random.rank: 4}

analyses:
  - {name: weakness, type: exploitability, game: pebbles, strategy: guesser}
  - {name: edge, type: pebbles.edge}
