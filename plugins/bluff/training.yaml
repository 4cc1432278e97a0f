# `agon run training.yaml` makes network.txt, which is compiled into bluff.trained.
seed: 1
analyses:
  - name: network
    type: bluff.train
    games:
      - &duel {type: bluff, players: 2}
      - *duel
      - *duel
      - *duel
      - *duel
      - *duel
      - *duel
      - *duel
      - {type: bluff, players: 2, dice: 2}
      - {type: bluff, players: 2, dice: 2}
      - {type: bluff, players: 3}
      - {type: bluff, players: 3, dice: 3}
      - {type: bluff, players: 4, dice: 3}
      - {type: bluff, players: 6}
    against: [weigh, threshold]
    sparring: 0.19
    mixing: 0.03
    table_mixing: 0.03
    matches: 20000000
    save: network.txt
