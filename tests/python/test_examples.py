"""The examples of the docstrings and of the manual print what they show."""

import doctest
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


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_manual(page):
    blocks = re.findall(r"^```pycon\n(.*?)^```", (SOURCE / page).read_text("utf-8"), re.M | re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    result = doctest.DocTestRunner().run(examples)
    assert (result.failed, result.attempted > 0) == (0, True)
