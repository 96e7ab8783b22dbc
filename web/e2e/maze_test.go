package e2e

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/web/tab"
)

const floor = `{"lab":"maze","map":"blank","width":21,"height":15,"moves":4,"step":-1,"routes":[{"from":[2,7],"to":[18,7]}]`

// dragCells drags the mouse across a maze of 21 × 15 cells.
func dragCells(p *tab.Tab, x, y, toX, toY int) {
	p.Helper()
	fromLeft, fromTop := p.Cell(x, y, 21, 15)
	toLeft, toTop := p.Cell(toX, toY, 21, 15)
	p.DragXY(fromLeft, fromTop, toLeft, toTop)
}

func TestThePathFollowsEveryTool(t *testing.T) {
	p := tab.Open(t, tab.Link(t, floor+"}", nil))
	p.WaitText(".narration", "16 steps at cost 16")
	dragCells(p, 5, 0, 15, 14) // several cells to a move of the mouse
	p.WaitText(".narration", "There is no path")
	p.Press("z", chromedp.ModifierCtrl)
	p.WaitText(".narration", "at cost 16")

	p.Click(".tool.line")
	dragCells(p, 10, 0, 10, 12)
	p.WaitText(".narration", "28 steps at cost 28")
	p.Click(".tool.rectangle")
	p.Click(".pot[data-cost='9']")
	dragCells(p, 9, 13, 11, 14)
	p.WaitText(".narration", "28 steps at cost 52")
	p.Click(".tool.fill")
	p.Click(".pot[data-cost='1']")
	p.ClickCell(10, 3, 21, 15)
	p.WaitText(".narration", "16 steps at cost 16")
	dragCells(p, 18, 7, 4, 9)
	p.WaitText(".narration", "4 steps at cost 4")
	tab.Open(t, p.WaitScene(`"to":[4,9]`).Link()).WaitText(".narration", "4 steps at cost 4")
}

func TestKeysDrawAWallAndMoveTheGoal(t *testing.T) {
	p := tab.Open(t, tab.Link(t, floor+"}", nil))
	p.Press(kb.ArrowUp+kb.ArrowUp, chromedp.ModifierShift) // the first only brings the cursor to the middle
	p.Press(kb.Enter)
	p.Press(kb.ArrowDown+kb.ArrowDown, chromedp.ModifierShift)
	p.Press(kb.Enter)
	p.WaitText(".narration", "20 steps")
	p.Press(kb.ArrowLeft, chromedp.ModifierShift)
	p.Press("b")
	p.WaitText(".narration", "8 steps")
	p.WaitText(".node", "g = 8")
}

func TestOneFingerDrawsAndTwoPinch(t *testing.T) {
	p := tab.New(t)
	p.Do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.Visit(tab.Link(t, floor+"}", nil))
	fingers := func(kind input.DispatchTouchEventType, cells ...image.Point) {
		points := []*input.TouchPoint{}
		for id, cell := range cells {
			x, y := p.Cell(cell.X, cell.Y, 21, 15)
			points = append(points, &input.TouchPoint{X: x, Y: y, ID: new(float64(id + 1))})
		}
		tab.Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	fingers("touchStart", image.Pt(10, 2))
	fingers("touchMove", image.Pt(10, 14))
	fingers("touchEnd")
	p.WaitText(".narration", "28 steps")

	fingers("touchStart", image.Pt(8, 4), image.Pt(12, 4))
	fingers("touchMove", image.Pt(4, 4), image.Pt(16, 4))
	fingers("touchEnd")
	p.Point("#stage.zoomed", 0, 0)
	p.Click("button.undo")
	p.WaitText(".narration", "16 steps") // so the pinch drew nothing
}

func TestTheTextbookMazeStepsOnItsGraphAndRaces(t *testing.T) {
	p := tab.Open(t, "maze")
	p.Click("[data-title=Textbook]")
	p.WaitText(".promise", "fewest steps")
	p.Press(kb.Home + kb.ArrowRight + kb.ArrowRight)
	p.WaitText(".queue", "(0,0)(0,1)")
	p.Press("s" + kb.ArrowRight)
	p.WaitText(".code [aria-current=step]", "if it is the goal")
	before := p.Stage()
	p.Press(kb.End)
	p.WaitText(".narration", "3 steps at cost 7")
	after := p.Stage()
	if right := image.Rect(after.Rect.Dx()/2, 0, after.Rect.Dx(), after.Rect.Dy()); pinkIn(before, right) != 0 || pinkIn(after, right) < 500 {
		t.Error("the path should appear on the graph at the end")
	}
	p.Press("s3" + kb.End)
	p.WaitText(".race", "Breadth-first\u00a0†736Dijkstra556")
}

func pinkIn(img *image.NRGBA, area image.Rectangle) (pixels int) {
	for i := range area.Dx() * area.Dy() {
		if c := img.NRGBAAt(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()); c.R == 226 && c.G == 42 {
			pixels++
		}
	}
	return pixels
}

func TestAMapOpensWithItsRoutesAndExportsAgain(t *testing.T) {
	const drawn = "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n"
	folder := t.TempDir()
	write := func(name, content string) string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(folder, name)
	}
	p := tab.Open(t, "")
	p.Drop(write("bad.map", drawn+"....\n"))
	p.WaitText(".notice", "bad.map: line 8")
	p.Drop(write("a.map", drawn), write("a.map.scen", "version 1\n0 a.map 4 3 0 0 1 0 1\n0 a.map 4 3 0 1 3 1 5\n"))
	p.WaitText(".published", "cost is 5,")
	p.Click(".routes .back")
	p.WaitText(".published", "cost is 1,")
	p.Press(kb.End)
	p.WaitText(".narration", "at cost 1")
	p.Type("[name=straight]", "0")
	p.WaitText(".fault", "above 0")
	p.Click(".export")
	p.Type("[name=format]", kb.End)
	p.WaitText("dialog", "benchmarks")
	p.Click(".download")
	if _, saved := p.Downloaded("collapselab-maze.map"); !bytes.Equal(saved, []byte(drawn)) {
		t.Errorf("saved %q", saved)
	}
}

func TestAFinishedPictureBecomesAMazeWithWallsOfChoice(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","example":"coast","step":-1}`, nil))
	p.WaitText(".narration", "Finished")
	p.Click("button.send")
	p.WaitText(".walls", "Land")
	p.Press(kb.End)
	p.WaitText(".narration", "Found a path")
	before := p.Stage()
	p.Click(".kind input:not(:checked)")
	if p.WaitScene(`"walls":["#`); bytes.Equal(before.Pix, p.Stage().Pix) || !strings.Contains(p.Text(".walls"), "Sea") {
		t.Error("the choice makes no difference")
	}
}
