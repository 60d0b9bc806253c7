#!/usr/bin/env bash
# Puts the launcher before stand-ins for a package's programs. Usage: launcher_test.sh LAUNCHER
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$1" "$scratch/launcher"
cd "$scratch"
mkdir -p prefix/bin prefix/libexec/vierer
mv launcher prefix/bin/vierer
ln -s prefix/bin/vierer link

for level in x86-64 x86-64-v3 x86-64-v4; do
  printf '#!/bin/sh\necho "%s $# $*"\n' $level >prefix/libexec/vierer/vierer-$level
done
chmod +x prefix/libexec/vierer/*

fastest=x86-64
if grep -qw avx2 /proc/cpuinfo; then fastest=x86-64-v3; fi
if grep -qw avx512vl /proc/cpuinfo; then fastest=x86-64-v4; fi

set -x
[[ $(./link solve 'two words') == "$fastest 2 solve two words" ]]

rm prefix/libexec/vierer/vierer-$fastest
complaint=$(./link 2>&1) && exit 1
[[ $complaint == *'install it again'*vierer-$fastest:* ]]
