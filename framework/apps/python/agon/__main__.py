"""The agon command, as pip installs it."""

import os
import signal
import sys

from agon.work import PREFIX


def main() -> None:
    program = PREFIX / "bin" / "agon"
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.environ.setdefault("AGON_PLUGIN_PYTHON", sys.executable)
    os.execv(program, [str(program), *sys.argv[1:]])


if __name__ == "__main__":
    main()
