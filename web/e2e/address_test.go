package e2e

import (
	"bytes"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/format/link"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func TestBackForwardAndReloadLoseNothing(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","step":40}`, nil))
	first := p.Stage()
	p.Type("[name=seed]", "77")
	p.WaitScene(`"seed":77,"step":40`)
	p.Type("[name=recovery]", kb.End)
	p.WaitScene(`"recovery":"blocks"`)
	last := p.Stage()
	p.Click("nav a[href='#overlapping']")
	p.WaitScene(`"lab":"overlapping"`)
	p.WaitText(".patterns", "Pattern counts")

	tab.Eval[any](p, `history.go(-3)`)
	p.WaitText(".status", "Step 40 ")
	if !bytes.Equal(p.Stage().Pix, first.Pix) {
		t.Error("Back does not return to the first picture")
	}
	tab.Eval[any](p, `history.go(2)`)
	p.WaitScene(`"recovery":"blocks"`)
	p.Do(chromedp.Reload())
	p.WaitText(".status", "Step 40 ")
	if !bytes.Equal(p.Stage().Pix, last.Pix) || tab.Eval[string](p, `document.querySelector('[name=recovery]').value`) != "blocks" {
		t.Error("Forward and a reload do not return to the last picture")
	}
}

func TestBadInputLeavesTheSceneAlone(t *testing.T) {
	good := tab.Link(t, `{"lab":"tiled","seed":9,"step":40}`, nil)
	p := tab.Open(t, good)
	before := p.Stage()
	for fragment, fault := range map[string]string{
		good[:len(good)-9]: "damaged or was cut off",
		tab.Link(t, `{"lab":"tiled","weights":{"lava":1}}`, nil):             `unknown tile "lava"`,
		tab.Link(t, `{"lab":"overlapping","width":2000,"height":2000}`, nil): "past the memory budget",
	} {
		tab.Eval[any](p, `location.hash = %q`, fragment)
		p.WaitText(".notice", fault)
	}
	p.Drop(filepath.Join(onDisk(t, scene.Files{"a.png": drawing(t, 8)[:50]}), "a.png"))
	p.WaitText(".notice", "a.png: the image is damaged")
	p.Click(".notice .close")
	p.Type("[name=width]", "99999")
	p.WaitText(".fault", "width: 99999 is out of range")
	if !bytes.Equal(p.Stage().Pix, before.Pix) {
		t.Error("the picture changed")
	}
	p.Press("2")
	p.WaitScene(`{"lab":"tiled","seed":9,"step":40,"view":"entropy"}`)
}

func TestADamagedLinkStillGivesAWorkingPage(t *testing.T) {
	p := tab.Open(t, "v1.eLsm")
	p.WaitText(".notice", "damaged")
}

func TestALinkFromAnotherSolverSaysSo(t *testing.T) {
	p := tab.Open(t, link.Encode(link.Contents{Scene: []byte(`{"lab":"tiled"}`), Solver: 99}))
	p.WaitText(".notice", "solver version 99")
}

func TestShareCopiesTheLinkAndShowsItsCode(t *testing.T) {
	p := tab.Open(t, "overlapping")
	p.Click(".share")
	p.WaitText("dialog", "copied")
	p.WaitScene(`"step":`)
	if copied := tab.Eval[string](p, `navigator.clipboard.readText()`); copied != tab.URL+"#"+p.Fragment() {
		t.Errorf("copied %s", copied)
	}
	if tab.Eval[int](p, `document.querySelector('.qr').naturalWidth`) < 21 {
		t.Error("there is no QR code")
	}

	other := tab.Open(t, "tiled")
	other.Paste()
	other.WaitScene(`"lab":"overlapping"`)
}

func TestASceneTooLargeForALinkStaysInTheBrowserAndTravelsAsAFile(t *testing.T) {
	padding := make([]byte, scene.MaxLinkLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(padding)
	p := tab.Open(t, "overlapping")
	p.Drop(filepath.Join(onDisk(t, scene.Files{"big.png": append(drawing(t, 8), padding...)}), "big.png"))
	p.WaitScene(`"sample":"big.png"`)
	p.Click(".finish")
	p.WaitScene(`"step":-1`)
	before := p.Stage()

	p.Do(chromedp.Reload())
	p.WaitText(".about", "big.png")
	if len(p.Fragment()) > 200 || !bytes.Equal(p.Stage().Pix, before.Pix) {
		t.Errorf("with a fragment of %d characters, a reload shows another picture", len(p.Fragment()))
	}
	p.Click(".share")
	p.Click("dialog .save")
	file, _ := p.Downloaded("collapselab-overlapping.json")

	other := tab.Open(t, p.Fragment())
	other.WaitText(".notice", "ask for the scene as a file")
	other.Drop(file)
	other.WaitText(".about", "big.png")
	if !bytes.Equal(other.Stage().Pix, before.Pix) {
		t.Error("the file shows someone else another picture")
	}
}
