package messages

import "acdream/internal/asset/sound"

// What the audio actor's messages carry.
type (
	// Cue is a sound to play once, and where.
	Cue = sound.Cue
	// Ambience is what each kind of country sounds like.
	Ambience = sound.Ambience
)

// Audio is the actor that mixes sound. An app with no speaker has none.
var Audio = Address{Role: RoleAudio}

// SpeakerOpened tells whether there is anything to play through. From audio to itself.
type SpeakerOpened struct{ Err error }

// WantListener asks for one Listener, as soon as there is anything new. It is not
// sent when there is no speaker. From audio to render.
type WantListener struct {
	// Now asks for one even if nothing is new, as audio must when it starts.
	Now bool
}

// Listener says where the camera is and what is round it. Render also sends one
// unasked when it starts, in case it lost the question. From render to audio.
type Listener struct {
	// Position has no cell while the world is not on screen, which silences it.
	Position Position
	// Landblocks are those loaded of the 3×3 round Position. The rest are nil.
	Landblocks [9]*Landblock
	Ambience   *Ambience
}

// PlaySounds carries all the sounds of one step. From world to audio.
type PlaySounds struct{ Cues []Cue }

// SetVolume sets the master volume, from 0 to 1. It starts at 1. From anyone to audio.
type SetVolume struct{ Volume float32 }

// SetBalance sets how much of the master volume the sounds of creatures and things
// get, and those of the place. Each is from 0 to 1, and starts at 1. From anyone to audio.
type SetBalance struct{ Effects, Ambient float32 }

func (SetBalance) message()    {}
func (SpeakerOpened) message() {}
func (WantListener) message()  {}
func (Listener) message()      {}
func (PlaySounds) message()    {}
func (SetVolume) message()     {}
