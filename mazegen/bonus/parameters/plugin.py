"""The name of a student's own function."""

from mazegen.bonus.parameters.parameters import Function


class Plugin(str):
    """The name of a student's function, which carries the function with it.

    It is a string, because users read it from ``spec.algorithm`` as a name.
    """

    function: Function

    def __new__(cls, function: Function, name: str = "") -> "Plugin":
        """Name a function. By default it keeps its own name."""
        plugin = super().__new__(
            cls, name or getattr(function, "__name__", "plug-in"))
        plugin.function = function
        return plugin

    def __reduce__(self) -> tuple[type["Plugin"], tuple[Function, str]]:
        """Pickle the function together with the name."""
        return Plugin, (self.function, str(self))
