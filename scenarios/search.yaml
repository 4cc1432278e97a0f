title: "Search: how far ahead is far enough?"
about: >
  In Connect Four nothing is hidden and nothing is left to chance, so looking further ahead should
  pay. In Pig the dice decide much, and a position can come round again. What can be solved, and
  how close does a simple rule come?

tournaments:
  - name: depths
    about: >
      Minimax judges the positions at which it stops by the game's own estimate. Six moves ahead
      does best overall, but deeper is not always better: it only draws level with two.
    game: connect_four
    deals: 50
    entrants:
      - random
      - {type: minimax, name: two, depth: 2}
      - {type: minimax, name: four, depth: 4}
      - {type: minimax, name: six, depth: 6}
    expect: {six.rank: 1, random.rank: 4}

analyses:
  - name: small_board
    about: >
      Pruning leaves out the moves that cannot change the result, which brings a board of five by
      four within easy reach. With best play it is a draw.
    type: solve
    game: {type: connect_four, columns: 5, rows: 4}
    expect: {value: 1/2}

  - name: pig
    about: Rolling first is an advantage, but it shrinks as the race gets longer.
    type: solve
    game: pig
    sweep: {game.target: [10, 20, 30, 40]}

  - name: holding_at_twenty
    about: >
      Holding at 20 banks the most points in an average turn. It is a common mistake to take that
      for the best way to win: it gives away much of the first player's advantage.
    type: evaluate
    game: {type: pig, target: 50}
    strategies: [hold_at, optimal]
