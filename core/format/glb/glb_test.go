package glb

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"github.com/collapselab/collapselab/core/mesh"
)

var triangle = &mesh.Mesh{
	Positions: [][3]float32{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, Normals: [][3]float32{{0, 0, 1}, {0, 0, 1}, {0, 0, 1}},
	UVs: [][2]float32{{0, 1}, {1, 1}, {0, 0}}, Indices: []uint32{0, 1, 2},
}

func changed(change func(doc *gltf.Document)) []byte {
	data, _ := Write([]Model{{"flag_LOD0", triangle, []Place{{}}}, {"flag_LOD1", triangle, []Place{{}}}})
	var doc gltf.Document
	_ = gltf.NewDecoder(bytes.NewReader(data)).Decode(&doc)
	change(&doc)
	var out bytes.Buffer
	_ = gltf.NewEncoder(&out).Encode(&doc)
	return out.Bytes()
}

func TestAChainReadsBackAsItsFirstLevel(t *testing.T) {
	if got, err := Read(changed(func(*gltf.Document) {})); err != nil || !reflect.DeepEqual(got, triangle) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestTheFinestLevelCountsWhateverItsName(t *testing.T) {
	data := changed(func(doc *gltf.Document) {
		doc.Nodes[0].Name, doc.Nodes[1].Name = LevelName("a_LOD_b_LOD0", 2), "a_LOD_b_LOD3"
	})
	if got, err := Read(data); err != nil || got.Triangles() != 1 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestNodesPlaceAndMirrorTheirMeshes(t *testing.T) {
	got, err := Read(changed(func(doc *gltf.Document) {
		doc.Nodes[0].Scale, doc.Scenes[0].Nodes = [3]float64{2, 1, -1}, []int{2}
		doc.Nodes = append(doc.Nodes, &gltf.Node{Translation: [3]float64{0, 0, 5}, Children: []int{0}})
	}))
	if err != nil || got.Positions[1] != [3]float32{2, 0, 5} || got.Normals[0][2] != -1 || mesh.Normal(got.Corners(0)).Z >= 0 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestAFaultNamesItsPart(t *testing.T) {
	whole := changed(func(*gltf.Document) {})
	for want, data := range map[string][]byte{
		"not that of binary glTF":                   []byte(`{"asset":{"version":"2.0"}}`),
		"cut short in its binary chunk":             whole[:len(whole)-5],
		"KHR_draco_mesh_compression":                changed(func(doc *gltf.Document) { doc.ExtensionsRequired = []string{"KHR_draco_mesh_compression"} }),
		"node 0: the nodes do not make":             changed(func(doc *gltf.Document) { doc.Nodes[0].Children = []int{0} }),
		`mesh 0 "flag_LOD0", primitive 0 refers to`: changed(func(doc *gltf.Document) { doc.Meshes[0].Primitives[0].Indices = new(99) }),
		"primitive 0: triangle 1 uses vertex 2":     changed(func(doc *gltf.Document) { doc.Accessors[0].Count = 2 }),
		"an accessor has no data":                   changed(func(doc *gltf.Document) { doc.Accessors[0].BufferView = nil }),
		"primitive 0: the model has over":           changed(func(doc *gltf.Document) { doc.Accessors[0].Count = 1 << 40 }),
	} {
		if _, err := Read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("wanted %q, got %v", want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(changed(func(*gltf.Document) {}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Read(data); err == nil && m.Check() != nil {
			t.Fatal(m.Check())
		}
	})
}
