package e2e

import (
	"bytes"
	"fmt"
	"image/gif"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func TestTwoScenesShareOneTimeline(t *testing.T) {
	p := tab.Open(t, tab.Link(t, colouring+`"step":0}`, colours))
	p.Click("button.compare")
	p.WaitText(".sides", "A: Random · AutoB: Scanline · Auto")
	p.Type(".side-A [name=recovery]", kb.End+kb.ArrowUp)
	p.Drag(".picked.side-B input", 0.5, 0.8)
	p.Click(".landmark")
	p.WaitText(".narration", "Contradiction")
	p.Click(".finish")

	d := p.WaitScene(`"step":-1`)
	result, err := d.Scene.Run(d.Files)
	p.Check(err)
	a, b := result.(scene.CompareResult).Results[0].Stats, result.(scene.CompareResult).Results[1].Stats
	p.WaitText(".score", "Steps"+narrate.Number(a.Steps())+narrate.Number(b.Steps()))
	if sides := d.Scene.(*scene.Compare).Scenes; a.Repairs == 0 || len(sides[0].Setup().Weights) != 0 || len(sides[1].Setup().Weights) != 1 {
		t.Errorf("the scene is %s", scene.Marshal(d.Scene))
	}
}

func TestAnExperimentRunsInWorkersExportsAndOpensARun(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"experiment","sizes":[8,14],"seeds":40}`, nil))
	p.WaitText(".progress", "All 160 runs done")
	s := p.WaitScene("").Scene
	result, err := s.Run(scene.Files{})
	p.Check(err)
	p.WaitText(".results", fmt.Sprintf("Solved %d of 40", result.(scene.ExperimentResult).Summaries[1].Solved))

	p.Click(".export")
	p.Click(".download")
	_, saved := p.Downloaded("collapselab-experiment.csv")
	if want, _ := s.Export(scene.Files{}, "csv", scene.ExportOptions{}); !bytes.Equal(saved, want) {
		t.Errorf("the workers' results differ from the Go package's:\n%.300s", saved)
	}
	p.Press(kb.Escape)

	var pointed string
	for across := 0.08; !strings.HasPrefix(pointed, "Seed"); across += 0.01 {
		if across > 0.5 {
			t.Fatal("found no run on the chart")
		}
		p.Hover("#stage", across, 0.66)
		if pointed = tab.Eval[string](p, `new Promise((done) => setTimeout(done, 80)).then(() => document.querySelector('.pointed').textContent)`); strings.HasPrefix(pointed, "Seed") {
			p.ClickAt("#stage", across, 0.66)
		}
	}
	opened := p.WaitScene(`"height":14,"lab":"tiled"`).Scene.(*scene.Tiled)
	_, work, _ := strings.Cut(pointed, "after")
	steps := strings.Fields(work)[0]
	if p.WaitText(".status", "Step "+steps+" of "+steps); !strings.HasPrefix(pointed, fmt.Sprintf("Seed %d:", opened.Seed)) {
		t.Errorf("%q opens seed %d", pointed, opened.Seed)
	}
}

func TestAnExperimentCanBeCancelledAndContinued(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"experiment","scene":{"lab":"tiled"},"sizes":[300],"seeds":1000}`, nil))
	started := func(before string) func() (any, bool) {
		return func() (any, bool) { return before, p.Text(".progress span") != before }
	}
	p.WaitText(".progress", "Start") // it is too large to start unasked
	p.Click(".resume")
	p.Until("progress", started("0 of 2,000 runs"))
	p.Click(".cancel")
	p.WaitText(".progress", "Continue")
	stopped := p.Text(".progress span")
	if later := tab.Eval[string](p, `new Promise((done) => setTimeout(done, 1500)).then(() => document.querySelector('.progress span').textContent)`); later != stopped {
		t.Errorf("it went on from %s to %s", stopped, later)
	}
	p.Click(".resume")
	p.Until("more progress", started(stopped))
}

func TestARunExportsAsAGIF(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","width":9,"height":7,"step":30}`, nil))
	p.Click(".export")
	p.Type("[name=format]", kb.ArrowDown)
	p.WaitText("dialog", "from its start")
	p.Click(".download")
	_, saved := p.Downloaded("collapselab-tiled.gif")
	if run, err := gif.DecodeAll(bytes.NewReader(saved)); err != nil || len(run.Image) != 31 {
		t.Fatalf("got %v", err)
	}
}

func TestPresentingEnlargesTheTypeAndHidesTheSettings(t *testing.T) {
	p := tab.Open(t, "")
	measure := func() []float64 {
		return tab.Eval[[]float64](p, `[parseFloat(getComputedStyle(document.querySelector('.narration')).fontSize), document.querySelector('.left').offsetWidth]`)
	}
	before := measure()
	p.Press("p")
	if after := measure(); after[0] < 1.3*before[0] || after[1] != 0 {
		t.Errorf("the type and the left column go from %v to %v", before, after)
	}
}

func TestTheEmbedCodeWorksInAnotherSitesPage(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","step":12}`, nil))
	p.Click(".share")
	p.Click(".embed")
	p.WaitText("dialog", "embed code is copied")
	code := tab.Eval[string](p, `navigator.clipboard.readText()`)
	notes := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><h1>Notes</h1>`+code)
	}))
	defer notes.Close()
	p.Do(chromedp.Navigate(notes.URL))
	address := tab.Eval[string](p, `document.querySelector('iframe').src`)

	p.Do(chromedp.EmulateViewport(800, 640), chromedp.Navigate(address))
	p.WaitText(".status", "Step 12 ")
	entries := tab.Eval[int](p, `history.length`)
	p.Press("r")
	p.WaitScene(`"seed"`)
	if fits := tab.Eval[bool](p, `!document.querySelector('nav') && document.documentElement.scrollHeight <= 640`); !fits || tab.Eval[int](p, `history.length`) != entries {
		t.Error("the embedded page does not fit its frame, or adds to the history")
	}
}
