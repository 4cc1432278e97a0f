title: When should one leave it to chance?
about: >
  In a mixed equilibrium each seat's odds leave the other indifferent. So one's own odds follow from
  the other's payoffs, and not from one's own.

analyses:
  - name: penalty
    about: >
      The cells are the chance of a goal. The kicker is stronger to the left, and still shoots there
      only 2 times in 5, because the keeper expects it.
    type: nash
    game:
      type: matrix
      zero_sum: true
      moves: [left, right]
      payoffs:
        - [0.6, 0.9]
        - [0.8, 0.6]
    expect: {count: 1, value: 18/25, "probabilities.1.0:left": 2/5, "probabilities.1.1:left": 3/5}

  - name: chicken
    about: Chicken has two pure equilibria, and a mixed one in which each dares one time in three.
    type: nash
    game: &chicken
      type: matrix
      moves: [yield, dare]
      payoffs:
        - [[6, 6], [2, 7]]
        - [[7, 2], [0, 0]]
    expect: {count: 3, "probabilities.3.0:dare": 1/3, equilibria.3.payoff_0: 14/3}

  - name: traffic_light
    about: >
      A signal that tells each driver alone what to do pays 10.5 in all, where the best Nash
      equilibrium pays 9 1/3.
    type: correlated
    game: *chicken
    expect: {welfare: 21/2}

  - name: mistakes
    about: >
      Seat 0 gains 9 when both show heads. In equilibrium that changes only seat 1's odds, but
      players who make mistakes, like people, go for the large prize themselves.
    type: qre
    lambda: 1
    game:
      type: matrix
      moves: [heads, tails]
      payoffs:
        - [[9, 0], [0, 1]]
        - [[0, 1], [1, 0]]
    expect: {probabilities.0.0: {above: 0.5}, probabilities.1.0: {below: 0.5}}

  - name: volunteers
    about: >
      Each of three gains 4 if anyone helps, which costs 1. In the symmetric equilibrium each helps
      half of the time, so one time in eight nobody does.
    type: nash
    game: {type: formula, players: 3, moves: [0, 1], payoff: "4 * max - own"}
    expect: {count: 3, mixed.7.payoff_0: 3}
