//go:build js && wasm

package cities

import (
	"embed"
	"image"
	"slices"
	"syscall/js"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/wasm/gl"
)

//go:embed shaders
var shaders embed.FS

func shader(name string) string {
	source, _ := shaders.ReadFile("shaders/" + name)
	return string(source)
}

const (
	shadeReach   = 3 // how many chunks from the eye's own have shadows and shade
	shadowTexels = 3072
	shadeSide    = (2*shadeReach + 1) * city.Side
)

// The texture units, and the attributes of an instance.
const (
	shadowUnit, shadeUnit        = 0, 1
	cellAttribute, tintAttribute = 3, 4
)

// A shot is all that decides a picture.
type shot struct {
	land    *city.Land
	version int
	// The land is drawn from the corner of the chunk that the centre is in, which also has the shadows.
	centre mgl64.Vec3
	eye    camera.Eye
	lens   camera.Lens
	sight  float64
	size   image.Point
	extras *city.Batch
}

func (s shot) origin() image.Point { return city.PlaceOf(s.centre) }

func (s shot) matrix() mgl64.Mat4 { return s.eye.Matrix(s.lens, city.Corner(s.origin())) }

// A renderer draws each module once, for all its instances. The sun stands still, so shadows are drawn only when the land near by changes.
type renderer struct {
	*gl.Context
	generation, texels int

	modules, depth, sky *gl.Program
	vertices            js.Value
	firsts              []int // of each module's indices, and their end
	beginShadows        func()
	fillShade           func([]byte)
	shade               []byte

	shadowed, visible, extras layer
}

// A layer is the instances of some chunks on the graphics card.
type layer struct {
	origin image.Point
	chunks []*city.Chunk
	buffer js.Value
	batch  city.Batch
	all    []city.Instance
}

func newRenderer(c *gl.Context) *renderer {
	texels := min(shadowTexels, c.LargestTexture())
	r := &renderer{
		texels:  texels,
		Context: c, generation: c.Generation, vertices: c.Call("createVertexArray"),
		modules: c.Program(shader("module.vert"), shader("air.glsl")+shader("module.frag")), depth: c.Program(shader("module.vert"), "void main() {}"),
		sky:          c.Program(shader("sky.vert"), shader("air.glsl")+shader("sky.frag")),
		beginShadows: c.DepthMap(shadowUnit, texels), fillShade: c.Volume(shadeUnit, shadeSide, shadeSide, city.Levels+2),
	}
	var all mesh.Mesh
	for _, shape := range kit.Shapes() {
		r.firsts = append(r.firsts, len(all.Indices))
		all.Append(&shape.Mesh)
	}
	r.firsts = append(r.firsts, len(all.Indices))
	c.Call("bindVertexArray", r.vertices)
	gl.Attribute(c, 0, all.Positions, 3, gl.Float)
	gl.Attribute(c, 1, all.Normals, 3, gl.Float)
	gl.Attribute(c, 2, all.Colours, 4, gl.UnsignedByte)
	gl.Upload(c, gl.ElementBuffer, c.Call("createBuffer"), all.Indices)
	for _, attribute := range []int{cellAttribute, tintAttribute} {
		c.Call("enableVertexAttribArray", attribute)
		c.Call("vertexAttribDivisor", attribute, 1)
	}
	for _, l := range []*layer{&r.shadowed, &r.visible, &r.extras} {
		l.buffer = c.Call("createBuffer")
	}
	return r
}

// load gives a layer some chunks, and reports whether those are others than before.
func (r *renderer) load(l *layer, s shot, places []image.Point) (changed bool) {
	chunks := make([]*city.Chunk, len(places))
	for i, at := range places {
		chunks[i] = s.land.Chunk(at)
	}
	if changed = l.chunks == nil || l.origin != s.origin() || !slices.Equal(chunks, l.chunks); changed {
		l.origin, l.chunks = s.origin(), chunks
		l.batch.Fill(s.land, s.origin(), places)
		r.upload(l)
	}
	return changed
}

func (r *renderer) upload(l *layer) {
	l.all = l.all[:0]
	for _, instances := range l.batch {
		l.all = append(l.all, instances...)
	}
	gl.Upload(r.Context, gl.ArrayBuffer, l.buffer, l.all)
}

func (r *renderer) drawLayer(l *layer) {
	const stride = int(unsafe.Sizeof(city.Instance{}))
	r.Call("bindBuffer", gl.ArrayBuffer, l.buffer)
	offset := 0
	for module, instances := range l.batch {
		if len(instances) > 0 {
			r.Call("vertexAttribPointer", cellAttribute, 4, gl.Short, false, stride, offset)
			r.Call("vertexAttribPointer", tintAttribute, 4, gl.UnsignedByte, true, stride, offset+int(unsafe.Offsetof(city.Instance{}.Tint)))
			r.Call("drawElementsInstanced", gl.Triangles, r.firsts[module+1]-r.firsts[module], gl.UnsignedInt, 4*r.firsts[module], len(instances))
			offset += stride * len(instances)
		}
	}
}

func (r *renderer) draw(s shot) {
	origin, view, cell := s.origin(), s.matrix(), mgl64.Vec3{kit.Width, kit.Height, kit.Width}
	sunView := city.SunView(origin, shadeReach, r.texels)
	r.Call("bindVertexArray", r.vertices)
	r.Call("enable", gl.DepthTest)
	if r.load(&r.shadowed, s, s.land.Within(origin, shadeReach)) {
		r.beginShadows()
		r.depth.Use("view", sunView, "size", cell)
		r.drawLayer(&r.shadowed)
		r.shade = s.land.Shade(origin, shadeReach, r.shade)
		r.fillShade(r.shade)
	}

	r.Begin(s.size)
	r.Call("clear", gl.DepthBit)
	r.modules.Use("view", view, "size", cell, "sunView", sunView, "sun", city.Sun, "eye", s.eye.At.Sub(city.Corner(origin)), "sight", max(s.sight, 0.01), "shadows", shadowUnit, "shade", shadeUnit,
		"centre", s.centre.Sub(city.Corner(origin)), "reach", shadeReach*city.Span, "shadeCorner", mgl64.Vec3{-shadeReach * city.Side, -1, -shadeReach * city.Side}, "shadeSize", mgl64.Vec3{shadeSide, city.Levels + 2, shadeSide})
	r.load(&r.visible, s, s.land.Visible(s.centre, min(s.sight, city.Sight), view, origin))
	if r.drawLayer(&r.visible); s.extras != nil {
		r.extras.batch = *s.extras
		r.upload(&r.extras)
		r.drawLayer(&r.extras)
	}
	right, up := s.lens.Spread()
	r.Call("bindVertexArray", nil)
	r.sky.Use("sun", city.Sun, "forward", s.eye.Forward(), "right", s.eye.Right().Mul(right), "up", s.eye.Right().Cross(s.eye.Forward()).Mul(up))
	r.Call("drawArrays", gl.Triangles, 0, 3)
}
