import json
from typing import Any, override

from harbor.agents.installed.claude_code import ClaudeCode

from flotilla_adapters.gateway import GatewayAgent, without_unset


class GatewayClaudeCode(GatewayAgent, ClaudeCode):
    """Claude Code takes a temperature and a provider only as extra fields for the request's body."""

    def __init__(self, *args: Any, extra_env: dict[str, str], **kwargs: Any) -> None:
        # Claude Code adds /v1 itself.
        url = extra_env["ANTHROPIC_BASE_URL"].rstrip("/").removesuffix("/v1")
        super().__init__(*args, extra_env=extra_env | {"ANTHROPIC_BASE_URL": url}, **kwargs)

    @override
    def _resolve_auth_env(self) -> dict[str, str]:
        body = self.settings.body(output_field="max_tokens", effort_field="output_config")
        variables = {
            "CLAUDE_CODE_MAX_CONTEXT_TOKENS": self.settings.context,
            "CLAUDE_CODE_MAX_OUTPUT_TOKENS": self.settings.output,
            "CLAUDE_CODE_EXTRA_BODY": json.dumps(body),
        }
        return super()._resolve_auth_env() | {name: str(value) for name, value in without_unset(variables).items()}

    @override
    def _resolved_model_name(self) -> str | None:
        # Harbor 0.25 would drop the vendor prefix, which a gateway needs in the model's id.
        return self.model_name
