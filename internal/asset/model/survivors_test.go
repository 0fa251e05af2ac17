package model

import (
	"runtime"
	"testing"
	"weak"

	"acdream/dat"
)

func TestAnEvictedTextureIsSharedForAsLongAsItIsUsed(t *testing.T) {
	r := records{}
	r.addCard(1, quadrantImage(t, dat.FormatR8G8B8, 16, 16))
	library := r.library(t, 0)
	texture := func() *Texture {
		return skinOf(mustModel(t, library, Look{ID: dat.GfxObjBase + 1}), 0).Materials[0].Texture
	}

	first := texture()
	runtime.GC()
	if second := texture(); second != first || library.Stats().Bytes != 0 {
		t.Errorf("the texture at %p came back at %p: %+v", first, second, library.Stats())
	}
	unused := weak.Make(first)
	runtime.GC()
	if unused.Value() != nil {
		t.Error("a texture that nothing uses is kept")
	}
	if texture() == nil {
		t.Error("it is not built again")
	}
}
