package narrate

import (
	"math"
	"slices"
	"strconv"

	"github.com/collapselab/collapselab/core/lod"
)

// Methods has the title of each way to simplify a mesh, and what it does.
var Methods = map[string]struct{ Title, About, next, cost string }{
	"quadric": {"Quadric collapse", "An edge shrinks to the point nearest to all the planes that its ends stand for.",
		"The lit edge shrinks to its best point, in white.", "squared distances from the original planes, by area"},
	"edge": {"Edge collapse", "One end of an edge moves onto the other. Each direction has its own cost.",
		"The lit vertex moves along its edge.", "the edge's length times the bend round that end"},
	"vertex": {"Vertex removal", "A vertex goes, and a fan from its best neighbour fills the hole.",
		"The lit vertex goes, and a fan fills the hole.", "its distance from the fan"},
	"face": {"Face contraction", "A triangle shrinks to a point, and takes its neighbours along.",
		"The lit face shrinks to a point.", "the point's distance from the faces round it"},
}

// Operation tells of the one after a step, or why there is none.
func Operation(r *lod.Recording, step int) Sentence {
	if step == r.Last() {
		rest := Capital(r.Obstacles()) + "."
		if r.Method == "face" {
			rest += " A face can only contract if one of its corners is free, so the other methods go further."
		} else if r.Crease < 180 && r.Count(step) > 100 && slices.Contains(r.Holds, lod.Seam) {
			rest += " A larger angle for creases may let it go further."
		}
		return Sentence{Tone: Done, Lead: "It stops at " + Count(r.Count(step), "triangle") + ".", Rest: rest}
	}
	m := Methods[r.Method]
	return Sentence{Tone: Plain, Lead: m.next, Rest: "That takes " + Count(r.Count(step)-r.Count(step+1), "face") + " and costs " + Cost(r.Method, r.Operation(step).Cost) + ": " + m.cost + "."}
}

// Cost writes an operation's in millionths of the model's size, or a quadric's in billionths.
func Cost(method string, cost float64) string {
	if cost *= 1e6; method == "quadric" {
		cost *= 1e3
	}
	if cost < 0.001 || cost >= 10 {
		return Number(int(min(cost+0.5, 1e15)))
	}
	return strconv.FormatFloat(cost, 'f', max(1-int(math.Floor(math.Log10(cost))), 0), 64)
}
