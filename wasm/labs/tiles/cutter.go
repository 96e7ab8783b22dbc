//go:build js && wasm

package tiles

import (
	"fmt"
	"image"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/wasm/ui"
)

// mostPreviewed is how many of a sheet's tiles the dialog shows.
const mostPreviewed = 96

type cutter struct {
	lab
	name   string
	sheet  *image.NRGBA
	corner string // of the sheet, as an address
	layout tiled.Layout
	turns  bool
	isMap  bool
}

func (l lab) showCutter(name string, data []byte) {
	sheet, err := picture.DecodeUpTo(data, tiled.MaxSheetSide)
	if err != nil {
		l.App.Report(fmt.Errorf("%s: %w", name, err))
		return
	}
	c := &cutter{lab: l, name: name, sheet: sheet, layout: tiled.GuessLayout(sheet.Rect.Size()), turns: true}
	c.corner = picture.DataURL(sheet.SubImage(image.Rect(0, 0, 400, 160)))
	l.App.ShowDialog("Cut "+name, c.render, nil)
}

func (c *cutter) render() vecty.List {
	a := c.App
	pixels := func(label string, value *int) *vecty.HTML {
		return ui.Field(narrate.Capital(label), "In pixels", a.Figure("", label, float64(*value), func(typed float64) { *value = int(min(typed, 1e6)); a.RenderDialog() }))
	}
	set, err := tiled.Cut(c.sheet, c.layout, c.turns)
	var looks vecty.List
	var verdict *vecty.HTML
	if err != nil {
		verdict = ui.Text("p.fault", narrate.Capital(err.Error())+".", ui.Attrs("role", "alert"))
	} else {
		grid := c.layout.Grid(c.sheet)
		verdict = ui.Text("p.verdict", fmt.Sprintf("%d × %d places hold %s. For textured tiles, raise the tolerance afterwards, or learn from a map.", grid.X, grid.Y, narrate.Count(len(set.Tiles), "different tile")), ui.Attrs("role", "status"))
		for _, tile := range set.Tiles[:min(len(set.Tiles), mostPreviewed)] {
			looks = append(looks, ui.El("img.swatch", ui.Attrs("src", picture.DataURL(tile.Looks[0]), "alt", tile.Name)))
		}
	}
	return vecty.List{
		ui.El("img.preview.corner", ui.Attrs("src", c.corner, "alt", "The top left of the sheet")),
		ui.El("div", pixels("tile size", &c.layout.Size), pixels("margin", &c.layout.Margin), pixels("spacing", &c.layout.Spacing),
			ui.Checkbox("turns", "Tiles may be turned and mirrored", "Switch this off for a side view, or for light from one side", c.turns, func(on bool) { c.turns = on; a.RenderDialog() }),
			ui.Checkbox("isMap", "The image is an example map", "Learn rules and weights from how its tiles lie, and not from their edges", c.isMap, func(on bool) { c.isMap = on; a.RenderDialog() })),
		ui.El("div.chips.cut", looks), verdict,
		ui.El("div.buttons", ui.Button("button.primary.use", "Make a tileset of these", func() {
			a.Report(c.open())
			ui.CloseDialog()
		}, ui.Enabled(err == nil), vecty.Text("Use them"))),
	}
}

func (c *cutter) open() error {
	set, err := tiled.Cut(c.sheet, c.layout, c.turns)
	if err == nil && c.isMap {
		err = set.LearnFrom(c.sheet, c.layout)
	} else if err == nil {
		set.Derive(set.ByEdges(usualTolerance))
	}
	if err != nil {
		return err
	}
	return c.openSet(c.name, set)
}

func (l lab) openSet(name string, set *tiled.Set) error {
	d, err := studio.NewTileset(name, set)
	if err != nil {
		return err
	}
	l.ShowEditor()
	return l.App.OpenOwn(d)
}

// starts makes the buttons that begin another tileset.
func (l lab) starts() vecty.List {
	return vecty.List{
		ui.Button("button.blank", "Start a tileset with one plain tile of 16 pixels", func() { l.App.Report(l.openSet("tiles", studio.Blank(16))) }, vecty.Text("New tileset")),
		l.App.ImagePicker("open-sheet", "Cut a sheet…", "Make a tileset of an image with tiles in rows", l.showCutter),
	}
}
