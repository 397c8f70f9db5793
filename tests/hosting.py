"""A server and a browser, for the tests and the bench."""

import gzip
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener

from click_counter.cli import runtime
from click_counter.cli.serve import Checkout, Handler, Server
from tools.get_chromium import find_chromium

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

prepare_runtime = cache(runtime.prepare)
compressed = cache(lambda body: gzip.compress(body, 6))


class Pages(Handler):
    """Caches as GitHub Pages does."""

    cache_control = "max-age=600"


class GzippedPages(Pages):
    def send_body(self, body, content_type):
        if not content_type.endswith(("zip", "octet-stream", "png", "woff2")):
            self.send_header("Content-Encoding", "gzip")
            body = compressed(body)
        super().send_body(body, content_type)


def folder_reader(folder: Path):
    def read(url):
        path = folder / url
        return path.read_bytes() if ".." not in Path(url).parts and path.is_file() else None

    return read


@contextmanager
def serving(folder: Path | None = None, prefix="/"):
    """Serve a folder as Pages would, or the checkout as the local server does. Yields the URL."""
    if folder is None:
        prepare_runtime()
        read, handler = Checkout(with_runtime=True).read, Handler
    else:
        read, handler = folder_reader(folder), Pages
    with hosting(read, handler, prefix) as url:
        yield url


@contextmanager
def hosting(read, handler=Pages, prefix="/"):
    """Serve whatever `read(relative_url)` returns, on a free loopback port. Yields the URL."""
    base = prefix.lstrip("/")

    def read_under_prefix(url):
        return read(url.removeprefix(base)) if url.startswith(base) else None

    with Server(0, read_under_prefix, handler) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url + base
        finally:
            server.shutdown()


def get(url, **headers):
    """Fetch from a server on this machine, whatever proxy is set."""
    return build_opener(ProxyHandler({})).open(Request(url, headers=headers))


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET_FLAGS, *flags])
