#!/usr/bin/env bash
# The manual has no broken link, no missing source path and no very long table cell.
set -euo pipefail
shopt -s globstar nullglob
export LC_ALL=C.UTF-8

readonly folders=(.ci analysis api assets base bench cli cmake docs engine formats match package positions
  protocol python scripts search site tests train web)

# A page without its code blocks. The lines keep their numbers. \x60 is the back quote.
prose() { sed -E '/^ *\x60{3}/,/^ *\x60{3}/s/.*//' "$1"; }

# The anchors of a page's headings, as GitHub makes them.
anchors() { prose "$1" | sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}'; }

check_links() {
  local line link file
  while IFS=: read -r line link; do
    [[ $link != *://* ]] || continue
    file=$(dirname "$1")/${link%%#*}
    [[ $link != '#'* ]] || file=$1
    if [[ ! -e $file ]] || { [[ $link == *'#'* ]] && ! grep -qxF -- "${link#*#}" <(anchors "$file"); }; then
      echo "$1:$line: the link $link leads nowhere"
    fi
  done < <(prose "$1" | grep -noP '(\]\(|src=")\K[^)"]+')
}

# A source path starts with one of the folders, or ends like a source file. It may leave out leading folders,
# and have a `*`. One with a placeholder such as NAME is not checked.
check_paths() {
  local line path tree
  tree=$(find "${folders[@]}" -type d -printf '/%p/\n' -o -printf '/%p\n' 2>/dev/null || true)
  tree+=$(printf '\n/%s' *)
  while IFS=: read -r line path; do
    [[ " ${folders[*]} " == *" ${path%%/*} "* && $path == */* || $path =~ .\.(h|cc|js|sh)$ ]] || continue
    [[ $path =~ [A-Z]{4} ]] || grep -qE -- "/${path//\*/[^/]*}/?$" <<<"$tree" ||
      echo "$1:$line: there is no $path"
  done < <(prose "$1" | grep -noP '\x60[^\x60]*\x60' | tr -d '\140' | grep -E '^[0-9]+:[[:alnum:]_./*-]+$')
}

check_cells() {
  prose "$1" | sed 's/\\|/_/g' | grep -nP '^\|(.*\|)? [^|]{300,} \|' |
    sed "s#:.*#: a table cell has 300 characters or more#; s#^#$1:#" || true
}

# Prints the faults of the tree in that folder.
faults() (
  cd "$1"
  for page in *.md docs/**/*.md; do
    check_links "$page"
    check_paths "$page"
    check_cells "$page"
  done
)

# The checks themselves: the first two lines of this page are right, and each other line has one fault.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
mkdir "$sample"/{docs,base}
touch "$sample"/{README.md,base/a.h}
cat >"$sample/docs/a.md" <<END
## The \`top\`, --too
| [a](#the-top---too) [b](../README.md) \`base/*.h\` \`a.h\` \`base/NAME/\` | $(printf 'é%.0s' {1..299}) |
[a](b.md)
[a](a.md#bottom)
<img src="a.png">
\`base/b/\`
\`old/a.h\`
| a | $(printf 'é%.0s' {1..300}) |
END
diff <(seq 3 8) <(faults "$sample" | cut -d: -f2)

! faults "$(dirname "$0")/.." | grep .
