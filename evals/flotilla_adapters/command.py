"""Runs any program as the agent. The suite's `command` and `upload` arrive as this adapter's arguments."""

import os
import shlex
import tempfile
from itertools import batched
from pathlib import Path, PurePosixPath
from typing import Any, override

from harbor.agents.base import BaseAgent
from harbor.agents.installed.base import NonZeroAgentExitCodeError
from harbor.environments.base import BaseEnvironment
from harbor.models.agent.context import AgentContext

LOG_FILE = "/logs/agent/command.txt"
TRAJECTORY_FILE = "/logs/agent/trajectory.json"
INSTRUCTION_FILE = "/tmp/flotilla-instruction.md"
# Linux starts no program that has a variable or an argument of 128 KiB.
LONGEST_VARIABLE = 128_000
PATHS_AT_ONCE = 200


class CommandAgent(BaseAgent):
    def __init__(self, *args: Any, command: str, upload: dict[str, str] | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._command = command
        self._upload = upload or {}

    @staticmethod
    @override
    def name() -> str:
        return "command"

    @override
    def version(self) -> str:
        return "1.0.0"

    @override
    async def setup(self, environment: BaseEnvironment) -> None:
        for source, target in self._upload.items():
            await _upload(environment, Path(os.environ["FLOTILLA_CHECKOUT"], source), target)

    @override
    async def run(self, instruction: str, environment: BaseEnvironment, context: AgentContext) -> None:
        content = instruction.encode()
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "instruction.md")
            file.write_bytes(content)
            file.chmod(0o644)
            await environment.upload_file(file, INSTRUCTION_FILE)
        script = [
            # The dot keeps the line breaks at the end, which the shell would drop.
            'INSTRUCTION=$(cat "$INSTRUCTION_FILE" && echo .); INSTRUCTION=${INSTRUCTION%.}',
            "export INSTRUCTION" if len(content) <= LONGEST_VARIABLE else ":",
            f"(eval {shlex.quote(self._command)}) </dev/null >>{LOG_FILE} 2>&1",
        ]
        env = {"INSTRUCTION_FILE": INSTRUCTION_FILE, "TRAJECTORY_FILE": TRAJECTORY_FILE, "MODEL": self.model_name or ""}
        result = await environment.exec("\n".join(script), env=env)
        if result.return_code != 0:
            # After this exception Harbor still runs the verifier. After any other, a solved task would be lost.
            raise NonZeroAgentExitCodeError(f"Command failed (exit {result.return_code})")


async def _upload(environment: BaseEnvironment, source: Path, target: str) -> None:
    if source.is_dir():
        await _as_root(environment, "mkdir", "-p", target)
        await environment.upload_dir(source, target)
        files = {file: PurePosixPath(target, file.relative_to(source)) for file in source.rglob("*")}
    else:
        path = PurePosixPath(target, source.name if target.endswith("/") else "")
        await _as_root(environment, "mkdir", "-p", str(path.parent))
        await environment.upload_file(source, str(path))
        files = {source: path}
    # A cloud sandbox's upload may keep only a file's content.
    programs = [str(path) for file, path in files.items() if _is_program(file)]
    for some in batched(programs, PATHS_AT_ONCE):
        await _as_root(environment, "chmod", "a+rx", *some)


def _is_program(file: Path) -> bool:
    return file.is_file() and not file.is_symlink() and os.access(file, os.X_OK)


async def _as_root(environment: BaseEnvironment, *command: str) -> None:
    result = await environment.exec(shlex.join(command), user="root")
    if result.return_code != 0:
        raise RuntimeError(f"The upload failed at {command[0]}: {result.stderr or result.stdout}")
