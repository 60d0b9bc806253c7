# shellcheck shell=bash disable=SC2034,SC2154 # ./dev sources this, and they share their variables.
# Installs tools and libraries: with apt where its packages are new enough, and else from conda-forge.
# This and ./dev run in macOS's Bash 3.2 too.

readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/vierer
readonly sources=${VIERER_SOURCES:-$cache/sources-2}
readonly conda_tools=$cache/tools-1

# By their names in Debian.
readonly build_tools=(g++ cmake ninja-build ccache)
readonly product_packages=("${build_tools[@]}" libabsl-dev libcli11-dev libcpp-httplib-dev
  libedit-dev libexif-dev libgif-dev libhwy-dev libmagic-dev libpng-dev libturbojpeg0-dev libwebp-dev
  nlohmann-json3-dev pkgconf)
readonly develop_packages=(libgtest-dev libgmock-dev libbenchmark-dev parallel curl
  libcairo2-dev libgd-dev librsvg2-bin fonts-dejavu-core fonts-liberation fonts-open-sans
  fonts-roboto-unhinted)
readonly clang_packages=(clang-22 libclang-rt-22-dev llvm-22)
readonly lint_packages=(clang-format-22 clang-tidy-22 shellcheck git)

# What conda-forge has in place of a Debian package. It fails for one that has no counterpart there.
conda_names() {
  case $1 in
    ccache | cmake | nodejs | parallel) echo "$1" ;;
    g++) echo cxx-compiler ;;
    libabsl-dev) echo libabseil ;;
    libbenchmark-dev | libcli11-dev | libcpp-httplib-dev | libgmock-dev | libgtest-dev) sed 's/^lib//; s/-dev$//' <<<"$1" ;;
    libcairo2-dev) echo cairo expat xorg-xorgproto ;;
    libedit-dev | libexif-dev | libgd-dev | libhwy-dev | libmagic-dev) echo "${1%-dev}" ;;
    libgif-dev) echo giflib ;;
    libpng-dev) echo libpng zlib ;;
    librsvg2-bin) echo librsvg ;;
    libturbojpeg0-dev) echo libjpeg-turbo ;;
    libwebp-dev) echo libwebp-base ;;
    ninja-build) echo ninja ;;
    nlohmann-json3-dev) echo nlohmann_json ;;
    npm) echo nodejs ;;
    pkgconf) echo pkg-config ;;
    *) return 1 ;;
  esac
}

has() { command -v "$1" >/dev/null; }

fail() {
  printf 'dev: %s\n' "$@" >&2
  exit 1
}

apt_get() {
  if ((EUID == 0)); then set -- env DEBIAN_FRONTEND=noninteractive apt-get "$@"; else
    set -- sudo env DEBIAN_FRONTEND=noninteractive apt-get "$@"
  fi
  "$@"
}

# Where Abseil is new enough, so are the compiler and the other libraries: from Debian 12 and Ubuntu 24.04 on.
apt_is_recent() {
  has apt-get && has dpkg-query || return 1
  local version
  version=$(dpkg-query -W -f '${Version}' libabsl-dev 2>/dev/null || true)
  offered() { LC_ALL=C apt-cache policy libabsl-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'; }
  [[ -n $version ]] || version=$(offered)
  [[ -n $version ]] || version=$(apt_get update -qq >&2 && offered) || true
  dpkg --compare-versions "$version" ge 20220623
}

conda_program() { command -v micromamba || command -v mamba || command -v conda; }

# Sets VIERER_PACKAGES to apt, conda or none, unless the user has.
choose_packages() {
  case ${VIERER_PACKAGES:-} in
    apt | conda | none) return 0 ;;
    '') ;;
    *) fail "VIERER_PACKAGES is '$VIERER_PACKAGES'; set it to apt, conda or none" ;;
  esac
  if apt_is_recent; then
    VIERER_PACKAGES=apt
  elif conda_program >/dev/null; then
    VIERER_PACKAGES=conda
  else
    VIERER_PACKAGES=none
  fi
}

install_with_apt() {
  local installed package missing=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "dev: installing ${missing[*]} with $( ((EUID == 0)) || echo 'sudo ')apt-get"
  apt_get update -qq || echo "dev: going on with the package lists at hand"
  apt_get install -y -qq --no-install-recommends "${missing[@]}"
}

# install_in_environment PREFIX PACKAGE...: installs from conda-forge what is not there yet.
install_in_environment() {
  local prefix=$1 program package missing=() command=create
  shift
  for package in "$@"; do
    grep -qsxF "$package" "$prefix/.packages" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  program=$(conda_program) || fail "this needs micromamba or conda, to install ${missing[*]}"
  echo "dev: installing ${missing[*]} from conda-forge, in $prefix"
  [[ ! -d $prefix/conda-meta ]] || command=install
  quietly "$program" $command -y -p "$prefix" --override-channels -c conda-forge "${missing[@]}"
  printf '%s\n' "${missing[@]}" >>"$prefix/.packages"
}

install_with_conda() {
  local package names from_conda=() others=()
  for package in "$@"; do
    if names=$(conda_names "$package"); then
      # shellcheck disable=SC2206 # They are words.
      from_conda+=($names)
    else
      others+=("$package")
    fi
  done
  if ((${#from_conda[@]} > 0)); then
    install_in_environment "$conda_tools" "${from_conda[@]}"
    export PATH=$conda_tools/bin:$PATH CMAKE_PREFIX_PATH=$conda_tools CXX=$conda_tools/bin/c++
  fi
  ((${#others[@]} > 0)) || return 0
  if has apt-get; then
    install_with_apt "${others[@]}"
  else
    echo "dev: this job also needs your system's own versions of: ${others[*]}"
  fi
}

# Without a package manager, this checks the tools. CMake then names the libraries that are missing.
check_tools() {
  local lacking='' tool
  for tool in "${CXX:-c++}" ninja pkg-config; do has "$tool" || lacking+=", $tool"; done
  has cmake && cmake --version | awk -F '[ .]' 'NR == 1 { exit $3 * 100 + $4 < 325 }' || lacking+=', CMake 3.25'
  [[ -z $lacking ]] || fail "this system lacks ${lacking#, }, and has no apt with packages that are new enough" \
    "install micromamba or conda, and I take all from conda-forge; or see docs/players/install.md"
}

# install PACKAGE...: by their names in Debian.
install() {
  choose_packages
  case $VIERER_PACKAGES in
    apt) install_with_apt "$@" ;;
    conda) install_with_conda "$@" ;;
    none) check_tools ;;
  esac
}

require_recent_apt() {
  choose_packages
  [[ $VIERER_PACKAGES == apt ]] || fail "$1 needs the packages of Debian 12, Ubuntu 24.04 or later${2:+; $2}"
}

install_sources() {
  [[ -z ${VIERER_SOURCES:-} && ! -d $sources ]] || return 0
  require_recent_apt "fetching the libraries' sources" \
    "or set VIERER_SOURCES to a folder as cmake/libraries_from_source.cmake describes it"
  install dpkg-dev
  echo "dev: fetching the libraries' sources with apt-get, into $sources"
  quietly "$root/scripts/fetch_sources.sh" "$sources"
}

# The clients that drive the program in tests, and the linters of JavaScript.
install_node_packages() {
  # Node from elsewhere brings its own npm, and Debian's would conflict with it.
  has npm || install nodejs npm
  cmp -s "$root/package-lock.json" "$root/node_modules/.installed" && return
  (cd "$root" && quietly npm ci)
  cp "$root/package-lock.json" "$root/node_modules/.installed"
}

install_browser() {
  [[ -n ${CHROMIUM:-} ]] || has chromium || install chromium fonts-dejavu-core
}

# install_from_conda_forge COMMAND PACKAGE VERSION: puts a command on the path, unless it is there.
install_from_conda_forge() {
  ! has "$1" || return 0
  install_in_environment "$cache/$2-$3" "$2=$3"
  PATH=$PATH:$cache/$2-$3/bin
}

# PyTorch for training, and the checkers of the code that uses it, in $python.
install_python() {
  local name=python-1 pytorch=pytorch-cpu
  if nvidia-smi --list-gpus >/dev/null 2>&1; then name=python-gpu-1 pytorch=pytorch-gpu; fi
  install_in_environment "$cache/$name" $pytorch=2.10 numpy matplotlib-base mypy pytest ruff
  python=$cache/$name/bin
}

# install_wheel_tools [VERSION]: what builds and tests the module, in $wheel_tools. By default for python3's version.
install_wheel_tools() {
  local version=${1:-}
  [[ -n $version ]] ||
    version=$(python3 -c 'import sys; print("3.%d" % max(sys.version_info[1], 10))' 2>/dev/null || echo 3.12)
  [[ $version =~ ^3\.[1-9][0-9]$ ]] || fail "'$version' is no version of Python from 3.10 on; write it as 3.12"
  wheel_tools=$cache/wheel-$version/bin
  install_in_environment "$cache/wheel-$version" "python=$version" pip nanobind scikit-build-core numpy pytest
}
