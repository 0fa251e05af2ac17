package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/interior"
)

// Spread sets each object's Beyond, which NewSet and drawing both go by. A
// building's shell reaches no room, since its inside is its rooms' business.
func Spread(rooms *interior.Graph, objects []Object) {
	if len(rooms.Cells) == 0 {
		return
	}
	known := extents{}
	var solids []solid
	for i := range objects {
		o := &objects[i]
		if o.Shell {
			continue
		}
		pose := o.Model.StillPose()
		solids = appendSolids(solids[:0], o, pose, known)
		// One box for the whole object, as a part may lie wholly beyond a portal.
		box := boundsOf(solids).Add(o.Frame.Origin)
		for n, part := range o.Model.Parts {
			if obj := part.Shape.Solid; obj != nil && len(obj.VertexArray.Vertices) > 0 {
				rotation, origin := o.place(pose[n])
				box = box.Union(known.of(obj).Transform(rotation.Mul3(mgl32.Diag3(part.Scale)), origin))
			}
		}
		o.Beyond = rooms.AppendOverlapped(nil, o.Cell, box)
	}
}
