title: How well does my_project play?
plugins: [build]

tournaments:
  - name: league
    game: bluff
    format: gauntlet
    deals: 200
    entrants: [my_project]
    against: [random, {type: mcts, simulations: 100}]

  - name: tuning
    game: bluff
    format: gauntlet
    deals: 500
    entrants: [my_project]
    against: [random]
    sweep: {entrants.my_project.daring: {from: 0, to: 1, step: 0.25}}
