package install

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"acdream/dat"
)

// maxSubfolders bounds the looking inside that one listing does.
const maxSubfolders = 2000

// Entry is a folder that a browser offers.
type Entry struct {
	Name, Path string
	// HasGame tells that the game's files lie directly in it.
	HasGame bool
}

// Listing is a folder, and those that it leads to.
type Listing struct {
	Entry
	// Parent is empty at the top.
	Parent string
	// Folders has those with the game first, and then the rest by name.
	Folders []Entry
}

// Browse lists the folder that pasted names or, if it is empty, the home folder.
func Browse(pasted string) (Listing, error) {
	dir, err := namedFolder(cmp.Or(pasted, "~"))
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return Listing{}, err
	}
	paths, err := subfolders(dir)
	if err != nil {
		return Listing{}, err
	}
	listing := Listing{Entry: entry(dir)}
	if parent := filepath.Dir(dir); parent != dir {
		listing.Parent = parent
	} else {
		paths = append(paths, otherDrives(dir)...)
	}
	var others []Entry
	for _, path := range paths {
		if e := entry(path); e.HasGame {
			listing.Folders = append(listing.Folders, e)
		} else {
			others = append(others, e)
		}
	}
	listing.Folders = append(listing.Folders, others...)
	return listing, nil
}

// subfolders includes hidden ones, as Wine keeps its drives in one, but puts them last.
func subfolders(dir string) ([]string, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	order := func(file os.DirEntry) string {
		if strings.HasPrefix(file.Name(), ".") {
			return "2" + strings.ToLower(file.Name())
		}
		return "1" + strings.ToLower(file.Name())
	}
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return file.Type().IsRegular() })
	if len(files) > maxSubfolders {
		return nil, fmt.Errorf("%q has more than %d folders to list: type the path of the one you want", dir, maxSubfolders)
	}
	slices.SortFunc(files, func(a, b os.DirEntry) int { return cmp.Compare(order(a), order(b)) })
	var paths []string
	for _, file := range files {
		if path := filepath.Join(dir, file.Name()); isFolder(path) {
			paths = append(paths, path)
		}
	}
	return paths, nil
}

// otherDrives is empty where there are no drive letters.
func otherDrives(root string) (roots []string) {
	for letter := 'C'; letter <= 'Z'; letter++ {
		drive := string(letter) + `:\`
		if filepath.IsAbs(drive) && !strings.EqualFold(drive, root) && isFolder(drive) {
			roots = append(roots, drive)
		}
	}
	return roots
}

// isFolder follows links.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func entry(path string) Entry {
	_, err := dat.Locate(path)
	e := Entry{Name: filepath.Base(path), Path: path, HasGame: err == nil}
	if filepath.Dir(path) == path {
		e.Name = path
	}
	return e
}
