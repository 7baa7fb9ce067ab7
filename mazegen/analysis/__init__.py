"""Measuring a maze, and finding the rules that it breaks."""

from mazegen.analysis.report import Report, analyse
from mazegen.errors import Problem

__all__ = ["Problem", "Report", "analyse"]
