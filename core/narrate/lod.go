package narrate

import (
	"fmt"

	"github.com/collapselab/collapselab/core/lod"
)

// Methods has the title of each way to simplify a mesh, and what it does.
var Methods = map[string]struct{ Title, About, next, cost string }{
	"quadric": {"Quadric collapse", "An edge shrinks to the point nearest to all the planes that its ends stand for.",
		"The lit edge shrinks to its best point.", "squared distances from the original planes, by area"},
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
		return Sentence{Tone: Done, Lead: "It stops at " + Count(r.Count(step), "triangle") + ".", Rest: Capital(r.Obstacles()) + "."}
	}
	m := Methods[r.Method]
	return Sentence{Tone: Plain, Lead: m.next, Rest: fmt.Sprintf("That takes %s and costs %s: %s.", Count(r.Count(step)-r.Count(step+1), "face"), Cost(r.Operation(step).Cost), m.cost)}
}

// Cost writes an operation's, which may be tiny.
func Cost(cost float64) string { return fmt.Sprintf("%.2g", cost) }
