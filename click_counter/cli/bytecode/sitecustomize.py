"""Goes into the cut standard library, where Python runs it before Pyodide's own imports."""

import gc
import sys
import zipimport


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    ending = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{name.replace('.', '/')}{ending}"


def _defer(name: str) -> None:
    """Let `import name` cost nothing until the module is first used."""

    def load(attribute: str) -> object:
        if attribute.startswith("__"):  # the import system and `inspect` only poking about
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    sys.modules[name] = stand_in = type(sys)(name)
    vars(stand_in)["__getattr__"] = load


_defer("_colorize")  # `traceback` imports it, and it takes a tenth of the whole start

# The original inflates and unmarshals a whole module just to name its file, doubling each import.
zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]

gc.disable()  # starting up makes no garbage worth looking for; launch.js turns it on again
