# The first release ran this, and stored run.sqlite and kuhn.policy. Never edit or remake them.
tournaments:
  - name: marks
    game: {type: bluff, players: 2, dice: 2}
    format: gauntlet
    deals: 3
    entrants: [{file: whim.py}]
    against: [threshold]
