"""What the gateway adapters share: the settings that each must carry to the model, in OpenRouter's dialect."""

from collections.abc import Mapping
from typing import Any, override

from harbor.agents.installed.base import BaseInstalledAgent
from harbor.models.agent.context import AgentContext
from pydantic import BaseModel, PositiveInt


class Settings(BaseModel, extra="forbid"):
    context: PositiveInt | None = None
    output: PositiveInt | None = None
    effort: str | None = None
    temperature: float | None = None
    provider: str | None = None

    def body(self, *, output_field: str, effort_field: str = "reasoning") -> dict[str, Any]:
        """The fields to merge into every request. Two of them go by a different name in each API."""
        return without_unset(
            {
                output_field: self.output,
                effort_field: self.effort and {"effort": self.effort},
                "temperature": self.temperature,
                "provider": self.provider and {"order": [self.provider], "allow_fallbacks": False},
            }
        )


class GatewayAgent(BaseInstalledAgent):
    """A mixin that adds the kwarg `settings`. List it before Harbor's agent among the base classes."""

    def __init__(self, *args: Any, settings: dict[str, Any] | None = None, **kwargs: Any) -> None:
        self.settings = Settings.model_validate(settings or {})
        super().__init__(*args, **kwargs)

    @classmethod
    @override
    def parse_options(cls, kwargs: dict[str, Any] | None = None, env: Mapping[str, str] | None = None) -> Any:
        # Harbor 0.25 checks the kwargs before it makes the agent, and refuses those that it does not know.
        stock = dict(kwargs or {})
        Settings.model_validate(stock.pop("settings", {}))
        return super().parse_options(stock, env)

    @override
    def populate_context_post_run(self, context: AgentContext) -> None:
        super().populate_context_post_run(context)
        # These programs price a model that they do not know at zero, or as one of their own.
        context.cost_usd = None


def without_unset(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
