package scene

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/wfc"
)

// SolverVersion goes up whenever the same scene would give another picture. Links record it.
const SolverVersion = 1

// maxChangedWeights bounds the changes of a run times the options of its model.
const maxChangedWeights = 4 << 20

// The names of the heuristics and recoveries, in the order of their values in package wfc.
var (
	Heuristics = []string{"entropy", "mrv", "scanline", "outward", "random"}
	Recoveries = []string{"auto", "none", "restart", "backtrack", "repair"}
)

// Solving holds the fields of every scene that the solver runs on a flat grid.
type Solving struct {
	Width     int        `json:"width"`
	Height    int        `json:"height"`
	Periodic  bool       `json:"periodic"`
	Seed      int64      `json:"seed"`
	Heuristic string     `json:"heuristic"`
	Recovery  string     `json:"recovery"`
	Weights   Weights    `json:"weights,omitempty"`
	Changes   []Change   `json:"changes,omitempty"`
	View      paint.View `json:"view"`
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

// A Change sets some weights once Step steps have been taken. The others stay as they were.
type Change struct {
	Step    int     `json:"step"`
	Weights Weights `json:"weights"`
}

func newSolving(size int) Solving {
	return Solving{Width: size, Height: size, Seed: 1, Heuristic: "entropy", Recovery: "auto", View: paint.Picture}
}

// Solver implements [Collapse].
func (s *Solving) Solver() *Solving { return s }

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
	if most := maxChangedWeights / max(len(b.Dials), len(b.Options), 256); len(s.Changes) > most {
		return nil, fmt.Errorf("changes: %d is past the limit of %d for these rules", len(s.Changes), most)
	}
	d := dials{model: b.Model, settings: b.Defaults()}
	if err := d.turn("weights", s.Weights); err != nil {
		return nil, err
	}
	p := &wfc.Problem{
		Rules: b.Rules, Graph: b.Graph, Limit: b.Limit(), Weights: b.Weigh(d.settings), Seed: uint64(s.Seed),
		Heuristic: wfc.Heuristic(slices.Index(Heuristics, s.Heuristic)),
		Recovery:  wfc.Recovery(slices.Index(Recoveries, s.Recovery)),
	}
	earliest := 0
	for i, change := range s.Changes {
		if change.Step < earliest {
			return nil, fmt.Errorf("changes[%d].step: %d is too early; steps start at 0 and go in rising order", i, change.Step)
		}
		if err := d.turn(fmt.Sprintf("changes[%d].weights", i), change.Weights); err != nil {
			return nil, err
		}
		if i > 0 && change.Step == earliest {
			p.Edits = p.Edits[:len(p.Edits)-1]
		}
		p.Edits, earliest = append(p.Edits, wfc.Edit{Step: change.Step, Weights: b.Weigh(d.settings)}), change.Step
	}
	return p, nil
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
			return fmt.Errorf("%s: unknown %s %.300q; the names are like %q", field, d.model.Noun, name, d.model.Dials[0].Name)
		}
		if weight := weights[name]; !(weight >= 0) || math.IsInf(weight, 1) {
			return fmt.Errorf("%s: %q has %v; use a finite number of 0 or more", field, name, weight)
		}
		d.settings[dial] = weights[name]
	}
	return nil
}
