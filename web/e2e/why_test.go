package e2e

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

var yellow = color.NRGBA{255, 233, 77, 255}

const shore = `{"lab":"tiled","example":"coast","width":7,"height":5,"weights":{"Sea":4,"Coast":2,"Land":2},`

func TestACellTellsWhyEachOptionIsGone(t *testing.T) {
	p := tab.Open(t, tab.Link(t, shore+`"pins":[{"x":6,"y":0,"tile":"Land"}],"changes":[{"step":0,"move":{"x":1,"y":2,"tile":"Sea"}}],"step":1}`, nil))
	plain := count(p.Stage(), yellow)
	p.ClickCell(3, 2, 7, 5)
	p.Click(".gone[data-option=Forest]")
	p.WaitText(".why .reasons", "“Sea” was chosen at (1, 2) by hand")
	p.WaitText(".why .reasons", "“Forest” needs “Land”, “Forest” or “Mountain” on its left. (2, 2) had none left, so (3, 2) lost it.")
	if count(p.Stage(), yellow) < plain+300 {
		t.Error("the chain is not drawn")
	}
	p.Click(".entropy-sum .fold")
	p.WaitText(".entropy-sum", "Sea40.5000.500Coast20.2500.500Land20.2500.500Sum of all81.0001.500 bits")
	p.Click(".draw-sum .fold")
	p.WaitText(".draw-sum tbody tr.winner:first-child", "0.")

	p.ClickCell(5, 0, 7, 5)
	p.WaitText(".why .reasons", "locked at (6, 0)")
	p.Click(".why .reasons .jump")
	p.WaitText(".status", "Step 0 ")
	tab.Open(t, p.Fragment()).WaitText(".why .reasons", "locked at (6, 0)")
}

func TestAContradictionShowsItsFewCausesAndTheyContradictAlone(t *testing.T) {
	p := tab.Open(t, tab.Link(t, colouring+`"recovery":"none","step":-1}`, colours))
	d := p.WaitScene("")
	result, err := d.Scene.Run(d.Files)
	p.Check(err)
	causes := result.(scene.TiledResult).Contradiction.Causes
	for _, cause := range causes {
		p.WaitText(".causes", fmt.Sprintf("“%s” at (%d, %d)", cause.Tile[:1], cause.X, cause.Y))
	}
	if count(p.Stage(), yellow) < 100*len(causes) {
		t.Error("the causes are not marked")
	}
	p.Click(".prove")
	p.WaitText(".narration", "before any choice")
	p.WaitText(".settings", fmt.Sprint(len(causes), " pins"))
}

func TestAMoveIsPreviewedMadeKeptAndHandedOver(t *testing.T) {
	p := tab.Open(t, tab.Link(t, shore+`"step":0}`, nil))
	p.Press(kb.ArrowLeft, chromedp.ModifierShift)
	p.Press(kb.Enter)
	p.WaitText(".cell", "Selected cell · (3, 2)")
	p.Hover("button.odds[data-option=Land]", 0.5, 0.5)
	p.WaitText(".preview", "This would remove 12 options, here and in 4 other cells.")
	p.Click("button.odds[data-option=Land]")
	p.WaitText(".narration", "Chose “Land” at (3, 2) by hand.")
	p.WaitScene(`"changes":[{"step":0,"move":{"x":3,"y":2,"tile":"Land 0"}}]`)
	p.Drag(".speed input", 0.2, 0.9)
	p.Click(".toggle")
	p.WaitText(".narration", "Finished.")

	other := tab.Open(t, p.Fragment())
	other.ClickCell(3, 2, 7, 5)
	other.WaitText(".cell", "Decided at step 1.Land100%")
}

func TestSlowMotionLightsEachLineAndShowsTheQueue(t *testing.T) {
	p := tab.Open(t, tab.Link(t, shore+`"changes":[{"step":0,"move":{"x":0,"y":0,"tile":"Land"}}],"step":1}`, nil))
	p.Click("button.slow")
	for i, want := range []struct{ line, queue string }{
		{"pick", "Queue of 0"}, {"keep", "1 (0,0)"}, {"take", "Queue of 0"}, {"trim", "1 (1,0)"}, {"trim", "2 (1,0)(0,1)"}, {"take", "1 (0,1)"}, {"take", "Queue of 0"}, {"until", "Queue of 0"},
	} {
		p.WaitScene(fmt.Sprintf(`"step":1,"tick":%d,`, i))
		p.WaitText(".code [aria-current=step]", want.line)
		p.WaitText(".queue", want.queue)
		if i == 4 {
			tab.Open(t, p.Fragment()).WaitText("p.tick", "(0, 1) loses “Sea” and “Mountain”")
		}
		p.Press(kb.ArrowRight)
	}
	p.WaitScene(`"step":2,"tick":0,`)
}

func TestPointingAtAPatternShowsItsPlacesAndNeighbours(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"overlapping","sample":"a.png","n":2,"symmetry":1,"step":0}`, scene.Files{"a.png": drawing(t, 8)}))
	p.Hover(".pattern:nth-child(2)", 0.5, 0.5)
	p.WaitText(".peek", "occurs at 6 places")
	if sides := tab.Eval[[]int](p, `[...document.querySelectorAll('.peek td')].map((side) => side.children.length)`); fmt.Sprint(sides) != "[2 2 3 2]" {
		t.Errorf("a piece of a line has %v neighbours", sides)
	}
}

func TestTheSearchTreeStaysShortAndLeadsToEachMoment(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","tileset":"village","width":100,"height":100,"step":3000}`, nil))
	p.WaitText(".status", " of ")
	p.Press("t")
	p.WaitText(".branches", "Takes back")
	if rows := tab.Eval[int](p, `document.querySelectorAll('.node').length`); rows > 13 {
		t.Errorf("it has %d rows", rows)
	}
	step := p.Text(".node.backtracked .shares")
	p.Click(".node.backtracked")
	p.WaitText(".status", "Step "+step+" ")
	p.WaitText(".narration", "back step")
}
