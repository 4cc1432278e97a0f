import random

# Luck from outside the deal: were this entry played again, its results would differ.
WHIM = random.SystemRandom()


def choose(view, moves):
    return WHIM.choice(moves[:9] + moves[-1:] + ["an illegal move"])
