"""Steps random Nim from Python. After a build: PYTHONPATH=build/python python3 THIS_FILE"""

import random
import time
import timeit

import agon


def seconds_a_move(game, matches=20_000):
    choice, moves = random.Random(1).choice, 0
    started = time.process_time()
    for seed in range(matches):
        match = game.start(seed)
        while not match.over:
            match.play(choice(match.moves()))
            moves += 1
    return (time.process_time() - started) / moves


def main():
    game = agon.game("nim")
    move = min(seconds_a_move(game) for _ in range(5))
    # Reading a number is as bare as a call through pybind11 gets.
    reading = timeit.Timer("match.seed", timer=time.process_time, globals={"match": game.start()})
    bare = min(reading.repeat(5, 200_000)) / 200_000
    print(f"{game}: {1 / move:,.0f} moves a second of processor time, starts and choices included")
    print(f"a move makes 3 calls, and takes {move / bare:.1f} bare calls of {bare * 1e9:.0f} ns")


if __name__ == "__main__":
    main()
