package compat

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// releasedFiles returns the programs that use all of each release. They lie
// beside the vectors, and like those may be absent only if nobody named a folder.
func releasedFiles(t *testing.T) []string {
	t.Helper()
	named := os.Getenv("ACDREAM_VECTORS")
	dir := filepath.Join(cmp.Or(named, "../shared/vectors"), "..", "released")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(projectRoot, dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && named == "" {
		t.Skipf("no releases at %s, and ACDREAM_VECTORS is not set", dir)
	}
	var files []string
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".go.txt") {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	if len(files) == 0 {
		t.Fatalf("no releases at %s: %v", dir, err)
	}
	return files
}

// compile checks a file as a package of another module, and returns the type of each expression.
func compile(t *testing.T, path string, fault func(error)) map[ast.Expr]types.TypeAndValue {
	t.Helper()
	project := projectTree(t)
	file, err := parser.ParseFile(project.files, path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	config := types.Config{Importer: project, Error: fault}
	_, _ = config.Check("example.com/released", project.files, []*ast.File{file}, &info) // each error has gone to fault
	return info.Types
}

func TestReleasedProgramsCompile(t *testing.T) {
	for _, path := range releasedFiles(t) {
		compile(t, path, func(err error) { t.Error(err) })
	}
}

func TestNoMoreInternalsAreReachable(t *testing.T) {
	// The released programs give the types that were reachable, whatever they
	// are called today. The few others that are allowed are in exposed.txt.
	allowed := reach{routes: map[string]string{}}
	for _, path := range releasedFiles(t) {
		for _, value := range compile(t, path, func(error) {}) {
			allowed.visit(value.Type, "")
		}
	}
	for name := range strings.FieldsSeq(string(readFile(t, "testdata", "exposed.txt"))) {
		allowed.routes[name] = ""
	}

	project := projectTree(t)
	today := reach{routes: map[string]string{}, members: true}
	for _, path := range slices.DeleteFunc(slices.Clone(project.packages), isPrivate) {
		p, err := project.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				today.visit(object.Type(), p.Name()+"."+name)
			}
		}
	}
	if len(today.routes) == 0 {
		t.Fatal("found no public types")
	}
	for _, name := range slices.Sorted(maps.Keys(today.routes)) {
		if _, ok := allowed.routes[name]; !ok && strings.Contains(name, "/internal/") {
			t.Errorf("%s is reachable through %s: use a public type, or unexport the field", name, today.routes[name])
		}
	}
}

func isPrivate(path string) bool {
	return strings.Contains(path+"/", "/internal/") || strings.HasPrefix(path, "acdream/cmd/") || strings.HasPrefix(path, "acdream/tests/")
}

// A reach collects the project's named types that can be got at from others.
type reach struct {
	routes  map[string]string // one way to each type
	members bool              // whether to go on through a named type's fields and methods
}

func (r reach) visit(t types.Type, route string) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		r.visitNamed(t, route)
	case *types.Map:
		r.visit(t.Key(), route)
		r.visit(t.Elem(), route)
	case interface{ Elem() types.Type }:
		r.visit(t.Elem(), route)
	case *types.Signature:
		r.visit(t.Params(), route)
		r.visit(t.Results(), route)
	case *types.Tuple:
		for v := range t.Variables() {
			r.visit(v.Type(), route)
		}
	case *types.Struct:
		r.visitFields(t, route)
	case *types.Interface:
		r.visitMethods(t, route)
	}
}

func (r reach) visitNamed(t *types.Named, route string) {
	for argument := range t.TypeArgs().Types() {
		r.visit(argument, route)
	}
	p := t.Obj().Pkg()
	if p == nil || !strings.HasPrefix(p.Path(), "acdream/") {
		return
	}
	name := p.Path() + "." + t.Obj().Name()
	if _, seen := r.routes[name]; seen {
		return
	}
	r.routes[name] = route
	if r.members {
		r.visit(t.Underlying(), route)
		r.visitMethods(types.NewPointer(t), route)
	}
}

func (r reach) visitFields(t *types.Struct, route string) {
	for field := range t.Fields() {
		if field.Exported() {
			r.visit(field.Type(), route+"."+field.Name())
		} else if inner, ok := element(field.Type()).(*types.Struct); ok && field.Embedded() {
			r.visitFields(inner, route)
		}
	}
}

func (r reach) visitMethods(t types.Type, route string) {
	for method := range types.NewMethodSet(t).Methods() {
		if method.Obj().Exported() {
			r.visit(method.Type(), route+"."+method.Obj().Name())
		}
	}
}

// element returns what lies under a type's names, pointers, lists and maps.
func element(t types.Type) types.Type {
	if holder, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
		return element(holder.Elem())
	}
	return t.Underlying()
}
