import os
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import pytest

from playbench.errors import PlaybenchError
from playbench.site import build
from playbench.site.build import built_site, is_stale, npm, suits_vite


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PlaybenchError, match=r"needs Node 20\.19"):
        npm("run", "build")


def test_only_the_nodes_that_vite_runs_on_pass():
    versions = [(18, 20), (20, 18), (20, 19), (21, 7), (22, 11), (22, 12), (24, 0)]
    assert list(filter(suits_vite, versions)) == [(20, 19), (22, 12), (24, 0)]


def test_a_build_is_stale_when_missing_or_older_than_a_source(tmp_path):
    product = tmp_path / "built"
    assert is_stale(product, "licences")
    product.touch()
    assert not is_stale(product, "licences")
    os.utime(product, (0, 0))
    assert is_stale(product, "licences")


def test_a_second_build_waits_for_the_first_and_takes_its_result(monkeypatch, tmp_path):
    second_waits, builds = Event(), []

    def slow_npm(*arguments):
        if "build" in arguments:
            builds.append(arguments)
            assert second_waits.wait(60)
            (tmp_path / "sites.json").touch()

    def write(text):
        if text.startswith("Waiting"):
            second_waits.set()

    monkeypatch.setattr(sys, "stderr", SimpleNamespace(write=write, flush=lambda: None))
    for name, value in {"npm": slow_npm, "BUILT_SITE": tmp_path, "SOURCES": ()}.items():
        monkeypatch.setattr(build, name, value)
    monkeypatch.setattr(build, "checkout", lambda: tmp_path)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: built_site(), range(2))) == [tmp_path] * 2
    assert len(builds) == 1
