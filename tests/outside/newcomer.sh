#!/usr/bin/env bash
# Uses agon as a newcomer does, in each way of getting it.
# usage: newcomer.sh installed|package|fetched|build_folder SOURCE BUILD
set -euo pipefail
way=$1 source=$2 build=$3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 777 "$work"
cd "$work"

skip_without() {
  command -v "$1" >/dev/null || {
    echo "skipped: $1 is missing"
    exit 77
  }
}

# Runs standard input as an ordinary user, with agon in $1 and the checkout out of reach.
as_newcomer() {
  local unprivileged=()
  ((EUID != 0)) || unprivileged=(setpriv --reuid 65534 --regid 65534 --clear-groups)
  bwrap --dev-bind / / --tmpfs "$build" --tmpfs "$source" --chdir "$work" "${unprivileged[@]}" \
    env HOME="$work" PATH="$1/bin:/usr/bin:/bin" PREFIX="$1" CXX="${CXX:-c++}" \
    bash -euxo pipefail -c "$(declare -f build_and_test); $(cat)"
}

build_and_test() {
  cmake -S "$1" -B "$1/build"
  cmake --build "$1/build"
  ctest --test-dir "$1/build" --output-on-failure --no-tests=error
}

case $way in
  installed)
    cmake --install "$build" --prefix first >/dev/null
    mv first moved
    as_newcomer "$work/moved" <<'EOF'
agon run "$PREFIX/share/agon/scenarios/tour.yaml" --quiet
agon new game pebbles
cp "$PREFIX"/share/doc/agon/docs/tutorial/* pebbles
build_and_test pebbles
agon new strategy daring --game bluff
build_and_test daring
EOF
    ;;
  package)
    skip_without dpkg-shlibdeps
    cpack -G DEB --config "$build/CPackConfig.cmake" -B "$work/packed" >/dev/null
    for dependency in libyaml-cpp libsqlite3 bubblewrap python3; do
      dpkg-deb --field packed/agon_*.deb Depends | grep -q "$dependency"
    done
    dpkg-deb --extract packed/agon_*.deb root
    # Where there is a clang, this also shows that its plugins load in a host from another compiler.
    CXX=$(command -v clang++-19 clang++ c++ | sed -n 1p) || true
    as_newcomer "$work/root/usr" <<'EOF'
agon run "$PREFIX/share/agon/scenarios/tour.yaml" --quiet
agon new game pebbles
build_and_test pebbles
agon new strategy daring --game bluff
build_and_test daring
agon new bot mine --game nim
agon check mine/bot.py --game nim
EOF
    ;;
  fetched)
    skip_without git
    git init -q -b main repository
    cp -r "$source/sdk" repository
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.org commit -qm "The SDK alone"
    "$build/bin/agon" new game pebbles
    cat >pebbles/CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.22)
project(pebbles LANGUAGES CXX)
include(FetchContent)
FetchContent_Declare(agon GIT_REPOSITORY ${AGON_URL} GIT_TAG main SOURCE_SUBDIR sdk)
FetchContent_MakeAvailable(agon)
agon_add_plugin(pebbles pebbles.cpp)
EOF
    cmake -S pebbles -B pebbles/build -DAGON_URL="file://$work/repository" -DCMAKE_BUILD_TYPE=None \
      -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
    cmake --build pebbles/build
    "$build/bin/agon" check pebbles/build
    ;;
  build_folder)
    "$build/bin/agon" new analyzer seats
    build_and_test seats
    ;;
esac
