title: What does a move give away?
about: >
  One seat knows its own type, and the other sees only what it does. Beliefs follow from the
  equilibrium by Bayes' rule.

analyses:
  - name: beer_or_quiche
    about: >
      In Cho and Kreps's game a guest is strong nine times in ten. The strong like beer and the weak
      quiche, and both would rather avoid a duel, which the host wants only with the weak. In each
      pure equilibrium both types order the same, so breakfast tells nothing.
    type: nash
    game: &breakfast
      type: tree
      root:
        chance:
          strong:
            p: 9/10
            then:
              seat: 0
              moves:
                beer: {seat: 1, knows: beer, moves: {duel: [1, 0], leave: [3, 1]}}
                quiche: {seat: 1, knows: quiche, moves: {duel: [0, 0], leave: [2, 1]}}
          weak:
            p: 1/10
            then:
              seat: 0
              moves:
                beer: {seat: 1, knows: beer, moves: {duel: [0, 1], leave: [2, 0]}}
                quiche: {seat: 1, knows: quiche, moves: {duel: [1, 1], leave: [3, 0]}}
    expect: {pure: 2, equilibria.1.payoff_1: 9/10, equilibria.2.payoff_1: 9/10}

  - name: breakfast_tree
    type: tree
    game: *breakfast
    expect: {information_sets: 4}

  - name: bluffing
    about: >
      With a high card, drawn half of the time, one always raises. With a low one it pays to raise
      one time in three, and the other then calls two times in three.
    type: tree
    game:
      type: tree
      root:
        chance:
          high:
            p: 1/2
            then: {seat: 0, moves: {show: [1, -1], raise: {seat: 1, knows: raise, moves: {call: [2, -2], fold: [1, -1]}}}}
          low:
            p: 1/2
            then: {seat: 0, moves: {show: [-1, 1], raise: {seat: 1, knows: raise, moves: {call: [-2, 2], fold: [1, -1]}}}}
    expect: {payoffs.0: 1/3}
