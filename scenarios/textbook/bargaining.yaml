title: Which threats count?
about: >
  An equilibrium is subgame-perfect if every plan in it would really be carried out. Working
  backwards from the end finds those.

analyses:
  - name: empty_threat
    about: >
      A newcomer stays out if the firm threatens a price war. That is an equilibrium, but once the
      newcomer is in, the firm would rather yield.
    type: nash
    game:
      type: tree
      root: {seat: 0, moves: {out: [0, 2], in: {seat: 1, moves: {fight: [-1, -1], yield: [1, 1]}}}}
    expect: {pure: 2, subgame_perfect: 1}

  - name: ultimatum
    about: One offers a part of 10, and the other takes it or leaves both with nothing.
    type: tree
    game:
      type: tree
      root:
        seat: 0
        moves:
          offer 1: {seat: 1, moves: {accept: [9, 1], refuse: [0, 0]}}
          offer 3: {seat: 1, moves: {accept: [7, 3], refuse: [0, 0]}}
          offer 5: {seat: 1, moves: {accept: [5, 5], refuse: [0, 0]}}
    expect: {payoffs.0: 9, payoffs.1: 1}

  - name: counteroffer
    about: >
      Now a refusal halves the 10, and the other may keep all but 1 of what is left. So the first
      offer must be worth more than 4.
    type: tree
    game:
      type: tree
      root:
        seat: 0
        moves:
          offer 3: {seat: 1, moves: {accept: [7, 3], counter: &counter {seat: 0, moves: {accept: [1, 4], refuse: [0, 0]}}}}
          offer 5: {seat: 1, moves: {accept: [5, 5], counter: *counter}}
    expect: {payoffs.0: 5, payoffs.1: 5}

  - name: centipede
    about: The pot doubles with each pass, and yet the first player takes it at once.
    type: tree
    game:
      type: tree
      root:
        seat: 0
        moves:
          take: [4, 1]
          pass:
            seat: 1
            moves:
              take: [2, 8]
              pass:
                seat: 0
                moves:
                  take: [16, 4]
                  pass: {seat: 1, moves: {take: [8, 32], pass: [64, 16]}}
    expect: {path.0: take, payoffs.0: 4}
