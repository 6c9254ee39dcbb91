package audit

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// denseLines finds the if and switch headers that change state, and the assignments of three values or more.
// Whether two values belong together is left to the reader.
func denseLines(files *token.FileSet, file *ast.File) (found []string) {
	note := func(node ast.Node, fault string) {
		at := files.Position(node.Pos())
		found = append(found, fmt.Sprintf("%s:%d: %s", at.Filename, at.Line, fault))
	}
	checkHeader := func(init ast.Stmt) {
		if assign, ok := init.(*ast.AssignStmt); init != nil && (!ok || assign.Tok != token.DEFINE) {
			note(init, "the header changes state")
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.IfStmt:
			checkHeader(node.Init)
		case *ast.SwitchStmt:
			checkHeader(node.Init)
		case *ast.TypeSwitchStmt:
			checkHeader(node.Init)
		case *ast.AssignStmt:
			if len(node.Rhs) > 2 {
				note(node, "the line assigns three values or more")
			}
		case *ast.ValueSpec:
			if len(node.Values) > 2 {
				note(node, "the line assigns three values or more")
			}
		}
		return true
	})
	return found
}

// longLines finds the lines that are wider than 120 columns, with a tab stop every 4.
func longLines(name, source string) (found []string) {
	const maxColumns, tabWidth = 120, 4
	for i, line := range strings.Split(source, "\n") {
		columns := 0
		for _, r := range line {
			if r == '\t' {
				columns += tabWidth - columns%tabWidth
			} else {
				columns++
			}
		}
		if columns > maxColumns {
			found = append(found, fmt.Sprintf("%s:%d: the line has %d columns", name, i+1, columns))
		}
	}
	return found
}

func TestEachLineIsShortAndHasOneEffect(t *testing.T) {
	files := token.NewFileSet()
	checked := 0
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name, _ := filepath.Rel(root, path)
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && hidden {
			return filepath.SkipDir
		}
		if filepath.Ext(path) != ".go" {
			return nil
		}
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		checked++
		for _, line := range slices.Concat(denseLines(files, file), longLines(path, string(source))) {
			t.Error(line)
		}
		return nil
	})
	if err != nil || checked < 100 {
		t.Fatalf("read %d files: %v", checked, err)
	}
}

func TestDenseLinesAreFound(t *testing.T) {
	const planted = `package p
var d, e, f = 1, 2, 3
func g() {
	if a = 1; a > 0 {
	} else if a++; a > 1 {
	}
	switch g(); a {
	}
	a, b, c := 1, 2, 3
	if err := h(); err != nil {
		a, b = b, a
		a, b, c = three()
	}
}`
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", planted, 0)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"p.go:2: the line assigns three values or more",
		"p.go:4: the header changes state",
		"p.go:5: the header changes state",
		"p.go:7: the header changes state",
		"p.go:9: the line assigns three values or more",
	}
	if got := denseLines(files, file); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func TestLongLinesAreFound(t *testing.T) {
	planted := strings.Join([]string{
		strings.Repeat("é", 120),
		strings.Repeat("x", 121),
		"\t\t" + strings.Repeat("x", 112),
		"\t\t" + strings.Repeat("x", 113),
	}, "\n")
	want := []string{"p.go:2: the line has 121 columns", "p.go:4: the line has 121 columns"}
	if got := longLines("p.go", planted); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
