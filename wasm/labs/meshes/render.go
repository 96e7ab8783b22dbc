//go:build js && wasm

package meshes

import (
	_ "embed"
	"fmt"
	"image"
	"slices"
	"syscall/js"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/lod"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/gl"
)

var (
	//go:embed shaders/model.vert
	vertexShader string
	//go:embed shaders/model.frag
	fragmentShader string
)

// The texture units, which are not the city's.
const positionsUnit, targetsUnit, paintsUnit, costsUnit = 2, 3, 4, 5

var ground, clay = mgl64.Vec3{0.075, 0.085, 0.115}, mgl64.Vec3{0.7, 0.79, 0.94}

// A renderer keeps on the graphics card the models that the last picture used.
type renderer struct {
	*gl.Context
	generation int
	program    *gl.Program
	models     map[look]*model
}

// A look is a mesh, and how it is painted.
type look struct {
	*mesh.Mesh
	of    *lod.Recording
	view  string
	tints *lod.Tints
}

type model struct {
	vertices, indices js.Value
	tables            [4]gl.Table
	used              bool
}

func newRenderer(c *gl.Context) *renderer {
	r := &renderer{c, c.Generation, c.Program(fmt.Sprintln("#define TABLE_WIDTH", gl.TableWidth)+vertexShader, fragmentShader), map[look]*model{}}
	r.program.Use("positions", positionsUnit, "targets", targetsUnit, "paints", paintsUnit, "costs", costsUnit, "ground", ground)
	for i, colour := range paint.Glow {
		r.program.Use(fmt.Sprintf("ramp[%d]", i), mgl64.Vec3{float64(colour.R), float64(colour.G), float64(colour.B)}.Mul(1.0/255))
	}
	return r
}

// picture clears the canvas for some calls of draw, and frees what those did not use.
func (r *renderer) picture(size image.Point, draw func()) {
	r.Begin(size)
	r.Call("enable", gl.DepthTest)
	r.Call("clearColor", ground[0], ground[1], ground[2], 1)
	r.Call("clear", gl.ColourBit|gl.DepthBit)
	draw()
	for key, m := range r.models {
		if !m.used {
			r.Call("deleteVertexArray", m.vertices)
			r.Call("deleteBuffer", m.indices)
			for _, table := range m.tables {
				table.Delete()
			}
			delete(r.models, key)
		}
		m.used = false
	}
}

// bind makes a model the one that draw draws.
func (r *renderer) bind(l look, targets [][3]float32) {
	m := r.models[l]
	if m == nil {
		m = r.upload(l, targets)
		r.models[l] = m
	}
	m.used = true
	r.Call("bindVertexArray", m.vertices)
	for _, table := range m.tables {
		table.Bind()
	}
	r.program.Use("look", max(slices.Index(scene.MeshViews, l.view), 0), "middle", mgl64.Vec3{l.of.Middle.X, l.of.Middle.Y, l.of.Middle.Z}, "scale", 1/l.of.Size)
}

func (r *renderer) draw(m *mesh.Mesh, place mgl64.Mat4, morph float64, tint mgl64.Vec3) {
	r.program.Use("place", place, "morph", morph, "tint", tint)
	r.Call("drawArrays", gl.Triangles, 0, len(m.Indices))
}

func (r *renderer) upload(l look, targets [][3]float32) *model {
	m := &model{vertices: r.Call("createVertexArray")}
	r.Call("bindVertexArray", m.vertices)
	m.indices = gl.Attribute(r.Context, 0, l.Indices, 1, gl.UnsignedInt)
	paints := make([][3]float32, len(l.Positions))
	for v := range paints {
		switch l.view {
		case "error":
			paints[v][0] = l.tints.At(v)
		case "texture":
			copy(paints[v][:], l.UVs[v][:])
		}
		if l.of.Holds[v] == lod.Locked {
			paints[v][2] = 1
		}
	}
	var costs [][3]float32
	for i := 0; l.view == "cost" && i < len(l.Indices); i += 3 {
		costs = append(costs, [3]float32{l.tints.At(i), l.tints.At(i + 1), l.tints.At(i + 2)})
	}
	for i, rows := range [...][][3]float32{l.Positions, targets, paints, costs} {
		m.tables[i] = r.Table(positionsUnit + i)
		m.tables[i].Fill(rows)
	}
	return m
}
