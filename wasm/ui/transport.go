//go:build js && wasm

package ui

import (
	"math"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/player"
	"github.com/collapselab/collapselab/core/timeline"
)

// Seek pauses at a step.
func (a *App) Seek(step int) {
	a.Player.Seek(step)
	a.Settle()
}

func (a *App) back() {
	a.Player.Back()
	a.Settle()
}

func (a *App) forward() {
	a.Player.Forward()
	a.Settle()
}

// ToggleSlow switches slow motion.
func (a *App) ToggleSlow() {
	a.Player.SetSlow(!a.Player.Slow())
	a.Settle()
}

func (a *App) pause() {
	if a.Player.Playing() {
		a.Player.Pause()
		a.Settle()
	}
}

// moving reports whether the step shown is changing by itself: in playback, or on a long way to the end.
func (a *App) moving() bool {
	_, ended := a.lab.Known()
	return a.Player.Playing() || a.Player.AtEnd() && !ended && !a.staleStage && !a.desk.Dragging()
}

func (a *App) togglePlay() {
	if a.moving() {
		a.Player.Pause()
		a.Settle()
	} else {
		a.Player.Play()
		a.Wake()
	}
}

func (a *App) seekLandmark() {
	if step, found := a.lab.NextLandmark(a.Player.Step()); found {
		a.Seek(step)
	}
}

// The speed slider is logarithmic.
var speedRange = math.Log(player.Fastest / player.Slowest)

func speedAt(notch int) float64 { return player.Slowest * math.Exp(float64(notch)/100*speedRange) }

type transport struct {
	moving, atStart, atEnd, landmarkAhead, slow bool
	notch                                       int
}

func (a *App) transport() transport {
	step := a.Player.Step()
	_, ahead := a.lab.NextLandmark(step)
	notch := int(math.Round(100 * math.Log(a.Player.Speed()/player.Slowest) / speedRange))
	return transport{a.moving(), a.Player.AtStart(), a.Player.AtEnd(), ahead, a.Player.Slow(), notch}
}

func (a *App) transportPanel() Panel {
	return Panel{
		State: func() any { return [...]any{a.transport(), a.lab.Info().Landmark} },
		Render: func() *vecty.HTML {
			t, landmark := a.transport(), a.lab.Info().Landmark
			play, icon := "Play", "play"
			if t.moving {
				play, icon = "Pause", "pause"
			} else if t.atEnd {
				play = "Replay"
			}
			landmarkTip := "No " + landmark + " lies ahead"
			if t.landmarkAhead {
				landmarkTip = "Go to the next " + landmark + " (N)"
			}
			var jump *vecty.HTML
			if landmark != "" {
				jump = Button("button.landmark", landmarkTip, a.seekLandmark, Enabled(t.landmarkAhead), vecty.Text("Next "+landmark))
			}
			speed := narrate.Number(int(math.Round(a.Player.Speed())))
			if a.Player.Speed() < 2 {
				speed = strconv.FormatFloat(a.Player.Speed(), 'f', 1, 64)
			}
			unit := " steps"
			if t.slow {
				unit = " ticks"
			}
			return El("div.transport",
				IconButton("start", "To the start (Home)", !t.atStart, func() { a.Seek(0) }),
				IconButton("back", "One step back (←)", !t.atStart, a.back),
				Button("button.primary.toggle."+icon, play+" (Space)", a.togglePlay, vecty.Text(play)),
				IconButton("forward", "One step forward (→)", !t.atEnd, a.forward),
				IconButton("finish", "Finish (End)", !t.atEnd, func() { a.Seek(timeline.End) }),
				jump,
				El("label.speed", Text("span", speed+unit+"/s"), Slider("Speed", speed+unit+" a second", t.notch, func(notch int) {
					a.Player.SetSpeed(speedAt(notch))
					a.Wake()
				}, func() {})))
		},
	}
}

func (a *App) statusPanel() Panel {
	return Panel{
		State:  func() any { return a.lab.Summary() },
		Render: func() *vecty.HTML { return Text("p.status", a.lab.Summary()) },
	}
}
