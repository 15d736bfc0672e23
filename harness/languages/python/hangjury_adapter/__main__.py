"""Usage: check|serve FILE... where the first file, in the folder `submission`, has the class."""

import os
import sys

from .build import report_build
from .channel import Channel
from .games import Games
from .loader import Loader
from .streams import Streams


def main() -> None:
    mode, *files = sys.argv[1:]
    os.chdir("submission")
    sys.argv[:] = files[:1]
    channel = Channel()
    streams = Streams(channel)
    loader = Loader(files, streams)
    if mode == "check":
        report_build(loader, channel)
    else:
        Games(loader, streams, channel).serve()
    channel.flush()
    os._exit(0)  # Without waiting for the submission's threads.


main()
