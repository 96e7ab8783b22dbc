package timeline

import "github.com/collapselab/collapselab/core/wfc"

// A Cursor is a solver that replays a timeline from its checkpoints. The zero value is ready to use.
type Cursor struct {
	// Trace, if set before the first use, holds the step that the cursor is at.
	Trace *wfc.Trace

	moment  *Moment
	version Version
}

// At returns the cursor's moment if that is the given step of the timeline as it is now.
func (c *Cursor) At(t *Timeline, step int) (m *Moment, arrived bool) {
	return c.moment, c.follows(t) && !c.moment.Busy() && c.moment.Steps() == step
}

func (c *Cursor) follows(t *Timeline) bool { return c.version == t.Version() }

// Toward does a slice of the work of getting to a known step, and reports whether it is there.
func (c *Cursor) Toward(t *Timeline, step int) bool {
	if _, arrived := c.At(t, step); arrived {
		return true
	}
	// A checkpoint does not say what its step changed, so the step wanted is always replayed.
	nearest := t.checkpoints.list[max(t.checkpoints.before(step)-1, 0)]
	if !c.follows(t) || c.moment.Steps() > step || c.moment.Steps() < nearest.step() {
		traceStart := step == 0 && c.Trace != nil
		if c.version.problem != t.problem || traceStart {
			c.moment = newMoment(t.problem, c.Trace)
		}
		if !traceStart {
			nearest.restore(c.moment)
		}
		c.version = t.Version()
	}
	m := c.moment
	for effort := 0; effort < slice && (m.Busy() || m.Steps() < step) && m.advance(slice); {
		effort += m.effort()
	}
	_, arrived := c.At(t, step)
	return arrived
}

// Before returns the step of the last checkpoint before a step above 0, and when a cell had last changed by then.
func (t *Timeline) Before(step, cell int) (checkpoint, changedAt int) {
	c := t.checkpoints.list[t.checkpoints.before(step)-1]
	return c.step(), int(c.past.changedAt[cell])
}
