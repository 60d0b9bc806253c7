#!/usr/bin/env bash
# Fills a new folder with the libraries that libraries.cmake builds. They are those of this system's
# own packages, from the archive that apt takes them from. Usage: fetch_sources.sh FOLDER
set -euo pipefail

if ! command -v apt-get >/dev/null; then
  echo "This system has no apt. Set VIERER_SOURCES to a folder as site/libraries.cmake describes it." >&2
  exit 1
fi

mkdir -p "$(dirname "$1")"
work=$(mktemp -d "$1.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache sources/{include,licences}

# Most systems list no sources, so this takes a list of its own.
apt=(-qq -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache")
apt-get "${apt[@]}" update || true
apt-cache "${apt[@]}" madison libabsl-dev libmagic-dev |
  awk '/ Packages$/ { sub("/", " ", $6); print "deb-src", $5, $6 }' | sort -u >sources.list
apt+=(-o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-)
apt-get "${apt[@]}" update
apt-get "${apt[@]}" source abseil file

mv abseil-*/ sources/abseil
mv file-*/ sources/file
cp -r /usr/include/{hwy,nlohmann} sources/include
for package in libhwy-dev nlohmann-json3-dev; do
  cp "/usr/share/doc/$package/copyright" "sources/licences/$package"
done
mv sources "$1"
