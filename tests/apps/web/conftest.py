import threading

import pytest
from browsing import Table


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    table = Table(tmp_path_factory.mktemp("saves"))
    threading.Thread(target=table.server.serve_forever, daemon=True).start()
    yield table
    table.server.shutdown()
