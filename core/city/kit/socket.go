package kit

import (
	"slices"
	"strings"
)

// A Socket says what a face of a module is like. Most fit their own kind.
//
// One on a side that ends in < or > is handed: seen from outside, it points to where the roof, lawn or stair goes on. It fits only its mirror image.
// One on the top or bottom that ends in ^ turns with its module, and fits only in the same turn.
type Socket string

// The faces of a cell. A turn takes each side to the next.
const (
	Front  = iota // towards +z
	Right         // towards +x
	Back          // towards -z
	Left          // towards -x
	Top           // towards +y
	Bottom        // towards -y
	Faces
)

// Steps has the way through each face, as x, y and z.
var Steps = [Faces][3]int{{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}

// Opposite returns the face of the neighbour.
func Opposite(face int) int {
	if face >= Top {
		return Top + Bottom - face
	}
	return (face + 2) % 4
}

// beside lists the sockets of sides that fit others than their own kind, or not even that.
var beside = map[Socket]string{
	"air":   "air wall flank rail eave",
	"floor": "floor wall flank path door gate",
	"path":  "path floor gate", // has to lead somewhere
	"wall":  "air floor flank ridge crest slope< slope>",
	"flank": "flank air floor wall",
	"rail":  "air",
	"eave":  "air",
	"door":  "floor",
	"gate":  "floor path",
	"sill":  "ledge",
	"ledge": "sill",
}

// carries lists the tops that carry more than their own kind, or not even that.
var carries = map[Socket]string{"air": "air aloft", "peak": "air", "solid": "solid roof", "posts": "roof", "shaft": "shaft roof"}

func listed(list string, s Socket) bool { return slices.Contains(strings.Fields(list), string(s)) }

// FitsBeside reports whether two sides may touch.
func (s Socket) FitsBeside(other Socket) bool {
	if beside[s] != "" || beside[other] != "" {
		return listed(beside[s], other) || listed(beside[other], s)
	}
	return string(other) == strings.NewReplacer("<", ">", ">", "<").Replace(string(s))
}

// Carries reports whether a top may lie under a bottom.
func (s Socket) Carries(other Socket) bool {
	if carries[s] != "" {
		return listed(carries[s], other)
	}
	return s == other
}

// Partners lists the sockets that fit one on a face.
func (s Socket) Partners(face int) string {
	var partners []string
	for _, m := range Modules {
		for own, other := range m.Sockets {
			fits := face < Top && own < Top && s.FitsBeside(other) || face == Top && own == Bottom && s.Carries(other) || face == Bottom && own == Top && other.Carries(s)
			if fits && !slices.Contains(partners, string(other)) {
				partners = append(partners, string(other))
			}
		}
	}
	return strings.Join(partners, ", ")
}

// Open reports whether one can get through a side, if need be with a jump.
func (s Socket) Open() bool { return !listed("in wall flank door sill ledge steps< steps>", s) }

// outline returns the sides of a piece of a region, such as a roof or a lawn. Edges and notches have a digit for each side that lies on its rim,
// and for each corner after a side that does, though the sides there do not.
func outline(edges, notches, rim, slope, ridge, crest string) (sockets string) {
	has := func(sides string, side int) bool { return strings.ContainsRune(sides, rune('0'+side&3)) }
	for side := range 4 {
		left, right := has(edges, side-1) || has(notches, side-1), has(edges, side+1) || has(notches, side)
		switch {
		case has(edges, side):
			sockets += rim
		case left && right:
			sockets += ridge
		case left:
			sockets += slope + ">"
		case right:
			sockets += slope + "<"
		default:
			sockets += crest
		}
		sockets += " "
	}
	return sockets
}
