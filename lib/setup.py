"""Builds the C library into the Python package. pyproject.toml has the other settings."""

import re
from pathlib import Path

from setuptools import Extension, setup


def version() -> str:
    header = Path("knight.h").read_text(encoding="utf-8")
    return str(re.findall(r'#define KNIGHT_VERSION "(.*)"', header)[0])


def files(suffix: str) -> list[str]:
    patterns = ("*", "*/*", "*/*/*")  # These are the Makefile's patterns.
    return sorted(str(path) for pattern in patterns for path in Path().glob(pattern + suffix))


# The extension is the plain shared library. The package loads it with ctypes, and never imports it.
library = Extension(
    "knight._libknight",
    sources=files(".c"),
    depends=files(".h"),
    include_dirs=["."],
    define_macros=[("_GNU_SOURCE", None), ("_DARWIN_C_SOURCE", None), ("_FILE_OFFSET_BITS", "64")],
    libraries=["z"],
    extra_compile_args=["-std=c11", "-O3", "-g0", "-pthread", "-fvisibility=hidden"],
    extra_link_args=["-pthread"],
)

setup(version=version(), ext_modules=[library])
