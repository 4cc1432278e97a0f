#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
cd /autograder/source

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends \
  bubblewrap python3 python3-pip python3-numpy g++-12 openjdk-17-jdk-headless nodejs
update-alternatives --install /usr/bin/c++ c++ /usr/bin/g++-12 100
update-alternatives --install /usr/bin/g++ g++ /usr/bin/g++-12 100 --force
if [ -f requirements.txt ]; then python3 -m pip install -r requirements.txt; fi

# agon brings the libraries that it was built with, down to the C library and its loader. Those
# programs that run inside a sandbox must find them there.
runtime=/usr/libexec/agon-runtime
mkdir -p $runtime
cp -r runtime/. $runtime
chmod -R a+rx $runtime
for program in "$runtime"/bin/*; do
  printf '#!/bin/sh\nexec %s --library-path %s %s "$@"\n' $runtime/loader $runtime "$program" \
    >"agon/lib/agon/${program##*/}"
done
# agon looks for its files beside the running program, which is the loader.
cp $runtime/loader agon/bin/loader

chmod -R a+rx .
chmod 700 .
