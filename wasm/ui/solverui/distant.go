//go:build js && wasm

package solverui

import (
	"context"
	"fmt"
	"strconv"
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/wasm/api"
	"github.com/collapselab/collapselab/wasm/browser"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/worker"
)

// A distant run is a large one that a worker makes, while the page's own timeline rests.
type distant struct {
	of      timeline.Version
	job     worker.Job
	glimpse *watch.Glimpse
	fault   error

	painted *watch.Glimpse
	camera  camera.Camera
}

// delegate sends a large run to a worker, unless the user has wanted the steps of this board.
func (l *Lab) delegate() {
	if l.near = l.near || !watch.Large(l.Scene.Setup()) || !watch.WantsOnlyTheEnd(l.Scene); l.near {
		l.recall()
	} else if l.far == nil || l.far.of != l.Timeline.Version() {
		l.sendAway()
	}
}

func (l *Lab) recall() {
	if l.far != nil {
		l.far.job.Stop()
		l.far = nil
		l.Screen.Hide()
	}
}

func (l *Lab) sendAway() {
	l.recall()
	far, d := &distant{of: l.Timeline.Version()}, scene.Document{Scene: l.Scene, Files: l.Files}
	l.far, l.Pane().Report, l.insight = far, nil, &insight{focus: unfocused}
	far.job.Start(func(ctx context.Context) {
		receive := func(value js.Value) {
			g := &watch.Glimpse{}
			if far.fault = api.FromJS(value, g); far.fault == nil {
				far.glimpse, l.Pane().Report = g, &g.Report
			}
			l.App.Wake()
		}
		if last, err := worker.Follow(ctx, "follow", d, receive); ctx.Err() == nil && err == nil {
			receive(last)
		} else if ctx.Err() == nil {
			far.fault = err
			l.App.Wake()
		}
	})
	l.App.Wake()
}

// Known implements [ui.Run].
func (l *Lab) Known() (step int, ended bool) {
	if l.far != nil {
		return 0, true
	}
	return l.Session.Known()
}

// Work implements [ui.Run].
func (l *Lab) Work() bool { return l.far == nil && l.Session.Work() }

func (l *Lab) drawDistant(stage *ui.Stage) {
	far := l.far
	if l.arrange(&stage.Camera); far.painted == far.glimpse && far.camera == stage.Camera {
		return
	}
	far.painted, far.camera = far.glimpse, stage.Camera
	if stage.ClearRect(0, 0, float64(stage.Size.X), float64(stage.Size.Y)); far.glimpse != nil {
		l.Pane().paint(stage, paint.Frame{Board: l.Board, View: paint.Picture, Wave: l.Wave(far.glimpse)})
		marks{stage, l.Pane(), browser.Density()}.spots(far.glimpse.Spots)
	}
}

// DistantPanel shows how far a worker has come with a large run.
func (l *Lab) DistantPanel() ui.Panel {
	return ui.Panel{
		State: func() any {
			if l.far == nil {
				return nil
			}
			return [...]any{l.far.glimpse, l.far.job.Running(), l.far.fault}
		},
		Render: func() *vecty.HTML {
			far := l.far
			if far == nil {
				return ui.El("div.empty")
			}
			news, percent := fmt.Sprintf("%d × %d", l.Board.Width, l.Board.Height), 0
			if g := far.glimpse; g != nil {
				news, percent = g.Report.Summary(), g.Report.Progress()
			}
			var action *vecty.HTML
			switch {
			case far.job.Running():
				action = ui.Button("button.cancel", "Stop the run", l.cancel, vecty.Text("Cancel"))
			case far.fault != nil:
				news = "The run failed: " + far.fault.Error()
			case far.glimpse == nil || far.glimpse.Status == wfc.Running:
				news, action = "Cancelled", ui.Button("button.resume", "Run it again from the start", l.sendAway, vecty.Text("Start again"))
			}
			return ui.El("div.progress.distant", ui.Text("span", news), ui.El("progress", ui.Attrs("aria-label", "Solved so far", "max", "100", "value", strconv.Itoa(percent))),
				ui.El("div.buttons", action, ui.Button("button.steps", "Run it here with its timeline, which is slower", l.bringNear, vecty.Text("Show the steps"))))
		},
	}
}

func (l *Lab) cancel() {
	if l.far.job.Stop(); l.far.glimpse != nil {
		report := l.far.glimpse.Report
		report.Sentence = narrate.Sentence{Tone: narrate.Plain, Lead: "Cancelled.", Rest: "This is as far as the run came."}
		l.Pane().Report = &report
	}
	l.App.Wake()
}

func (l *Lab) bringNear() {
	l.near = true
	l.recall()
	l.App.Player.Seek(0)
	l.App.Player.Play()
	l.App.Settle()
}
