title: Which habits survive?
about: >
  Members of a population meet at random, and a move spreads as far as it earns more than the mean.
  A mix is evolutionarily stable if no small group of mutants can spread in it.

analyses:
  - name: hawks_and_doves
    about: A prize is worth 2 and a fight costs the loser 6, so a third of the population are hawks.
    type: dynamics
    game:
      type: matrix
      moves: [hawk, dove]
      payoffs:
        - [[-2, -2], [2, 0]]
        - [[0, 2], [1, 1]]
    expect: {stable.0.0: 1/3}

  - name: stag_hunt
    about: >
      Both habits are stable, and history decides. In a population of 10, one hunter of hares takes
      over more often than one hunter of stags.
    type: dynamics
    population: 10
    background: 1
    game:
      type: matrix
      moves: [stag, hare]
      payoffs:
        - [[4, 4], [0, 3]]
        - [[3, 0], [3, 3]]
    expect: {fixation.stag.hare: {below: 0.02}, fixation.hare.stag: {above: 0.1}}

  - name: rock_paper_scissors
    about: Where a win gains more than a loss costs, the population spirals in to equal shares.
    type: dynamics
    game:
      type: matrix
      moves: [rock, paper, scissors]
      payoffs:
        - [[0, 0], [-1, 2], [2, -1]]
        - [[2, -1], [0, 0], [-1, 2]]
        - [[-1, 2], [2, -1], [0, 0]]
    expect: {stable.0.0: 1/3, stable.0.1: 1/3}
