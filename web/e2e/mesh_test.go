package e2e

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/format/glb"
	"github.com/collapselab/collapselab/core/format/obj"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/mesh/models"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func waitMesh(p *tab.Tab, part string) *scene.Mesh {
	p.Helper()
	return p.WaitScene(part).Scene.(*scene.Mesh)
}

// colourful returns how many pixels of the stage are much more red than blue, as the model's own are not.
func colourful(p *tab.Tab) (pixels int) {
	p.Helper()
	img := must(picture.Decode(tab.Run(p, chromedp.Screenshot(chromedp.CSS("#stage")))))
	for pixel := range slices.Chunk(img.Pix, 4) {
		if int(pixel[0]) > int(pixel[2])+40 {
			pixels++
		}
	}
	return pixels
}

func TestTheSliderTheStepsAndTheMethods(t *testing.T) {
	p := tab.Open(t, "mesh")
	p.WaitText(".status", "800 triangles")
	p.Press(kb.ArrowRight)
	p.WaitText(".status", "798 triangles")
	p.Click("[data-method=face]")
	p.WaitText(".narration", "lit face shrinks to a point. That takes 4 faces")
	p.WaitText(".status", "· 79")
	p.WaitText(".rms", "%")
	p.Type("[name=triangles]", "5")
	p.WaitText(".warning", "cannot go below")
	p.WaitText(".narration", "on a UV seam")
	p.Click("[data-method=quadric]")
	p.WaitText(".narration", "It stops at")
	p.Drag(".triangles [type=range]", 0.1, 0.6)
	x, y := p.Point("#stage", 0.5, 0.9)
	p.DragXY(x, y, x+100, y)
	s := waitMesh(p, `"orbit"`)
	if s.Triangles < 400 || s.Triangles > 2000 || s.Orbit[0] < 10 {
		t.Errorf("the link has %d triangles, seen from %v", s.Triangles, s.Orbit)
	}
	p.Point(".curves[data-methods='4']", 0, 0)
	p.WaitText(".rms", "%")
	tab.Open(t, p.Fragment()).WaitText(".status", p.Text(".status"))
}

func TestCostsAndErrorsColourTheModel(t *testing.T) {
	p := tab.Open(t, "mesh")
	p.WaitText(".rms", "%")
	for view, legend := range map[string]string{"surface": "", "cost": "cheap", "error": "0%"} {
		p.Click("[data-view=" + view + "]")
		p.WaitText(".views", legend)
		p.Until("the colours of "+view, func() (any, bool) {
			pixels := colourful(p)
			return pixels, pixels > 3000 == (view != "surface")
		})
	}
}

func TestABrushLocksEdgesAndUndoFreesThem(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"mesh","mesh":"terrain","beside":false,"step":-1}`, nil))
	p.WaitText(".narration", "It stops at")
	fewest := p.Text(".narration b")
	p.Click("[data-tool=lock]")
	p.Drag("#stage", 0.4, 0.6)
	p.WaitText(".narration", " locked")
	if locks := waitMesh(p, `"locks"`).Locks; len(locks) < 4 {
		t.Errorf("the stroke left %v", locks)
	}
	p.Press("z", chromedp.ModifierCtrl)
	p.WaitText(".narration", fewest)
	p.Press("y", chromedp.ModifierCtrl)
	p.WaitText(".narration", " locked")
	p.Click("[data-tool=unlock]")
	p.Drag("#stage", 0.38, 0.62)
	p.WaitText(".narration", fewest)
}

func TestFarInstancesSaveTrianglesAndMoreErrorSavesMore(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"mesh","view":"distance"}`, nil))
	p.Click("[name=gliding]")
	p.WaitText(".savings", "% saved")
	before := p.Text(".savings b")
	p.Drag(".pixels input", 0.5, 0.95)
	p.Until("more saved", func() (any, bool) { return p.Text(".savings b"), p.Text(".savings b") > before })
	picture := func() []byte { return tab.Run(p, chromedp.Screenshot(chromedp.CSS("#stage"))) }
	morphed := picture()
	p.Press("g")
	waitMesh(p, `"geomorph":false`)
	p.Until("another picture", func() (any, bool) { return "the same", !bytes.Equal(picture(), morphed) })
}

func TestALargeModelIsDroppedCancelledKeptAndExported(t *testing.T) {
	folder := onDisk(t, scene.Files{"big.obj": obj.Write(models.Knot(1000, 100)), "bad.obj": []byte("v 0 0 0\nf 1 2 3\n")})
	p := tab.Open(t, "")
	p.Drop(filepath.Join(folder, "bad.obj"))
	p.WaitText(".notice", "bad.obj: line 2")
	p.Drop(filepath.Join(folder, "big.obj"))
	p.Until("progress", func() (any, bool) {
		return "none", tab.Eval[bool](p, `!!document.querySelector('.cancel')?.checkVisibility({visibilityProperty: true})`)
	})
	p.Click(".recorder .cancel")
	p.Click(".recorder .again")
	p.WaitText(".triangles", "10%")
	p.Type("[name=triangles]", "3000")
	p.Click("button.share")
	p.WaitText("dialog", "Send the scene as a file")
	p.Press(kb.Escape)
	p.Click("nav a[href='#tiled']")
	p.Click("button.mine")
	p.Click("button.saved")
	p.WaitText(".status", "3,000 triangles")

	p.Click("button.export")
	p.Click(".download")
	_, data := p.Downloaded("big-3000.obj")
	if m := must(obj.Read(data)); m.Triangles() != 3000 || m.UVs == nil || m.Normals == nil {
		t.Errorf("the OBJ has %d triangles, %d UVs and %d normals", m.Triangles(), len(m.UVs), len(m.Normals))
	}
}

func TestAChainOfLevelsIsValidAndOpensAgain(t *testing.T) {
	p := tab.Open(t, "mesh")
	p.WaitText(".status", "800 triangles")
	p.Click("button.export")
	p.Type("[name=format]", kb.End)
	p.WaitText("dialog", "_LOD1")
	p.Click(".download")
	path, data := p.Downloaded("knot-levels.glb")
	if validGLB(t, path); !strings.Contains(string(data), "knot_LOD3") || len(must(glb.Read(data)).UVs) == 0 {
		t.Error("the chain lacks levels or UVs")
	}
	p.Press(kb.Escape)
	p.Drop(path)
	p.WaitText(".about", "knot-levels.glb")
	p.WaitText(".status", "800 triangles")
}
