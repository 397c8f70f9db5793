"""Goes into the cut standard library, where Python runs it before Pyodide's own imports."""

import gc
import zipimport


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    ending = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{name.replace('.', '/')}{ending}"


# The original inflates and unmarshals a whole module just to name its file, doubling each import.
zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]

gc.disable()  # starting up makes no garbage worth looking for; launch.js turns it on again
