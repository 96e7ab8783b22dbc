package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"os/exec"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/city"
	"github.com/collapselab/collapselab/core/city/kit"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

// plain is a city of little but paving, which software draws quickly.
const plain = `"lab":"city","weights":{"floors":100000,"railings":1000}`

func openCity(t *testing.T, fields string) *tab.Tab {
	t.Helper()
	p := tab.New(t)
	p.Do(chromedp.EmulateViewport(1000, 600))
	p.Visit(tab.Link(t, "{"+fields+"}", nil))
	return p
}

func waitCamera(p *tab.Tab, what string, holds func(c scene.Camera) bool) (c scene.Camera) {
	p.Helper()
	p.Until(what, func() (any, bool) {
		if now := must(scene.Open(p.Fragment())).Scene.(*scene.City).Camera; now != nil {
			c = *now
		}
		return c, holds(c)
	})
	return c
}

func hold(p *tab.Tab, code string, until func()) {
	p.Helper()
	tab.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Code: code, Key: code[len(code)-1:]})
	until()
	tab.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Code: code, Key: code[len(code)-1:]})
}

func screenshot(p *tab.Tab) *image.NRGBA {
	p.Helper()
	p.Click("button.export")
	p.Click(".download")
	_, data := p.Downloaded("collapselab-" + scene.HeadOf(must(scene.Open(p.Fragment())).Scene).Lab + ".png")
	p.Press(kb.Escape)
	return must(picture.Decode(data))
}

func countColours(img *image.NRGBA) int {
	seen := map[color.NRGBA]bool{}
	for i := range img.Rect.Dx() * img.Rect.Dy() {
		seen[img.NRGBAAt(i%img.Rect.Dx(), i/img.Rect.Dx())] = true
	}
	return len(seen)
}

// validGLB has Khronos's validator read a file.
func validGLB(t *testing.T, path string) {
	t.Helper()
	validate := exec.Command("node", "-e", `require('gltf-validator').validateBytes(require('fs').readFileSync(process.argv[1])).then(({ issues, info }) => {
		if (issues.numErrors + issues.numWarnings > 0 || !(info.totalTriangleCount > 0)) throw new Error(JSON.stringify(issues.messages.slice(0, 3)));
	})`, "--input-type=commonjs", path)
	validate.Dir = "../../.ci"
	if output, err := validate.CombinedOutput(); err != nil {
		t.Errorf("%v: %.1000s", err, output)
	}
}

func TestAPlayerTakesOverWalksLooksAndFliesAMillionChunksOut(t *testing.T) {
	p := openCity(t, plain+`,"camera":{"x":40000022,"y":9,"z":-39999999,"yaw":90,"mode":"tour"}`)
	p.Click("[data-mode=Walk]")
	start := waitCamera(p, "a landing", func(c scene.Camera) bool { return c.Mode == "walk" && c.Y < 3 })
	hold(p, "KeyW", func() { p.WaitText(".where", "(1000001, ") })
	walked := waitCamera(p, "a walk to the east", func(c scene.Camera) bool { return c.X > start.X+5 })
	x, y := p.Point("#stage", 0.5, 0.5)
	p.DragXY(x, y, x+100, y-50)
	waitCamera(p, "a look to the right and up", func(c scene.Camera) bool { return c.Yaw > walked.Yaw+10 && c.Pitch > 5 })
	p.Press("m")
	p.Press(" ")
	waitCamera(p, "flight", func(c scene.Camera) bool { return c.Mode == "fly" && c.Y > walked.Y })
	p.WaitText(".met", " of 101 met")
}

func TestFingersWalk(t *testing.T) {
	p := openCity(t, plain+`,"camera":{"x":22,"z":2}`)
	tab.Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	x, y := p.Point("#stage", 0.2, 0.7)
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		tab.Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch("touchStart", &input.TouchPoint{X: x, Y: y})
	touch("touchMove", &input.TouchPoint{X: x, Y: y - 60})
	p.WaitText(".where", "(0, -1)")
	touch("touchEnd")
	waitCamera(p, "a walk to the north", func(c scene.Camera) bool { return c.Z < 0 && math.Abs(c.X-22) < 0.1 })
	if tab.Eval[bool](p, `{ const stage = document.querySelector('#stage'); stage.getContext('2d').getImageData(0, 0, stage.width, stage.height).data.some(Boolean) }`) {
		t.Error("the stick is still drawn")
	}
}

func TestNewWeightsLeaveThePlayerOnSafeGround(t *testing.T) {
	built, _ := must(city.New(1, nil)).Chunk(image.Point{})
	inside := city.Origin(slices.IndexFunc(built[:], func(variant uint8) bool { return kit.Variants()[variant].Body == kit.Filled }))
	p := openCity(t, plain+fmt.Sprintf(`,"camera":{"x":%v,"z":%v}`, inside[0], inside[2]))
	p.WaitText(".met", "of 101")
	p.Click(".reset")
	waitCamera(p, "a place on top of what was built", func(c scene.Camera) bool { return c.Y > 3 && c.X == inside[0] && c.Z == inside[2] })
}

func TestTheXRayTheKitAndTheExports(t *testing.T) {
	p := openCity(t, `"lab":"city","view":"x-ray","step":0`)
	p.WaitText(".narration", "Nothing is chosen")
	p.Press(kb.ArrowRight)
	p.WaitText(".narration", "on level 1")
	p.Press(kb.End)
	p.WaitText(".narration", "Finished")
	p.Click("[data-view=kit]")
	p.Click("[data-module=mosaic]")
	p.WaitText(".sockets", "floor fits floor")

	tab.Eval[any](p, `(window.loser = document.querySelector('#space').getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()`)
	p.WaitText(".warning", "comes back")
	tab.Eval[any](p, `loser.restoreContext()`)
	p.Until("the warning to go", func() (any, bool) { return "it", tab.Eval[bool](p, `!document.querySelector('.warning')`) })
	if count := countColours(screenshot(p)); count < 500 {
		t.Errorf("the picture came back with %d colours", count)
	}

	p.Click("button.export")
	p.Type("[name=format]", kb.End)
	p.WaitText("dialog", "game engine")
	p.Click(".download")
	path, data := p.Downloaded("collapselab-city.glb")
	if validGLB(t, path); !bytes.Contains(data, []byte(`"roof-corner"`)) {
		t.Error("the district has no roof")
	}
}

func TestWithoutWebGLTheCitySaysSoAndTheRestWorks(t *testing.T) {
	p := tab.New(t)
	tab.Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		const { getContext } = HTMLCanvasElement.prototype;
		HTMLCanvasElement.prototype.getContext = function (kind, ...rest) { return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest); };`})
	p.Visit("city")
	p.WaitText(".warning", "needs WebGL2")
	p.Press("w2")
	p.Click("nav a[href='#tiled']")
	p.WaitText(".narration", "Chose")
}
