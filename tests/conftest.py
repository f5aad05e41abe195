import gc

import pytest

gc.set_threshold(100_000)  # as the command does

pytest.register_assert_rewrite("support")


def pytest_addoption(parser):
    parser.addoption(
        "--update-snapshots", action="store_true", help="rewrite the snapshots of components' text"
    )
