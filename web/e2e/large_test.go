package e2e

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func TestTheLargestOutputRunsInAWorkerAndCanBeCancelled(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","tileset":"island","width":1024,"height":8,"step":5}`, nil))
	p.Type("[name=height]", "1024")
	p.WaitText(".distant", "% decided")
	p.Click(".cancel")
	p.WaitText(".distant", "Cancelled")
	p.Click(".resume")
	result, err := p.WaitScene(`"height":1024`).Scene.Run(scene.Files{})
	p.Check(err)
	p.WaitText(".narration", "after "+narrate.Count(result.(scene.TiledResult).Stats.Observations, "choice"))
	p.Click(`nav a[href="#metaballs"]`)
	p.WaitScene("metaballs")
	p.Click(`nav a[href="#tiled"]`)
	if p.WaitText(".distant", "decided"); !strings.Contains(p.Text(".distant"), "100%") {
		t.Error("another tab threw the finished picture away")
	}
	if stage := p.Stage(); stage.NRGBAAt(stage.Rect.Dx()/2, stage.Rect.Dy()/2).A != 255 {
		t.Error("the finished picture is not on the stage")
	}
	p.Click(".steps")
	p.WaitText(".status", "Step ")
}

func TestBlocksGoByOnTheTimeline(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","step":0}`, nil))
	p.Type("[name=recovery]", kb.End)
	p.WaitScene(`"recovery":"blocks"`)
	p.Press(kb.ArrowRight)
	p.WaitText(".narration", "Laid a valid start")
	p.Press(kb.ArrowRight)
	p.WaitText(".narration", "Opened block 1 of 16")
	p.ClickCell(12, 12, 24, 24)
	p.WaitText(".reasons", "from the valid picture")
	p.Press(kb.End)
	p.WaitText(".status", "block 16 of 16")
	p.WaitText(".narration", "Finished")
}

func TestRulesWithoutASolutionShowWhereTheTroubleGathers(t *testing.T) {
	// a and b are the halves of a domino across, and c and d of one down. They cannot cover an odd number of cells.
	dominoes := scene.Files{"d.txt": []byte("ababccab\ncabcddcc\ndccdabdd\ncddabcab\ndabccdcc\nabcddcdd\nccdabdab\nddababab")}
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","example":"d.txt","width":21,"height":21,"periodic":true,"step":-1}`, dominoes))
	p.WaitText(".narration", "The trouble gathers round (")
	p.WaitText(".narration", "Gave up")
}

func TestABatchGivesTheSameResultsWithAnyNumberOfWorkers(t *testing.T) {
	var files [][]byte
	for _, cores := range []int{1, 5} {
		p := tab.New(t)
		tab.Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: fmt.Sprintf(`
			Object.defineProperty(navigator, 'hardwareConcurrency', { value: %d });
			globalThis.workers = 0;
			globalThis.Worker = class extends Worker { constructor(...args) { super(...args); workers++; } };`, cores)})
		p.Visit(tab.Link(t, `{"lab":"experiment","seeds":60,"strategies":[{"heuristic":"random","recovery":"blocks"},{"heuristic":"entropy","recovery":"auto"}]}`, nil))
		p.WaitText(".progress", "All 600 runs done")
		p.Click(".export")
		p.Click(".download")
		_, csv := p.Downloaded("collapselab-experiment.csv")
		if files = append(files, csv); tab.Eval[int](p, `workers`) != cores {
			t.Errorf("%d cores made %d workers", cores, tab.Eval[int](p, `workers`))
		}
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("the results differ")
	}
}
