#!/bin/sh
# The Python package. An sdist is built, and then a wheel from it, which is installed and tested away
# from the source.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
unset KNIGHT_TABLES CFLAGS LDFLAGS
export PYTHONDONTWRITEBYTECODE=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_CACHE_DIR=1

# Debian installs NumPy for its own Python, which may not be the first on the PATH.
for python in python3 /usr/bin/python3 ''; do
    "$python" -c 'import numpy, pytest, scipy, setuptools, wheel, pip' 2>/dev/null && break
done
if [ -z "$python" ]; then
    skip 'the Python package, which needs NumPy, SciPy, pytest, pip, setuptools and wheel'
    exit 0
fi

cp -R "$SOURCE/lib" source && rm -rf source/build source/dist source/python/*.egg-info
(cd source && run "$python" -c 'from setuptools import build_meta; build_meta.build_sdist("..")')
verdict 'an sdist is built'
rm -rf source
offline='--no-build-isolation --no-index --no-deps'
# shellcheck disable=SC2086 # The options are separate words.
run "$python" -m pip wheel $offline knight-*.tar.gz &&
    run "$python" -m pip install $offline --target site knight-*.whl && [ -f site/knight/py.typed ]
verdict 'a wheel is built from it, and installed'

export PYTHONPATH="$PWD/site"
version=$(knight-lookup --version)
gives "the package has the programs' version" "${version#* }\n" \
    "$python" -c 'import knight; print(knight.__version__)'
"$python" -m pytest -p no:cacheprovider --rootdir="$SOURCE/tests/python" -rpfEs --tb=short -q \
    "$SOURCE/tests/python" >report 2>&1
passed=$?
sed -En 's/^PASSED .*::/ok /p; s/^(FAILED|ERROR) /FAIL /p; s/^SKIPPED /skipped /p' report
[ $passed -eq 0 ] || { grep -v '^PASSED ' report; false; }
