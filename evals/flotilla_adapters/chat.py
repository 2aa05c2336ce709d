"""Presents a Flotilla benchmark's question and tools to a bare model behind an OpenAI-compatible API."""

import base64
import json
import mimetypes
import shlex
import tempfile
from pathlib import Path
from typing import Any

from harbor.agents.base import BaseAgent
from harbor.environments.base import BaseEnvironment
from harbor.models.agent.context import AgentContext
from openai import AsyncOpenAI

type Json = dict[str, Any]

IMAGE_TYPES = {"image/png", "image/jpeg", "image/gif", "image/webp"}
SHELL_SECONDS = 120
MOST_SHELL_CHARACTERS = 20_000
SHELL: Json = {
    "name": "shell",
    "description": "Runs a bash command in /workspace and returns its exit code and output.",
    "parameters": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]},
}


class ToolServerError(Exception):
    """The benchmark's tool server did not answer."""


class UnknownApiError(Exception):
    """The provider answered 200 without a reply. Harbor has this name for a provider's temporary fault."""


class ChatAgent(BaseAgent):
    """Runs in Harbor's process, so the key never enters the container. `request` is merged into every request body."""

    def __init__(self, *args: Any, request: Json | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._request = request or {}

    @staticmethod
    def name() -> str:
        return "flotilla-chat"

    def version(self) -> str:
        return "1"

    async def setup(self, environment: BaseEnvironment) -> None:
        self._brief: Json = json.loads(await _download(environment, "/flotilla/brief.json"))

    async def run(self, instruction: str, environment: BaseEnvironment, context: AgentContext) -> None:
        brief = self._brief
        images = [name for name in brief["attachments"] if mimetypes.guess_type(name)[0] in IMAGE_TYPES]
        has_shell = bool(brief["files"]) or len(images) < len(brief["attachments"])
        tools = [SHELL] if has_shell else brief["tools"]
        messages: list[Json] = [{"role": "system", "content": brief["instructions"]}] if brief["instructions"] else []
        messages.append({"role": "user", "content": await _with_images(environment, brief["question"], images)})
        try:
            async with AsyncOpenAI(max_retries=4, timeout=None) as client:
                for _ in range(brief["maxTurns"]):
                    reply = await self._complete(client, messages, tools, context)
                    messages.append(reply)
                    if not reply.get("tool_calls"):
                        await _upload(environment, reply.get("content") or "", "/outputs/answer.txt")
                        return
                    for call in reply["tool_calls"]:
                        result = await (_run_shell if has_shell else _call_tool)(environment, call["function"])
                        messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
        finally:
            log = self.logs_dir / "messages.json"
            # The container shares this folder, and could have put a link to a file of the host in the log's place.
            log.unlink(missing_ok=True)
            with log.open("x") as file:
                json.dump(messages, file, indent=2)

    async def _complete(
        self, client: AsyncOpenAI, messages: list[Json], tools: list[Json], context: AgentContext
    ) -> Json:
        body: Json = {"model": self.model_name, "messages": messages, "extra_body": self._request}
        if tools:
            body["tools"] = [{"type": "function", "function": tool} for tool in tools]
        completion: Json = (await client.chat.completions.create(**body)).to_dict(warnings=False)
        _add_usage(context, completion.get("usage") or {})
        choice: Json = next(iter(completion.get("choices") or []), {})
        error = completion.get("error") or choice.get("error")
        if error or not choice:
            raise UnknownApiError(json.dumps({"error": error or "the reply has no choices"}))
        # Kept whole: some providers need their reasoning fields back.
        return dict(choice["message"])


def _add_usage(context: AgentContext, usage: Json) -> None:
    counts = {
        "n_input_tokens": usage.get("prompt_tokens"),
        "n_cache_tokens": (usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
        "n_output_tokens": usage.get("completion_tokens"),
        "cost_usd": usage.get("cost"),
    }
    for field, count in counts.items():
        if isinstance(count, int | float):
            setattr(context, field, (getattr(context, field) or 0) + count)


async def _with_images(environment: BaseEnvironment, question: str, images: list[str]) -> str | list[Json]:
    parts: list[Json] = [{"type": "text", "text": question}]
    for name in images:
        data = base64.b64encode(await _download(environment, f"/inputs/{name}")).decode()
        parts.append({"type": "image_url", "image_url": {"url": f"data:{mimetypes.guess_type(name)[0]};base64,{data}"}})
    return parts if images else question


async def _call_tool(environment: BaseEnvironment, function: Json) -> str:
    """Passes the call on as it came: validating and recording it are the tool server's work."""
    command = shlex.join(["call-tool", function["name"], function.get("arguments") or ""]).replace("\0", "\ufffd")
    result = await environment.exec(command)
    if result.return_code not in (0, 1) or not result.stdout:
        raise ToolServerError(f"call-tool exited with {result.return_code}: {result.stdout or result.stderr}")
    return str(result.stdout)


async def _run_shell(environment: BaseEnvironment, function: Json) -> str:
    try:
        command = json.loads(function["arguments"])["command"]
    except (ValueError, KeyError, TypeError):
        command = None
    if function["name"] != SHELL["name"] or not isinstance(command, str):
        return 'The only tool is shell, and its arguments are {"command": "..."}.'
    # Use a script, because a command-line argument has a length limit.
    await _upload(environment, command, "/tmp/command.sh")
    result = await environment.exec(f"timeout -k 5 {SHELL_SECONDS} bash /tmp/command.sh </dev/null 2>&1")
    return f"exit code {result.return_code}\n{(result.stdout or '')[-MOST_SHELL_CHARACTERS:]}"


async def _download(environment: BaseEnvironment, path: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        await environment.download_file(path, Path(folder, "file"))
        return Path(folder, "file").read_bytes()


async def _upload(environment: BaseEnvironment, text: str, path: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "file").write_text(text, encoding="utf-8", errors="replace")
        await environment.upload_file(Path(folder, "file"), path)
