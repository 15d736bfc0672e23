#!/bin/sh
# One task of the job array. Its arguments are the command that grades the task's share.
exec "$@"
