package scene

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/wfc"
)

// SolverVersion goes up whenever the same scene would give another picture. Links record it.
const SolverVersion = 2

// MaxSeed keeps seeds within what JavaScript can hold.
const MaxSeed = 1<<53 - 1

// maxChangedWeights bounds the changes of a run times the options of its model.
const maxChangedWeights = 4 << 20

// The names of the heuristics and recoveries, in the order of their values in package wfc.
var (
	Heuristics = narrate.Heuristics.Names()
	Recoveries = narrate.Recoveries.Names()
)

// Solving holds the fields of every scene that the solver runs.
type Solving struct {
	Width     int      `json:"width"`
	Height    int      `json:"height"`
	Periodic  bool     `json:"periodic"`
	Seed      int64    `json:"seed"`
	Heuristic string   `json:"heuristic"`
	Recovery  string   `json:"recovery"`
	Weights   Weights  `json:"weights,omitempty"`
	Changes   []Change `json:"changes,omitempty"`
	Constraints
	// Shares are what fitting the weights aims at, by tile or colour.
	Shares Weights    `json:"shares,omitempty"`
	View   paint.View `json:"view"`
	// Depth, if set, is how many levels of a hierarchy are shown.
	Depth int `json:"depth,omitempty"`
	// Cell is the one that is selected on the page.
	Cell *Point `json:"cell,omitempty"`
}

// Weights set dials by name: a tile's name, a pattern's pixels, or a colour.
type Weights map[string]float64

// UnmarshalJSON refuses null, which is what JavaScript makes of NaN, and which would otherwise be read as 0.
func (w *Weights) UnmarshalJSON(data []byte) error {
	var given map[string]*float64
	if err := json.Unmarshal(data, &given); err != nil || given == nil {
		return err
	}
	*w = make(Weights, len(given))
	for name, weight := range given {
		if weight == nil {
			return fmt.Errorf("weights: %.300q has null; use a finite number of 0 or more", name)
		}
		(*w)[name] = *weight
	}
	return nil
}

// A Change applies once Step steps have been taken. It sets some weights, makes the next choice, or both.
type Change struct {
	Step    int     `json:"step"`
	Weights Weights `json:"weights,omitempty"`
	Move    *Pin    `json:"move,omitempty"`
}

func newSolving(size int) Solving {
	return Solving{Width: size, Height: size, Seed: 1, Heuristic: "entropy", Recovery: "auto", View: paint.Picture}
}

func (s *Solving) hasTicks() {}

// Setup implements [Collapse].
func (s *Solving) Setup() *Solving { return s }

// Board lays a model out at the scene's size.
func (s *Solving) Board(m *model.Model) (*model.Board, error) {
	return model.NewBoard(m, s.Width, s.Height, s.Periodic)
}

// Problem returns what the solver has to do on a board.
func (s *Solving) Problem(b *model.Board) (*wfc.Problem, error) {
	for _, err := range []error{oneOf("heuristic", s.Heuristic, Heuristics), oneOf("recovery", s.Recovery, Recoveries), oneOf("view", s.View, paint.Views)} {
		if err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(checkSeed(s.Seed), s.checkFits(b)); err != nil {
		return nil, err
	}
	if most := maxChangedWeights / max(len(b.Dials), len(b.Options), 256); len(s.Changes) > most {
		return nil, fmt.Errorf("changes: %d is past the limit of %d for these rules", len(s.Changes), most)
	}
	d := dials{model: b.Model, settings: b.Defaults()}
	if err := d.turn("weights", s.Weights); err != nil {
		return nil, err
	}
	names := &namer{board: b}
	pinned, err := s.pinned(names)
	constraints, other := s.wholes(names)
	if err = cmp.Or(err, other); err != nil {
		return nil, ConstraintError{err}
	}
	if err := s.checkShares(b.Model); err != nil {
		return nil, err
	}
	if s.Cell != nil {
		if _, err := s.Cell.On("cell", b); err != nil {
			return nil, err
		}
	}
	p := &wfc.Problem{
		Rules: b.Rules, Graph: b.Graph, Limit: b.Limit(), Pinned: pinned, Constraints: append(b.Constraints(), constraints...), Groups: b.Groups(),
		Weights: b.Weigh(d.settings), Seed: uint64(s.Seed),
		Heuristic: wfc.Heuristic(slices.Index(Heuristics, s.Heuristic)),
		Recovery:  wfc.Recovery(slices.Index(Recoveries, s.Recovery)),
	}
	if s.Held != nil && s.Held.Seed != 0 {
		p.Seed = uint64(s.Held.Seed)
	}
	p.Edits, err = s.edits(&d, names)
	return p, err
}

func checkSeed(seed int64) error {
	if seed > MaxSeed || seed < -MaxSeed {
		return fmt.Errorf("seed: %d is out of range; use up to 15 digits", seed)
	}
	return nil
}

// checkFits refuses the fields that mean nothing on a board.
func (s *Solving) checkFits(b *model.Board) error {
	if s.Depth != 0 && (b.Tree == nil || s.Depth < 0 || s.Depth > wfc.MaxDepth) {
		return fmt.Errorf("depth: only a hierarchy has one, from 1 to %d", wfc.MaxDepth)
	}
	names := []string{"width", "height", "periodic", "border", "locked", "counts", "connect", "recovery"}
	given := []bool{s.Width != 0, s.Height != 0, s.Periodic, s.Border != "", s.Locked != nil, s.Counts != nil, s.Connect != nil, s.Recovery == "blocks"}
	if i := slices.Index(given, true); i >= 0 && b.Table != nil {
		return fmt.Errorf("%s: this is for a grid, and %ss are none", names[i], b.Table.CellNoun)
	}
	if b.Table != nil && b.Table.CannotPin != nil && s.Any() {
		return b.Table.CannotPin
	}
	return nil
}

func (s *Solving) checkShares(m *model.Model) error {
	total := 0.0
	for _, name := range slices.Sorted(maps.Keys(s.Shares)) {
		total += s.Shares[name]
	}
	if total > 1.000001 {
		return fmt.Errorf("shares: they add up to %.4g%%; ask for 100%% at most, which is 1 in a scene", 100*total)
	}
	return (&dials{model: m, settings: m.Defaults()}).turn("shares", s.Shares)
}

// edits turns the changes into one edit for each step that has any.
func (s *Solving) edits(d *dials, names *namer) (edits []wfc.Edit, err error) {
	for i, change := range s.Changes {
		field := fmt.Sprintf("changes[%d]", i)
		if change.Step < 0 || i > 0 && change.Step < s.Changes[i-1].Step {
			return nil, fmt.Errorf("%s.step: %d is too early; steps start at 0 and go in rising order", field, change.Step)
		}
		if i == 0 || change.Step > s.Changes[i-1].Step {
			edits = append(edits, wfc.Edit{Step: change.Step})
		}
		edit := &edits[len(edits)-1]
		if len(change.Weights) > 0 {
			if err := d.turn(field+".weights", change.Weights); err != nil {
				return nil, err
			}
			edit.Weights = d.model.Weigh(d.settings)
		}
		if change.Move != nil {
			if edit.Move, err = names.move(field+".move", *change.Move); err != nil {
				return nil, err
			}
		}
	}
	return edits, nil
}

// SettingsAt returns where each dial stands once some steps have been taken. The scene must have passed Problem.
func (s *Solving) SettingsAt(m *model.Model, step int) []float64 {
	d := dials{model: m, settings: m.Defaults()}
	_ = d.turn("", s.Weights)
	for _, change := range s.Changes {
		if change.Step <= step {
			_ = d.turn("", change.Weights)
		}
	}
	return d.settings
}

type dials struct {
	model    *model.Model
	settings []float64
	byName   map[string]int
}

func (d *dials) turn(field string, weights Weights) error {
	if d.byName == nil && len(weights) > 0 {
		d.byName = make(map[string]int, len(d.settings))
		for i, dial := range d.model.Dials {
			d.byName[dial.Name] = i
		}
	}
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		dial, known := d.byName[name]
		if !known {
			noun, like := d.model.Noun, d.model.Dials[0]
			if last := d.model.Dials[len(d.model.Dials)-1]; last.Kind == model.Colour && strings.HasPrefix(name, "#") {
				noun, like = "colour", last
			}
			return fmt.Errorf("%s: unknown %s %.300q; the names are like %q", field, noun, name, like.Name)
		}
		if weight := weights[name]; !(weight >= 0) || math.IsInf(weight, 1) {
			return fmt.Errorf("%s: %q has %v; use a finite number of 0 or more", field, name, weight)
		}
		d.settings[dial] = weights[name]
	}
	return nil
}
