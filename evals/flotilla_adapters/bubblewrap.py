"""A Harbor environment for machines with no Docker engine. For trusted tasks only.

A trial's files live in a temporary folder. Each command sees that folder as /, the host's /usr read-only in place of
the base image, and no network. Nothing limits CPU or memory, and no process outlives the command that started it.
"""

import asyncio
import os
import shlex
import shutil
import tempfile
from pathlib import Path, PurePosixPath
from typing import Any, override

from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities

HOST_PATHS = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
BASE_ENV = {"PATH": "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin", "HOME": "/root", "LANG": "C.UTF-8"}
# These describe the image or its first process, and the sandbox has neither.
IGNORED_INSTRUCTIONS = {"FROM", "LABEL", "CMD", "STOPSIGNAL"}


class BubblewrapEnvironment(BaseEnvironment):
    _root: Path | None = None
    _workdir = PurePosixPath("/")

    @staticmethod
    @override
    def type() -> str:
        return "bubblewrap"

    @property
    @override
    def capabilities(self) -> EnvironmentCapabilities:
        return EnvironmentCapabilities(disable_internet=True)

    @classmethod
    @override
    def preflight(cls, kwargs: dict[str, Any] | None = None) -> None:
        # Harbor passes `kwargs` from 0.26 on.
        _find_bwrap()

    @override
    def _validate_definition(self) -> None:
        if (self.environment_dir / "docker-compose.yaml").exists():
            raise ValueError(f"{self.environment_name} uses Docker Compose, which needs a Docker engine.")

    @override
    async def start(self, force_build: bool) -> None:
        self._root = Path(tempfile.mkdtemp(prefix="flotilla-bubblewrap-"))
        for folder in ("/tmp", "/root", "/logs/agent", "/logs/verifier", "/logs/artifacts"):
            self._on_host(folder).mkdir(parents=True)
        # Shows at once, in bubblewrap's own words, when the machine forbids user namespaces.
        await self._run("true")
        if (self.environment_dir / "Dockerfile").exists():
            await self._build()
        self._enter(self.task_env_config.workdir or ".")
        await self._upload_environment_dir_after_start()

    @override
    async def stop(self, delete: bool) -> None:
        if self._root:
            shutil.rmtree(self._root, ignore_errors=True)

    @override
    async def exec(
        self,
        command: str,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        timeout_sec: int | None = None,
        user: str | int | None = None,
    ) -> ExecResult:
        process = await asyncio.create_subprocess_exec(
            _find_bwrap(),
            *("--unshare-all", "--die-with-parent", "--new-session", "--uid", "0", "--gid", "0", "--cap-drop", "ALL"),
            *("--bind", self._on_host("/"), "/", "--proc", "/proc", "--dev", "/dev"),
            *(word for path in HOST_PATHS for word in ("--ro-bind-try", path, path)),
            *("--chdir", self._workdir / (cwd or "."), "bash", "-c", command),
            env={**BASE_ENV, **(self._merge_env(env) or {})},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        try:
            stdout, stderr = await asyncio.wait_for(process.communicate(), timeout_sec)
        except TimeoutError:
            raise RuntimeError(f"Command timed out after {timeout_sec} seconds") from None
        finally:
            if process.returncode is None:
                process.kill()
            code = await process.wait()
        return ExecResult(
            stdout=stdout.decode(errors="replace"), stderr=stderr.decode(errors="replace"), return_code=code
        )

    @override
    async def upload_file(self, source_path: Path | str, target_path: str) -> None:
        _copy(Path(source_path), self._on_host(target_path))

    @override
    async def upload_dir(self, source_dir: Path | str, target_dir: str) -> None:
        _copy(Path(source_dir), self._on_host(target_dir))

    @override
    async def download_file(self, source_path: str, target_path: Path | str) -> None:
        _copy(self._on_host(source_path), Path(target_path))

    @override
    async def download_dir(self, source_dir: str, target_dir: Path | str) -> None:
        _copy(self._on_host(source_dir), Path(target_dir))

    async def _build(self) -> None:
        dockerfile = (self.environment_dir / "Dockerfile").read_text()
        for line in dockerfile.replace("\\\n", " ").splitlines():
            match line.split(maxsplit=1):
                case ["WORKDIR", folder]:
                    self._enter(folder.strip())
                case ["COPY", paths] if not paths.startswith(("--", "[")):
                    *sources, target = shlex.split(paths)
                    self._copy_in(sources, target)
                case ["RUN", command]:
                    await self._run(command)
                case [name, *_] if name not in IGNORED_INSTRUCTIONS and not name.startswith("#"):
                    raise ValueError(f"This line of the Dockerfile needs a Docker engine: {line}")

    def _copy_in(self, patterns: list[str], target: str) -> None:
        if target.endswith("/"):
            self._on_host(target).mkdir(parents=True, exist_ok=True)
        for pattern in patterns:
            matches = list(self.environment_dir.glob(pattern)) if "*" in pattern else [self.environment_dir / pattern]
            for source in matches:
                _copy(source, self._on_host(target))

    def _enter(self, folder: str) -> None:
        self._on_host(folder).mkdir(parents=True, exist_ok=True)
        self._workdir /= folder

    async def _run(self, command: str) -> None:
        result = await self.exec(command)
        if result.return_code != 0:
            raise RuntimeError(f"`{command}` failed in the bubblewrap sandbox: {result.stderr}")

    def _on_host(self, path: str) -> Path:
        if self._root is None:
            raise RuntimeError("The bubblewrap environment has not been started.")
        inside = PurePosixPath(os.path.normpath(self._workdir / path))
        if any(inside.is_relative_to(folder) for folder in HOST_PATHS):
            raise ValueError(f"{inside} is read-only in the bubblewrap environment.")
        return self._root / inside.relative_to("/")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def _find_bwrap() -> str:
    if path := shutil.which("bwrap"):
        return path
    raise SystemExit("bwrap is not on PATH. Install bubblewrap, or start a Docker engine.")
