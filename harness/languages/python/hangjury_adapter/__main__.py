"""Usage: check|serve FILE... where the first file, in the folder `submission`, has the class."""

import os
import sys

from .api import Api
from .build import report_build
from .channel import Channel
from .games import Games
from .loader import Loader
from .streams import Streams
from .tracing import watch


def main() -> None:
    mode, *files = sys.argv[1:]
    with open("api.txt", encoding="utf-8") as description:
        api = Api(description)
    os.chdir("submission")
    sys.argv[:] = files[:1]
    channel = Channel()
    streams = Streams(channel)
    loader = Loader(api, files, streams)
    if mode == "check":
        report_build(loader, channel)
    else:
        games = Games(api, loader, streams, channel)
        watch(os.environ.get("HANGJURY_TRACE", ""), loader.files, streams, channel)
        games.serve()
    channel.flush()
    os._exit(0)  # Without waiting for the submission's threads.


main()
