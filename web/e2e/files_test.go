package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

const marked = "<b onclick=alert(1)>"

func ownFiles(t *testing.T) scene.Files {
	t.Helper()
	const name = "&lt;b onclick=alert(1)>"
	return scene.Files{
		"samples.xml":      []byte(`<samples><overlapping name="Grid" N="2"/><simpletiled name="Panes" subset="Plain" size="7"/></samples>`),
		"samples/Grid.png": drawing(t, 6),
		"tilesets/Panes.xml": []byte(`<set><tiles><tile name="pane" symmetry="L"/><tile name="` + name + `"/></tiles>
			<neighbors><neighbor left="pane" right="pane"/><neighbor left="pane 1" right="pane 1"/><neighbor left="` + name + `" right="` + name + `"/></neighbors>
			<subsets><subset name="Plain"><tile name="pane"/></subset></subsets></set>`),
		"tilesets/Panes/pane.png":           drawing(t, 4),
		"tilesets/Panes/" + marked + ".png": drawing(t, 4),
	}
}

func TestAnImageIsOpenedDroppedOrPasted(t *testing.T) {
	folder := onDisk(t, scene.Files{"opened.png": drawing(t, 5), "dropped.png": drawing(t, 6)})
	p := tab.Open(t, "")
	p.Do(chromedp.SetUploadFiles("#open-files", []string{filepath.Join(folder, "opened.png")}))
	p.WaitText("figcaption", "5 × 5 pixels")
	p.Drop(filepath.Join(folder, "dropped.png"))
	p.WaitText("figcaption", "6 × 6 pixels")
	p.WaitText(".about", "dropped.png")

	p.Click("h1")
	tab.Eval[any](p, `navigator.clipboard.write([new ClipboardItem({ 'image/png': new Blob([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], { type: 'image/png' }) })])`,
		base64.StdEncoding.EncodeToString(drawing(t, 7)))
	p.Paste()
	p.WaitText("figcaption", "7 × 7 pixels")
	tab.Open(t, p.Fragment()).WaitText("figcaption", "7 × 7 pixels")
}

func TestATilesetOpensAsFilesAFolderOrAZip(t *testing.T) {
	tilesets := filepath.Join(onDisk(t, ownFiles(t)), "tilesets")
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	if err := w.AddFS(os.DirFS(tilesets)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	loose, _ := filepath.Glob(filepath.Join(tilesets, "Panes", "*"))
	for way, open := range map[string]func(p *tab.Tab){
		"files": func(p *tab.Tab) {
			p.Do(chromedp.SetUploadFiles("#open-files", append(loose, filepath.Join(tilesets, "Panes.xml"))))
		},
		"picked folder":  func(p *tab.Tab) { p.Do(chromedp.SetUploadFiles("#open-folder", []string{tilesets})) },
		"dropped folder": func(p *tab.Tab) { p.Drop(tilesets) },
		"zip":            func(p *tab.Tab) { p.Drop(filepath.Join(onDisk(t, scene.Files{"a.zip": zipped.Bytes()}), "a.zip")) },
	} {
		t.Run(way, func(t *testing.T) {
			p := tab.Open(t, "overlapping")
			open(p)
			p.WaitText(".dials", marked)
			p.Type("[name=subset]", "Plain")
			if files := p.WaitScene(`"subset":"Plain"`).Files; len(files) != 3 {
				t.Errorf("the link holds %d files", len(files))
			}
		})
	}
}

func TestSamplesXMLBecomesAListOfPresets(t *testing.T) {
	p := tab.Open(t, "")
	p.Drop(onDisk(t, ownFiles(t)))
	p.WaitScene(`"lab":"overlapping","n":2`)
	p.WaitText("[name=opened]", "Panes Plain, 7 × 7 tiles")
	p.Type("[name=opened]", kb.ArrowDown)
	p.WaitScene(`"subset":"Plain"`)
}

func TestExportSavesWhatTheGoPackageDraws(t *testing.T) {
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","width":9,"height":7,"step":20,"view":"entropy"}`, nil))
	p.Click(".export")
	p.Type("[name=scale]", kb.Home+strings.Repeat(kb.ArrowDown, 7))
	p.Click(".download")
	_, saved := p.Downloaded("collapselab-tiled.png")
	got, err := picture.Decode(saved)
	p.Check(err)
	drawn, err := p.WaitScene("").Scene.Export(scene.Files{}, "png", scene.ExportOptions{Scale: 3})
	p.Check(err)
	if want, _ := picture.Decode(drawn); got.Rect.Dx() != 9*16*3 || !bytes.Equal(got.Pix, want.Pix) {
		t.Errorf("saved another picture, of %v", got.Rect.Size())
	}
}
