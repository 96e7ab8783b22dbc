package art

import (
	"image"
	"image/color"
	"strings"

	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/square"
)

// A plan says by a letter what lies at each corner, side and centre of one variant, row by row.
type plan [3][3]byte

// variants returns the plan of each variant. It passes the letters off as pixels, so that they turn just as looks do.
func variants(text string, symmetry tiled.Symmetry) (plans []plan) {
	first := square.New(3)
	for i, letter := range []byte(strings.ReplaceAll(text, " ", "")) {
		first.SetNRGBA(i%3, i/3, color.NRGBA{R: letter})
	}
	for _, look := range symmetry.Looks(first) {
		var p plan
		for i := range 9 {
			p[i/3][i%3] = look.NRGBAAt(i%3, i/3).R
		}
		plans = append(plans, p)
	}
	return plans
}

func (p plan) fitsLeftOf(q plan) bool {
	return p[0][2] == q[0][0] && p[1][2] == q[1][0] && p[2][2] == q[2][0]
}

func (p plan) fitsAbove(q plan) bool { return p[2] == q[0] }

// exits returns the directions of the sides that have a letter in their middle.
func (p plan) exits(letter byte) (found []image.Point) {
	for _, side := range []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		if p[1+side.Y][1+side.X] == letter {
			found = append(found, side)
		}
	}
	return found
}

// route joins the exits of a letter: by an arc if it only turns a corner, and otherwise through the centre.
func (p plan) route(letter byte) shape {
	exits := p.exits(letter)
	if len(exits) == 2 && exits[0] != exits[1].Mul(-1) {
		corner := exits[0].Add(exits[1]).Mul(edge)
		return ring(corner.X, corner.Y, edge)
	}
	var spokes []shape
	for _, exit := range exits {
		end := exit.Mul(2 * edge)
		spokes = append(spokes, box(0, 0, end.X, end.Y))
	}
	return union(spokes...)
}
