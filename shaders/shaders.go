// Package shaders holds the renderer's GLSL, and embeds its SPIR-V. After
// editing a shader, run go generate ./shaders, which needs glslangValidator.
package shaders

import "embed"

//go:generate sh compile.sh

// SPIRV holds NAME.spv for each shader source NAME.
//
//go:embed *.spv
var SPIRV embed.FS
