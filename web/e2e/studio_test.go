package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func TestTheOutputFollowsAStrokeOnTheSample(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"overlapping","sample":"rooms","width":24,"height":24,"step":-1}`, nil))
	before := p.Stage()
	p.Click("[data-bench=edit]")
	x, y := p.Point(".paper", 0.01, 0.5)
	toX, _ := p.Point(".paper", 0.99, 0.5)
	p.DragXY(x, y, toX, y)
	sample := must(picture.Decode(p.WaitScene("rooms.png").Files["rooms.png"]))
	for column, row := 1, sample.Rect.Dy()/2; column < sample.Rect.Dx(); column++ {
		if sample.At(column, row) != sample.At(0, row) {
			t.Fatalf("the line has a gap at column %d", column)
		}
	}
	if bytes.Equal(p.Stage().Pix, before.Pix) {
		t.Error("the output is the same")
	}
	p.Click("button.undo")
	if !bytes.Equal(p.Stage().Pix, before.Pix) {
		t.Error("one undo did not take the stroke back")
	}
}

func TestAPhotoIsExplainedAndReduced(t *testing.T) {
	photo := image.NewNRGBA(image.Rect(0, 0, 1500, 1000))
	for i := range 1500 * 1000 {
		photo.SetNRGBA(i%1500, i/1500, color.NRGBA{uint8(i % 1500 / 6), uint8(i / 6000), uint8(i % 97), 255})
	}
	var data bytes.Buffer
	must(0, jpeg.Encode(&data, photo, nil))
	p := tab.Open(t, "tiled")
	p.Drop(filepath.Join(onDisk(t, scene.Files{"photo.jpg": data.Bytes()}), "photo.jpg"))
	p.Click(`.notice [data-offer^=Reduce]`)
	p.WaitText(".verdict", "patterns of 3 × 3")
	patterns := strings.Fields(p.Text(".verdict"))[0]
	p.Click("button.use")
	if size := must(picture.Decode(p.WaitScene("photo.png").Files["photo.png"])).Rect.Size(); size != image.Pt(32, 21) {
		t.Errorf("the sample has %v pixels", size)
	}
	p.WaitText("figcaption", patterns+" patterns")
}

func TestPaintedConstraintsHoldAndTheirConflictIsShown(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","tileset":"dungeon","width":12,"height":12,"step":-1}`, nil))
	p.Click("[data-bench=constrain]")
	p.Click(".walkable [data-tile=rock]")
	p.WaitScene(`"walkable":["rock"]`)
	p.Click("button.invert")
	p.WaitScene(`"walkable":["floor"`)
	x, y := p.Cell(2, 5, 12, 12)
	toX, _ := p.Cell(6, 5, 12, 12)
	p.DragXY(x, y, toX, y)
	if pins := p.WaitScene(`"x":6`).Scene.(*scene.Tiled).Pins; len(pins) != 5 {
		t.Fatalf("the stroke left %v", pins)
	}
	p.WaitText(".narration", "Finished")
	p.Click(".paints [data-tile=floor]")
	p.ClickCell(4, 6, 12, 12)
	p.WaitText(".narration", "No solution")
	p.WaitText(".causes", "(4, 5) has to be “rock”")
	p.WaitText(".causes", "(4, 6) has to be “floor”")
	p.Click("[data-tool=erase]")
	p.ClickCell(4, 6, 12, 12)
	p.WaitText(".narration", "Finished")

	p.Click("[data-bench=setup]")
	p.Type("[name=width]", "5"+kb.Enter)
	p.WaitText(".fault", "pins[3]")
}

func TestTheRuleCheckAndTheFitAnswerOnThePage(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","tileset":"trellis","width":12,"height":12,"shares":{"rose":0.2}}`, nil))
	p.Click("[data-bench=check]")
	p.WaitText(".holes", "seeds")
	p.Click("button.fit-weights")
	p.WaitText(".obtained", "Asked 20%")
	p.WaitScene(`"weights":{"rose":`)
}

func TestSavedScenesOutlastLinksReloadsAndOtherTabs(t *testing.T) {
	reseed := func(p *tab.Tab, seed string) {
		p.Helper()
		p.Type("[name=seed]", seed+kb.Enter)
		p.WaitScene(seed)
		p.Until("the save", func() (any, bool) {
			key := tab.Eval[string](p, `history.state ?? ''`)
			return key, strings.Contains(key, seed)
		})
	}
	first := tab.Open(t, "tiled")
	reseed(first, "700001")
	first.Do(chromedp.Reload())
	reseed(first, "700002")

	linked := first.Beside(first.Fragment())
	reseed(linked, "700003")

	second := first.Beside("")
	second.Click("button.mine")
	second.WaitText(".library li:nth-child(2)", "700002")
	second.Click(".library li:nth-child(2) .saved")
	second.WaitScene("700002")
	reseed(second, "700004")
	first.Front()
	reseed(first, "700005")

	first.Click("button.mine")
	first.WaitText(".library", "700005")
	for seed, kept := range map[string]bool{"700001": false, "700002": false, "700003": true, "700004": true} {
		if list := first.Text(".library"); strings.Contains(list, seed) != kept {
			t.Errorf("seed %s should be kept: %v, in %s", seed, kept, list)
		}
	}
}

func TestFullStorageIsReported(t *testing.T) {
	p := tab.Open(t, "tiled")
	tab.Eval[any](p, `(IDBObjectStore.prototype.put = function () { this.transaction.abort(); return {} }, null)`)
	p.Click("button.reseed")
	p.WaitText(".notice", "changes are not saved")
}
