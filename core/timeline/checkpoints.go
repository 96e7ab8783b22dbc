package timeline

import (
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// checkpointBudget bounds the bytes of all checkpoints, though the first is always kept.
const checkpointBudget = 64 << 20

type checkpoint struct {
	state wfc.State
	past  past
}

func (c *checkpoint) step() int { return c.state.Stats().Steps() }

func (c *checkpoint) restore(m *Moment) {
	m.Restore(&c.state)
	m.copyFrom(&c.past)
}

// checkpoints are spaced by effort, not by steps, so every replay takes about as long.
type checkpoints struct {
	list    []*checkpoint
	spacing int
	effort  int // since the last one
}

func (cs *checkpoints) offer(m *Moment) {
	if cs.effort += m.effort(); len(cs.list) > 0 && (cs.effort < cs.spacing || 2*m.Bytes() > checkpointBudget) {
		return
	}
	c := &checkpoint{}
	c.state.CopyFrom(&m.State)
	c.past.copyFrom(&m.past)
	cs.list, cs.effort = append(cs.list, c), 0
	for len(cs.list) > 1 && cs.bytes() > checkpointBudget {
		cs.thin()
	}
}

func (cs *checkpoints) bytes() (total int) {
	for _, c := range cs.list {
		total += c.state.Bytes() + bytesPerCell*len(c.past.trouble)
	}
	return total
}

// thin drops every other checkpoint.
func (cs *checkpoints) thin() {
	i := 0
	cs.list = slices.DeleteFunc(cs.list, func(*checkpoint) bool { i++; return i%2 == 0 })
	cs.spacing *= 2
}

// before returns how many checkpoints lie before a step.
func (cs *checkpoints) before(step int) int {
	count, _ := slices.BinarySearchFunc(cs.list, step, func(c *checkpoint, step int) int { return c.step() - step })
	return count
}
