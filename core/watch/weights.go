package watch

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sort"
	"strconv"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
)

// A weight's slider has notches from 0, for a weight of 0, to 100. The default is in the middle.
const middleNotch = 50

// Notch returns where a dial's slider stands at a setting.
func Notch(dial model.Dial, setting float64) int {
	if setting == 0 {
		return 0
	}
	return int(min(max(middleNotch+math.Round(notchesPerDecade(dial)*math.Log10(setting/cmp.Or(dial.Default, 1))), 1), 2*middleNotch))
}

// Setting returns the setting at a notch of a dial's slider, with few digits so that links stay short.
func Setting(dial model.Dial, notch int) float64 {
	middle := cmp.Or(dial.Default, 1)
	switch notch {
	case 0:
		return 0
	case middleNotch:
		return middle
	}
	exact := min(middle*math.Pow(10, float64(notch-middleNotch)/notchesPerDecade(dial)), 1e308)
	setting, _ := strconv.ParseFloat(strconv.FormatFloat(exact, 'g', 3, 64), 64)
	return setting
}

func notchesPerDecade(dial model.Dial) float64 {
	if dial.Kind == model.Colour {
		return 50 // its factor counts once for each pixel of a pattern
	}
	return 25
}

// Reweigh turns a dial at a step. During a run that applies from the step on, and drops the later changes.
// At either end it makes the weights in force the starting ones.
func Reweigh(s *scene.Solving, m *model.Model, step, dial int, setting float64) {
	if s.Held = nil; step == 0 || step == timeline.End {
		settings := s.SettingsAt(m, step)
		settings[dial] = setting
		s.Weights, s.Changes = scene.Weights{}, nil
		for i, d := range m.Dials {
			if settings[i] != d.Default {
				s.Weights[d.Name] = settings[i]
			}
		}
		return
	}
	change := changeAt(s, step)
	change.Weights, change.Move = maps.Collect(maps.All(change.Weights)), nil
	change.Weights[m.Dials[dial].Name] = setting
}

// Dials returns the dials of a kind that weigh some option. Patterns and colours come commonest first.
func (s *Session) Dials(kind model.Kind) []int {
	if s.dials[kind] == nil {
		s.dials[kind] = listDials(s.Board.Model, kind)
	}
	return s.dials[kind]
}

// Settings returns where each dial stands at a step.
func (s *Session) Settings(step int) []float64 {
	if s.settings == nil || step != s.settingsStep {
		s.settings, s.settingsStep = s.Scene.Setup().SettingsAt(s.Board.Model, step), step
	}
	return s.settings
}

func listDials(m *model.Model, kind model.Kind) []int {
	uses := m.Shares(slices.Repeat([]float64{1}, len(m.Options)))
	var dials []int
	for i, dial := range m.Dials {
		if dial.Kind == kind && uses[i] > 0 {
			dials = append(dials, i)
		}
	}
	if kind != model.Tile {
		shares := m.Shares(m.Weigh(m.Defaults()))
		sort.SliceStable(dials, func(a, b int) bool { return shares[dials[a]] > shares[dials[b]] })
	}
	return dials
}
