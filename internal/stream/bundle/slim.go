package bundle

import (
	"cmp"
	"errors"
)

// ErrSlim answers the upload of a slim bundle whose texels the GPU no longer has.
// It is no fault: the bundle must be loaded again.
var ErrSlim = errors.New("its texels are no longer in memory")

// Slim returns what is still needed of a bundle once it is on the GPU, and whether
// that is sure to be too little to upload again. If it is not, an upload may end in ErrSlim.
func Slim(b Bundle) (_ Bundle, spent bool) {
	switch b := b.(type) {
	case *Region:
		slim := *b
		clear(slim.Colors[:])
		slim.Masks, slim.Grain = make([][][]byte, len(b.Masks)), nil
		return &slim, true
	case *Globe:
		return &Globe{Generated: b.Generated}, true
	case *Canopy:
		return &Canopy{}, true
	case *Relief:
		return b.Slim(), false
	case *Landblock:
		return b.Slim(), false
	}
	return b, false
}

// Slim returns the landblock without its Textures, the same one each time.
func (b *Landblock) Slim() *Landblock { return cmp.Or(b.slim, b) }

// withTextures returns a landblock that can be uploaded, for one whose shapes may be bare.
func (l *load) withTextures(slim *Landblock) (*Landblock, error) {
	b := *slim
	b.slim = slim
	for t := range slim.textures {
		whole, err := l.assets.Whole(t)
		if err != nil {
			return nil, err
		}
		if whole != t {
			b.Textures = append(b.Textures, whole)
			b.bytes += whole.Bytes()
		}
	}
	if len(b.Textures) == 0 {
		return slim, nil
	}
	return &b, nil
}
