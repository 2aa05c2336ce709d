"""Harbor's Claude Code and Pi, with their requests sent to METER_URL and all else as on their makers' APIs.

Given a base URL, Harbor takes it for a gateway that serves one unknown model, and sets the agent up differently.
"""

import json
import shlex
from typing import Any, override

from harbor.agents.installed import claude_code, pi
from harbor.environments.base import BaseEnvironment
from harbor.models.agent.context import AgentContext


class ClaudeCode(claude_code.ClaudeCode):
    """Harbor would give the main model the work of the small ones, and 0.22 would send its "anthropic/" prefix."""

    @override
    async def exec_as_agent(
        self, environment: BaseEnvironment, command: str, env: dict[str, str] | None = None, *args: Any, **kwargs: Any
    ) -> Any:
        # Claude Code adds /v1 itself.
        url = self.extra_env["METER_URL"].rstrip("/").removesuffix("/v1")
        return await super().exec_as_agent(
            environment, command, (env or {}) | {"ANTHROPIC_BASE_URL": url}, *args, **kwargs
        )


class Pi(pi.Pi):
    """Harbor would define the model anew, and Pi would lose what it knows of its limits, its effort and its price."""

    @override
    async def run(self, instruction: str, environment: BaseEnvironment, context: AgentContext) -> None:
        provider = str(self.model_name).partition("/")[0]
        models = {"providers": {provider: {"baseUrl": self.extra_env["METER_URL"]}}}
        write = f"mkdir -p ~/.pi/agent && printf %s {shlex.quote(json.dumps(models))} >~/.pi/agent/models.json"
        await self.exec_as_agent(environment, write)
        if self.mcp_servers:
            # Harbor then gives Pi another folder for its settings.
            await self._write_custom_models_json(environment, models)
        await super().run(instruction, environment, context)
