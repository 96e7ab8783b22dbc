package lod

import (
	"slices"

	"github.com/collapselab/collapselab/core/mesh"
)

// A Closeup is the faces that an operation changes.
type Closeup struct {
	Operation
	Faces []Facet
	// Ends are where the points lie that are joined. The last is the one that stays.
	Ends []mesh.Vec
}

// A Facet is a face before and after.
type Facet struct {
	Before, After [3]mesh.Vec
	Vanishes      bool
}

// Closeup returns that of the operation after a step, on the step's level.
func (r *Recording) Closeup(step int, level *mesh.Mesh) *Closeup {
	c := &Closeup{Operation: r.Operation(step)}
	joined := append(slices.Clone(c.From), r.Points[c.To])
	for _, p := range joined {
		c.Ends = append(c.Ends, mesh.VecOf(level.Positions[p]))
	}
	first, second, last := joined[0], joined[1], joined[len(joined)-1]
	for i, taken := 0, -1; i < len(level.Indices); i++ {
		if p := r.Points[level.Indices[i]]; p != first && p != second && p != last || i/3 == taken {
			continue
		}
		taken = i / 3
		f := Facet{Vanishes: taken >= r.Count(step+1)}
		for k, v := range level.Indices[3*taken:][:3] {
			f.Before[k] = mesh.VecOf(level.Positions[v])
			if f.After[k] = f.Before[k]; slices.Contains(joined, r.Points[v]) {
				f.After[k] = c.At
			}
		}
		c.Faces = append(c.Faces, f)
	}
	return c
}

// Flattener returns a view from above the faces, in which they fill a box of a width and a height. Its y goes down.
func (c *Closeup) Flattener(width, height float64) func(p mesh.Vec) (x, y float64) {
	var normal, farthest vec
	for _, f := range c.Faces {
		normal = normal.Add(mesh.Normal(f.Before[0], f.Before[1], f.Before[2]))
		for _, p := range f.Before {
			if p.Sub(c.At).Square() > farthest.Square() {
				farthest = p.Sub(c.At)
			}
		}
	}
	down := farthest.Cross(normal).Unit()
	right := normal.Cross(down).Unit()
	var left, top, wide, deep float64
	for _, f := range c.Faces {
		for _, p := range f.Before {
			x, y := p.Sub(c.At).Dot(right), p.Sub(c.At).Dot(down)
			left, top, wide, deep = min(left, x), min(top, y), max(wide, x), max(deep, y)
		}
	}
	scale := min(width/(wide-left+1e-300), height/(deep-top+1e-300))
	return func(p vec) (x, y float64) {
		return width/2 + scale*(p.Sub(c.At).Dot(right)-(left+wide)/2), height/2 + scale*(p.Sub(c.At).Dot(down)-(top+deep)/2)
	}
}
