"""An agent that solves three of the sample's six tasks, and loses one shard of the first wave on the way."""

import json
import os
import signal
from typing import override

from harbor.agents.nop import NopAgent
from harbor.environments.base import BaseEnvironment
from harbor.models.agent.context import AgentContext

SOLVED = {"count-errors", "fix-greeting", "sort-versions"}
# It is solved only in a later wave, so the score is right only if the shard was both lost and refilled.
FATAL = "fix-greeting"


class RehearsalAgent(NopAgent):
    @override
    async def run(self, instruction: str, environment: BaseEnvironment, context: AgentContext) -> None:
        task = environment.environment_dir.parent
        receipt = json.loads((self.logs_dir.parents[1] / "flotilla.json").read_text())
        if task.name == FATAL and receipt["origin"]["wave"] == 0:
            # Harbor's parent is the shard, which gets no time to upload, as when its runner dies.
            os.kill(os.getppid(), signal.SIGKILL)
        elif task.name in SOLVED:
            await environment.exec((task / "solution" / "solve.sh").read_text())
