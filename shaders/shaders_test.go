package shaders_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tickmarch/shaders"
)

func TestSPIRVIsNotStale(t *testing.T) {
	sources := matching("*.vert", "*.frag", "*.comp")
	compiled, _ := shaders.SPIRV.ReadDir(".")
	if len(sources) == 0 || len(sources) != len(compiled) {
		t.Fatalf("%d sources and %d SPIR-V files", len(sources), len(compiled))
	}
	for _, name := range sources {
		spirv, _ := shaders.SPIRV.ReadFile(name + ".spv")
		checkMadeFrom(t, name, spirv, name)
	}
}

func matching(patterns ...string) (names []string) {
	for _, pattern := range patterns {
		found, _ := filepath.Glob(pattern)
		names = append(names, found...)
	}
	return names
}

// A software device computes these well for any angle, so no picture of it would show the fault.
func TestOnlySinTurnsCallsATrigonometricFunction(t *testing.T) {
	var calls []string
	call := regexp.MustCompile(`(?m)^.*\b(sin|cos|tan) *\(.*$`)
	for _, name := range matching("*.vert", "*.frag", "*.comp", "*.glsl") {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		calls = append(calls, call.FindAllString(string(source), -1)...)
	}
	if len(calls) != 1 || !strings.HasPrefix(calls[0], "float sinTurns(") {
		t.Errorf("the calls are:\n%s", strings.Join(calls, "\n"))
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
