package model

// Texels are most of a model's memory, and of no use once they are on the GPU. A
// bare model has none: its textures have a key and a size, and no Levels.

// WithBareModels lets l make bare models, and has it keep about texelBytes of
// their texels for the next model that shares them. It must precede any Job.
func (l *Library) WithBareModels(texelBytes int64) *Library {
	l.texels = NewLibrary(l.dats, texelBytes)
	l.texels.survivors = l.survivors
	return l
}

// BareJob is Job for models and rooms that are bare, if l can make those.
func (l *Library) BareJob() *Job {
	j := l.Job()
	if l.texels != nil {
		j.texels = l.texels.Job()
	}
	return j
}

// hasTextures reports whether a bare asset of this kind differs from a whole one.
func (k assetKind) hasTextures() bool {
	return k == kindTexture || k == kindShape || k == kindCell || k == kindMotions || k == kindModel
}

// bareTexture builds the texels too, so that a bad image is a fault of its model.
func (j *Job) bareTexture(spec textureSpec) (*Texture, error) {
	whole, err := j.wholeTexture(spec)
	if err != nil {
		return nil, err
	}
	return &Texture{Key: whole.Key, Width: whole.Width, Height: whole.Height, spec: &spec}, nil
}

// Whole returns a texture with its texels. Only a bare one has any to find or build.
func (j *Job) Whole(t *Texture) (*Texture, error) {
	if t == nil || t.spec == nil {
		return t, nil
	}
	return j.wholeTexture(*t.spec)
}

func (j *Job) wholeTexture(spec textureSpec) (*Texture, error) {
	sub := j.texels
	defer sub.letGo(0)
	sub.Cost, sub.lastImage = j.Cost, j.lastImage
	t, err := sub.texture(spec)
	j.Cost = sub.Cost
	j.wholes = append(j.wholes, t)
	return t, err
}
