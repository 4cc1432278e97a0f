title: Where does nobody want to change?
about: >
  In a Nash equilibrium, each player's choice is a best response to the others'. Some games have
  one, some several, and some only have one if the players leave their choice to chance.

analyses:
  - name: dilemma
    about: >
      Played once, the prisoner's dilemma has one equilibrium: both defect and get 1, although
      both would get 3 by cooperating.
    type: nash
    game: {type: prisoners_dilemma, rounds: 1}
    expect: {count: 1, equilibria.1.payoff_0: 1}

  - name: evening_out
    about: >
      Two friends want to meet, but one prefers the opera and the other the stadium. Besides the
      two agreements there is a mixed equilibrium, which is worse for both than either.
    type: nash
    game:
      type: matrix
      moves: [opera, stadium]
      payoffs:
        - [[3, 2], [0, 0]]
        - [[0, 0], [2, 3]]
    expect: {count: 3, pure: 2, equilibria.3.payoff_0: 6/5}

  - name: chicken
    about: >
      Two drivers head for each other. Swerving alone loses 1 to the other, and a crash costs each
      10. In the mixed equilibrium each drives on one time in ten.
    type: nash
    game:
      type: matrix
      moves: [swerve, straight]
      payoffs:
        - [[0, 0], [-1, 1]]
        - [[1, -1], [-10, -10]]
    expect: {count: 3, "probabilities.3.0:straight": 1/10}

  - name: double_rock
    about: >
      Rock, paper, scissors, but a win with rock counts double. It is paper, not rock, that should
      then be played half of the time.
    type: nash
    game:
      type: matrix
      moves: [rock, paper, scissors]
      payoffs:
        - [[0, 0], [-1, 1], [2, -2]]
        - [[1, -1], [0, 0], [-1, 1]]
        - [[-2, 2], [1, -1], [0, 0]]
    expect: {count: 1, value: 0, "probabilities.1.0:paper": 1/2, "probabilities.1.0:rock": 1/4}

  - name: volunteers
    about: >
      Three people each gain 3 if at least one of them helps, and helping costs 1. In each pure
      equilibrium exactly one helps.
    type: nash
    game:
      type: matrix
      moves: [help, wait]
      payoffs:
        - [[[2, 2, 2], [2, 2, 3]], [[2, 3, 2], [2, 3, 3]]]
        - [[[3, 2, 2], [3, 2, 3]], [[3, 3, 2], [0, 0, 0]]]
    expect: {count: 3}

  - name: price_cut
    about: >
      A game tree from a Gambit file. A shop is strong one time in three, and a newcomer who sees
      only its prices decides whether to enter. A strong shop always cuts its prices. A weak one
      bluffs with a cut one time in four, which leaves the newcomer indifferent.
    type: cfr
    game: {type: efg, file: games/entry.efg}
    target: 0.0001
    expect: {value: {near: -1/6, within: 0.001}}
