package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func TestAWeightDraggedDuringARunAppliesFromThereAndTravelsInTheLink(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","heuristic":"scanline","step":100}`, nil))
	p.WaitText(".status", "Step 100 ")
	past := p.Text(".narration")
	p.Drag("[data-dial=waves] input", 0.5, 0.95)
	p.WaitScene(`"changes":[{"step":100,"weights":{"waves":`)
	if now := p.Text(".narration"); now != past {
		t.Errorf("the past changed from %q to %q", past, now)
	}

	p.Click(".finish")
	p.WaitScene(`"step":-1`)
	p.Hover("header", 0.5, 0.5)
	changed, plain := p.Stage(), tab.Open(t, tab.Link(t, `{"lab":"tiled","heuristic":"scanline","step":-1}`, nil)).Stage()
	if top := 2 * len(plain.Pix) / 24; !bytes.Equal(changed.Pix[:top], plain.Pix[:top]) || bytes.Equal(changed.Pix, plain.Pix) {
		t.Error("the change does not show in just the later part of the picture")
	}
	if !bytes.Equal(tab.Open(t, p.Fragment()).Stage().Pix, changed.Pix) {
		t.Error("the link shows someone else another picture")
	}
}

func TestAWeightDraggedOnAFinishedPictureSolvesItAgain(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","step":-1,"changes":[{"step":9,"weights":{"boat":0}}]}`, nil))
	p.Click("[name=steady]")
	p.WaitScene(`"heuristic":"outward"`)
	before := p.Stage()
	p.Drag("[data-dial=waves] input", 0.5, 0)
	if d := p.WaitScene(`"step":-1,"weights":{"boat":0,"waves":0}`); d.Scene.(*scene.Tiled).Changes != nil {
		t.Error("the log of changes is still there")
	}
	p.WaitText("[data-dial=waves] .shares", "0% · 0%")
	if bytes.Equal(p.Stage().Pix, before.Pix) {
		t.Error("the picture is the same")
	}

	p.Press("z", chromedp.ModifierCtrl)
	p.WaitScene(`"changes"`)
	if !bytes.Equal(p.Stage().Pix, before.Pix) {
		t.Error("one undo does not take back the whole drag")
	}
	p.Click(".redo")
	p.WaitScene(`"waves":0`)
	p.Click(".reset")
	p.WaitScene(`{"heuristic":"outward","lab":"tiled","step":-1}`)
}

func TestPatternsAndColoursHaveCountsAndSliders(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"overlapping","sample":"a.png","step":-1}`, scene.Files{"a.png": drawing(t, 8)}))
	p.WaitText(".atlas button", "200") // 25 plain windows, in 8 forms
	p.Drag("[data-dial='#143c78'] input", 0.5, 0.8)
	p.WaitScene(`"weights":{"#143c78":`)
	p.Drag(".picked input", 0.5, 0.2)
	p.WaitScene(`"faf0dc faf0dc faf0dc/faf0dc faf0dc faf0dc/faf0dc faf0dc faf0dc":`)

	p.Type("[name=n]", kb.ArrowUp)
	if weights := p.WaitScene(`"n":2`).Scene.(*scene.Overlapping).Weights; len(weights) != 1 {
		t.Errorf("other patterns leave the weights %v", weights)
	}
	p.WaitText(".atlas button", "288")
}

func TestALearnedMapShowsItsRules(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","example":"coast"}`, nil))
	p.WaitText(".rules", "Mountain")
	has := func(rule string) bool {
		return tab.Eval[bool](p, `!!document.querySelector('.rules img[alt=%q]')`, rule)
	}
	if !has("(Sea, Coast, left)") || has("(Sea, Land, left)") {
		t.Error("the rules are not those of the map")
	}
}
