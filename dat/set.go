package dat

import (
	"errors"
	"fmt"
	"iter"
)

// A Set is the game's files together. It is safe for concurrent use.
//
// Each getter takes a record's whole id. Its error wraps [ErrNotFound] if there is no such
// record, which includes 0 and the ids of other types.
type Set struct {
	Portal, Cell   *File
	HighRes, Local *File // nil if absent
}

// Close closes every file. See [File.Close].
func (s *Set) Close() (err error) {
	for _, f := range []*File{s.Portal, s.Cell, s.HighRes, s.Local} {
		if f != nil {
			err = errors.Join(err, f.Close())
		}
	}
	return err
}

// LandBlock returns the terrain with id XXYYFFFF.
func (s *Set) LandBlock(id uint32) (*LandBlock, error) { return get[LandBlock](s.Cell, id) }

// LandBlockInfo returns the objects and buildings with id XXYYFFFE.
func (s *Set) LandBlockInfo(id uint32) (*LandBlockInfo, error) { return get[LandBlockInfo](s.Cell, id) }

// EnvCell returns a room.
func (s *Set) EnvCell(id uint32) (*EnvCell, error) { return get[EnvCell](s.Cell, id) }

// EnvCells yields, in order, the rooms of the landblock that any id XXYYnnnn lies in.
// A room that cannot be read yields its error, and the rest follow.
func (s *Set) EnvCells(id uint32) iter.Seq2[*EnvCell, error] {
	return func(yield func(*EnvCell, error) bool) {
		landblock := id &^ 0xFFFF
		for e, err := range s.Cell.Entries(landblock|FirstEnvCell, landblock|LastEnvCell) {
			var cell *EnvCell
			if err == nil {
				cell, err = s.EnvCell(e.ID)
			}
			if !errors.Is(err, ErrNotFound) && !yield(cell, err) {
				return
			}
		}
	}
}

// RenderSurface returns an image from the portal file or, if that lacks it, the high-res file.
func (s *Set) RenderSurface(id uint32) (*RenderSurface, error) {
	r, err := get[RenderSurface](s.Portal, id)
	if s.HighRes != nil && errors.Is(err, ErrNotFound) {
		if r, err := get[RenderSurface](s.HighRes, id); !errors.Is(err, ErrNotFound) {
			return r, err
		}
	}
	return r, err
}

// Texture returns the image to draw for a SurfaceTexture: the first that it lists and a file holds.
func (s *Set) Texture(surfaceTextureID uint32) (*RenderSurface, error) {
	t, err := s.SurfaceTexture(surfaceTextureID)
	if err != nil {
		return nil, err
	}
	for _, id := range t.Textures {
		if r, err := s.RenderSurface(id); !errors.Is(err, ErrNotFound) {
			return r, err
		}
	}
	return nil, s.Portal.errorAt(surfaceTextureID, fmt.Errorf("its images were %w", ErrNotFound))
}

// GfxObj returns a mesh.
func (s *Set) GfxObj(id uint32) (*GfxObj, error) { return get[GfxObj](s.Portal, id) }

// Setup returns a model of several parts.
func (s *Set) Setup(id uint32) (*Setup, error) { return get[Setup](s.Portal, id) }

// Animation returns an animation.
func (s *Set) Animation(id uint32) (*Animation, error) { return get[Animation](s.Portal, id) }

// Palette returns a palette.
func (s *Set) Palette(id uint32) (*Palette, error) { return get[Palette](s.Portal, id) }

// SurfaceTexture returns the list of versions of an image.
func (s *Set) SurfaceTexture(id uint32) (*SurfaceTexture, error) {
	return get[SurfaceTexture](s.Portal, id)
}

// Surface returns a material.
func (s *Set) Surface(id uint32) (*Surface, error) { return get[Surface](s.Portal, id) }

// MotionTable returns an object's motions.
func (s *Set) MotionTable(id uint32) (*MotionTable, error) { return get[MotionTable](s.Portal, id) }

// Wave returns a sound.
func (s *Set) Wave(id uint32) (*Wave, error) { return get[Wave](s.Portal, id) }

// Environment returns a set of room shapes.
func (s *Set) Environment(id uint32) (*Environment, error) { return get[Environment](s.Portal, id) }

// PaletteSet returns a range of palettes.
func (s *Set) PaletteSet(id uint32) (*PaletteSet, error) { return get[PaletteSet](s.Portal, id) }

// GfxObjDegradeInfo returns a mesh's levels of detail.
func (s *Set) GfxObjDegradeInfo(id uint32) (*GfxObjDegradeInfo, error) {
	return get[GfxObjDegradeInfo](s.Portal, id)
}

// Scene returns a group of scenery.
func (s *Set) Scene(id uint32) (*Scene, error) { return get[Scene](s.Portal, id) }

// RegionDesc returns what the whole world shares; the id is [RegionID].
func (s *Set) RegionDesc(id uint32) (*RegionDesc, error) { return get[RegionDesc](s.Portal, id) }

// SoundTable returns an object's sounds.
func (s *Set) SoundTable(id uint32) (*SoundTable, error) { return get[SoundTable](s.Portal, id) }

// ParticleEmitter returns a stream of particles.
func (s *Set) ParticleEmitter(id uint32) (*ParticleEmitter, error) {
	return get[ParticleEmitter](s.Portal, id)
}

// PhysicsScript returns an effect.
func (s *Set) PhysicsScript(id uint32) (*PhysicsScript, error) {
	return get[PhysicsScript](s.Portal, id)
}

// PhysicsScriptTable returns an object's effects.
func (s *Set) PhysicsScriptTable(id uint32) (*PhysicsScriptTable, error) {
	return get[PhysicsScriptTable](s.Portal, id)
}

// CharGen returns what a new character can be made of; the id is [CharGenID].
func (s *Set) CharGen(id uint32) (*CharGen, error) { return get[CharGen](s.Portal, id) }

// SkillTable returns the skills; the id is [SkillTableID].
func (s *Set) SkillTable(id uint32) (*SkillTable, error) { return get[SkillTable](s.Portal, id) }

// VitalTable returns the formulas of health, stamina and mana; the id is [VitalTableID].
func (s *Set) VitalTable(id uint32) (*VitalTable, error) { return get[VitalTable](s.Portal, id) }

// ClothingTable returns how a piece of clothing looks.
func (s *Set) ClothingTable(id uint32) (*ClothingTable, error) {
	return get[ClothingTable](s.Portal, id)
}

// SpellTable returns the spells; the id is [SpellTableID].
func (s *Set) SpellTable(id uint32) (*SpellTable, error) { return get[SpellTable](s.Portal, id) }

// ComponentTable returns what spells are made of; the id is [ComponentTableID].
func (s *Set) ComponentTable(id uint32) (*ComponentTable, error) {
	return get[ComponentTable](s.Portal, id)
}

// ExperienceTable returns what ranks and levels cost; the id is [ExperienceTableID].
func (s *Set) ExperienceTable(id uint32) (*ExperienceTable, error) {
	return get[ExperienceTable](s.Portal, id)
}

// ContractTable returns the quests; the id is [ContractTableID].
func (s *Set) ContractTable(id uint32) (*ContractTable, error) {
	return get[ContractTable](s.Portal, id)
}

// PoseTable returns the poses of chat; the id is [PoseTableID].
func (s *Set) PoseTable(id uint32) (*PoseTable, error) { return get[PoseTable](s.Portal, id) }

// CombatTable returns a creature's attacks.
func (s *Set) CombatTable(id uint32) (*CombatTable, error) { return get[CombatTable](s.Portal, id) }

// IDMap returns the ids that an enumeration stands for.
func (s *Set) IDMap(id uint32) (*IDMap, error) { return get[IDMap](s.Portal, id) }

// MasterMap returns the IDMap that the portal file's header names. Its ids are those of other IDMaps.
func (s *Set) MasterMap() (*IDMap, error) { return s.IDMap(s.Portal.Header().MasterMapID) }

// EnumNames returns the names of an enumeration.
func (s *Set) EnumNames(id uint32) (*EnumNames, error) { return get[EnumNames](s.Portal, id) }

// StringTable returns texts from the language file.
func (s *Set) StringTable(id uint32) (*StringTable, error) {
	if s.Local == nil {
		return nil, &RecordError{Local.FileName(), id, fmt.Errorf("the file was %w", ErrNotFound)}
	}
	return get[StringTable](s.Local, id)
}
