"""Checks your work for practice. Run this file in your editor, or type:

    python3 check.py        (on Windows: py check.py)

It needs Python 3.8 or newer, and nothing else. It is not graded.
"""

import base64
import io
import os
import sys
import tempfile
import zipfile


def main() -> int:
    if sys.hexversion < 0x3080000:
        print("This is Python " + sys.version.split()[0] + ". The checker needs 3.8 or newer.")
        return 1
    folder = os.path.dirname(os.path.abspath(__file__))
    with tempfile.TemporaryDirectory(prefix="hangjury-check") as workshop:
        zipfile.ZipFile(io.BytesIO(base64.b64decode(HANGJURY_CHECKER_ZIP))).extractall(workshop)
        sys.path[0] = workshop
        from hangjury_checker.checker import run
        return run(folder, workshop)


# The checker's modules and its recorded games. There is no solution among them.
HANGJURY_CHECKER_ZIP = """
@ZIP@"""

if __name__ == "__main__":
    sys.exit(main())
