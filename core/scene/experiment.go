package scene

import (
	"fmt"
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/experiment"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// The limits of an experiment.
const (
	MaxStrategies = 5
	MaxSizes      = 8
	MaxSeeds      = 1000
)

// Experiment runs a scene with each strategy, at each size, for a row of seeds that starts at the scene's own.
type Experiment struct {
	Head
	Scene      Nested                `json:"scene"`
	Strategies []experiment.Strategy `json:"strategies"`
	Sizes      []int                 `json:"sizes"`
	Seeds      int                   `json:"seeds"`
	// Size is the one that the page shows in detail. If it is not among Sizes, the last is.
	Size int `json:"size"`
}

// ExperimentResult is what running an Experiment gives.
type ExperimentResult struct {
	Runs      []experiment.Run     `json:"runs"`
	Summaries []experiment.Summary `json:"summaries"`
}

// NewExperiment returns the default scene.
func NewExperiment() *Experiment {
	base := NewTiled()
	base.Tileset = "trellis"
	return &Experiment{
		Head: Head{Lab: "experiment"}, Scene: Nested{base}, Sizes: []int{6, 9, 12, 16, 20}, Seeds: 100,
		Strategies: []experiment.Strategy{{Heuristic: "entropy", Recovery: "none"}, {Heuristic: "scanline", Recovery: "none"}},
	}
}

// UnmarshalJSON keeps a default strategy from showing through one that lacks a field.
func (s *Experiment) UnmarshalJSON(data []byte) error {
	type fields Experiment
	defaults := s.Strategies
	s.Strategies = nil
	err := Decode(data, (*fields)(s))
	if s.Strategies == nil {
		s.Strategies = defaults
	}
	return err
}

// Trial returns the scene of one run.
func (s *Experiment) Trial(strategy experiment.Strategy, size int, seed int64) Collapse {
	trial := Clone(s.Scene.Collapse).(Collapse)
	solving := trial.Setup()
	solving.Heuristic, solving.Recovery, solving.Width, solving.Height, solving.Seed = strategy.Heuristic, strategy.Recovery, size, size, seed
	return trial
}

// each prepares every strategy at every size.
func (s *Experiment) each(files Finder, visit func(experiment.Strategy, *model.Board, *wfc.Problem)) error {
	for _, list := range []struct {
		field       string
		count, most int
	}{{"strategies", len(s.Strategies), MaxStrategies}, {"sizes", len(s.Sizes), MaxSizes}, {"seeds", s.Seeds, MaxSeeds}} {
		if list.count < 1 || list.count > list.most {
			return fmt.Errorf("%s: there are %d; use 1 to %d", list.field, list.count, list.most)
		}
	}
	own, _, err := Prepare(s.Scene.Collapse, files)
	if err != nil {
		return fmt.Errorf("scene: %w", err)
	}
	for i, size := range s.Sizes {
		if i > 0 && size <= s.Sizes[i-1] {
			return fmt.Errorf("sizes: %d follows %d; give them in rising order", size, s.Sizes[i-1])
		}
		board, err := model.NewBoard(own.Model, size, size, s.Scene.Setup().Periodic)
		if err != nil {
			return fmt.Errorf("sizes: %w", err)
		}
		for j, strategy := range s.Strategies {
			if slices.Index(s.Strategies, strategy) < j {
				return fmt.Errorf("strategies: number %d is the same as an earlier one", j+1)
			}
			problem, err := s.Trial(strategy, size, s.Scene.Setup().Seed+int64(s.Seeds-1)).Setup().Problem(board)
			if err != nil {
				return err
			}
			visit(strategy, board, problem)
		}
	}
	return nil
}

// Check implements [Scene].
func (s *Experiment) Check(files Finder) error {
	return s.each(files, func(experiment.Strategy, *model.Board, *wfc.Problem) {})
}

func (s *Experiment) runs(files Finder) (runs []experiment.Run, err error) {
	if err := s.Check(files); err != nil {
		return nil, err
	}
	err = s.each(files, func(strategy experiment.Strategy, board *model.Board, problem *wfc.Problem) {
		for i := range int64(s.Seeds) {
			problem.Seed = uint64(s.Scene.Setup().Seed + i)
			runs = append(runs, experiment.Measure(strategy, board, problem))
		}
	})
	return runs, err
}

// Run implements [Scene], with an [ExperimentResult].
func (s *Experiment) Run(files Finder) (any, error) {
	runs, err := s.runs(files)
	return ExperimentResult{runs, experiment.Summarise(runs)}, err
}

// Export implements [Scene].
func (s *Experiment) Export(files Finder, format string, _ ExportOptions) ([]byte, error) {
	if err := oneOf("format", format, []string{"csv"}); err != nil {
		return nil, err
	}
	runs, err := s.runs(files)
	return experiment.CSV(runs), err
}

// Cells returns the size of all runs together.
func (s *Experiment) Cells() (cells int) {
	for _, size := range s.Sizes {
		cells += size * size * len(s.Strategies) * s.Seeds
	}
	return cells
}

// Batches splits the experiment into small ones with the same runs. The first few cover every strategy and size.
func (s *Experiment) Batches() (batches []*Experiment) {
	const cellsPerBatch = 20_000
	for _, size := range s.Sizes {
		seeds := min(max(cellsPerBatch/(size*size), 1), 25)
		for _, strategy := range s.Strategies {
			for first := 0; first < s.Seeds; first += seeds {
				batches = append(batches, &Experiment{
					Head: Head{Lab: s.Lab}, Scene: Nested{s.Trial(strategy, size, s.Scene.Setup().Seed+int64(first))},
					Strategies: []experiment.Strategy{strategy}, Sizes: []int{size}, Seeds: min(seeds, s.Seeds-first),
				})
			}
		}
	}
	sort.SliceStable(batches, func(a, b int) bool { return batches[a].Scene.Setup().Seed < batches[b].Scene.Setup().Seed })
	return batches
}
