package bundle

// Slim returns what is still needed of a bundle once it is on the GPU, and
// whether that is less than all. A slim bundle cannot be uploaded again.
func Slim(b Bundle) (_ Bundle, slimmed bool) {
	switch b := b.(type) {
	case *Region:
		slim := *b
		clear(slim.Colors[:])
		slim.Masks, slim.Grain = make([][][]byte, len(b.Masks)), nil
		return &slim, true
	case *Canopy:
		return &Canopy{}, true
	}
	return b, false
}
