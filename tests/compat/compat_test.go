// Package compat holds the promises made to each release: that programs written
// against it keep working, and that what people stored with it opens whole.
// Each release has a folder in testdata, with files that it wrote or read.
package compat

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const projectRoot = "../.."

// A tree is the project's packages as the compiler sees them.
type tree struct {
	types.Importer
	files    *token.FileSet
	packages []string
}

var loadTree = sync.OnceValues(func() (tree, error) {
	var stderr bytes.Buffer
	list := exec.Command("go", "list", "-export", "-deps", "-json=ImportPath,Export,Dir", "./...")
	list.Dir = projectRoot
	list.Stderr = &stderr
	out, err := list.Output()
	if err != nil {
		return tree{}, errors.Join(err, errors.New(stderr.String()))
	}
	t := tree{files: token.NewFileSet()}
	exports := map[string]string{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p struct {
			ImportPath, Export, Dir string
		}
		if err := decoder.Decode(&p); err != nil {
			return t, err
		}
		exports[p.ImportPath] = p.Export
		if strings.HasPrefix(p.ImportPath, "acdream/") {
			t.packages = append(t.packages, p.ImportPath)
			// Go keeps a test's result until a file that the test looked at changes.
			if _, err := os.ReadDir(p.Dir); err != nil {
				return t, err
			}
		}
	}
	t.Importer = importer.ForCompiler(t.files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	return t, nil
})

func projectTree(t *testing.T) tree {
	t.Helper()
	project, err := loadTree()
	if err != nil {
		t.Fatal(err)
	}
	return project
}

// forEachRelease runs a test on each release's folder of testdata.
func forEachRelease(t *testing.T, test func(t *testing.T, dir string)) {
	t.Helper()
	lists, err := filepath.Glob("testdata/*/flags.txt")
	if err != nil || len(lists) == 0 {
		t.Fatalf("no releases in testdata: %v", err)
	}
	for _, list := range lists {
		dir := filepath.Dir(list)
		t.Run(filepath.Base(dir), func(t *testing.T) { test(t, dir) })
	}
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// readLists reads lines of the form "subject: word word ...".
func readLists(t *testing.T, path ...string) map[string][]string {
	t.Helper()
	lists := map[string][]string{}
	for line := range strings.Lines(string(readFile(t, path...))) {
		subject, words, _ := strings.Cut(line, ":")
		lists[subject] = append(lists[subject], strings.Fields(words)...)
	}
	return lists
}
