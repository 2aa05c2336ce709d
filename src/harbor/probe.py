"""Answers Flotilla's questions about an installed Harbor. Runs in Harbor's own interpreter.

Reads one JSON object from standard input, and prints one as its last line.
"""

import asyncio
import importlib
import json
import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

from harbor.agents.factory import AgentFactory
from harbor.environments.factory import EnvironmentFactory
from harbor.models.agent.name import AgentName
from harbor.models.job.config import DatasetConfig
from harbor.models.task.config import NetworkMode, TaskConfig
from harbor.models.task.paths import TaskPaths
from harbor.models.trial.config import AgentConfig, EnvironmentConfig
from harbor.tasks.client import TaskClient
from harbor.utils.env import resolve_env_vars


async def read_dataset(config: dict[str, Any], wanted: list[str] | None) -> dict[str, Any]:
    """Lists every task, and fetches the wanted ones (None for all) to read their limits."""
    listed = [task.get_task_id() for task in await DatasetConfig(**config).get_task_configs()]
    ids = {task_id.get_name().split("/")[-1]: task_id for task_id in listed}
    names = list(ids) if wanted is None else [name for name in wanted if name in ids]
    fetched = await TaskClient().download_tasks([ids[name] for name in names])
    tasks = {}
    for name, folder in zip(names, fetched.paths, strict=True):
        task = TaskConfig.model_validate_toml(TaskPaths(folder).config_path.read_text())
        steps = task.steps or [task]
        step_sec = [step.agent.timeout_sec or task.agent.timeout_sec for step in steps]
        tasks[name] = {
            "agent_sec": None if None in step_sec else sum(step_sec),
            "step_sec": step_sec,
            "verifier_sec": sum(step.verifier.timeout_sec for step in steps),
            "build_sec": task.environment.build_timeout_sec,
            "cpus": task.environment.cpus,
            "memory_mb": task.environment.memory_mb,
            "image": task.environment.docker_image,
            "restricted": any(
                (step.agent.network_mode or task.agent.network_mode or task.environment.network_mode)
                != NetworkMode.PUBLIC
                for step in steps
            ),
        }
    return {"ids": list(ids), "tasks": tasks}


def check_import(path: str) -> None:
    module, _, attribute = path.partition(":")
    getattr(importlib.import_module(module), attribute)


def check_agent(config: dict[str, Any]) -> None:
    agent = AgentConfig(**config)
    if agent.import_path:
        check_import(agent.import_path)
    elif agent.name not in AgentName.values():
        raise ValueError(f"Harbor has no such agent. It has: {', '.join(sorted(AgentName.values()))}")
    # Harbor 0.22 checks no arguments. The whole of run_preflight would import LiteLLM, which takes many seconds.
    if agent.kwargs and hasattr(AgentFactory, "run_preflight"):
        kwargs = {name: value for name, value in agent.kwargs.items() if name != "model_api_format"}
        AgentFactory.get_agent_class_from_config(agent).preflight(kwargs=kwargs, env=resolve_env_vars(agent.env))


def check_environment(config: dict[str, Any]) -> None:
    environment = EnvironmentConfig(**config)
    if environment.import_path:
        check_import(environment.import_path)
    EnvironmentFactory.run_preflight(type=environment.type, import_path=environment.import_path)


def attempt(work: Callable[[], Any]) -> dict[str, Any]:
    try:
        return {"value": work()}
    except (Exception, SystemExit) as error:  # Harbor's own checks end in SystemExit.
        return {"error": f"{type(error).__name__}: {error}"}


def main() -> None:
    ask = json.load(sys.stdin)
    answer = {
        "version": version("harbor"),
        "dataset": attempt(lambda: asyncio.run(read_dataset(ask["dataset"], ask.get("tasks")))),
        "agents": {cell: attempt(partial(check_agent, config)) for cell, config in ask["agents"].items()},
        "environment": attempt(partial(check_environment, ask["environment"])) if "environment" in ask else {},
    }
    print(f"\n{json.dumps(answer)}")


if __name__ == "__main__":
    main()
