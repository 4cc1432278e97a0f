title: Nim, by heart and by theory

about: >
  Two players take coins from one row at a time, and whoever takes the last coin wins. Five
  patterns, learnt by heart, win the pub game with rows of 1, 2, 3, 4 and 5. What do they have in
  common, and how far do they carry on other boards and under other rules?

tournaments:
  - name: changing_boards
    about: >
      Every deal draws a new board of about 20 crosses, which each side starts once. Memory only
      helps near the end, and theory from the first stroke.
    game: nim_paper
    deals: 2000
    entrants: [perfect, memorised, random]
    expect:
      head_to_head.perfect.memorised.mean_payoff: {near: 0.79, within: 0.025}
      head_to_head.memorised.random.mean_payoff: {near: 0.9, within: 0.02}

analyses:
  - name: standard_game
    about: Who wins 1-2-3-4-5, and which positions are safe to leave to the other player?
    type: nim.position
    rows: [1, 2, 3, 4, 5]
    expect: {nim_sum: 1, mover_wins: true}

  - name: five_patterns
    about: >
      The patterns are a-a, a-a-b-b, 1-2-3, 1-4-5 and 2-3-4-5. A search that knows no theory finds
      each of them lost for the mover. Calling them winning positions is a common mistake: they win
      for the player who leaves them.
    type: solve
    game: nim
    sweep: {game.rows: [[4, 4], [2, 2, 3, 3], [1, 2, 3], [1, 4, 5], [2, 3, 4, 5]]}
    expect:
      sweep.[4, 4].value: 0
      sweep.[2, 2, 3, 3].value: 0
      sweep.[1, 2, 3].value: 0
      sweep.[1, 4, 5].value: 0
      sweep.[2, 3, 4, 5].value: 0

  - name: memory_in_the_standard_game
    about: Moving first, do the five patterns always beat perfect play? Every line is followed.
    type: evaluate
    game: nim
    strategies: [memorised, perfect]
    expect: {payoffs.0: 1}

  - name: theory_on_changing_boards
    about: On what share of new boards can the first player force a win?
    type: solve
    game: nim_paper
    expect: {value: {near: 0.8807, within: 0.0001}}

  - name: memory_on_changing_boards
    about: Memory moves first against theory. How large may the board be before memory fails?
    type: simulate
    game: nim_paper
    strategies: [memorised, perfect]
    matches: 10000
    sweep: {game.crosses: [10, 15, 20, 25, 30, 40]}
    expect:
      sweep.10.payoffs.0: {near: 0.82, within: 0.02}
      sweep.20.payoffs.0: {near: 0.35, within: 0.02}
      sweep.30.payoffs.0: {near: 0.19, within: 0.02}

  - name: misere
    about: >
      If the last coin loses, is every verdict reversed? No: 1-2-3 is still safe. Play differs only
      when no row has more than one coin, and then an odd number of them is safe.
    type: nim.position
    rows: [1, 2, 3]
    misere: true
    expect: {nim_sum: 0, mover_wins: false}

  - name: kayles
    about: >
      On paper a stroke may split a corridor, which changes nothing until strokes are limited. With
      two crosses at most the game is Kayles, where a corridor of 4 is worth the same as one of 1.
    type: solve
    game: {type: nim_paper, board: xxxx|x, max_take: 2}
    expect: {value: 0}

  - name: misere_kayles
    about: >
      In Kayles, lone corridors of 1, 4 and 8 are all worth 1, so Nim's misère rule would call all
      three lost for the mover. But 8 is won: the rule does not carry over.
    type: solve
    game: {type: nim_paper, max_take: 2, misere: true}
    sweep: {game.board: [x, xxxx, xxxxxxxx]}
    chart: {kind: bars, y: value, title: The mover's chance in misère Kayles}
    expect: {sweep.x.value: 0, sweep.xxxx.value: 0, sweep.xxxxxxxx.value: 1}
