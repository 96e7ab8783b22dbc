// Package kit has the modules that the city is built of, made in code from a few parts. Their sockets give the rules.
package kit

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/collapselab/collapselab/core/breath"
	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/wfc"
)

// The size of a cell, in metres. A module has its origin in the middle of the cell's floor, with y up.
const (
	Width  = 4.0
	Height = 3.2
	half   = Width / 2
)

// A Body says what a module is to someone on foot.
type Body uint8

// The bodies.
const (
	Hollow Body = iota // one falls through it
	Ground             // one can stand in it, and reach each of its open sides
	Filled
)

// A Module is a piece of the city.
type Module struct {
	Name, Family string
	Weight       float64 // of each turn
	Turns        int     // how many of the four differ
	Sockets      [Faces]Socket
	Body         Body
	// Shade is how much of the sky it keeps from its neighbours, from 0 to 1.
	Shade float64

	build func(b *builder)
}

// A Variant is a module, by its index, after some quarter turns.
type Variant struct {
	Module, Turn int
	Name         string
	Sockets      [Faces]Socket
	Body         Body
	Open         [4]bool
}

// Modules lists them all, with empty air first.
var Modules = slices.Concat(
	[]Module{{Name: "air", Weight: 30, Turns: 1, Sockets: [Faces]Socket{"air", "air", "air", "air", "air", "air"}, build: func(*builder) {}}},
	family("floors", floors), family("walls", walls), family("arches", arches), family("stairs", stairs), family("railings", railings),
	family("balconies", balconies), family("bridges", bridges), family("corridors", corridors), family("columns", columns),
	family("roofs", roofs), family("towers", towers), family("gardens", gardens), family("fountains", fountains))

// Index returns where a module is in that list, or -1.
func Index(name string) int {
	return slices.IndexFunc(Modules, func(m Module) bool { return m.Name == name })
}

// Families lists those of the modules, in order.
func Families() (names []string) {
	for _, m := range Modules[1:] {
		names = append(names, m.Family)
	}
	return slices.Compact(names)
}

func family(name string, list func() []Module) []Module {
	modules := list()
	for i := range modules {
		modules[i].Family = name
	}
	return modules
}

// module takes the sockets in the order of the faces.
func module(name string, weight float64, turns int, sockets string, body Body, parts ...part) Module {
	m := Module{Name: name, Weight: weight, Turns: turns, Body: body, build: all(parts...)}
	for face, socket := range strings.Fields(sockets) {
		m.Sockets[face] = Socket(socket)
	}
	switch {
	case body == Filled:
		m.Shade = 1
	case !m.Sockets[Top].Carries("air") || m.Sockets[Bottom] == "roof":
		m.Shade = 0.5
	}
	return m
}

// Variants lists every turn of every module. There are at most 256, which the solver's tables are quick for.
var Variants = sync.OnceValue(func() (variants []Variant) {
	for i, m := range Modules {
		for turn := range m.Turns {
			v := Variant{Module: i, Turn: turn, Name: m.Name + " " + strconv.Itoa(turn), Body: m.Body}
			for face, socket := range m.Sockets {
				if face < Top {
					v.Sockets[(face+turn)%4], v.Open[(face+turn)%4] = socket, socket.Open() && (socket == "path" || m.Sockets[Bottom] != "flight^")
				} else if v.Sockets[face] = socket; strings.HasSuffix(string(socket), "^") {
					v.Sockets[face] += Socket(strconv.Itoa(turn))
				}
			}
			variants = append(variants, v)
		}
	}
	return variants
})

// Showing returns the variants that have a socket on a face.
func Showing(face int, socket Socket) wfc.Set { return showing()[face][socket] }

var showing = sync.OnceValue(func() (sets [Faces]map[Socket]wfc.Set) {
	for face := range sets {
		sets[face] = map[Socket]wfc.Set{}
		for i, v := range Variants() {
			if sets[face][v.Sockets[face]] == nil {
				sets[face][v.Sockets[face]] = wfc.NewSet(len(Variants()))
			}
			sets[face][v.Sockets[face]].Add(i)
		}
	}
	return sets
})

// Rules are for a grid whose axes are x, z and y.
var Rules = sync.OnceValue(func() *wfc.Rules {
	relation := func(face int, fits func(Socket, Socket) bool) (matches wfc.Relation) {
		for near, nears := range showing()[face] { // tables do not depend on the order
			for far, fars := range showing()[Opposite(face)] {
				if fits(near, far) {
					matches = append(matches, wfc.Match{Near: slices.Collect(nears.All()), Far: slices.Collect(fars.All())})
				}
			}
		}
		return matches
	}
	return wfc.NewRules(len(Variants()), relation(Right, Socket.FitsBeside), relation(Front, Socket.FitsBeside), relation(Top, Socket.Carries))
})

// A Shape is what a module looks like, and the boxes that stop a walker.
type Shape struct {
	Mesh  mesh.Mesh
	Boxes []Box
}

// Shapes has one for each module.
var Shapes = sync.OnceValue(func() []Shape {
	shapes := make([]Shape, len(Modules))
	for i, m := range Modules {
		m.build(&builder{Shape: &shapes[i]})
		breath.Pause()
	}
	return shapes
})

// Boxes has those of each variant.
var Boxes = sync.OnceValue(func() (boxes [][]Box) {
	for i, v := range Variants() {
		boxes = append(boxes, nil)
		for _, box := range Shapes()[v.Module].Boxes {
			boxes[i] = append(boxes[i], between(turned(box.Min, v.Turn), turned(box.Max, v.Turn)))
		}
	}
	return boxes
})
