package e2e

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/web/tab"
)

func labsOf(p *tab.Tab) []string {
	p.Helper()
	labs := tab.Eval[[]string](p, `[...document.querySelectorAll('nav a')].map((a) => a.hash.slice(1))`)
	if len(labs) < 12 {
		p.Fatalf("the tabs are %v", labs)
	}
	return labs
}

func waitLab(p *tab.Tab, lab string) {
	p.Helper()
	p.Point("nav a[href='#"+lab+"'][aria-current=page]", 0, 0)
	p.Point("main[aria-busy=false]", 0, 0)
}

func TestTheWebAssemblyStaysUnderItsCap(t *testing.T) {
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	if must(w.Write(tab.Site[tab.Site.Path("collapselab.wasm")])); w.Close() != nil || packed.Len() > 2_500_000 || packed.Len() < 1000 {
		t.Fail()
	}
	t.Logf("it has %d bytes with gzip", packed.Len())
}

func TestAxeFindsNoSeriousFaultInAnyLabOrTheme(t *testing.T) {
	p := tab.Open(t, "")
	tab.Eval[any](p, "%s;%s;0", tab.Undrawn, must(os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")))
	audit := func(what string) {
		for _, theme := range []string{"light", "dark"} {
			tab.Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
			for _, fault := range tab.Eval[[]string](p, `axe.run({ preload: false, resultTypes: ['violations'] }).then(({ violations }) => violations
				.filter((v) => ['serious', 'critical'].includes(v.impact)).map((v) => v.id + ' at ' + v.nodes.slice(0, 4).map((n) => n.target)))`) {
				t.Errorf("%s, %s: %s", what, theme, fault)
			}
		}
	}
	for _, lab := range labsOf(p) {
		p.Click("nav a[href='#" + lab + "']")
		waitLab(p, lab)
		p.Press(kb.End)
		audit(lab)
	}
	for _, dialog := range []string{"overview", "help", "export", "share", "mine"} {
		p.Click("header ." + dialog)
		p.Point("dialog .sheet", 0, 0)
		audit(dialog)
		p.Press(kb.Escape)
	}
}

// The tab key has to reach each lab and all its controls, and the timeline's keys have to work there.
func TestEveryLabCanBeUsedFromTheKeyboard(t *testing.T) {
	p := tab.Open(t, "")
	tab.Eval[any](p, tab.Undrawn+`; addEventListener('focusin', (e) => (e.target.visited = true))`)
	const missed = `[...document.querySelectorAll('main :is(button, select, input, summary, a, [role=slider])')]
		.filter((c) => c.checkVisibility({ visibilityProperty: true }) && !c.visited).map((c) => c.outerHTML.slice(0, 80))`
	for _, lab := range labsOf(p) {
		p.Until("the tab of "+lab, func() (any, bool) {
			p.Press(kb.Tab)
			return lab, tab.Eval[bool](p, `document.activeElement.hash === %q`, "#"+lab)
		})
		p.Press(kb.Enter)
		waitLab(p, lab)
		if tab.Eval[bool](p, `document.querySelector('#scrubber').checkVisibility()`) {
			p.Point(".forward[aria-label^='One step']", 0, 0)
			p.Until("a step forward in "+lab, func() (any, bool) {
				p.Press(kb.ArrowRight)
				step := tab.Eval[string](p, `document.querySelector('#scrubber').ariaValueNow`)
				return step, step != "0"
			})
			p.Press(kb.Home)
			p.Point("#scrubber[aria-valuenow='0']", 0, 0)
		}
		p.Until("every control of "+lab, func() (any, bool) {
			p.Press(strings.Repeat(kb.Tab, 8))
			left := tab.Eval[[]string](p, missed)
			return left, len(left) == 0
		})
	}
}

func TestTheFlatLabsWorkInFirefox(t *testing.T) {
	flat := slices.DeleteFunc(labsOf(tab.Open(t, "")), func(lab string) bool { return lab == "city" || lab == "mesh" })
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program = must(exec.LookPath("firefox"))
	}
	if output, err := exec.CommandContext(t.Context(), "node", append([]string{"firefox.mjs", program, tab.URL}, flat...)...).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}
