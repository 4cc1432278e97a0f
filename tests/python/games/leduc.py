import agon

RANKS = "JQK"


class Leduc(agon.Game):
    """Leduc poker. A state is the cards dealt, and each round's bets."""

    name, payoff_range, constant_sum = "leduc", (-13, 13), 0

    def start(self):
        return "", ("",)

    def turn(self, state):
        cards, rounds = state
        if len(cards) < 1 + len(rounds):
            return agon.CHANCE
        return agon.OVER if rounds[-1].endswith(("f", "c", "kk")) else len(rounds[-1]) % 2

    def chances(self, state):
        return {rank: 2 - state[0].count(rank) for rank in RANKS}

    def moves(self, state, seat):
        return (["check", "bet"], ["fold", "call", "raise"], ["fold", "call"])[
            state[1][-1].count("b")]

    def apply(self, state, move):
        cards, rounds = state
        if move in RANKS:
            return cards + move, rounds
        bets = rounds[-1] + {"check": "k", "raise": "b"}.get(move, move[0])
        goes_on = len(rounds) == 1 and bets.endswith(("c", "kk"))
        return cards, (*rounds[:-1], bets, "") if goes_on else (*rounds[:-1], bets)

    def view(self, state, seat):
        cards, rounds = state
        return {"card": cards[seat:seat + 1], "board": cards[2:], "bets": rounds}

    def payoffs(self, state):
        cards, rounds = state
        stake = 1 + sum(2 * (i + 1) * (bets.count("b") - bets.count("f"))
                        for i, bets in enumerate(rounds))
        if rounds[-1].endswith("f"):
            lead = 1 if len(rounds[-1]) % 2 == 0 else -1
        else:
            first, second = (RANKS.index(card) + 3 * (card == cards[2]) for card in cards[:2])
            lead = (first > second) - (first < second)
        return lead * stake, -lead * stake
