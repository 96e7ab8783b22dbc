//go:build js && wasm

// Package experiments is the lab that runs many seeds in workers and charts the results.
package experiments

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/collapselab/collapselab/core/chart"
	"github.com/collapselab/collapselab/core/experiment"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/study"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
	"github.com/collapselab/collapselab/wasm/worker"
)

// mostUnasked is the size, in cells, of the largest experiment that starts by itself.
const mostUnasked = 20_000_000

type lab struct {
	ui.Still
	app   *ui.App
	scene *scene.Experiment
	files scene.Files

	job     worker.Job
	pending []*scene.Experiment // the batches that are not done
	runs    []experiment.Run
	fault   error
	hidden  bool // another lab stopped the job

	results *chart.Results // nil when they have to be worked out again
	easel   easel
}

// New returns the lab.
func New(app *ui.App) ui.Lab { return &lab{app: app} }

func (l *lab) Info() ui.Info {
	return ui.Info{Name: "experiment", Title: "Experiment", Timeless: true, Flat: true}
}

func (l *lab) Opening() scene.Document { return scene.Document{Scene: study.Experiments[0].Scene()} }

func (l *lab) Show(d scene.Document) error {
	next := d.Scene.(*scene.Experiment)
	same := l.scene != nil && study.Same(next, l.scene) && maps.EqualFunc(d.Files, l.files, bytes.Equal)
	if !same {
		if err := next.Check(d.Files); err != nil {
			return err
		}
		l.pending, l.runs = next.Batches(), nil
	}
	l.scene, l.files, l.results = next, d.Files, nil
	if !same && next.Cells() > mostUnasked {
		l.job.Stop()
		l.hidden, l.fault = false, nil
	} else if !same || l.hidden {
		l.start()
	}
	return nil
}

func (l *lab) Hide() {
	l.hidden, l.easel.drawn = l.job.Running(), drawing{}
	l.job.Stop()
}

// start works through the pending batches with every worker.
func (l *lab) start() {
	l.hidden, l.fault = false, nil
	queue := make(chan *scene.Experiment, len(l.pending))
	for _, batch := range l.pending {
		queue <- batch
	}
	close(queue)
	l.job.Start(func(ctx context.Context) {
		var crew sync.WaitGroup
		for range worker.Size() {
			crew.Go(func() {
				for batch := range queue {
					if !l.runBatch(ctx, batch) {
						return
					}
				}
			})
		}
		crew.Wait()
		l.app.Wake()
	})
	l.app.Wake()
}

func (l *lab) runBatch(ctx context.Context, batch *scene.Experiment) (ok bool) {
	var result scene.ExperimentResult
	err := worker.Ask(ctx, "run", scene.Document{Scene: batch, Files: l.files}, &result)
	if ctx.Err() != nil {
		return false
	}
	if err != nil {
		l.fault = err
		return false
	}
	l.pending = slices.DeleteFunc(l.pending, func(other *scene.Experiment) bool { return other == batch })
	l.runs, l.results = append(l.runs, result.Runs...), nil
	l.app.Wake()
	return true
}

func (l *lab) summarised() *chart.Results {
	if l.results == nil {
		summaries := experiment.Summarise(l.runs)
		l.results = &chart.Results{Strategies: l.scene.Strategies, Sizes: l.scene.Sizes, Detailed: study.Detailed(l.scene), Runs: slices.Clone(l.runs), Summaries: summaries}
	}
	return l.results
}

func (l *lab) openRun(run experiment.Run) {
	trial := l.scene.Trial(run.Strategy, run.Size, run.Seed)
	scene.HeadOf(trial).Step = new(scene.End)
	l.app.Report(l.app.Open(scene.Document{Scene: trial, Files: l.files}))
}

func (l *lab) Key(string) bool { return false }

func (l *lab) Exports() []ui.Export {
	return []ui.Export{{
		Format: "csv", MediaType: "text/csv", Label: "Results (CSV)", About: "A row for each run made so far, for a spreadsheet.",
		Data: func() []byte { return experiment.CSV(l.runs) },
	}}
}

func (l *lab) Layout() ui.Layout {
	return ui.Layout{
		Left:  []ui.Panel{solverui.QuestionsPanel(l.app, "Ask", study.Experiments, func() scene.Scene { return l.scene }), l.setupPanel(), l.strategiesPanel()},
		Above: []ui.Panel{l.progressPanel()},
		Below: []ui.Panel{l.legendPanel()},
		Right: []ui.Panel{l.tablePanel(), l.runsPanel(), guidePanel},
	}
}
