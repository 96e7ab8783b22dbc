package e2e

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/corpus"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sheet"
	"github.com/collapselab/collapselab/web/tab"
)

// onSheet returns where on the page a seat or a syllable of the scene in the address is.
func onSheet(p *tab.Tab, cell int) (x, y float64) {
	p.Helper()
	d := must(scene.Open(p.Fragment()))
	board, _, err := scene.Prepare(d.Scene.(scene.Collapse), d.Files)
	p.Check(err)
	s := sheet.Of(board)
	middle := s.Boxes[cell].Min.Add(s.Boxes[cell].Max).Div(2)
	return p.Cell(middle.X, middle.Y, s.Size.X, s.Size.Y)
}

func clickOnSheet(p *tab.Tab, cell int) {
	p.Helper()
	x, y := onSheet(p, cell)
	p.DragXY(x, y, x, y)
}

func resultOf[T any](d scene.Document) T { return must(d.Scene.Run(d.Files)).(T) }

func TestAWorldIsPaintedSeenCoarselyAndRedone(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"hierarchy","width":30,"height":24,"seed":93,"step":-1}`, nil))
	p.WaitText(".narration", "Finished")
	p.Click("[data-node=castle]")
	p.WaitText(".picked-node", "A child of town")
	p.Click(".sow")
	x, y := p.Cell(12, 10, 30, 24)
	toX, _ := p.Cell(16, 10, 30, 24)
	p.DragXY(x, y, toX, y)
	if path := *resultOf[scene.HierarchyResult](p.WaitScene("locked")).Paths[10*30+14]; !strings.Contains(path, "/castle/court/") {
		t.Errorf("the middle of the stroke is %s", path)
	}
	fine := p.Stage()
	p.Click(".redo-all")
	p.WaitScene(`"world/land/town/castle"`)
	if bytes.Equal(p.Stage().Pix, fine.Pix) {
		t.Error("the castle is as it was")
	}
	p.Type("[name=depth]", kb.Home)
	p.WaitScene(`"depth":1`)
	colours, coarse := map[[4]byte]bool{}, p.Stage()
	for pixel := range slices.Chunk(coarse.Pix, 4) {
		colours[[4]byte(pixel)] = true
	}
	if len(colours) > 12 {
		t.Errorf("sea and land take %d colours", len(colours))
	}
}

func TestTheHierarchyIsEditedAndACycleRefused(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"hierarchy","width":12,"height":12,"step":-1}`, nil))
	p.Click("[data-node=forest]")
	p.WaitText("[name=child]", "highland")
	p.Type("[name=child]", kb.ArrowDown)
	p.WaitText(".fault", "world → land → forest → world is a cycle")
	p.Type("[name=meta]", "orchard"+kb.Enter)
	p.WaitText(".picked-node", "No tile comes from it yet")
	p.Click("[data-node=tree]")
	p.WaitText("[name=parent]", "coastforest")
	p.Type("[name=parent]", kb.End)
	p.WaitText(".picked-node", "and orchard")
}

func TestAGuestIsDraggedAndAConflictShown(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"seating","step":-1}`, nil))
	p.WaitText(".narration", "Finished")
	before := resultOf[scene.SeatingResult](must(scene.Open(p.Fragment())))
	seatOf := func(name string) int {
		return slices.IndexFunc(slices.Concat(before.Tables...), func(guest *string) bool { return guest != nil && *guest == name })
	}
	drag := func(name string, to int) {
		x, y := onSheet(p, seatOf(name))
		toX, toY := onSheet(p, to)
		p.DragXY(x, y, toX, toY)
	}
	drag("Poet", seatOf("Vicar"))
	if after := slices.Concat(resultOf[scene.SeatingResult](p.WaitScene(`"seat"`)).Tables...); *after[seatOf("Vicar")] != "Poet" || *after[seatOf("Bride")] != "Bride" {
		t.Errorf("the seat has %s", *after[seatOf("Vicar")])
	}
	p.WaitText(".wishes", "Poet at table")
	drag("Groom", 35)
	p.WaitText(".conflict", "Bride and Groom side by side")
	if rules := tab.Eval[int](p, `document.querySelectorAll('.conflict li').length`); rules != 3 {
		t.Errorf("%d rules are said to conflict", rules)
	}
	p.Click(".conflict li:last-child .close")
	p.WaitText(".narration", "Finished")
}

func TestAPastedListGetsARuleAndIsExported(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"seating","guests":["x"],"step":-1}`, nil))
	p.Click("button.guests")
	p.WaitText(".outcome", "1 guest")
	tab.Eval[any](p, `(document.querySelector('textarea').select(), document.execCommand('insertText', false, 'First name\tSurname\tMeal\nZoë\tÑ\tfish\n李\t明\t\n<i>\tO\t'))`)
	p.WaitText(".outcome", "3 guests: Zoë Ñ, 李 明, <i> O")
	p.Click(".apply")
	p.WaitText(".headcount", "3 guests")
	p.Click(".add-rule")
	p.Click("[data-guest='Zoë Ñ']")
	p.Click("[data-guest='李 明']")
	p.WaitText(".outcome", "Zoë Ñ and 李 明 at the same table")
	p.Click(".apply")
	p.WaitScene("together")
	p.Click("button.export")
	p.Click(".download")
	if _, plan := p.Downloaded("collapselab-seating.svg"); !bytes.Contains(plan, []byte(">李 明<")) {
		t.Errorf("the plan is %s", plan)
	}
}

func fetched(p *tab.Tab) string {
	p.Helper()
	return tab.Eval[string](p, `performance.getEntriesByType('resource').map((entry) => entry.name).join()`)
}

func TestASonnetLoadsItsWordsLateAndKeepsAPinnedLine(t *testing.T) {
	p := tab.Open(t, "")
	if strings.Contains(fetched(p), "alice") {
		t.Error("Alice was loaded for another lab")
	}
	p.Click("nav a[href='#sonnet']")
	p.WaitText(".unknown", "111 words")
	p.Press(kb.End)
	p.WaitText(".narration", "Finished")
	before := resultOf[scene.SonnetResult](p.WaitScene(`"step":-1`)).Lines
	p.WaitText(".poem", before[13])
	clickOnSheet(p, 25)
	p.WaitText(".quote mark", " ")
	p.Click(".pin-line")
	p.WaitScene("pins")
	p.Click(".reroll")
	if after := resultOf[scene.SonnetResult](p.WaitScene("seed")).Lines; after[2] != before[2] || after[5] == before[5] {
		t.Errorf("%q became %q", before, after)
	}
	if strings.Contains(fetched(p), corpus.English) {
		t.Error("the full dictionary was loaded for Alice")
	}

	p.Click("button.paste")
	p.Type("[name=draft]", "A zxqv sat.")
	p.Click(".apply")
	p.WaitText("dialog .fault", `too short for this form`)
	p.WaitText("dialog .fault", `zxqv`)
	p.Press(kb.Escape)
	p.Drop(filepath.Join(onDisk(t, scene.Files{"half.txt": must(corpus.Read(corpus.Alice))[:70_000]}), "half.txt"))
	p.WaitText(".about", "half.txt")
}
