import pathlib
import tempfile

import pytest


@pytest.fixture
def open_folder():
    """A folder that every user can read and write, so that only the sandbox keeps code out."""
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        folder = pathlib.Path(name)
        folder.chmod(0o777)
        yield folder
