title: How do a few firms compete?
about: >
  The price is 12 less all that is sold, and making the good costs nothing. A monopolist would sell
  6 and earn 36.

analyses:
  - name: cournot
    about: >
      Two firms choose quantities at once. Each sells a third of 12, and earns 16. With whole
      numbers, 3 and 5 are best responses to each other too.
    type: nash
    strategies: {type: formula, move: 4}
    game: &market {type: formula, moves: {from: 0, to: 8}, payoff: "own * (12 - sum)"}
    expect: {is_equilibrium: true, payoffs.0: 16}

  - name: best_responses
    type: nash
    game: *market
    expect: {pure: 3}

  - name: cartel
    about: Sharing the monopoly pays 18 each, but either firm gains 2 by selling more.
    type: nash
    strategies: {type: formula, move: 3}
    game: *market
    expect: {is_equilibrium: false, payoffs.0: 18, regret: 2}

  - name: bertrand
    about: >
      Two firms choose prices, and the cheaper takes the market. Undercutting stops only at cost, or
      at the smallest step above it.
    type: nash
    game: {type: formula, moves: {from: 0, to: 6}, score: -own, payoff: "wins * own * (12 - own)"}
    expect: {pure: 2, equilibria.1.payoff_0: 0, equilibria.2.payoff_0: 11/2}

  - name: stackelberg
    about: A firm that chooses first sells the monopolist's 6, and earns twice what the other does.
    type: tree
    game:
      type: tree
      root:
        seat: 0
        moves:
          sell 3: {seat: 1, moves: {sell 3: [18, 18], sell 4: [15, 20], sell 6: [9, 18]}}
          sell 4: {seat: 1, moves: {sell 3: [20, 15], sell 4: [16, 16], sell 6: [8, 12]}}
          sell 6: {seat: 1, moves: {sell 3: [18, 9], sell 4: [12, 8], sell 6: [0, 0]}}
    expect: {payoffs.0: 18, payoffs.1: 9}
