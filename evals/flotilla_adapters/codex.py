import json
from pathlib import Path
from typing import Any, override

from harbor.agents.installed.codex import Codex
from harbor.environments.base import BaseEnvironment
from harbor.models.agent.context import AgentContext

from flotilla_adapters.gateway import GatewayAgent

RELAY = "/tmp/gateway-relay.mjs"
CATALOG = "/tmp/gateway-models.json"
# Harbor installs Node.js for Codex, through nvm where it can.
WITH_NODE = "[ ! -s ~/.nvm/nvm.sh ] || . ~/.nvm/nvm.sh;"
# The last model in Codex's catalog that uses the public Responses API. We copy its prompt and tools.
TEMPLATE_MODEL = "gpt-5.5"
OPENAI_ONLY_OFF = {"apply_patch_tool_type": None, "support_verbosity": False, "supports_search_tool": False}


class GatewayCodex(GatewayAgent, Codex):
    """Codex has no setting for output, temperature or provider, so a relay in the container adds them."""

    @override
    async def run(self, instruction: str, environment: BaseEnvironment, context: AgentContext) -> None:
        model = str(self.model_name).removeprefix("openai/")
        # Unlike Codex's built-in provider, one of our own is sent plain JSON over plain HTTP.
        provider = {
            "name": "gateway",
            "base_url": await self._start_relay(environment, model),
            "env_key": "OPENAI_API_KEY",
        }
        self._gateway_config = {"model_provider": "gateway", "model_providers": {"gateway": provider}}
        if self.settings.context:
            await self._write_catalog(environment, model)
            self._gateway_config["model_catalog_json"] = CATALOG
        await super().run(instruction, environment, context)

    @override
    def _build_effective_config(self, openai_base_url: str | None = None) -> dict[str, Any]:
        return super()._build_effective_config() | self._gateway_config

    async def _start_relay(self, environment: BaseEnvironment, model: str) -> str:
        # Harbor 0.22 gives Codex only the last part of the model's id.
        body = {"model": model} | self.settings.body(output_field="max_output_tokens")
        await self._upload_agent_owned_file(environment, Path(__file__).with_name("relay.mjs"), RELAY)
        # The relay prints its URL and goes on in the background.
        command = f"{WITH_NODE} head -n 1 < <(node {RELAY} </dev/null 2>/logs/agent/relay.log)"
        relay = await self.exec_as_agent(environment, command, env={"RELAY_BODY": json.dumps(body)})
        if not relay.stdout:
            raise RuntimeError("The relay that carries the gateway's settings did not start. See agent/relay.log.")
        return str(relay.stdout).split()[-1]

    async def _write_catalog(self, environment: BaseEnvironment, model: str) -> None:
        """Codex limits a model that is not in its catalog to 272,000 tokens, whatever `model_context_window` says."""
        bundled = await environment.exec(f"{WITH_NODE} codex debug models --bundled 2>/dev/null")
        models = {entry["slug"]: entry for entry in json.loads(bundled.stdout or '{"models": []}')["models"]}
        if TEMPLATE_MODEL not in models:
            raise RuntimeError("This version of Codex cannot carry the setting `context`. Use the pinned one.")
        window = self.settings.context
        ours = {"slug": model.rpartition("/")[2], "context_window": window, "max_context_window": window}
        catalog = json.dumps({"models": [models[TEMPLATE_MODEL] | OPENAI_ONLY_OFF | ours]})
        await self._upload_config_text(environment, content=catalog, remote_path=CATALOG, filename="models.json")
