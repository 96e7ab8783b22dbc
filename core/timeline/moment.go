package timeline

import (
	"math"

	"github.com/collapselab/collapselab/core/wfc"
)

// A Moment is a solver together with what the views need to know of its past.
type Moment struct {
	*wfc.Solver
	past
	reweighed bool // by the last step
}

type past struct {
	changedAt []int32  // by cell: the last step that changed it
	single    []bool   // by cell: whether it has exactly one option
	trouble   []uint16 // by cell: how often it ran out of options
	decided   int
}

// bytesPerCell is the size of a past.
const bytesPerCell = 7

func (p *past) copyFrom(other *past) {
	p.changedAt = append(p.changedAt[:0], other.changedAt...)
	p.single = append(p.single[:0], other.single...)
	p.trouble = append(p.trouble[:0], other.trouble...)
	p.decided = other.decided
}

func newMoment(p *wfc.Problem, trace *wfc.Trace) *Moment {
	cells := p.Graph.Cells()
	return &Moment{Solver: wfc.NewTraced(p, trace), past: past{changedAt: make([]int32, cells), single: make([]bool, cells), trouble: make([]uint16, cells)}}
}

// At runs a problem up to a step, or to its end if that comes first.
func At(p *wfc.Problem, step int) *Moment {
	m := newMoment(p, nil)
	m.RunTo(step)
	return m
}

// RunTo goes on to a later step, or to the end if that comes first.
func (m *Moment) RunTo(step int) {
	for m.Busy() || m.Status() == wfc.Running && m.Steps() < step {
		m.advance(math.MaxInt)
	}
}

// Steps returns the number of the last step begun.
func (m *Moment) Steps() int { return m.Stats().Steps() }

// Hopeless reports whether the run has failed before any choice.
func (m *Moment) Hopeless() bool { return m.Status() == wfc.Unsatisfiable && m.Steps() == 0 }

// Cells returns the number of cells.
func (m *Moment) Cells() int { return len(m.single) }

// Decided returns how many cells have exactly one option.
func (m *Moment) Decided() int { return m.decided }

// DecidedAt returns the step that left a cell with one option, or -1.
func (m *Moment) DecidedAt(cell int) int {
	if !m.single[cell] {
		return -1
	}
	return m.ChangedAt(cell)
}

// ChangedAt returns the last step that may have changed a cell's options.
func (m *Moment) ChangedAt(cell int) int { return int(m.changedAt[cell]) }

// Trouble returns how often a cell has run out of options.
func (m *Moment) Trouble(cell int) int { return int(m.trouble[cell]) }

// advance is Work, with the past kept up to date.
func (m *Moment) advance(limit int) bool {
	weights := m.Weights()
	if !m.Work(limit) {
		return false
	}
	event := m.Event()
	m.reweighed = m.Weights() != weights
	if event.Contradiction() && m.trouble[event.Emptied] < math.MaxUint16 {
		m.trouble[event.Emptied]++
	}
	step := int32(m.Steps())
	m.eachChanged(event.Resets(), func(cell int) {
		if m.single[cell] {
			m.decided--
		}
		if m.changedAt[cell], m.single[cell] = step, m.Options(cell).Count() == 1; m.single[cell] {
			m.decided++
		}
	})
	return true
}

// eachChanged visits the cells that the last step changed, or all of them.
func (m *Moment) eachChanged(all bool, visit func(cell int)) {
	if all {
		for cell := range m.Cells() {
			visit(cell)
		}
		return
	}
	for _, cells := range [][]int32{m.Reopened(), m.Narrowed()} {
		for _, cell := range cells {
			visit(int(cell))
		}
	}
}

// effort measures the last step in cells changed.
func (m *Moment) effort() int {
	if m.Event().Resets() || m.reweighed {
		return m.Cells()
	}
	return len(m.Reopened()) + len(m.Narrowed())
}
