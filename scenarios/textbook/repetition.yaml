title: When does a future keep players honest?
about: >
  In the prisoner's dilemma both get 3 for cooperating and 1 for defecting; one who defects alone
  gets 5 and the other 0. A grudger cooperates until the other has defected once.

analyses:
  - name: known_end
    about: With three rounds for certain, grudgers are no equilibrium, as defecting in the last pays.
    type: nash
    strategies: grudger
    game: {type: prisoners_dilemma, rounds: 3}
    expect: {is_equilibrium: false, payoffs.0: 9, regret: 2}

  - name: cooperating
    about: >
      Now each round is followed by another with chance d, which is 1 less the chance of an end. Cooperating
      with a grudger is worth 3 / (1 - d).
    type: evaluate
    strategies: [cooperator, grudger]
    game: {type: prisoners_dilemma, rounds: 100}
    sweep: &patience {game.end_chance: [0.25, 0.5, 0.75]}
    expect: {sweep.0.25.payoffs.0: {near: 12, within: 0.000001}, sweep.0.5.payoffs.0: {near: 6, within: 0.000001}}

  - name: defecting
    about: Defecting is worth 5 + d / (1 - d), so the grudge deters from d = 1/2 on.
    type: evaluate
    strategies: [defector, grudger]
    game: {type: prisoners_dilemma, rounds: 100}
    sweep: *patience
    expect: {sweep.0.25.payoffs.0: {near: 8, within: 0.000001}, sweep.0.5.payoffs.0: {near: 6, within: 0.000001}}
