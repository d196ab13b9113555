"""Many deals of one game, on every core or on a cluster."""

from sol_tool_solver.survey.running import run_survey
from sol_tool_solver.survey.task import Task

__all__ = ["Task", "run_survey"]
