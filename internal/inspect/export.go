package inspect

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"acdream/dat"
)

// Export saves a record at out: an image as PNG, a sound as WAV, or with raw any record's bytes.
// It touches out only once the content is ready, and never replaces a data file.
func Export(f *dat.File, id ID, out string, raw bool) error {
	if isDataFile(out) {
		return fmt.Errorf("%s is a data file, and export never overwrites one", out)
	}
	content, err := exported(f, uint32(id), raw)
	if err != nil {
		return err
	}
	return os.WriteFile(out, content, 0o666)
}

// isDataFile goes by name, which protects a damaged file, and by content, which protects a renamed one.
func isDataFile(path string) bool {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return false
	}
	if strings.EqualFold(filepath.Ext(target), ".dat") {
		return true
	}
	f, err := dat.Open(target)
	if err != nil {
		return errors.Is(err, dat.ErrOldFormat)
	}
	defer f.Close()
	return true
}

func exported(f *dat.File, id uint32, raw bool) ([]byte, error) {
	if raw {
		return f.Read(id, nil)
	}
	record, err := f.Record(id)
	if err != nil && !errors.Is(err, dat.ErrNoLayout) {
		return nil, err
	}
	var content []byte
	switch r := record.(type) {
	case *dat.RenderSurface:
		content, err = encodePNG(f, r)
	case *dat.Wave:
		content, err = encodeWAV(r)
	default:
		err = errors.New("it is neither an image (06…) nor a sound (0A…); --raw saves its bytes")
	}
	if err != nil {
		return nil, &dat.RecordError{File: f.Name(), ID: id, Err: err}
	}
	return content, nil
}

func encodePNG(f *dat.File, r *dat.RenderSurface) ([]byte, error) {
	palettes := f
	if r.Format.Indexed() && f.Kind() != dat.Portal {
		var err error
		if palettes, err = portalBeside(f); err != nil {
			return nil, fmt.Errorf("its palette is in the portal file: %w", err)
		}
		defer palettes.Close()
	}
	img, err := decodeImage(palettes, r)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = png.Encode(&out, img)
	return out.Bytes(), err
}

func portalBeside(f *dat.File) (*dat.File, error) {
	paths, err := dat.Locate(filepath.Dir(f.Name()))
	if path, ok := paths[dat.Portal]; ok {
		return dat.OpenKind(path, dat.Portal)
	}
	return nil, err
}

// decodeImage colours an indexed image with its default palette; otherwise portal is not used.
func decodeImage(portal *dat.File, r *dat.RenderSurface) (*image.NRGBA, error) {
	var options dat.ImageOptions
	if r.Format.Indexed() {
		palette, err := (&dat.Set{Portal: portal}).Palette(r.DefaultPaletteID)
		if err != nil {
			return nil, fmt.Errorf("its palette: %w", err)
		}
		options.Palette = palette.Colors
	}
	return r.Image(options)
}

// encodeWAV wraps a sound in RIFF. Its header is already a "fmt " chunk, for MP3 as for PCM.
func encodeWAV(w *dat.Wave) ([]byte, error) {
	const minFormatSize = 16
	if len(w.Header) < minFormatSize {
		return nil, fmt.Errorf("its sound header has %d bytes, of at least %d", len(w.Header), minFormatSize)
	}
	body := appendChunk(appendChunk([]byte("WAVE"), "fmt ", w.Header), "data", w.Data)
	return appendChunk(nil, "RIFF", body), nil
}

func appendChunk(dst []byte, name string, data []byte) []byte {
	dst = binary.LittleEndian.AppendUint32(append(dst, name...), uint32(len(data)))
	return append(append(dst, data...), make([]byte, len(data)%2)...)
}
