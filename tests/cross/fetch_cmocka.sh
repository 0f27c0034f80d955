#!/usr/bin/env bash
# Unpacks Debian's cmocka for 64-bit Arm into FOLDER, and leaves the system's own architectures alone.
# Usage: tests/cross/fetch_cmocka.sh FOLDER
set -euo pipefail
folder=$(realpath -m "$1")
[ ! -d "$folder" ] || exit 0

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p lists/partial
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::Lists="$scratch/lists"
    -o Dir::State::status=/dev/null -o Dir::Cache="$scratch" -o APT::Sandbox::User="$(id -un)")
"${apt[@]}" update
"${apt[@]}" download libcmocka0 libcmocka-dev
for package in *.deb; do
    dpkg-deb -x "$package" unpacked
done
mkdir -p "${folder%/*}"
mv unpacked "$folder"
