package wfc

// An Action is what a step did before it propagated.
type Action uint8

// The actions. Started is step 0, which applies the rules and limits alone.
const (
	Started Action = iota
	Observed
	Backtracked
	Repaired
	Restarted
	Laid   // a valid picture, for blocks to modify
	Opened // a block
	Kept   // a block was put back as it was
)

// An Event describes one step.
type Event struct {
	Action  Action
	Cell    int // observed, taken back, at the centre of a repair, or the first of a block; otherwise -1
	Option  int // chosen or banned: a choice, which may be a [Group]
	Emptied int // the cell that ran out of options, or -1

	Move MoveOutcome
	// Broken names the constraint that emptied a cell, if one did. It Declined if the picture would only have been poor.
	Broken   string
	Declined bool
	Steered  bool // Observed: a constraint kept some options out of the draw

	Among  int     // Observed: how many choices the cell had
	Odds   float64 // Observed: the chance of the option that was drawn
	Undone int     // Backtracked: the step of the choice
	Try    int     // Opened: which, from 1
	Radius int     // Repaired: in links
}

// A MoveOutcome says what became of the [Move] that an edit gave for a step.
type MoveOutcome uint8

// The outcomes. A move is Skipped if it no longer fits, and the solver then takes the step itself.
const (
	NoMove MoveOutcome = iota
	Made
	Skipped
)

// Resets reports whether the step set every cell afresh.
func (e Event) Resets() bool { return e.Action == Started || e.Action == Restarted || e.Action == Laid }

// Chooses reports whether the step made a choice or took one back, and so is about one cell and one option.
func (e Event) Chooses() bool { return e.Action == Observed || e.Action == Backtracked }

// Contradiction reports whether the step left a cell without options.
func (e Event) Contradiction() bool { return e.Emptied >= 0 }

// A Status says whether a run has ended, and how.
type Status uint8

// The statuses. Unsatisfiable is proved; GaveUp means that the recovery or its budget of steps ran out.
const (
	Running Status = iota
	Solved
	Unsatisfiable
	GaveUp
)

func (s Status) String() string {
	return [...]string{"running", "solved", "unsatisfiable", "gave-up"}[s]
}

// Stats counts the work of a run.
type Stats struct {
	Observations   int `json:"observations"`
	Contradictions int `json:"contradictions"`
	Backtracks     int `json:"backtracks"`
	Repairs        int `json:"repairs"`
	Restarts       int `json:"restarts"`
	// Blocks counts the steps that laid a start, opened a block or put one back.
	Blocks int `json:"blocks"`
}

// Steps returns the number of steps taken, which backtracking never rewinds.
func (s Stats) Steps() int { return s.Observations + s.Backtracks + s.Repairs + s.Restarts + s.Blocks }
