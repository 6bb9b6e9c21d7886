"""What runs beside a student's file inside the sandbox.

The student's code shares this interpreter and could change any of it, so nothing here is trusted or judges anything:
it reports what the code did, and the app decides outside.
"""

import json

from . import declared_text, loader, probe, problems, shell, stage
from .recording import replay

_METHODS = {
    "decode": declared_text.decode,
    "findProblems": problems.find,
    "load": loader.load,
    "probe": probe.run_all,
    "run": shell.run_file,
    "enter": shell.enter,
    "recordCall": replay.record_call,
    "recordRun": replay.record_run,
}


def serve(host, request):
    """Answers one request of the app. Both are JSON."""
    stage.host = host
    arguments = json.loads(request)
    return _METHODS[arguments.pop("method")](**arguments)
