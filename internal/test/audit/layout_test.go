package audit

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tickmarch/internal/test/testbed"
)

const root = "../../.."

// rows is the layout of docs/ARCHITECTURE.md. A package imports from its own row and those below.
var rows = []string{
	"cmd/game",
	"internal/tools/smoke internal/tools/bench internal/tools/doctor internal/tools/timedemo",
	"internal/app",
	"internal/input internal/ui internal/sound",
	"internal/ui/board internal/ui/console internal/ui/dialog internal/ui/hud internal/ui/menu",
	"internal/ui/summary",
	"internal/ui/widget",
	"internal/ui/screen",
	"internal/ui/canvas",
	"internal/ui/text",
	"internal/view",
	"internal/view/mapview internal/view/subworld",
	"internal/view/worker",
	"internal/session internal/art",
	"internal/art/vignettes",
	"internal/art/icons internal/art/sprites internal/art/maptile internal/art/terrain internal/art/figures",
	"internal/art/models internal/art/theme internal/art/weather",
	"internal/art/geom",
	"internal/art/paint",
	"internal/art/mathf",
	"internal/store internal/replay internal/config internal/command internal/timing",
	"internal/userfile",
	"render/vk platform/sdl",
	"render/internal",
	"render platform shaders",
	"render/internal/impostor",
	"sim",
	"sim/internal",
	"sim/clock",
	"pacing pacing/promote pacing/fixedstep",
}

// aside are the folders that nothing in the layout may import.
var aside = []string{"examples", "internal/test", "sim/internal/test", "internal/replay/verify", "internal/art/ico"}

func under(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") })
}

func rowOf(pkg string) int {
	for _, folder := range []string{"sim/internal", "render/internal"} {
		if under(pkg, folder) && !slices.Contains(rows, pkg) {
			pkg = folder
		}
	}
	return slices.IndexFunc(rows, func(row string) bool { return slices.Contains(strings.Fields(row), pkg) })
}

func importBreaks(pkg, imported string) bool {
	own, inModule := strings.CutPrefix(imported, "tickmarch/")
	backEnd := func(p string) bool { return p == "render/vk" || p == "platform/sdl" }
	nondeterministic := under(imported, "time", "os", "math/rand", "crypto/rand", "runtime") || under(own, "pacing")
	switch {
	case imported == "C":
		return !backEnd(pkg) && pkg != "internal/tools/bench" // its floor is a loop in C
	case strings.Contains(imported, "go-sdl2"):
		return pkg != "platform/sdl"
	case under(pkg, "sim") && nondeterministic:
		return true
	case !inModule:
		return under(pkg, "pacing") && strings.Contains(imported, ".")
	}
	simInPlainData := under(own, "sim") && under(pkg, "render", "platform", "shaders")
	return rowOf(own) < rowOf(pkg) || backEnd(own) && rowOf(pkg) > 1 || simInPlainData
}

const oldRules = "sim/internal/v1"

// sharedWithOldRules may change only after the old rules have been given a copy.
var sharedWithOldRules = []string{
	"sim/clock", "sim/internal/codec", "sim/internal/fixed", "sim/internal/ground", "sim/internal/land",
	"sim/internal/travel",
}

// mixesRules reports whether an import joins the old rules to today's, other than for playback and upgrading.
func mixesRules(file, imported string) bool {
	own, inModule := strings.CutPrefix(imported, "tickmarch/")
	if under(file, oldRules) {
		return inModule && !under(own, oldRules) && !under(own, sharedWithOldRules...)
	}
	return under(own, oldRules) && file != "sim/playback.go" && file != "sim/upgrade.go"
}

// breach names what a piece of code may not do in a file.
func breach(file string, node ast.Node) string {
	pkg := path.Dir(file)
	switch n := node.(type) {
	case *ast.ImportSpec:
		if imported := strings.Trim(n.Path.Value, `"`); importBreaks(pkg, imported) || mixesRules(file, imported) {
			return "imports " + n.Path.Value
		}
	case *ast.SelectorExpr:
		name := fmt.Sprint(n.X, ".", n.Sel)
		const clockReaders = "time.Now time.Since time.Until time.After time.AfterFunc time.Tick time.NewTimer"
		readsTime := slices.Contains(strings.Fields(clockReaders), name)
		if name == "time.NewTimer" && pkg == "render/internal/present" {
			return "" // it bounds the wait for a driver, and decides only whether a frame is dropped
		}
		mayReadPacing := rowOf(pkg) <= 1 || under(pkg, "pacing", "render/vk")
		if readsTime && pkg != "pacing" || name == "pacing.Now" && !mayReadPacing {
			return "reads the system clock"
		}
	case *ast.Ident:
		if under(pkg, "sim") && (n.Name == "float32" || n.Name == "float64") {
			return "uses floating point"
		}
	}
	return ""
}

// breaches reads the source, so the files of every platform count.
func breaches(t *testing.T, module fs.FS) (found []string) {
	testbed.Must(t, fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		pkg := path.Dir(name)
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || under(pkg, aside...) {
			return err
		}
		if rowOf(pkg) < 0 {
			found = append(found, pkg+" is not in the layout")
		}
		source, err := fs.ReadFile(module, name)
		testbed.Must(t, err)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
		testbed.Must(t, err)
		for node := range ast.Preorder(file) {
			if what := breach(name, node); what != "" {
				found = append(found, name+" "+what)
			}
		}
		return nil
	}))
	return found
}

func TestImportsPointDownAndRealSecondsNeverReachTheWorld(t *testing.T) {
	for _, found := range breaches(t, os.DirFS(root)) {
		t.Error(found)
	}
}

func TestPlantedBreachesAreFound(t *testing.T) {
	for _, c := range []struct{ file, code, want string }{
		{"sim/a.go", `import "time"`, `imports "time"`},
		{"sim/a.go", `var _ = time.Now()`, "reads the system clock"},
		{"sim/a.go", `import "tickmarch/sim/internal/v1"`, `imports "tickmarch/sim/internal/v1"`},
		{"sim/internal/v1/a.go", `import "tickmarch/sim/internal/cart"`, `imports "tickmarch/sim/internal/cart"`},
		{"sim/internal/realm/a.go", `var _ float64`, "uses floating point"},
		{"sim/clock/a.go", `import "tickmarch/pacing"`, `imports "tickmarch/pacing"`},
		{"internal/ui/a.go", `import "tickmarch/internal/app"`, `imports "tickmarch/internal/app"`},
		{"internal/app/a.go", `import "tickmarch/render/vk"`, `imports "tickmarch/render/vk"`},
		{"internal/view/a.go", `var _ = pacing.Now()`, "reads the system clock"},
		{"platform/sdl/a.go", `import "tickmarch/sim"`, `imports "tickmarch/sim"`},
	} {
		found := breaches(t, fstest.MapFS{c.file: {Data: []byte("package p; " + c.code)}})
		if !slices.Equal(found, []string{c.file + " " + c.want}) {
			t.Errorf("%s in %s gave %q", c.code, c.file, found)
		}
	}
}
