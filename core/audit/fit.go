package audit

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Fit is weights that come as near to a scene's shares as the search could.
type Fit struct {
	// Weights are to replace the scene's.
	Weights scene.Weights `json:"weights"`
	Shares  []Share       `json:"shares"`
	// Seeds is how many pictures the shares were measured on. The search did not use those.
	Seeds   int  `json:"seeds"`
	Reached bool `json:"reached"`
}

// A Share is what was asked of a tile or colour, and what it got: the mean over the seeds, the least and the most.
type Share struct {
	Name  string  `json:"name"`
	Asked float64 `json:"asked"`
	Got   float64 `json:"got"`
	Least float64 `json:"least"`
	Most  float64 `json:"most"`
}

const (
	rounds     = 32
	roundSeeds = 8
	proofSeeds = 100
	// A mean this near to what was asked has reached it.
	near = 0.03
	// The search stays within this factor of a weight, in powers of e.
	furthest = 14
	// Larger boards are measured at this size.
	fitSide = 48
)

func lastSettings(s scene.Collapse, m *model.Model) []float64 {
	return s.Setup().SettingsAt(m, timeline.End)
}

type fitter struct {
	board   *model.Board
	problem *wfc.Problem
	asked   scene.Weights
	dials   []int
}

// FitWeights searches for weights that give a scene's shares. A small scene keeps its constraints meanwhile.
func FitWeights(s scene.Collapse, files scene.Finder) (*Fit, error) {
	s = scene.Clone(s).(scene.Collapse)
	setup := s.Setup()
	if setup.Held = nil; max(setup.Width, setup.Height) > fitSide {
		if err := s.Check(files); err != nil {
			return nil, err
		}
		setup.Width, setup.Height, setup.Cell = min(setup.Width, fitSide), min(setup.Height, fitSide), nil
		setup.Changes = slices.Clone(setup.Changes)
		for i := range setup.Changes {
			setup.Changes[i].Move = nil
		}
		setup.Constraints = scene.Constraints{}
	}
	b, problem, err := scene.Prepare(s, files)
	if err != nil {
		return nil, err
	}
	f := fitter{board: b, problem: problem, asked: setup.Shares}
	problem.Edits, problem.Recovery = nil, wfc.Auto
	for i, dial := range b.Dials {
		if _, asked := f.asked[dial.Name]; asked {
			f.dials = append(f.dials, i)
		}
	}
	if f.dials == nil {
		return nil, errors.New("shares: name a tile or colour, and the share that it should have")
	}
	settings, fit := f.search(lastSettings(s, b.Model)), &Fit{Weights: scene.Weights{}}
	for i, dial := range b.Dials {
		if settings[i] != dial.Default {
			fit.Weights[dial.Name] = settings[i]
		}
	}
	if fit.Shares, fit.Seeds = f.measure(settings, proofSeeds); fit.Seeds == 0 {
		return nil, errors.New("these rules and constraints gave no finished picture to measure")
	}
	fit.Reached = miss(fit.Shares) <= near && fit.Seeds == proofSeeds
	return fit, nil
}

// search moves each weight by a factor that grows while it errs the same way and shrinks when it overshoots.
// That needs no slope, which the noise of few seeds would drown. The mean of the later rounds averages that noise out.
func (f *fitter) search(start []float64) []float64 {
	powers, moves, means := make([]float64, len(f.dials)), make([]float64, len(f.dials)), make([]float64, len(f.dials))
	last := slices.Clone(powers)
	for round := range rounds {
		shares, solved := f.measure(f.raised(start, powers), roundSeeds)
		if solved == 0 { // these weights are too extreme to solve
			return f.raised(start, last)
		}
		copy(last, powers)
		for i, share := range shares {
			switch wanted := math.Copysign(0.5, share.Asked-share.Got); {
			case moves[i] == 0:
				moves[i] = wanted
			case moves[i]*wanted > 0:
				moves[i] *= 1.3
			default:
				moves[i] = math.Copysign(max(math.Abs(moves[i])/2, 0.03), wanted)
			}
			if powers[i] = min(max(powers[i]+moves[i], -furthest), furthest); round >= rounds/2 {
				means[i] += powers[i] / (rounds / 2)
			}
		}
	}
	return f.raised(start, means)
}

// raised returns settings with each dial in question times a power of e, in few digits.
func (f *fitter) raised(start, powers []float64) []float64 {
	settings := slices.Clone(start)
	for i, index := range f.dials {
		dial := f.board.Dials[index]
		exact := min(cmp.Or(start[index], dial.Default, 1)*math.Exp(powers[i]), 1e300)
		if settings[index], _ = strconv.ParseFloat(strconv.FormatFloat(exact, 'g', 4, 64), 64); f.asked[dial.Name] == 0 {
			settings[index] = 0
		}
	}
	return settings
}

func miss(shares []Share) (worst float64) {
	for _, s := range shares {
		worst = max(worst, math.Abs(s.Got-s.Asked))
	}
	return worst
}

// measure solves some seeds that it has not used before. It stops after a few that have no picture, since such runs are long.
func (f *fitter) measure(settings []float64, seeds int) (shares []Share, solved int) {
	b := f.board
	for _, dial := range f.dials {
		shares = append(shares, Share{Name: b.Dials[dial].Name, Asked: f.asked[b.Dials[dial].Name], Least: 1})
	}
	f.problem.Weights = b.Weigh(settings)
	for failed := 0; solved < seeds && failed < 2+solved/4; {
		f.problem.Seed++
		s := wfc.New(f.problem)
		if s.Run() != wfc.Solved {
			failed++
			continue
		}
		solved++
		all := b.Shares(b.Uses(s))
		for i, dial := range f.dials {
			share := &shares[i]
			share.Got += (all[dial] - share.Got) / float64(solved)
			share.Least, share.Most = min(share.Least, all[dial]), max(share.Most, all[dial])
		}
	}
	return shares, solved
}
