"""When replies leave. How long work takes follows the rows, so an analyst sees it only in coarse steps."""

import asyncio
import math
import secrets
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus

from fastapi import HTTPException
from fastapi.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..models.training import Progress

MOST_JOBS = 32  # that one analyst has waiting, or has not collected
REPORT_SECONDS = 2  # a job that takes longer is answered with its progress
KEPT_SECONDS = 600  # after that, asking again fetches a paid answer from the ledger

Work = Callable[[Progress], Response]


class Paced:
    """Holds every reply until a whole number of steps after its request came.

    Cheap replies too: their delay would show how busy the proxy is with somebody's rows.
    """

    def __init__(self, app: ASGIApp, step: float) -> None:
        self._app, self._step = app, step

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        clock = asyncio.get_running_loop().time
        came = clock()

        async def send_on_a_step(message: Message) -> None:
            if message["type"] == "http.response.start":
                await asyncio.sleep(self._step - math.fmod(clock() - came, self._step))
            await send(message)

        await self._app(scope, receive, send_on_a_step)


@dataclass
class _Job:
    task: "asyncio.Task[Response]" = field(init=False)
    stage: str = "Waiting"


class Jobs:
    """Each analyst's requests run one at a time, and are looked at after 1, 2, 4, 8... steps."""

    def __init__(self, step: float) -> None:
        self._step = step
        self._jobs: defaultdict[str, dict[str, _Job]] = defaultdict(dict)
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def submit(self, analyst: str, work: Work) -> Response:
        own, name, job = self._jobs[analyst], secrets.token_hex(16), _Job()
        if len(own) >= MOST_JOBS:
            detail = f"You have {MOST_JOBS} requests under way, which is the limit. Wait for their answers."
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, detail)
        own[name], job.task = job, asyncio.create_task(self._run(analyst, job, work))
        loop = asyncio.get_running_loop()
        job.task.add_done_callback(lambda _: loop.call_later(KEPT_SECONDS, own.pop, name, None))
        return await self.collect(analyst, name)

    async def collect(self, analyst: str, name: str) -> Response:
        """The job's own reply, or else 202 with its progress."""
        if (job := self._jobs[analyst].get(name)) is None:
            raise HTTPException(
                HTTPStatus.NOT_FOUND, "You have no such job. Ask again: a paid answer is free."
            )
        await asyncio.wait([job.task], timeout=REPORT_SECONDS)
        if not job.task.done():
            return JSONResponse({"job": name, "stage": job.stage}, HTTPStatus.ACCEPTED)
        self._jobs[analyst].pop(name, None)
        return job.task.result()

    async def _run(self, analyst: str, job: _Job, work: Work) -> Response:
        stages = ["Working"]  # without the share that is done, which would be a fine clock
        async with self._turns[analyst]:
            clock = asyncio.get_running_loop().time
            began, steps = clock(), 1
            working = asyncio.create_task(asyncio.to_thread(work, lambda stage, _: stages.append(stage)))
            while not working.done():
                job.stage = stages[-1]
                # Half a step early, so that `Paced` sends the reply on the step itself.
                await asyncio.sleep(began + (steps - 0.5) * self._step - clock())
                steps *= 2
            return working.result()
