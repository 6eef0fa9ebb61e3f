"""Running the web app for a test. Keyword arguments are those of `Site`."""

from contextlib import contextmanager
from threading import Thread

from starlette.testclient import TestClient

from hardwood.web.app import make_app
from hardwood.web.server import Server, listen
from hardwood.web.site import Site


def client_of(base_url="http://127.0.0.1:8000", **settings):
    """No socket is opened, whatever the addresses."""
    return TestClient(make_app(Site(**settings)), base_url=base_url)


@contextmanager
def running(port=0, **settings):
    with listen("127.0.0.1", port) as listener:
        server = Server(Site(**settings))
        thread = Thread(target=server.run, args=([listener],))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()
