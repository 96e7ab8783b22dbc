package e2e

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

const twoBalls = `{"lab":"metaballs","width":640,"height":480,"balls":[{"x":120,"y":240,"power":120},{"x":520,"y":240,"power":120}]`

// onStage returns where a pixel of a 640 × 480 picture is in the window.
func onStage(p *tab.Tab, x, y float64) (float64, float64) {
	p.Helper()
	left, top := p.Point("#stage", 0, 0)
	right, bottom := p.Point("#stage", 1, 1)
	pitch := min((right-left)/640, (bottom-top)/480)
	return (left+right)/2 + pitch*(x-320), (top+bottom)/2 + pitch*(y-240)
}

func dragBall(p *tab.Tab, fromX, fromY, toX, toY float64) {
	p.Helper()
	fromX, fromY = onStage(p, fromX, fromY)
	toX, toY = onStage(p, toX, toY)
	p.DragXY(fromX, fromY, toX, toY)
}

func waitBalls(p *tab.Tab, wanted string, holds func(s *scene.Metaballs) bool) {
	p.Helper()
	p.Until(wanted, func() (any, bool) {
		s := p.WaitScene("").Scene.(*scene.Metaballs)
		return s, holds(s)
	})
}

// greenRuns counts the stretches of the classic colour along the stage's middle row.
func greenRuns(stage *image.NRGBA) (runs int) {
	inside := false
	for x := range stage.Rect.Dx() {
		c := stage.NRGBAAt(x, stage.Rect.Dy()/2+20)
		green := c.G > 200 && c.R < 50
		if green && !inside {
			runs++
		}
		inside = green
	}
	return runs
}

func TestTwoBallsDraggedTogetherMakeOneOutline(t *testing.T) {
	p := tab.Open(t, tab.Link(t, twoBalls+"}", nil))
	p.WaitText(".shapes", "2 outlines")
	before := greenRuns(p.Stage())
	dragBall(p, 520, 240, 240, 240)
	p.WaitText(".shapes", "1 outline")
	if after := greenRuns(p.Stage()); before != 2 || after != 1 {
		t.Errorf("the stage showed %d drops, and now shows %d", before, after)
	}
	tab.Open(t, p.WaitScene(`"ball":1`).Link()).WaitText(".shapes", "1 outline")

	p.Press("z", chromedp.ModifierCtrl)
	p.WaitText(".shapes", "2 outlines")
	p.Press("y", chromedp.ModifierCtrl)
	p.WaitText(".shapes", "1 outline")
}

func TestTwoFingersDragTwoBalls(t *testing.T) {
	p := tab.New(t)
	p.Do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.Visit(tab.Link(t, twoBalls+"}", nil))
	fingers := func(kind input.DispatchTouchEventType, xs ...float64) {
		points := []*input.TouchPoint{}
		for id, x := range xs {
			x, y := onStage(p, x, 240)
			points = append(points, &input.TouchPoint{X: x, Y: y, ID: new(float64(id + 1))})
		}
		tab.Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	fingers("touchStart", 120, 520)
	fingers("touchMove", 200, 440)
	fingers("touchMove", 280, 360)
	fingers("touchEnd")
	waitBalls(p, "both in the middle", func(s *scene.Metaballs) bool {
		return math.Abs(s.Balls[0].X-280) < 4 && math.Abs(s.Balls[1].X-360) < 4
	})
}

func TestAPenDragsABall(t *testing.T) {
	p := tab.Open(t, tab.Link(t, twoBalls+"}", nil))
	pen := func(kind input.DispatchMouseEventType, x, y float64, buttons int64) {
		x, y = onStage(p, x, y)
		tab.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, Buttons: buttons, ClickCount: 1, PointerType: "pen", Force: 0.4 * float64(buttons),
		})
	}
	pen(chromedp.MousePressed, 120, 240, 1)
	pen(chromedp.MouseMoved, 150, 100, 1)
	pen(chromedp.MouseReleased, 150, 100, 0)
	waitBalls(p, "the first one higher up", func(s *scene.Metaballs) bool { return math.Hypot(s.Balls[0].X-150, s.Balls[0].Y-100) < 3 })
}

func TestUndoBringsBackTheFrameOfAMotion(t *testing.T) {
	p := tab.Open(t, tab.Link(t, twoBalls+`,"motion":"drift","step":180}`, nil))
	p.Press("a")
	p.WaitText(".ball", "Ball 3 of 3")
	p.WaitText(".status", "0.0 s")
	p.Press("z", chromedp.ModifierCtrl)
	p.WaitText(".ball", "2 balls")
	p.WaitText(".status", "3.0 s")
	p.Type("[name=Threshold]", "2.5")
	p.WaitScene(`"threshold":2.5`)
}

func TestKeysHandleBalls(t *testing.T) {
	p := tab.Open(t, tab.Link(t, twoBalls+"}", nil))
	p.Press("bb.x")
	p.Press(kb.ArrowUp, chromedp.ModifierShift)
	waitBalls(p, "a stronger negative ball, higher up", func(s *scene.Metaballs) bool { return s.Balls[1].Power == -132 && s.Balls[1].Y == 232 })
	p.Press(kb.Delete)
	p.WaitText(".ball", "1 ball")
	p.Press("a")
	p.WaitText(".ball", "Ball 2 of 2")
}

func TestTheProbeAndTheCrossSectionReadTheField(t *testing.T) {
	p := tab.Open(t, tab.Link(t, twoBalls+`,"view":"field","section":[20,100,620,100]}`, nil))
	x, y := onStage(p, 220, 240)
	p.Do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.WaitText(".probe", "75%") // a third as far from one ball as from the other

	dragBall(p, 620, 100, 620, 400)
	waitBalls(p, "the line's end lower down", func(s *scene.Metaballs) bool { return math.Abs(s.Section[3]-400) < 3 && s.Section[1] == 100 })
	x, y = p.Point("circle.level", 0.5, 0.5)
	p.DragXY(x, y, x, y+25)
	waitBalls(p, "a lower threshold", func(s *scene.Metaballs) bool { return s.Threshold < 2.9 })
}

func TestSquaresMarchACellAtATime(t *testing.T) {
	p := tab.Open(t, tab.Link(t, twoBalls+`,"view":"squares","grid":40,"step":0}`, nil))
	p.Press("n")
	p.WaitText(".cases [aria-current=true]", "2") // the first corner inside is a bottom right one
	p.Press(kb.End)
	p.WaitText(".status", "Cell 192 of 192")
	smooth := p.Stage()
	p.Click("[name=interpolate]")
	p.WaitScene(`"interpolate":false`)
	if bytes.Equal(p.Stage().Pix, smooth.Pix) {
		t.Error("interpolation makes no difference")
	}
}

func TestALinkReplaysTheFluidUnstirred(t *testing.T) {
	const fluid = `{"lab":"metaballs","width":640,"height":480,"kernel":"finite","radius":12,"count":200,"motion":"fluid","step":%d}`
	p := tab.Open(t, tab.Link(t, fmt.Sprintf(fluid, 27), nil))
	p.WaitText(".status", "0.5 s")
	p.Press(strings.Repeat(kb.ArrowRight, 3))
	other := tab.Open(t, p.WaitScene(`"step":30`).Link())
	other.WaitText(".status", "0.5 s")
	if !bytes.Equal(other.Stage().Pix, p.Stage().Pix) {
		t.Error("the link shows another frame")
	}
	x, y := onStage(other, 100, 400)
	tab.Call(other, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: chromedp.MousePressed, X: x, Y: y, Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1})
	other.WaitText(".status", "stirred")
}

func TestMetaballsExportAsWallpaperAndOutline(t *testing.T) {
	p := tab.Open(t, "metaballs")
	p.Click("[data-title=Wallpaper]")
	p.WaitText(".ball", "32 balls")
	p.Click(".export")
	p.Type("[name=scale]", kb.End+kb.ArrowUp)
	p.Click(".download")
	_, saved := p.Downloaded("collapselab-metaballs.png")
	if size, _, err := image.DecodeConfig(bytes.NewReader(saved)); err != nil || size.Width != 3840 || size.Height != 2160 {
		t.Errorf("saved %d × %d pixels: %v", size.Width, size.Height, err)
	}
	p.Type("[name=format]", kb.End)
	p.WaitText("dialog", "Closed rings")
	p.Click(".download")
	_, saved = p.Downloaded("collapselab-metaballs.svg")
	if want, _ := p.WaitScene(`"count":32`).Scene.Export(scene.Files{}, "svg", scene.ExportOptions{}); bytes.Count(saved, []byte("Z")) != bytes.Count(want, []byte("Z")) || len(want) < 1000 {
		t.Errorf("the outline differs from the Go package's:\n%.300s", saved)
	}
}
