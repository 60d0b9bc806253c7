#!/usr/bin/env bash
# Fills a new folder with the libraries' sources, as cmake/libraries_from_source.cmake describes it. They are those
# of this system's own packages, from the archive that apt takes them from. Usage: fetch_sources.sh FOLDER
set -euo pipefail

# A package, the start of its source folder's name, and that folder's new name.
readonly libraries='libabsl-dev abseil abseil
libcli11-dev cli11 cli11
libcpp-httplib-dev cpp-httplib httplib
libexif-dev libexif exif
libgif-dev giflib gif
libgtest-dev googletest googletest
libhwy-dev highway highway
libmagic-dev file file
libpng-dev libpng png
libturbojpeg0-dev libjpeg-turbo jpeg
libwebp-dev libwebp webp
nlohmann-json3-dev nlohmann-json json
zlib1g-dev zlib zlib'
read -r -d '' -a packages < <(cut -d' ' -f1 <<<"$libraries") || true

mkdir -p "$(dirname "$1")"
work=$(mktemp -d "$1.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache sources/{include,licences}

# Most systems list no sources, so this takes a list of its own.
apt=(-qq -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache")
apt-get "${apt[@]}" update || true
apt-cache "${apt[@]}" madison "${packages[@]}" |
  awk '/ Packages$/ { sub("/", " ", $6); print "deb-src", $5, $6 }' | sort -u >sources.list
apt+=(-o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-)
apt-get "${apt[@]}" update

while read -r package folder name; do
  # The newest version. A mirror may list one that it does not have yet.
  for version in $(apt-cache "${apt[@]}" showsrc "$package" | sed -n 's/^Version: //p' | sort -rV); do
    apt-get "${apt[@]}" source "$package=$version" </dev/null && break
  done
  mv "$folder"*/ "sources/$name"
  cp "sources/$name/debian/copyright" "sources/licences/$name"
done <<<"$libraries"
cd sources
mv cli11/include/CLI highway/hwy httplib/httplib.h json/include/nlohmann include
rm -r cli11 highway httplib json
mv "$work/sources" "$1"
