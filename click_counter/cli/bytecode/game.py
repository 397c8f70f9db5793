"""Run in Pyodide: compile the game's modules into `.pyc` files.

Each carries its source's hash, which Python checks, so a checkout never runs stale bytecode.
The bundle is gzipped: one line of JSON, `[[source path, size], ...]`, then the files end to end.
"""

import gzip
import json
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

CHECKED_HASH = (0b11).to_bytes(4, "little")  # PEP 552


def build(sources: dict[str, str], out: str) -> None:
    compiled = {}
    for path, text in sources.items():
        try:
            code = compile(text, f"{Path.home()}/{path}", "exec", dont_inherit=True)
        except SyntaxError:
            continue  # the page reports it, with its line
        header = MAGIC_NUMBER + CHECKED_HASH + source_hash(text.encode())
        compiled[path] = header + marshal.dumps(code)
    contents = json.dumps([[path, len(data)] for path, data in compiled.items()])
    bundle = contents.encode() + b"\n" + b"".join(compiled.values())
    Path(out, "bytecode.bin").write_bytes(gzip.compress(bundle, mtime=0))
