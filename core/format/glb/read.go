package glb

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/collapselab/collapselab/core/mesh"
)

// packings are the extensions that change how a mesh is stored.
var packings = []string{"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_mesh_quantization", "EXT_mesh_gpu_instancing"}

// mostWork allows for the largest model with nothing shared. Nodes that use one mesh again and again could make a tiny file take any time.
const mostWork = 16 * mesh.MaxTriangles

type reader struct {
	*gltf.Document
	made    mesh.Mesh
	visited map[int]bool
	finest  map[string]int // by model: its first level
	part    string         // that is being read
	work    int            // values and primitives read

	anyNormals, anyUVs bool
}

// Read takes the triangles of the file's scene as one mesh, each where its node puts it. Of a chain of levels it takes the first.
func Read(data []byte) (m *mesh.Mesh, err error) {
	r := reader{visited: map[int]bool{}, finest: map[string]int{}, part: "the scene"}
	if r.Document, err = decode(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the library follows a file's indices and offsets unchecked
			m, err = nil, fmt.Errorf("%s refers to data that the file does not have", r.part)
		}
	}()
	for _, n := range r.Nodes {
		model, level := splitLevel(n.Name)
		if other, known := r.finest[model]; !known || level < other {
			r.finest[model] = level
		}
	}
	for _, root := range r.roots() {
		if err := r.node(root, mgl64.Ident4(), 0); err != nil {
			return nil, fmt.Errorf("%s: %w", r.part, err)
		}
	}
	if !r.anyNormals {
		r.made.Normals = nil
	}
	if !r.anyUVs {
		r.made.UVs = nil
	}
	return &r.made, r.made.Check()
}

// decode splits the chunks itself, since the library's decoder allocates whatever size a file claims.
func decode(data []byte) (*gltf.Document, error) {
	if !bytes.HasPrefix(data, []byte("glTF\x02\x00\x00\x00")) || len(data) < 20 {
		return nil, errors.New("the header is not that of binary glTF 2")
	}
	var chunks [2][]byte
	for i, rest := 0, data[12:]; i < len(chunks) && len(rest) >= 8; i++ {
		length := int(binary.LittleEndian.Uint32(rest))
		if length > len(rest)-8 {
			return nil, fmt.Errorf("the file is cut short in its %s chunk", [...]string{"JSON", "binary"}[i])
		}
		chunks[i], rest = rest[8:][:length:length], rest[8+length:]
	}
	var doc gltf.Document
	if err := json.Unmarshal(bytes.TrimRight(chunks[0], "\x00"), &doc); err != nil {
		return nil, fmt.Errorf("the JSON chunk: %w", err)
	}
	for _, name := range doc.ExtensionsRequired {
		if slices.Contains(packings, name) {
			return nil, fmt.Errorf("the extension %s is not supported; export the model without it", name)
		}
	}
	if len(doc.Buffers) > 0 && doc.Buffers[0] != nil && doc.Buffers[0].URI == "" {
		doc.Buffers[0].Data = chunks[1]
	}
	return &doc, nil
}

func (r *reader) roots() []int {
	switch {
	case r.Scene != nil:
		return r.Scenes[*r.Scene].Nodes
	case len(r.Scenes) > 0:
		return r.Scenes[0].Nodes
	default:
		return nil
	}
}

func (r *reader) node(index int, place mgl64.Mat4, depth int) error {
	r.part = fmt.Sprint("node ", index)
	n := r.Nodes[index]
	if r.visited[index] || depth > 1000 {
		return errors.New("the nodes do not make a tree")
	}
	r.visited[index] = true
	if model, level := splitLevel(n.Name); level > r.finest[model] {
		return nil
	}
	t, q, s := n.TranslationOrDefault(), n.RotationOrDefault(), n.ScaleOrDefault()
	place = place.Mul4(n.MatrixOrDefault()).Mul4(mgl64.Translate3D(t[0], t[1], t[2])).Mul4(mgl64.Quat{W: q[3], V: mgl64.Vec3(q[:3])}.Mat4()).Mul4(mgl64.Scale3D(s[0], s[1], s[2]))
	for i := 0; n.Mesh != nil && i < len(r.Meshes[*n.Mesh].Primitives); i++ {
		r.part = fmt.Sprintf("mesh %d %.60q, primitive %d", *n.Mesh, r.Meshes[*n.Mesh].Name, i)
		if err := r.primitive(r.Meshes[*n.Mesh].Primitives[i], place); err != nil {
			return err
		}
	}
	for _, child := range n.Children {
		if err := r.node(child, place, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// attribute reads one of a primitive's, if it has it.
func attribute[T any](r *reader, index int, present bool, read func(*gltf.Document, *gltf.Accessor, []T) ([]T, error)) ([]T, error) {
	if !present {
		return nil, nil
	}
	a := r.Accessors[index]
	if r.work += a.Count; a.Count > 3*mesh.MaxTriangles || a.Sparse != nil && a.Sparse.Count > a.Count || r.work > mostWork {
		return nil, mesh.ErrTooLarge
	}
	if a.BufferView == nil {
		return nil, errors.New("an accessor has no data of its own")
	}
	if r.Buffers[r.BufferViews[*a.BufferView].Buffer].Data == nil {
		return nil, errors.New("its data is outside the file; export the model as one GLB")
	}
	return read(r.Document, a, nil)
}

func (r *reader) primitive(p *gltf.Primitive, place mgl64.Mat4) error {
	if r.work += 100; r.work > mostWork {
		return mesh.ErrTooLarge
	}
	if p.Mode != gltf.PrimitiveTriangles && p.Mode != gltf.PrimitiveTriangleStrip && p.Mode != gltf.PrimitiveTriangleFan {
		return nil
	}
	var m mesh.Mesh
	var faults [4]error
	index, present := p.Attributes[gltf.POSITION]
	m.Positions, faults[0] = attribute(r, index, present, modeler.ReadPosition)
	index, present = p.Attributes[gltf.NORMAL]
	m.Normals, faults[1] = attribute(r, index, present, modeler.ReadNormal)
	index, present = p.Attributes[gltf.TEXCOORD_0]
	m.UVs, faults[2] = attribute(r, index, present, modeler.ReadTextureCoord)
	if p.Indices != nil {
		m.Indices, faults[3] = attribute(r, *p.Indices, true, modeler.ReadIndices)
	}
	for v := 0; p.Indices == nil && v < len(m.Positions); v++ {
		m.Indices = append(m.Indices, uint32(v))
	}
	if m.Indices = triangles(p.Mode, m.Indices, place.Det() < 0); cmp.Or(faults[:]...) != nil || len(m.Indices) == 0 {
		return cmp.Or(faults[:]...)
	}
	if err := m.Check(); err != nil {
		return err
	}
	r.anyNormals, r.anyUVs = r.anyNormals || m.Normals != nil, r.anyUVs || m.UVs != nil
	m.Normals, m.UVs = append(m.Normals, make([][3]float32, len(m.Positions))...)[:len(m.Positions)], append(m.UVs, make([][2]float32, len(m.Positions))...)[:len(m.Positions)]
	turn := place.Mat3().Inv().Transpose()
	for v := range m.Positions {
		p, n := mesh.VecOf(m.Positions[v]), mesh.VecOf(m.Normals[v])
		at, way := place.Mul4x1(mgl64.Vec4{p.X, p.Y, p.Z, 1}), turn.Mul3x1(mgl64.Vec3{n.X, n.Y, n.Z})
		m.Positions[v], m.Normals[v] = mesh.Vec{X: at[0], Y: at[1], Z: at[2]}.Floats(), mesh.Vec{X: way[0], Y: way[1], Z: way[2]}.Unit().Floats()
		if math.IsNaN(float64(m.Normals[v][0])) { // as exporters write for a face without area
			m.Normals[v] = [3]float32{}
		}
		if u := m.UVs[v][0] + m.UVs[v][1]; u-u != 0 {
			m.UVs[v] = [2]float32{}
		}
	}
	if r.made.Append(&m); r.made.Triangles() > mesh.MaxTriangles || len(r.made.Positions) > 3*mesh.MaxTriangles {
		return mesh.ErrTooLarge
	}
	return nil
}

// triangles lists those of a mode. A node that mirrors them turns them over.
func triangles(mode gltf.PrimitiveMode, indices []uint32, mirrored bool) (list []uint32) {
	for i := 2; i < len(indices); i++ {
		a, b, c := indices[i-2], indices[i-1], indices[i]
		switch {
		case mode == gltf.PrimitiveTriangles && i%3 != 2:
			continue
		case mode == gltf.PrimitiveTriangleFan:
			a = indices[0]
		}
		if mirrored != (mode == gltf.PrimitiveTriangleStrip && i%2 == 1) {
			b, c = c, b
		}
		list = append(list, a, b, c)
	}
	return list
}
