package e2e

import (
	"bytes"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/paint"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/timeline"
	"github.com/collapselab/collapselab/core/wfc"
	"github.com/collapselab/collapselab/web/tab"
)

func TestThePagePlaysAtOnceAndTheControlsMoveIt(t *testing.T) {
	p := tab.Open(t, "")
	p.Until("playback", func() (any, bool) {
		status := p.Text(".status")
		return status, !strings.HasPrefix(status, "Step 0 ")
	})
	p.Click(".toggle")
	p.WaitText(".toggle", "Play")
	step := *scene.HeadOf(p.WaitScene(`"step"`).Scene).Step
	p.WaitText(".status", fmt.Sprintf("Step %d ", step))

	p.Click(".transport .forward")
	p.Press(kb.ArrowRight)
	p.WaitText(".status", fmt.Sprintf("Step %d ", step+2))
	p.Click(".transport .back")
	p.WaitScene(fmt.Sprintf(`"step":%d,`, step+1))
	p.Click(".finish")
	p.WaitText(".narration", "Finished.")
	p.Press(kb.Home)
	p.WaitText(".narration", "Nothing is chosen yet.")

	p.Drag(".speed input", 0.4, 1)
	p.WaitText(".speed", "50,000 steps/s")
	p.Press(" ")
	p.WaitScene(`"step":-1`)
	p.WaitText(".status", "100% decided")
}

// native runs the scene in the address outside the browser, up to its step.
func native(p *tab.Tab, part string) (sentence string, m *timeline.Moment) {
	p.Helper()
	d := p.WaitScene(part)
	board, problem, err := scene.Prepare(d.Scene.(scene.Collapse), d.Files)
	p.Check(err)
	m = timeline.At(problem, scene.TimelineStep(scene.HeadOf(d.Scene).Step))
	return narrate.Step(board, m.Solver).String(), m
}

func TestAContradictionAndItsBacktrackArePlainToSee(t *testing.T) {
	amber, cyan := color.NRGBA{255, 176, 46, 255}, color.NRGBA{95, 227, 255, 255}
	p := tab.Open(t, tab.Link(t, colouring+`"step":1}`, colours))
	if stage := p.Stage(); count(stage, cyan) == 0 || count(stage, paint.Emptied)+count(stage, amber) > 0 {
		t.Error("a plain choice is not marked as one")
	}

	p.Click(".landmark")
	p.WaitText(".narration", "Contradiction at")
	sentence, m := native(p, `"step"`)
	p.WaitText(".narration", sentence)
	if m.Stats().Contradictions != 1 || count(p.Stage(), paint.Emptied) < 400 {
		t.Errorf("the stage does not show the first contradiction, after %+v", m.Stats())
	}

	p.Press(kb.ArrowRight)
	sentence, m = native(p, fmt.Sprintf(`"step":%d,`, m.Steps()+1))
	p.WaitText(".narration", sentence)
	if m.Event().Action != wfc.Backtracked || count(p.Stage(), amber) < 100 {
		t.Errorf("the stage does not show %+v", m.Event())
	}
}

func TestScrubbingShowsWhatARunToThatStepShows(t *testing.T) {
	p := tab.Open(t, tab.Link(t, colouring+`"step":-1}`, colours))
	_, end := native(p, `"step":-1`)
	p.Drag("#scrubber", 0.9, 0.25)
	p.Until("a step in the address", func() (any, bool) {
		step := *scene.HeadOf(p.WaitScene("").Scene).Step
		return step, step > end.Steps()/5 && step < end.Steps()/3
	})
	sentence, _ := native(p, "")
	p.WaitText(".narration", sentence)
}

func TestEachViewHasItsOwnPictureAndLegend(t *testing.T) {
	p := tab.Open(t, tab.Link(t, colouring+`"step":150}`, colours))
	before := p.Stage()
	for _, view := range []struct{ name, legend string }{{"entropy", "1.6 bits"}, {"options", "2 options"}, {"order", "step 150"}, {"trouble", "8 or more"}} {
		p.Click(fmt.Sprintf("[data-view=%s]", view.name))
		p.WaitText(".ramp", view.legend)
		p.WaitScene(`"view":"` + view.name + `"`)
		stage := p.Stage()
		if bytes.Equal(stage.Pix, before.Pix) {
			t.Errorf("the stage does not change for %s", view.name)
		}
		before = stage
	}
}

func TestPointingAtACellShowsItsOddsAndEntropy(t *testing.T) {
	p := tab.Open(t, tab.Link(t, colouring+`"step":0,"weights":{"a":2,"b":1,"c":1}}`, colours))
	p.Hover("#stage", 0.5, 0.5)
	p.WaitText(".cell", "Cell under the pointer · (10, 7)")
	p.WaitText(".cell", "= 1.50 bits3 tiles of 3 left.a50%b25%c25%")
	p.Press(kb.ArrowLeft+kb.ArrowUp, chromedp.ModifierShift)
	p.WaitText(".cell", "(9, 6)")

	p.Hover("#stage", 0.1, 0.5)
	p.WaitText(".cell", "(2, 7)")
	p.Press("++")
	p.Hover("#stage", 0.11, 0.5)
	p.WaitText(".cell", "(6, 7)")
	p.Drag("#stage", 0.11, 0.9)
	p.Hover("#stage", 0.01, 0.5)
	p.WaitText(".cell", "(0, 7)")
}

func TestOnAPhoneTheStageComesFirstAndTakesTaps(t *testing.T) {
	p := tab.New(t)
	p.Do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
	p.Visit(tab.Link(t, colouring+`"step":0}`, colours))
	x, y := p.Point("#stage", 0.5, 0.5)
	p.Do(chromedp.TapXY(x, y))
	p.WaitText(".cell", "Selected cell · (10, 7)")
	p.Do(chromedp.TapXY(p.Point(".transport .forward", 0.5, 0.5)))
	p.WaitText(".status", "Step 1 ")
	if width, pixels := tab.Eval[int](p, `document.documentElement.scrollWidth`), p.Stage().Rect.Dx(); y > 450 || width != 390 || pixels != 780 {
		t.Errorf("the page is %d wide, with a stage of %d pixels at y = %v", width, pixels, y)
	}
}
