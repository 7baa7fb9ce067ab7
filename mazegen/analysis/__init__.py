"""A maze's measures and, apart from them, its problems."""

from mazegen.analysis.report import Report, analyse
from mazegen.errors import Problem

__all__ = ["Problem", "Report", "analyse"]
