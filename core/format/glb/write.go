// Package glb reads and writes binary glTF.
package glb

import (
	"bytes"
	"math"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/collapselab/collapselab/core/mesh"
)

// A Model is a mesh, and the places at which it stands.
type Model struct {
	Name   string
	Mesh   *mesh.Mesh
	Places []Place
}

// A Place is a position, and a turn round the y axis in radians.
type Place struct {
	At   [3]float64
	Turn float64
}

// Write stores each mesh once, with a node for each of its places.
func Write(models []Model) ([]byte, error) {
	doc := gltf.NewDocument()
	doc.Asset.Generator = "Collapse Lab"
	doc.Materials = []*gltf.Material{{Name: "matte", DoubleSided: true, PBRMetallicRoughness: &gltf.PBRMetallicRoughness{MetallicFactor: new(0.0)}}}
	for _, model := range models {
		if len(model.Places) == 0 || len(model.Mesh.Indices) == 0 {
			continue
		}
		for _, place := range model.Places {
			sin, cos := math.Sincos(place.Turn / 2)
			doc.Scenes[0].Nodes = append(doc.Scenes[0].Nodes, len(doc.Nodes))
			doc.Nodes = append(doc.Nodes, &gltf.Node{Name: model.Name, Mesh: new(len(doc.Meshes)), Translation: place.At, Rotation: [4]float64{0, sin, 0, cos}})
		}
		doc.Meshes = append(doc.Meshes, &gltf.Mesh{Name: model.Name, Primitives: []*gltf.Primitive{primitive(doc, model.Mesh)}})
	}
	var out bytes.Buffer
	err := gltf.NewEncoder(&out).Encode(doc)
	return out.Bytes(), err
}

func primitive(doc *gltf.Document, m *mesh.Mesh) *gltf.Primitive {
	attributes := gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(doc, m.Positions)}
	if m.Normals != nil {
		attributes[gltf.NORMAL] = modeler.WriteNormal(doc, m.Normals)
	}
	if m.UVs != nil {
		attributes[gltf.TEXCOORD_0] = modeler.WriteTextureCoord(doc, m.UVs)
	}
	if m.Colours != nil {
		linear := make([][3]float32, len(m.Colours))
		for i := range 3 * len(linear) {
			linear[i/3][i%3] = float32(math.Pow(float64(m.Colours[i/3][i%3])/255, 2.2))
		}
		attributes[gltf.COLOR_0] = modeler.WriteColor(doc, linear)
	}
	return &gltf.Primitive{Attributes: attributes, Indices: new(modeler.WriteIndices(doc, m.Indices)), Material: new(0)}
}
