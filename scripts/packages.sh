# shellcheck shell=bash disable=SC2154 # ./dev sources this, and they share their variables.
# Makes the packages, and tests them.

# pip_for_checkout COMMAND ARGUMENT...
pip_for_checkout() {
  # The compiler has the name that CMake would choose, so that the builds share the compiler cache.
  CXX=${CXX:-c++} "$wheel_tools/python" -m pip "$@" --no-build-isolation --no-deps --disable-pip-version-check "$root"
}

# build_preset PRESET [TARGET...]
build_preset() {
  local preset=$1
  shift
  install_sources
  [[ -f $root/build/$preset/build.ninja ]] || echo "dev: building for the first time, which takes about ten minutes"
  quietly cmake -S "$root" --preset "$preset" -DVIERER_SOURCES="$sources"
  build "$root/build/$preset" vierer "$@"
}

pack() { (cd "$root/build/$1" && quietly cpack); }

make_wheel() {
  local build=$root/build/wheel-build
  install "${product_packages[@]}"
  install_wheel_tools "$@"
  install_in_environment "$wheel_tools/.." auditwheel patchelf
  install_sources
  echo "dev: building the wheel; the first time takes about ten minutes"
  rm -rf "$build/plain"
  # Another version of Python must be found anew.
  rm -f "$build/CMakeCache.txt"
  quietly pip_for_checkout wheel --wheel-dir "$build/plain" -C build-dir="$build" -C cmake.define.VIERER_SOURCES="$sources"
  # This copies the shared libraries into the wheel.
  PATH=$wheel_tools:$PATH quietly auditwheel repair --wheel-dir "$root/build/wheel" "$build"/plain/*.whl
}

make_package() {
  case ${1:-linux} in
    linux | windows | arm64 | wheel) require_recent_apt "making a package" ;;
    *) fail "there is no package '$1'; choose linux, windows, arm64 or wheel" ;;
  esac
  case ${1:-linux} in
    linux)
      install "${product_packages[@]}" dpkg-dev file libbz2-dev liblzma-dev
      build_preset package all
      pack package
      ;;
    windows)
      install "${build_tools[@]}" g++-mingw-w64-x86-64-posix
      build_preset windows
      pack windows
      ;;
    arm64)
      install "${build_tools[@]}" g++-aarch64-linux-gnu
      build_preset arm64
      pack arm64
      ;;
    wheel) make_wheel "${@:2}" ;;
  esac
}

list_packages() {
  find "$root/build/${1/linux/package}" -maxdepth 1 -type f | grep -E '\.(deb|exe|tar\.gz|whl|zip)$' | sort
}

build_for_bench() {
  make_package linux
  make_package windows
  install wine wine64
  install_wheel_tools
}

# tests/platforms/ has a file for each.
test_platform() {
  [[ $1 == conda ]] || set_up make_package "$1"
  set_up install_wheel_tools
  case $1 in
    linux) set_up install qemu-user ;;
    windows)
      set_up install wine wine64 procps
      set_up install_node_packages
      ;;
    arm64)
      set_up install qemu-user
      set_up build "$root/build/arm64" vierer_engine_tests vierer_search_tests
      # qemu cannot start the baseline, which is an ARM program too.
      run_tests "$root/build/arm64" --label-regex 'engine|search' --exclude-regex Baseline
      ;;
  esac
  "$wheel_tools/python" -B -m pytest --quiet "$root/tests/platforms/test_$1.py"
}
