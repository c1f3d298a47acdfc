#!/bin/sh
# Installs report-gen in .venv, with an extra such as "test" if one is named.
# On Debian or Ubuntu it first installs whichever system packages a PDF needs and the machine lacks.
set -eu
cd "$(dirname "$0")"

is_installed() { dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
apt_install() { as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }

if command -v apt-get >/dev/null; then
    lacking=""
    for package in libpango-1.0-0 libpangoft2-1.0-0 fonts-dejavu-core fonts-noto-cjk; do
        is_installed "$package" || lacking="$lacking $package"
    done
    python3 -c 'import ensurepip' 2>/dev/null || lacking="$lacking python3-venv"
    if [ -n "$lacking" ]; then
        echo "Installing with apt:$lacking"
        # shellcheck disable=SC2086
        if as_root apt-get update -qq && apt_install $lacking; then
            apt_install libharfbuzz-subset0 2>/dev/null || true # only faster, and older releases lack it
        else
            echo "apt failed, so there may be no PDF. environment.yml is a way that needs no root." >&2
        fi
    fi
fi

python3 -m venv .venv
.venv/bin/pip install -q -e ".${1:+[$1]}"
