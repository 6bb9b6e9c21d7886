"""All that passes between a run at the prompt and the world outside, so that the run can be gone through again.

The app keeps each entry's answers and readings: see shared/python/journal.ts. A replay takes them from there.
"""

import json
import os
import random
import signal
import time
from collections.abc import Callable
from typing import Any

from . import stage

# A program that reads the clock more often than this is waiting for it.
MOST_READINGS = 1000
# In the meter's units: how long the replay of a stopped entry runs on after the last thing that it did.
WORK_BEFORE_A_STOP = 2_000

_CLOCKS = ["time", "monotonic", "perf_counter", "process_time"]


def host() -> Any:  # noqa: ANN401
    """The worker's side, which is there by the time that any request is served."""
    return stage.host


class Live:
    """One entry, with a person outside. Its actions are what it prints, shows, asks and sleeps."""

    def __init__(self) -> None:
        self.actions = self.digest = self.readings = 0
        self.was_stopped = False

    def emit(self, event: dict[str, Any]) -> None:
        host().emit(json.dumps(event))

    def write(self, text: str) -> None:
        host().write(text)
        self.count(text)

    def show(self, event: str) -> None:
        host().show(event)
        self.count(event)

    def sleep(self, seconds: float) -> None:
        if not host().sleep(seconds):
            raise KeyboardInterrupt
        self.count("")

    def ask(self, wants: str, prompt: str) -> Any:  # noqa: ANN401
        self.tell_progress()
        answer = host().ask(json.dumps({"kind": "ask", "wants": wants, "prompt": prompt}))
        if answer is None:
            raise KeyboardInterrupt
        if wants != "resume":
            self.count(prompt)
        return json.loads(answer)

    def read(self, clock: Callable[[], float]) -> float:
        reading = clock()
        self.readings += 1
        if self.readings <= MOST_READINGS:
            self.emit({"kind": "reading", "value": repr(reading)})
        return reading

    def count(self, action: str) -> None:
        self.actions += 1
        self.digest = hash((self.digest, action))

    def tell_progress(self) -> None:
        self.emit({"kind": "progress", "actions": self.actions, "digest": self.digest})


class Replayed(Live):
    """The same entry again, with nobody outside. Where the first time went no further, `interruption` is raised."""

    def __init__(self, entry: dict[str, Any], interruption: type[BaseException]) -> None:
        super().__init__()
        self.entry = entry
        self.interruption = interruption
        self.answers = iter(entry["answers"])
        self.values = iter(entry["readings"])
        self.is_faithful = "progress" not in entry
        self.ending: dict[str, Any] = {"kind": "returned"}
        self.compare()

    def emit(self, event: dict[str, Any]) -> None:
        if event["kind"] == "error" and self.ending["kind"] == "returned":
            self.ending = {"kind": "raised", "type": event["type"], "message": event["message"]}

    def write(self, text: str) -> None:
        self.count(text)

    def show(self, event: str) -> None:
        self.count(event)

    def sleep(self, seconds: float) -> None:
        self.count("")

    def ask(self, wants: str, prompt: str) -> Any:  # noqa: ANN401
        if wants == "resume":
            return ""
        answer = next(self.answers, None)
        if answer is None:
            self.interrupt("waiting")
        self.count(prompt)
        return answer

    def read(self, clock: Callable[[], float]) -> float:
        value = next(self.values, None)
        return clock() if value is None else json.loads(value)

    def count(self, action: str) -> None:
        if self.is_at_its_stop:
            self.interrupt("stopped")
        super().count(action)
        self.compare()

    @property
    def is_at_its_stop(self) -> bool:
        is_due = self.entry["state"] == "stopped" and self.actions == self.entry.get("progress", {}).get("actions")
        return is_due and self.ending["kind"] == "returned"

    def compare(self) -> None:
        progress = self.entry.get("progress")
        if progress and progress["actions"] == self.actions:
            self.is_faithful = progress["digest"] == self.digest
            # The recorder has a limit of its own.
            if self.is_at_its_stop and self.interruption is KeyboardInterrupt:
                self.stop_soon()

    def stop_soon(self) -> None:
        def stop(*_: object) -> None:
            self.interrupt("stopped")

        signal.signal(signal.SIGINT, stop)
        host().budget(WORK_BEFORE_A_STOP)

    def interrupt(self, kind: str) -> None:
        host().budget()
        self.ending = {"kind": kind}
        raise self.interruption


current = Live()


def use(entry: Live) -> None:
    global current
    current = entry


def begin_entry() -> None:
    """A replay has put its own in place already."""
    if type(current) is Live:
        use(Live())


_spare = random.Random(0)


def start(seed: int) -> None:
    """Makes all of a run's chance follow from its seed, and has its clocks read through the journal."""
    random.seed(seed)
    _spare.seed(seed + 1)
    seed_with = random.Random.seed

    def seed_from_spare(self: random.Random, a: Any = None, version: int = 2) -> None:  # noqa: ANN401
        seed_with(self, _spare.getrandbits(64) if a is None else a, version)

    def through_journal(clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: current.read(clock)

    random.Random.seed = seed_from_spare
    random.__dict__.update(seed=vars(random)["_inst"].seed, _urandom=_spare.randbytes)
    os.__dict__.update(urandom=_spare.randbytes)
    for name in [*_CLOCKS, *(f"{clock}_ns" for clock in _CLOCKS)]:
        setattr(time, name, through_journal(getattr(time, name)))


def reseed() -> None:
    """A replay cannot be stopped at the very same instruction, so after a stop both start on new random numbers."""
    random.seed(_spare.getrandbits(64))
