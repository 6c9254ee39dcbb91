#!/bin/sh
# Compiles each shader. The SPIR-V carries its source text, which is how a test
# finds a stale one whatever version of the compiler made it.
set -eu
for source in *.vert *.frag *.comp; do
	glslangValidator --quiet -V -g --target-env vulkan1.1 -o "$source.spv" "$source"
done
