title: Who has the power, and who gets what?
about: >
  The Shapley value gives each player what it adds, on average, to those who came before it. The
  core holds the sharings that no coalition can beat on its own.

analyses:
  - name: council
    about: >
      In the European Community's council of 1958, 12 of 17 votes were needed. Luxembourg's one vote
      could never turn a decision.
    type: coalition
    players: [France, Germany, Italy, Belgium, Netherlands, Luxembourg]
    weights: [4, 4, 4, 2, 2, 1]
    quota: 12
    expect: {shapley.0: 7/30, shapley.5: 0, banzhaf.0: 5/21, core_empty: true}

  - name: gloves
    about: >
      One has a left glove and two have a right one, and a pair is worth 1. The two outbid each
      other, so the core leaves them nothing.
    type: coalition
    values: {left right: 1, left other: 1, left right other: 1}
    expect: {shapley.0: 2/3, nucleolus.0: 1}

  - name: estate
    about: >
      An estate of 300 must meet claims of 100, 200 and 300, and a coalition is sure of what the
      others do not claim. The nucleolus is the Talmud's sharing.
    type: coalition
    players: [a, b, c]
    values: {a c: 100, b c: 200, a b c: 300}
    expect: {nucleolus.0: 50, nucleolus.1: 100, nucleolus.2: 150}

  - name: coup
    about: >
      In Coup for three, a coalition is worth the chance that one of its members wins when they keep
      a pact. Any two can take far more than their two thirds, so no sharing satisfies every pair.
    type: coalition.measured
    game: {type: coup, players: 3}
    strategy: ally
    matches: 4000
    expect: {core_empty: true, shapley.0: {near: 1/3, within: 0.08}}
