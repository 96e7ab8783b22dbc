//go:build js && wasm

package solverui

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/wasm/ui"
)

var brushTools = []ui.Choice{
	{Value: string(studio.Pin), Tip: "Choose one of these, then drag on the output to place it."},
	{Value: string(studio.Forbid), Tip: "Choose one of these, then drag where it must not be."},
	{Value: string(studio.Lock), Tip: "Drag over what you like, then reroll the rest."},
	{Value: string(studio.Regrow), Tip: "Drag over a part to grow only that again. The rest is held until the next seed."},
	{Value: string(studio.Mark), Tip: "Click the points that a path has to join."},
	{Value: string(studio.Erase), Tip: "Drag to take pins, bans, locks and points away."},
}

// mostPaints is how many tiles or colours are offered at a time.
const mostPaints = 54

// Painting reports whether a pointer on the stage paints.
func (l *Lab) Painting() bool { return l.bench == "constrain" }

// SetPainting switches that, in a lab without tabs.
func (l *Lab) SetPainting(on bool) {
	if l.bench = benches[0].Value; on {
		l.bench = "constrain"
	}
	l.App.Wake()
}

// paints returns the dials of the tiles, or of the colours.
func (l *Lab) paints() []int {
	if l.Board.Overhang > 0 {
		return l.Dials(model.Colour)
	}
	return l.Dials(model.Tile)
}

// refill gives the brush a paint that the rules have.
func (l *Lab) refill() {
	if l.Board.Subject == nil && l.Board.Trait(l.Brush.Tile) == nil {
		l.Brush.Tile = l.Board.Dials[l.paints()[0]].Name
	}
}

// Grab implements [ui.Handler]. A second finger turns the stroke into a pinch.
func (l *Lab) Grab(stage *ui.Stage, _ int, x, y float64) bool {
	if l.stroke != nil && stage.Touched {
		l.Drop(0)
		stage.Pinch()
	}
	at, inside := stage.Camera.SquareAt(x, y)
	return l.Painting() && inside && !stage.Pinching() && l.begin(at)
}

func (l *Lab) begin(at image.Point) bool {
	var err error
	shown := l.Now().Solver
	if l.Brush.Tool == studio.Sow {
		shown = l.Timeline.Scout().Solver
	}
	if l.stroke, err = l.Brush.Begin(l.Board, shown, l.Scene.Setup().Constraints, ui.NewSeed()); err != nil {
		l.App.Refuse("brush", err)
		return false
	}
	l.extend(at)
	return true
}

// Hold implements [ui.Handler].
func (l *Lab) Hold(stage *ui.Stage, _ int, x, y float64) {
	if at, inside := stage.Camera.SquareAt(x, y); inside && l.stroke != nil && at != l.stroke.Points[len(l.stroke.Points)-1] {
		l.extend(at)
	}
}

func (l *Lab) extend(at image.Point) {
	stroke := l.stroke
	stroke.Points = append(stroke.Points, at)
	l.App.Rework("brush", func(d *scene.Document) error { stroke.Apply(Setup(d.Scene)); return nil })
}

// Drop implements [ui.Handler].
func (l *Lab) Drop(int) {
	l.stroke = nil
	l.App.Release()
}

// swatches makes a button for each tile or colour.
func (l *Lab) swatches(class string, pager *ui.Pager, pressed func(name string) bool, press func(name string)) *vecty.HTML {
	var buttons vecty.List
	for _, index := range ui.Window(pager, l.paints()) {
		dial := l.Board.Dials[index]
		buttons = append(buttons, ui.Button("button.chip", dial.Label, func() { press(dial.Name) },
			ui.Pressed(pressed(dial.Name)), ui.Attrs("data-tile", dial.Name), l.Pane().Swatch(dial.Look, dial.Label)))
	}
	return ui.El("div", ui.El("div.chips."+class, buttons), l.App.Pager(pager, len(l.paints())))
}

func (l *Lab) brushPanel() ui.Panel {
	a, pager := l.App, &ui.Pager{Size: mostPaints}
	set := func(change func(b *studio.Brush)) { change(&l.Brush); a.Wake() }
	return ui.Panel{
		State: func() any { return [...]any{l.Brush, l.Board.Model, *pager, a.Fault()} },
		Render: func() *vecty.HTML {
			var tools vecty.List
			var about string
			for _, tool := range brushTools {
				chosen := tool.Value == string(l.Brush.Tool)
				if chosen {
					about = tool.Tip
				}
				tools = append(tools, ui.Button("button.tool", tool.Tip, func() { set(func(b *studio.Brush) { b.Tool = studio.Tool(tool.Value) }) },
					ui.Pressed(chosen), ui.Attrs("data-tool", tool.Value), vecty.Text(narrate.Capital(tool.Value))))
			}
			var paints, variants *vecty.HTML
			if l.Brush.Tool == studio.Pin || l.Brush.Tool == studio.Forbid {
				tile, all := l.variantsOfBrush()
				paints = l.swatches("paints", pager, func(name string) bool { return name == tile }, func(name string) { set(func(b *studio.Brush) { b.Tile = name }) })
				variants = ui.El("div.chips", ui.Text("span.name", tile), all)
			}
			return ui.El("section.brushes", ui.Text("h2", "Paint on the output"),
				ui.El("div.brush-tools", ui.Attrs("role", "group", "aria-label", "Tool"), tools), ui.Text("p.about", about), paints, variants,
				ui.Field("Brush", "Its width, in squares", l.BrushSize(),
					ui.Button("button.reroll", "A new seed for all that is not pinned or locked (R)", l.Reseed, vecty.Text("Reroll"))),
				a.FaultAt("brush"))
		},
	}
}

// BrushSize makes the list of the brush's widths.
func (l *Lab) BrushSize() *vecty.HTML {
	var sizes []ui.Choice
	for _, size := range []int{1, 2, 3, 5, 9, 15} {
		sizes = append(sizes, ui.Choice{Value: strconv.Itoa(size), Label: strconv.Itoa(size) + " wide"})
	}
	return ui.SelectNumber("brush", l.Brush.Size, sizes, func(size int) { l.Brush.Size = size; l.App.Wake() })
}

// variantsOfBrush returns the brush's tile, and if that has several variants, a button for each.
func (l *Lab) variantsOfBrush() (tile string, buttons vecty.List) {
	option := l.Board.Named(l.Brush.Tile).First()
	if option < 0 {
		return strings.ToLower(l.Brush.Tile), nil
	}
	tile = l.Board.Dials[l.Board.Options[option].Dials[0]].Name
	variants := slices.Collect(l.Board.Named(tile).All())
	for _, option := range variants {
		variant := l.Board.Options[option]
		if len(variants) > 1 {
			buttons = append(buttons, ui.Button("button.chip", "Only "+variant.Label, func() { l.Brush.Tile = variant.Name; l.App.Wake() },
				ui.Pressed(variant.Name == l.Brush.Tile), l.Pane().Swatch(variant.Look, variant.Label)))
		}
	}
	return tile, buttons
}
