package timeline

import "github.com/collapselab/collapselab/core/wfc"

// A Mark is what the timeline remembers of every step.
type Mark uint8

const contradicted Mark = 0x80

// MarkOf returns the mark of a step.
func MarkOf(action wfc.Action, contradiction bool) Mark {
	if contradiction {
		return Mark(action) | contradicted
	}
	return Mark(action)
}

// Action returns what the step did.
func (m Mark) Action() wfc.Action { return wfc.Action(m &^ contradicted) }

// Contradiction reports whether the step emptied a cell.
func (m Mark) Contradiction() bool { return m&contradicted != 0 }

// A record follows the scout, and notes each step's mark and the entropy left.
type record struct {
	marks  []Mark
	curve  []float32 // at every stride-th step
	stride int

	entropy []float32 // by cell
	total   float64
	weights *wfc.Weights // that entropy was worked out with
}

func (r *record) note(m *Moment) {
	event := m.Event()
	m.eachChanged(event.Resets() || r.weights != m.Weights(), func(cell int) {
		entropy := float32(m.Weights().Entropy(m.Options(cell)))
		r.total += float64(entropy) - float64(r.entropy[cell])
		r.entropy[cell] = entropy
	})
	r.weights = m.Weights()

	if len(r.marks)%r.stride == 0 {
		r.curve = append(r.curve, float32(max(r.total, 0)))
	}
	r.marks = append(r.marks, MarkOf(event.Action, event.Contradiction()))
}

// rewind forgets all after a step.
func (r *record) rewind(step int) {
	r.marks, r.curve, r.weights = r.marks[:step+1], r.curve[:step/r.stride+1], nil
}

// Marks returns the mark of each step that is known so far, from step 0.
func (t *Timeline) Marks() []Mark { return t.record.marks }

// EntropyLeft returns the entropy of all cells together, in bits, at or shortly before a known step.
func (t *Timeline) EntropyLeft(step int) float64 {
	return float64(t.record.curve[step/t.record.stride])
}

// NextContradiction returns the first known contradiction after a step.
func (t *Timeline) NextContradiction(step int) (next int, found bool) {
	for next = step + 1; next < len(t.record.marks); next++ {
		if t.record.marks[next].Contradiction() {
			return next, true
		}
	}
	return 0, false
}
