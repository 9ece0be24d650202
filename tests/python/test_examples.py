"""The examples of the docstrings and of the manual print what they show."""

import doctest
import inspect
import re
import sys
from pathlib import Path

import numpy as np
import pytest

import knight

SOURCE = Path(__file__).parent.parent.parent


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_docstrings():
    modules = [module for name, module in sys.modules.items() if name.split(".")[0] == "knight"]
    results = [
        doctest.testmod(module, extraglobs={"knight": knight, "np": np}) for module in modules
    ]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 20


def test_every_public_call_has_an_example():
    calls = [getattr(knight, name) for name in knight.__all__]
    calls = [call for call in calls if inspect.isclass(call) or inspect.isfunction(call)]
    for kind in (knight.Table, knight.Terrain):
        calls += [getattr(kind, name) for name in vars(kind) if not name.startswith("_")]
    assert len(calls) > 30
    assert [call for call in calls if ">>>" not in call.__doc__] == []


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_manual(page):
    pytest.importorskip("pandas")
    Path("arena.map").write_text("type octile\nheight 3\nwidth 4\nmap\n..T.\n.@W.\n....\n")
    blocks = re.findall(r"^```pycon\n(.*?)^```", (SOURCE / page).read_text("utf-8"), re.M | re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    result = doctest.DocTestRunner().run(examples)
    assert (result.failed, result.attempted > 0) == (0, True)
