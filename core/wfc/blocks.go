package wfc

// Modifying in blocks is Paul Merrell's method. It starts from any valid picture, and solves one block of it
// after another afresh, with the cells around held. A block that keeps failing is put back, so the picture stays valid.

const (
	triesPerBlock = 6
	// After this many tries of one block, the rest of the run goes by scanline, which leaves no closed holes.
	triesInOrder = 2
)

// A tour is how far the modifying has come.
type tour struct {
	begun  bool
	sought bool // a valid start has been looked for
	start  func(cell int) (option int)
	loose  bool
	dull   bool // a start that is not loose has been laid
	next   int  // the number of blocks that have been opened
	tries  int
	// The block that is open, and the option that each of its cells had. These never change, so states share them.
	cells []int32
	had   []int
}

// blocks returns the side of a block along an axis, the distance from one to the next, and how many there are.
// They overlap by a quarter, so that no seam is held for good. Large ones would fail more often, most of all in space.
func (a axis) blocks(dimensions int) (side, stride, count int) {
	largest := 24
	if dimensions > 2 {
		largest = 8
	}
	side = min(max(a.size/3, 6), largest, a.size)
	if stride = side - side/4; a.wraps {
		return side, stride, (a.size + stride - 1) / stride
	}
	return side, stride, (a.size-side+stride-1)/stride + 1
}

// Blocks returns how many blocks a grid is modified in. Another graph has none.
func (g *Graph) Blocks() int {
	blocks := min(len(g.axes), 1)
	for _, a := range g.axes {
		_, _, count := a.blocks(len(g.axes))
		blocks *= count
	}
	return blocks
}

func (g *Graph) block(number int) []int32 {
	return g.box(func(_ int, a axis) (places []int) {
		side, stride, count := a.blocks(len(g.axes))
		first := number % count * stride
		if number /= count; !a.wraps {
			first = min(first, a.size-side)
		}
		for i := range side {
			places = append(places, (first+i)%a.size)
		}
		return places
	})
}

// Block returns the cells of the block that is being modified, if one is, and which that is from 1.
func (s *State) Block() (cells []int32, number int) { return s.tour.cells, s.tour.next }

// Dull reports whether the blocks work on a start that keeps some options out, for want of a better one.
func (s *State) Dull() bool { return s.tour.dull }

func (s *Solver) blocksRemain() bool {
	return (s.tour.begun || s.problem.Recovery == Blocks) && s.tour.next < s.problem.Graph.Blocks()
}

// seekStart looks for a valid picture to start from, once in a run, and reports whether it is one that blocks can change.
func (s *Solver) seekStart() (loose bool) {
	if t := &s.tour; !t.sought && s.watchers == nil { // a patch knows nothing of constraints
		t.sought = true
		t.start, t.loose = s.findPatch()
	}
	return s.tour.loose
}

// laysNext reports whether the next step lays a start. One that is not loose is dull, and only better than giving up.
func (s *Solver) laysNext() bool {
	t := &s.tour
	return t.start != nil && !t.begun && (t.loose && s.problem.Recovery == Blocks || s.spent() >= s.problem.Budget() && !s.complete())
}

func (s *Solver) layStart() {
	s.stats.Blocks++
	s.startAttempt(Laid)
	s.tour.begun, s.tour.dull, s.exhaustive = true, !s.tour.loose, false
	for cell := range s.problem.Graph.Cells() {
		s.keepOnly(cell, s.tour.start(cell))
	}
}

func (s *Solver) openNextBlock() {
	t := &s.tour
	t.cells = s.problem.Graph.block(t.next)
	t.begun, t.next, t.tries, t.had = true, t.next+1, 0, make([]int, len(t.cells))
	for i, cell := range t.cells {
		t.had[i] = s.Options(int(cell)).First()
	}
	s.stepStart = len(s.trail.cells) // there is no failed step to undo
	s.retryBlock()
}

// retryBlock opens the block, or after too many tries puts it back.
func (s *Solver) retryBlock() {
	t := &s.tour
	t.tries++
	s.stats.Blocks++
	s.event = Event{Action: Opened, Cell: int(t.cells[0]), Try: t.tries, Emptied: -1}
	if t.tries > triesInOrder {
		s.order = Scanline
	}
	if t.tries <= triesPerBlock {
		s.resetArea(s.problem.Graph.around(t.cells, 0, s.queued))
		return
	}
	s.event.Action = Kept
	s.resetArea(t.cells, nil)
	for i, cell := range t.cells {
		s.keepOnly(int(cell), t.had[i])
	}
}
