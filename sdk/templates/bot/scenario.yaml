title: How well does my_project play?

tournaments:
  - name: practice
    game: bluff
    format: gauntlet
    deals: 200
    keep_matches: true
    entrants:
      - {folder: ., name: my_project}
      # - {file: old.py, name: old}
    against: [random, {type: mcts, name: searcher, simulations: 100}]

# analyses: [{name: better, type: compare, tournament: practice, a: my_project, b: old}]
