package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/web/tab"
)

func TestAWorkerThatDiesIsReplaced(t *testing.T) {
	p := tab.New(t)
	tab.Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		const { postMessage } = Worker.prototype;
		globalThis.deaths = 1;
		Worker.prototype.postMessage = function (message) {
			if (deaths === 0) return postMessage.call(this, message);
			deaths--;
			this.terminate();
			setTimeout(() => this.dispatchEvent(new ErrorEvent('error')));
		};`})
	p.Visit("tiled")
	p.Click("button.export")
	p.Click(".download")
	p.Downloaded("collapselab-tiled.png")

	tab.Eval[any](p, `deaths = 2`)
	p.Type("[name=format]", kb.ArrowDown)
	p.Click(".download")
	p.WaitText("dialog .fault", "worker")
	p.Click(".download")
	p.Downloaded("collapselab-tiled.gif")
}

func TestACrashOffersTheSceneBack(t *testing.T) {
	p := tab.Open(t, "tiled")
	p.Type("[name=seed]", "4242")
	p.WaitScene(`"seed":4242`)
	p.Hush()
	tab.Eval[any](p, `CanvasRenderingContext2D.prototype.drawImage = () => { throw new Error('on purpose'); }`)
	p.Press(kb.End + kb.Home)
	p.WaitText(".splash", "has crashed")
	p.Click(".splash button")
	p.Do(chromedp.WaitVisible(chromedp.CSS("[name=seed]")))
	if seed := tab.Eval[string](p, `document.querySelector('[name=seed]').value`); seed != "4242" {
		t.Errorf("the seed came back as %s", seed)
	}
}
