"""The runtime: pinned PyScript, Pyodide and typeface from npm, and bytecode made with them.

Each part is stamped with a hash of what it was made from, and made again when that changes.
"""

import ast
import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from click_counter.cli import files
from click_counter.cli.errors import CommandError
from click_counter.cli.lock import locked

INDEX = "runtime.json"  # the size of each file, for the page's progress bar
_TOOLS = Path(__file__).with_name("bytecode")
_PINS = ("package.json", "package-lock.json")
_COPIES = {  # a folder of the runtime: the files in node_modules that go into it
    "pyodide": ("pyodide/pyodide*.mjs", "pyodide/pyodide.asm.wasm"),
    "pyscript": (
        "@pyscript/core/dist/core*.js",
        "@pyscript/core/dist/error-*.js",
        "@pyscript/core/LICENSE",
    ),
    "font": (
        "@fontsource-variable/baloo-2/files/baloo-2-latin-wght-normal.woff2",
        "@fontsource-variable/baloo-2/LICENSE",
    ),
}


def folder() -> Path:
    """In a checkout, a git-ignored folder; once installed, one in the user's cache."""
    if not files.INSTALLED:
        return files.ROOT / "runtime"
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or usual).expanduser().absolute()
    return cache / "click-counter-calamity" / _digest(_pins())[:12]


def served_files() -> dict[str, Path]:
    """The prepared runtime's files, by URL."""
    home = folder()
    names = [INDEX, *json.loads((home / INDEX).read_bytes())["sizes"]]
    return {f"runtime/{name}": home / name for name in names}


def prepare() -> None:
    """Make whatever is missing or out of date. Several processes may call this at once."""
    home = folder()
    workshop = home / ".workshop"
    workshop.mkdir(parents=True, exist_ok=True)
    sources = {url: path for url, path in files.game_files().items() if path.suffix == ".py"}
    modules = {url: path.read_bytes().decode() for url, path in sources.items()}
    imports = _imports(modules.values())
    tools = [path.read_text("utf-8") for path in sorted(_TOOLS.glob("*.*"))]

    with locked(workshop / "lock"):
        sizes = _make(home, "packages", [_pins(), _COPIES], lambda out: _fetch(workshop, out))
        sizes |= _make(
            home,
            "library",
            [_pins(), tools, imports],
            lambda out: _compile("library", imports, workshop, out),
        )
        sizes |= _make(
            home,
            "game",
            [_pins(), tools, modules],
            lambda out: _compile("game", modules, workshop, out),
        )
        index = json.dumps({"sizes": sizes}, indent=1).encode()
        if not (home / INDEX).exists() or (home / INDEX).read_bytes() != index:
            (workshop / INDEX).write_bytes(index)
            (workshop / INDEX).replace(home / INDEX)


def _make(home: Path, part: str, inputs: object, build: Callable[[Path], None]) -> dict[str, int]:
    """Build one part unless it is fresh and whole. Return its files' sizes."""
    stamp = home / ".workshop" / f"{part}.json"
    try:
        digest, stamped = json.loads(stamp.read_bytes())
        sizes: dict[str, int] = dict(stamped)
        whole = all((home / name).stat().st_size == size for name, size in sizes.items())
        if whole and digest == _digest(inputs):
            return sizes
    except (OSError, ValueError):
        pass  # never built, or damaged since

    stamp.unlink(missing_ok=True)
    sizes = {}
    with TemporaryDirectory(dir=stamp.parent) as scratch:
        build(Path(scratch))
        for path in sorted(Path(scratch).rglob("*")):
            if path.is_file():
                name = path.relative_to(scratch).as_posix()
                sizes[name] = path.stat().st_size
                (home / name).parent.mkdir(exist_ok=True)
                path.replace(home / name)  # whole or not at all, for a server that is running
    stamp.write_text(json.dumps([_digest(inputs), sizes]), "utf-8")
    return sizes


def _fetch(workshop: Path, out: Path) -> None:
    for name in _PINS:
        shutil.copyfile(files.ROOT / name, workshop / name)
    _run(
        "Fetching PyScript and Pyodide with npm",
        ["npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"],
        workshop,
    )
    for target, patterns in _COPIES.items():
        (out / target).mkdir()
        for pattern in patterns:
            for path in (workshop / "node_modules").glob(pattern):
                shutil.copyfile(path, out / target / path.name)
    lock = "pyodide/pyodide-lock.json"  # lists hundreds of packages that the game never loads
    info = json.loads((workshop / "node_modules" / lock).read_bytes())["info"]
    (out / lock).write_text(json.dumps({"info": info, "packages": {}}), "utf-8")


def _compile(part: str, job: object, workshop: Path, out: Path) -> None:
    """Bytecode must come from the very Python that will run it: Pyodide, here under Node."""
    _run(
        "Compiling the standard library" if part == "library" else "Compiling the game",
        ["node", str(_TOOLS / "run.mjs"), part, str(out)],
        workshop,
        json.dumps(job),
    )


def _run(doing: str, command: list[str], where: Path, given: str = "") -> None:
    program = shutil.which(command[0])
    if program is None:
        raise CommandError(f"the runtime needs {command[0]}, which comes with Node.js")
    print(f"{doing}...", file=sys.stderr, flush=True)
    result = subprocess.run(
        [program, *command[1:]],
        cwd=where,
        input=given,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        last_words = "\n".join(line[:200] for line in result.stderr.strip().splitlines()[-12:])
        raise CommandError(f"{command[0]} failed to prepare the runtime:\n{last_words}")


def _imports(sources: Iterable[str]) -> list[str]:
    """Every outside name that the sources import, inside functions too."""
    names: set[str] = set()
    for source in sources:
        try:
            nodes = ast.walk(ast.parse(source))
        except SyntaxError:
            continue  # the page reports it, with its line
        for node in nodes:
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                members = (f"{node.module}.{alias.name}" for alias in node.names)
                names.update([node.module, *members])  # a member may be a submodule
    return sorted(name for name in names if name.partition(".")[0] != files.PACKAGE.name)


def _pins() -> list[str]:
    return [(files.ROOT / name).read_text("utf-8") for name in _PINS]


def _digest(inputs: object) -> str:
    return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()
