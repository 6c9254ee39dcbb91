package shaders_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"tickmarch/shaders"
)

func TestSPIRVIsNotStale(t *testing.T) {
	sources, _ := filepath.Glob("*.[vf][er][ra][tg]")
	compiled, _ := shaders.SPIRV.ReadDir(".")
	if len(sources) == 0 || len(sources) != len(compiled) {
		t.Fatalf("%d sources and %d SPIR-V files", len(sources), len(compiled))
	}
	for _, name := range sources {
		spirv, _ := shaders.SPIRV.ReadFile(name + ".spv")
		checkMadeFrom(t, name, spirv, name)
	}
}

var include = regexp.MustCompile(`#include "(.+)"`)

func checkMadeFrom(t *testing.T, shader string, spirv []byte, name string) {
	source, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(spirv, append(source, 0)) {
		t.Errorf("%s.spv was not made from today's %s: run go generate ./shaders", shader, name)
	}
	for _, included := range include.FindAllStringSubmatch(string(source), -1) {
		checkMadeFrom(t, shader, spirv, included[1])
	}
}
