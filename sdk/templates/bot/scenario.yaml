title: How well does my_project play?

tournaments:
  - name: practice
    game: bluff
    format: gauntlet
    deals: 200
    entrants: [{file: bot.py, name: my_project}]
    against: [random, {type: mcts, name: searcher, simulations: 100}]
