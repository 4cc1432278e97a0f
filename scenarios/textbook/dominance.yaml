title: Which moves can be ruled out?
about: >
  A move is dominated if another does better whatever the others do. Once it is gone, more moves
  may become dominated.

analyses:
  - name: step_by_step
    about: >
      No single move beats the middle row, but a toss of a coin between up and down does. Without
      it, left beats right, and then up beats down.
    type: dominance
    game:
      type: matrix
      moves: [[up, middle, down], [left, right]]
      payoffs:
        - [[3, 1], [0, 0]]
        - [[1, 0], [1, 5]]
        - [[0, 2], [3, 1]]
    expect: {survivors.0.0: up, survivors.1.0: left, solved: true}

  - name: travellers
    about: >
      Two travellers each claim 2 to 10 for a lost vase. Both get the lower claim, and whoever made
      it takes 2 more from the other. Undercutting leads all the way down.
    type: dominance
    weak: true
    game:
      type: formula
      moves: {from: 2, to: 10}
      payoff: "min + if(own < others_min, 2, if(own > others_min, -2, 0))"
    expect: {survivors.0.0: "2", solved: true}

  - name: beauty_contest
    about: Three name a number up to 10, and the nearest to two thirds of the mean wins.
    type: dominance
    weak: true
    game: {type: formula, players: 3, moves: {from: 0, to: 10}, score: "-abs(own - 2/3 * mean)", payoff: wins}
    expect: {survivors.0.0: "0"}
