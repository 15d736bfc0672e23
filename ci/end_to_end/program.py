"""Runs the real program for the end-to-end tests."""

import json
import os
import pathlib
import subprocess

import jsonschema
from examples import WHOLE_GAME_CHECKS

ROOT = pathlib.Path(__file__).resolve().parents[2]
PROGRAM = pathlib.Path(os.environ.get("HANGJURY", ROOT / "build/release/hangjury")).resolve()
OUTSIDE_DATA = ROOT.parent / "shared/data"
RIGHT = ROOT / "submissions/java/right"
TIES_GO_LAST = ROOT / "submissions/java/ties-go-last"


def _closed(node):
    """The schema allows unknown fields, but this version must write none that it leaves out."""
    return {**node, "additionalProperties": False} if "required" in node else node


_SCHEMA = json.loads((ROOT / "harness/scorecard/scorecard.schema.json").read_text(),
                     object_hook=_closed)
_VALIDATOR = jsonschema.validators.validator_for(_SCHEMA)(_SCHEMA)


def run(*arguments, env=None, **options):
    """Runs hangjury to its end. `env` is added to the environment."""
    options.setdefault("cwd", ROOT)
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run(
        [PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=600,
        env={**os.environ, **(env or {})}, **options)


def scorecard(text):
    """Parses a scorecard, which must fit the schema."""
    card = json.loads(text)
    _VALIDATOR.validate(card)
    return card


def check(*arguments, **options):
    """The scorecard that `hangjury check` gives."""
    result = run("check", "--format", "json", *arguments, **options)
    assert result.returncode in (0, 1), result.stderr + result.stdout
    return scorecard(result.stdout)


def finding(card, check_id):
    return next(check for check in card["checks"] if check["id"] == check_id)


def with_status(card, status, groups=("build", "behavior")):
    """The ids of the checks in those groups that have the status, but for those on whole games."""
    return {check["id"] for check in card["checks"]
            if check["status"] == status and check["group"] in groups} - WHOLE_GAME_CHECKS


def outside_run(card):
    """All that two runs must agree on."""
    return {key: value for key, value in card.items() if key != "run"}
