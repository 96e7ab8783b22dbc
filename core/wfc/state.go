package wfc

// A State is a run between two steps: all that a solver needs to go on from there.
type State struct {
	wave    []uint64 // one Set per cell
	words   int
	start   []uint64 // the wave after step 0; never changed
	weights *Weights
	status  Status
	stats   Stats
	event   Event
	reset   int // cells reopened by repairs and restarts, and a share of those narrowed in vain

	order       Heuristic
	attemptSeed uint64
	repairs     []uint16 // by cell, in this attempt
	tour        tour
	exhaustive  bool // no repair yet in this attempt, so running out of choices proves that there is no solution

	trail     trail
	stepStart int // the trail's length before the last step
	choices   []choice
	depth     int // choices in force since the last repair, forgotten ones included
	deepest   int
	fruitless int // contradictions since depth last passed deepest
}

// Options returns what a cell may still become. The set belongs to the state.
func (s *State) Options(cell int) Set { return s.wave[cell*s.words:][:s.words] }

// Status says whether the run has ended.
func (s *State) Status() Status { return s.status }

// Stats returns the work done so far.
func (s *State) Stats() Stats { return s.stats }

// Event describes the last step.
func (s *State) Event() Event { return s.event }

// Weights returns the weights in force.
func (s *State) Weights() *Weights { return s.weights }

// Order returns the heuristic in force, which a recovery may change.
func (s *State) Order() Heuristic { return s.order }

// Bytes returns about how much memory a copy of the state takes.
func (s *State) Bytes() int {
	return 8*(len(s.wave)+len(s.trail.before)) + 2*len(s.repairs) + 4*len(s.trail.cells) + 32*len(s.choices)
}

// CopyFrom makes s an independent copy of another state.
func (s *State) CopyFrom(other *State) {
	own := *s
	*s = *other
	s.wave = append(own.wave[:0], other.wave...)
	s.repairs = append(own.repairs[:0], other.repairs...)
	s.trail.cells = append(own.trail.cells[:0], other.trail.cells...)
	s.trail.before = append(own.trail.before[:0], other.trail.before...)
	s.choices = append(own.choices[:0], other.choices...)
}

// Restore continues from a state that any solver of the same problem had between two steps.
func (s *Solver) Restore(state *State) {
	s.emptyQueue()
	s.busy = false
	s.narrowed, s.reopened = s.narrowed[:0], s.reopened[:0]
	s.CopyFrom(state)
	s.rerankAll()
	s.recall(s.every)
}
