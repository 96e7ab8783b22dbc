package maze

import (
	"image"
	"iter"
)

// A Tool is a way of drawing.
type Tool string

// The tools.
const (
	Brush     Tool = "brush"     // joins its points with lines; two make the page's straight line
	Rectangle Tool = "rectangle" // fills the box around its points
	Fill      Tool = "fill"      // floods the cells that join its first point and have that one's cost
)

// Tools lists them all.
var Tools = []Tool{Brush, Rectangle, Fill}

// A Stroke is one use of a tool.
type Stroke struct {
	Tool Tool `json:"tool"`
	Cost int  `json:"cost"`
	// Size is the brush's width, if that is more than one cell.
	Size   int     `json:"size,omitempty"`
	Points []Point `json:"points"`
	// Spare lists cells that stay as they are. The page spares the ends of its route.
	Spare []Point `json:"spare,omitempty"`
}

// Dab returns the cells that the tool covers at a point.
func (s Stroke) Dab(at image.Point) image.Rectangle {
	size := 1
	if s.Tool == Brush {
		size = max(s.Size, 1)
	}
	return image.Rect(0, 0, size, size).Sub(image.Pt((size-1)/2, (size-1)/2)).Add(at)
}

// Draw applies a stroke, which needs a point. It returns a count of the work, and gives up once that passes a budget.
func (g *Grid) Draw(s Stroke, budget int) (work int) {
	for _, p := range s.Spare {
		defer g.fill(Stroke{}.Dab(image.Point(p)), g.At(image.Point(p)))
	}
	at, cost := image.Point(s.Points[0]), byte(s.Cost)
	if s.Tool == Fill {
		return g.flood(at, cost)
	}
	box := s.Dab(at)
	work = g.fill(box, cost)
	for _, next := range s.Points[1:] {
		to := image.Point(next)
		if s.Tool == Rectangle {
			box = box.Union(s.Dab(to))
			continue
		}
		for move := range line(to.Sub(at)) {
			box = box.Add(move)
			work += g.fill(box, cost)
		}
		if at = to; work > budget {
			return work
		}
	}
	return work + g.fill(box, cost)
}

// line yields the moves along an offset. None is diagonal, so that a wall has no gap to slip through.
func line(by image.Point) iter.Seq[image.Point] {
	across, down := image.Pt(1, 0), image.Pt(0, 1)
	if by.X < 0 {
		by.X, across.X = -by.X, -1
	}
	if by.Y < 0 {
		by.Y, down.Y = -by.Y, -1
	}
	return func(yield func(image.Point) bool) {
		for x, y := 0, 0; x < by.X || y < by.Y; {
			move := down
			if (2*x+1)*by.Y < (2*y+1)*by.X {
				x, move = x+1, across
			} else {
				y++
			}
			if !yield(move) {
				return
			}
		}
	}
}

// boxWork is about how many cells could be painted in the time that it takes to start on a box.
const boxWork = 32

func (g *Grid) fill(box image.Rectangle, cost byte) (work int) {
	box = box.Intersect(g.Bounds())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for row, x := g.Row(y), box.Min.X; x < box.Max.X; x++ {
			row[x] = cost
		}
	}
	return boxWork + box.Dx()*box.Dy()
}

// flood gives a cost to all that joins a cell by sides and has that cell's cost, and returns how many cells it changed.
func (g *Grid) flood(from image.Point, cost byte) (cells int) {
	old := g.At(from)
	if old == cost || !from.In(g.Bounds()) {
		return 0
	}
	for seeds := []image.Point{from}; len(seeds) > 0; {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		row, left, right := g.Row(seed.Y), seed.X, seed.X
		for ; right < g.Width && row[right] == old; right++ {
			row[right] = cost
		}
		for ; left < right && left > 0 && row[left-1] == old; left-- {
			row[left-1] = cost
		}
		cells += right - left
		for _, y := range [2]int{max(seed.Y-1, 0), min(seed.Y+1, g.Height-1)} {
			for beside, x := g.Row(y), left; x < right; x++ {
				if beside[x] == old && (x == left || beside[x-1] != old) {
					seeds = append(seeds, image.Pt(x, y))
				}
			}
		}
	}
	return cells
}
