package lod

import (
	"math"

	"github.com/collapselab/collapselab/core/mesh"
)

// The field is rows of instances, which pass an eye at the origin that looks along -z. Each is scaled to a size of 1.
const (
	columns, rows = 10, 20
	spacing       = 1.3
	floor         = -1.25
	// FieldDepth is where the last row comes in.
	FieldDepth = (rows - 1) * spacing
)

// An Instance has chosen its level. Turn is round the y axis, in radians.
type Instance struct {
	At          mesh.Vec
	Turn, Morph float64
	Level       int
}

// Field returns the instances after the eye has gone some way. Each has the coarsest level whose error on screen is within an angle.
// Size is that of the chain's model.
func (c Chain) Field(travelled, size, angle float64) (field []Instance) {
	passed, part := math.Modf(travelled / spacing)
	for row := range rows {
		for column := range columns {
			at := vec{X: (float64(column) - (columns-1)/2.0) * spacing, Y: floor, Z: (part - float64(row)) * spacing}
			level, morph := c.Choose(angle * size * max(at.Len()-0.5, 0)) // from its nearest side
			field = append(field, Instance{at, 2.4*(passed+float64(row)) + float64(column), morph, level})
		}
	}
	return field
}
