"""Usage: check|edits|serve FILE... where the first file, in `submission`, has the class."""

from __future__ import annotations

import os
import sys

from .api import Api
from .build import report_build
from .channel import Channel, line_of
from .games import Games
from .loader import Loader
from .streams import Streams


def _report_proposals(files: list[str], api: Api, channel: Channel) -> None:
    from .edits.edited_copy import proposals_for
    for edit in proposals_for(files, api)[0].edits:
        channel.send(line_of("edit", *edit))
    channel.send("done")


def _games(api: Api, loader: Loader, streams: Streams, channel: Channel) -> Games:
    if "HANGJURY_EDITS" not in os.environ:
        return Games(api, loader, streams, channel)
    from .edits.edited_copy import edited_trees, select  # Right work never waits for these.
    loader.trees = edited_trees(loader.files, api)
    games = Games(api, loader, streams, channel)
    games.select_edits = select
    return games


def main() -> None:
    mode, *files = sys.argv[1:]
    with open("api.txt", encoding="utf-8") as description:
        api = Api(description)
    os.chdir("submission")
    sys.argv[:] = files[:1]
    channel = Channel()
    streams = Streams(channel, files if os.environ.get("HANGJURY_TRACE") == "prints" else [])
    loader = Loader(api, files, streams)
    if mode == "check":
        report_build(loader, channel)
    elif mode == "edits":
        _report_proposals(files, api, channel)
    else:
        _games(api, loader, streams, channel).serve()
    channel.flush()
    os._exit(0)  # Without waiting for the submission's threads.


main()
