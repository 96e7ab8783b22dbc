//go:build js && wasm

package tiles

import (
	"errors"
	"image"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/wasm/ui"
)

// An editor edits the tileset on show. With its first change, a built-in one becomes the user's own.
type editor struct {
	lab
	easel  ui.Easel
	chosen tiled.Pose
	pager  ui.Pager

	side      int // whose neighbours are shown
	others    ui.Pager
	tolerance float64

	of  *model.Model
	set *tiled.Set
}

func newEditor(l lab) *editor {
	e := &editor{lab: l, pager: ui.Pager{Size: 45}, others: ui.Pager{Size: 90}, side: 1, tolerance: usualTolerance}
	e.easel = ui.Easel{App: l.App, Change: func(look *image.NRGBA) {
		e.rework("tile", func(set *tiled.Set) error { set.Paint(e.painted(), look); return nil })
	}}
	return e
}

// current returns the tileset, or nil if the rules come from an example map.
func (e *editor) current() *tiled.Set {
	if e.of != e.Board.Model {
		if e.of, e.set = e.Board.Model, nil; tilesOf(e.Scene).Example == "" {
			e.set, _ = tilesOf(e.Scene).Set(e.Files) // it is on show
			e.choose(e.chosen)
		}
	}
	return e.set
}

func (e *editor) choose(p tiled.Pose) {
	e.chosen.Tile = min(p.Tile, len(e.set.Tiles)-1)
	e.chosen.K = min(p.K, len(e.tile().Looks)-1)
	e.App.Wake()
}

func (e *editor) tile() tiled.Tile { return e.current().Tiles[e.chosen.Tile] }

// painted returns the variant that the pencil draws on.
func (e *editor) painted() tiled.Pose {
	if e.tile().OwnLooks() {
		return e.chosen
	}
	return tiled.Pose{Tile: e.chosen.Tile}
}

func (e *editor) rework(place string, change func(set *tiled.Set) error) {
	e.App.Rework(place, func(d *scene.Document) error {
		set := e.current().Clone()
		if err := change(set); err != nil {
			return err
		}
		return studio.Retile(d, set)
	})
}

func (e *editor) edit(place string, change func(set *tiled.Set) error) {
	e.rework(place, change)
	e.App.Release()
}

// revise is edit for a change to the chosen tile that concerns the scene too.
func (e *editor) revise(change func(d *scene.Document, set *tiled.Set, tile int) error) {
	e.App.Revise("tile", func(d *scene.Document) error { return change(d, e.current().Clone(), e.chosen.Tile) })
}

func (e *editor) panels() []ui.Panel {
	panel := func(state func() any, render func() *vecty.HTML) ui.Panel {
		return ui.Panel{
			State: func() any { return [...]any{e.current(), e.chosen, state(), e.App.Fault()} },
			Render: func() *vecty.HTML {
				if e.current() == nil {
					return ui.El("span.empty")
				}
				return render()
			},
		}
	}
	return []ui.Panel{
		panel(func() any { return e.pager }, e.renderTiles),
		panel(e.easel.State, e.renderTile),
		panel(func() any { return [...]any{e.side, e.others, e.tolerance} }, e.renderRules),
	}
}

// chip makes a button with a tile's image. Those change with every stroke, so none is kept.
func chip(look *image.NRGBA, label string, pressed bool, press func()) *vecty.HTML {
	return ui.Button("button.chip", label, press, ui.Pressed(pressed), ui.Attrs("data-tile", label), ui.El("img.swatch", ui.Attrs("src", picture.DataURL(look), "alt", label)))
}

func (e *editor) renderTiles() *vecty.HTML {
	var chips vecty.List
	for i, tile := range ui.Window(&e.pager, e.set.Tiles) {
		index := e.pager.Page*e.pager.Size + i
		chips = append(chips, chip(tile.Looks[0], tile.Name, index == e.chosen.Tile, func() { e.choose(tiled.Pose{Tile: index}) }))
	}
	return ui.El("section.tileset", ui.El("div.buttons.study", e.starts()),
		ui.El("div.heading", ui.Text("h2", narrate.Count(len(e.set.Tiles), "tile")), ui.El("div",
			ui.Button("button.plain.duplicate", "Add a copy of this tile, with its rules, to draw on", func() {
				e.revise(studio.Copy)
				e.choose(tiled.Pose{Tile: len(e.current().Tiles) - 1})
			}, vecty.Text("Add a copy")),
			ui.Button("button.plain.remove", "Delete this tile", func() {
				e.edit("tiles", func(set *tiled.Set) error { set.Keep(func(tile int) bool { return tile != e.chosen.Tile }); return nil })
			}, ui.Enabled(len(e.set.Tiles) > 1), vecty.Text("Delete")))),
		ui.El("div.chips.tiles", chips), e.App.Pager(&e.pager, len(e.set.Tiles)), e.App.FaultAt("tiles"))
}

var symmetries = []ui.Choice{
	{Value: "X", Label: "X: the same every way"},
	{Value: "I", Label: "I: straight, 2 ways"},
	{Value: `\`, Label: `\: diagonal, 2 ways`},
	{Value: "T", Label: "T: left as right, 4 ways"},
	{Value: "L", Label: "L: top as right, 4 ways"},
	{Value: "F", Label: "F: none, 8 ways"},
}

func (e *editor) renderTile() *vecty.HTML {
	a, tile, index := e.App, e.tile(), e.chosen.Tile
	text := func(name, value, example string, change func(typed string)) *vecty.HTML {
		return ui.El("input", ui.Attrs("name", name, "placeholder", example, "spellcheck", "false"), ui.Prop("value", value), ui.On("change", func(event *vecty.Event) {
			change(strings.TrimSpace(event.Target.Get("value").String()))
		}))
	}
	reshape := func(symmetry tiled.Symmetry, upright bool) {
		if upright && tile.OwnLooks() {
			a.Refuse("tile", errors.New("this tile has a drawing for each way that it lies, and would lose all but one; if you want that, choose the symmetry X first"))
			return
		}
		e.edit("tile", func(set *tiled.Set) error { set.Reshape(index, symmetry, upright); return nil })
	}
	var looks []*image.NRGBA
	for _, other := range ui.Window(&e.pager, e.set.Tiles) {
		looks = append(looks, other.Looks[0])
	}
	var symmetry, misfit *vecty.HTML
	if drawn := tiled.SymmetryOf(tile.Looks[0]); !tile.Upright {
		symmetry = ui.Field("Symmetry", "Which turns and mirrors give the same tile, as far as its sides go",
			ui.Select("tile symmetry", string(rune(tile.Symmetry)), symmetries, func(letter string) { reshape(tiled.Symmetry(letter[0]), false) }))
		if drawn != tile.Symmetry && !tile.OwnLooks() {
			misfit = ui.El("div.heading", ui.Text("p.quiet.small", "The drawing itself has the symmetry "+string(rune(drawn))+"."),
				ui.Button("button.plain.detect", "Take the symmetry from the drawing", func() { reshape(drawn, false) }, vecty.Text("Use that")))
		}
	}
	return ui.El("section.one-tile",
		e.easel.Render(func() *image.NRGBA { return e.current().Look(e.painted()) }, looks...),
		ui.Field("Name", "", text("tile name", tile.Name, "", func(name string) {
			e.revise(func(d *scene.Document, set *tiled.Set, tile int) error { return studio.Rename(d, set, tile, name) })
		})),
		ui.Field("Weight", "Of each variant", a.Figure("tile", "tile weight", e.Settings(a.Player.Sought())[index], func(weight float64) {
			e.revise(func(d *scene.Document, set *tiled.Set, tile int) error { return studio.Weigh(d, set, tile, weight) })
		})),
		ui.Checkbox("turns", "May be turned and mirrored", "Otherwise it stays upright, and so do its rules", !tile.Upright, func(on bool) { reshape(tiled.SymmetryOf(tile.Looks[0]), !on) }),
		symmetry, misfit,
		ui.Field("Sockets", "Four labels, clockwise from the top. A label fits itself. For a side that is not its own mirror image, a+ fits a-.",
			text("sockets", strings.TrimSpace(strings.Join(tile.Sockets[:], " ")), "top right bottom left", func(typed string) {
				e.edit("tile", func(set *tiled.Set) (err error) {
					set.Tiles[index].Sockets, err = tiled.ParseSockets(typed)
					return err
				})
			})),
		a.FaultAt("tile"))
}
