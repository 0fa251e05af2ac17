package inspect

import (
	"context"
	"errors"
	"math"
	"path/filepath"

	"acdream/dat"
	"acdream/internal/app/install"
)

// progressStep is how many records pass between two reports of progress.
const progressStep = 256

// Verify decodes every record of the files in dir to its last byte, and every image to pixels.
// What is wrong with the files goes in the report; the error is for a folder with none, or for ctx.
func Verify(ctx context.Context, dir string, progress func(done, total int)) (*Report, error) {
	paths, err := dat.Locate(dir)
	if len(paths) == 0 {
		return nil, err
	}
	v := verifier{report: Report{Failures: []Failure{}, Warnings: []Warning{}}, progress: progress}
	var files []listedFile
	var opened [dat.Local + 1]*dat.File
	for _, kind := range []dat.Kind{dat.Portal, dat.Cell, dat.HighRes, dat.Local} {
		if f := v.open(kind, paths[kind]); f != nil {
			defer f.Close()
			opened[kind] = f
			files = append(files, v.list(f))
		}
	}
	for _, f := range files {
		if err := v.check(ctx, f); err != nil {
			return nil, err
		}
	}
	v.checkTogether(&dat.Set{Portal: opened[dat.Portal], Cell: opened[dat.Cell], HighRes: opened[dat.HighRes], Local: opened[dat.Local]})
	progress(v.done, v.report.Records)
	return &v.report, nil
}

func (v *verifier) checkTogether(set *dat.Set) {
	if set.Portal == nil || set.Cell == nil {
		return
	}
	if notice := install.MixedAnywhere(set); notice != "" {
		v.report.Notices = append(v.report.Notices, notice)
	}
}

type verifier struct {
	report   Report
	portal   *dat.File // nil if it did not open
	done     int
	progress func(done, total int)
}

type listedFile struct {
	*dat.File
	entries []dat.Entry
}

// open returns nil for a file that is absent or does not open.
func (v *verifier) open(kind dat.Kind, path string) *dat.File {
	if path == "" {
		if kind.Required() {
			v.report.fail(kind.FileName(), "", errors.New("the file is missing"))
		}
		return nil
	}
	f, err := dat.OpenKind(path, kind)
	if err != nil {
		v.report.fail(path, "", err)
		return nil
	}
	if kind == dat.Portal {
		v.portal = f
	}
	return f
}

func (v *verifier) list(f *dat.File) listedFile {
	listed := listedFile{File: f}
	for e, err := range f.Entries(0, math.MaxUint32) {
		if err != nil {
			v.report.fail(f.Name(), "", err)
			continue
		}
		listed.entries = append(listed.entries, e)
	}
	v.report.Records += len(listed.entries)
	return listed
}

func (v *verifier) check(ctx context.Context, f listedFile) error {
	got := tallyFile(f)
	retail := retailFigures[f.Kind()]
	endOfRetail := got[iterationFigure(f.Kind())] == retail[iterationFigure(f.Kind())]
	for _, e := range f.entries {
		if v.done%progressStep == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			v.progress(v.done, v.report.Records)
		}
		v.done++
		if record := v.decode(f.File, e); record != nil && endOfRetail {
			got.addRecord(f.Kind(), e.ID, record)
		}
	}
	if endOfRetail {
		v.report.compare(filepath.Base(f.Name()), got, retail)
	}
	return nil
}

// decode reports on one entry, and returns its record if it has a sound one.
func (v *verifier) decode(f *dat.File, e dat.Entry) dat.Record {
	record, err := f.Record(e.ID)
	if zeroed(f, e.ID, record) {
		err = dat.ErrZeroed
	}
	if e.Size == 0 || errors.Is(err, dat.ErrNoLayout) {
		v.report.Skipped++
		return nil
	}
	if img, ok := record.(*dat.RenderSurface); ok {
		if img.Format.Indexed() && v.portal == nil {
			v.report.Skipped++ // the portal file's own failure explains it
			return record
		}
		_, err = decodeImage(v.portal, img)
	}
	if err != nil {
		v.report.fail(f.Name(), ID(e.ID).String(), err)
	}
	return record
}
