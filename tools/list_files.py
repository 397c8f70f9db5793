"""Rewrite the [files] table of pyscript.toml from the package's modules."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    sys.path.insert(0, str(ROOT))
    from click_counter.cli.files import page_modules

    config = ROOT / "pyscript.toml"
    settings, heading, _ = config.read_text("utf-8").partition("\n[files]\n")
    rows = "".join(f'"./{url}" = "./{url}"\n' for url in page_modules())
    config.write_text(settings + heading + rows, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
