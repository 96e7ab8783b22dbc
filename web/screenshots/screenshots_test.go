// Package screenshots takes the pictures in the docs.
package screenshots

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"github.com/collapselab/collapselab/web/tab"
)

var folder = flag.String("folder", "", "where to write the pictures; without one, none are taken")

func TestMain(m *testing.M) {
	if flag.Parse(); *folder != "" {
		tab.Main(m)
	}
}

func TestTake(t *testing.T) {
	for _, shot := range []struct{ name, scene, click, ready string }{
		{"tiles", `{"lab":"tiled","tileset":"island","step":150}`, "", ".narration b"},
		{"editor", `{"lab":"tiled","tileset":"circuit","step":-1}`, "[data-bench=edit]", ".paper"},
		{"seating", `{"lab":"seating","step":-1}`, "", ".narration.done"},
		{"city", `{"lab":"city","camera":{"x":22,"y":30,"z":2,"yaw":60,"pitch":-20,"mode":"fly"}}`, "", ".where"},
		{"mesh", `{"lab":"mesh","view":"error"}`, "", ".curves[data-methods='4']"},
	} {
		t.Run(shot.name, func(t *testing.T) {
			p := tab.New(t)
			tab.Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
			if p.Visit(tab.Link(t, shot.scene, nil)); shot.click != "" {
				p.Click(shot.click)
			}
			p.Point(shot.ready, 0, 0)
			tab.Eval[any](p, `new Promise((resolve) => { // until the page has asked for no frame for some seconds
				let timer = setTimeout(resolve, 5000);
				const request = requestAnimationFrame;
				requestAnimationFrame = (draw) => (clearTimeout(timer), (timer = setTimeout(resolve, 5000)), request(draw));
			})`)
			picture := tab.Call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{Format: page.CaptureScreenshotFormatWebp, Quality: new(int64(85))})
			p.Check(os.WriteFile(filepath.Join(*folder, shot.name+".webp"), picture.Data, 0o644))
		})
	}
}
