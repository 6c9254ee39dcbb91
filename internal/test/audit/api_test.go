package audit

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

const apiList = root + "/api.txt"

var add = flag.Bool("add", false, "add new exported names to api.txt")

// spell leaves out the names of parameters, which a caller does not depend on.
func spell(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var names []string
		for v := range tuple.Variables() {
			names = append(names, spell(v.Type()))
		}
		if last := len(names) - 1; tuple == signature.Params() && signature.Variadic() {
			names[last] = "..." + names[last][len("[]"):]
		}
		return "(" + strings.Join(names, ", ") + ")"
	}
	return strings.TrimSuffix("func"+list(signature.Params())+" "+list(signature.Results()), " ()")
}

// members also follows an alias into an internal package.
func members(name string, t types.Type) (lines []string) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprint(name, ".", field.Name(), " ", spell(field.Type())))
			}
		}
	}
	if !types.IsInterface(t) {
		t = types.NewPointer(t)
	}
	for method := range types.NewMethodSet(t).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, fmt.Sprint(name, ".", method.Obj().Name(), " ", spell(method.Type())))
		}
	}
	return lines
}

func describe(name string, object types.Object) []string {
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + spell(object.Type())}
	}
	kind, _, _ := strings.Cut(spell(object.Type().Underlying()), "{")
	return append(members(name, object.Type()), name+" type "+kind)
}

// exported is a line for each name that another module can use.
func exported(t *testing.T) (lines []string) {
	compiled := map[string]string{}
	var public []string
	for line := range strings.Lines(testbed.Output(t, root, nil, "go", "list", "-export", "-f", "{{.Name}} {{.ImportPath}} {{.Export}}", "./...")) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
		if fields[0] != "main" && !strings.Contains(fields[1], "/internal") {
			compiled[fields[1]] = fields[2]
			public = append(public, fields[1])
		}
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for _, path := range public {
		pkg, err := imports.Import(path)
		testbed.Must(t, err)
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				lines = append(lines, describe(strings.TrimPrefix(path, "tickmarch/")+"."+name, pkg.Scope().Lookup(name))...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func TestExportedNamesAreThoseOfTheList(t *testing.T) {
	data, err := os.ReadFile(apiList)
	testbed.Must(t, err)
	pinned := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	now := exported(t)
	for _, line := range pinned {
		if !slices.Contains(now, line) {
			t.Errorf("this was released and has to stay: %s", line)
		}
	}
	if *add && !t.Failed() {
		testbed.Must(t, os.WriteFile(apiList, []byte(strings.Join(now, "\n")+"\n"), 0o666))
		return
	}
	for _, line := range now {
		if !slices.Contains(pinned, line) {
			t.Errorf("hide this, or promise it for good with go test ./internal/test/audit -run Exported -add: %s", line)
		}
	}
}
