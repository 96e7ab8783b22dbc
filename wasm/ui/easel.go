//go:build js && wasm

package ui

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/studio"
)

// mostSwatches is how many of the colours in use an easel offers.
const mostSwatches = 27

// An Easel is a pixel editor.
type Easel struct {
	App *App
	// Change takes the image as a stroke has left it so far, as one edit of a gesture.
	Change func(img *image.NRGBA)
	// Opaque leaves out the transparent colour.
	Opaque bool

	easelState
	base   *image.NRGBA // before the stroke
	points []image.Point
}

type easelState struct {
	tool           string
	colour         color.NRGBA
	chosen, wraps  bool
	cursor         image.Point
	cursorFromKeys bool
}

// State changes with the easel's own controls.
func (e *Easel) State() any { return e.easelState }

func (e *Easel) use(img *image.NRGBA, at image.Point) {
	if e.tool == "picker" {
		e.colour, e.tool = img.NRGBAAt(at.Mod(img.Rect).X, at.Mod(img.Rect).Y), ""
		e.App.Wake()
		return
	}
	e.base, e.points = img, nil
	e.extend(at)
}

func (e *Easel) extend(at image.Point) {
	if last := len(e.points) - 1; e.base != nil && (last < 0 || at != e.points[last] && e.tool != "fill") {
		e.points = append(e.points, at)
		e.Change(studio.Draw(e.base, e.tool == "fill", e.colour, e.points))
	}
}

func (e *Easel) release() {
	e.base = nil
	e.App.Release()
}

// Render makes the editor for the image that a function returns, with the colours of some images at hand.
func (e *Easel) Render(current func() *image.NRGBA, others ...*image.NRGBA) *vecty.HTML {
	img := current()
	palette := studio.Palette(append(others, img)...)
	if !e.chosen {
		ground := studio.Palette(img)[0].Colour
		e.colour, e.chosen = color.NRGBA{255, 255, 255, 255}, true
		if i := slices.IndexFunc(palette, func(s studio.Swatch) bool { return s.Colour != ground }); i >= 0 {
			e.colour = palette[i].Colour
		}
	}
	var tools, pots vecty.List
	for _, tool := range []Choice{{"brush", "Pencil", ""}, {"fill", "Fill", ""}, {"picker", "Pick a colour from the image", ""}} {
		tools = append(tools, Button("button.icon.tool."+tool.Value, tool.Label, func() { e.tool = tool.Value; e.App.Wake() },
			Attrs("aria-label", tool.Label), Pressed(tool.Value == cmp.Or(e.tool, "brush"))))
	}
	colours := map[color.NRGBA]bool{}
	if palette = palette[:min(len(palette), mostSwatches)]; !e.Opaque {
		palette = append(palette, studio.Swatch{})
	}
	for _, s := range palette {
		if name := picture.Hex(s.Colour); !colours[s.Colour] {
			colours[s.Colour] = true
			pots = append(pots, Button("button.well", strings.Replace(name, "#00000000", "Transparent", 1), func() { e.colour = s.Colour; e.App.Wake() },
				Attrs("data-colour", name), Style("--well", name), Pressed(s.Colour == e.colour)))
		}
	}
	return El("div.easel",
		El("div.controls", tools,
			El("input", Attrs("type", "color", "name", "pencil", "aria-label", "Any colour"), Prop("value", picture.Hex(e.colour)[:7]), On("input", func(event *vecty.Event) {
				e.colour, _ = picture.ParseHex(event.Target.Get("value").String())
				e.App.Wake()
			})),
			Checkbox("wraps", "Wrap", "Show the image among copies of itself, to see its seams. You can draw across them.", e.wraps, func(on bool) { e.wraps = on; e.App.Wake() })),
		e.sheet(img, current),
		El("div.wells", Attrs("role", "group", "aria-label", "Colours"), pots))
}

func (e *Easel) sheet(img *image.NRGBA, current func() *image.NRGBA) *vecty.HTML {
	size, shown := img.Rect.Size(), img.Rect
	if e.wraps {
		shown = image.Rectangle{size.Div(2).Mul(-1), size.Mul(2).Sub(size.Div(2))}
	}
	view := image.NewNRGBA(shown)
	for i := range shown.Dx() * shown.Dy() {
		at := shown.Min.Add(image.Pt(i%shown.Dx(), i/shown.Dx()))
		view.SetNRGBA(at.X, at.Y, img.NRGBAAt(at.Mod(img.Rect).X, at.Mod(img.Rect).Y))
	}
	place := func(event *vecty.Event) image.Point {
		box := event.Get("currentTarget").Call("getBoundingClientRect")
		along := func(pointer, start, length string, count int) int {
			return min(max(int((event.Get(pointer).Float()-box.Get(start).Float())/box.Get(length).Float()*float64(count)), 0), count-1)
		}
		return shown.Min.Add(image.Pt(along("clientX", "left", "width", shown.Dx()), along("clientY", "top", "height", shown.Dy())))
	}
	var cursor *vecty.HTML
	if at := e.cursor.Mod(img.Rect).Sub(shown.Min); e.cursorFromKeys {
		cursor = El("i", Style("--x", fmt.Sprint(at.X)), Style("--y", fmt.Sprint(at.Y)))
	}
	return El("div.paper", Attrs("tabindex", "0", "role", "application", "aria-label", "The image. Arrow keys point at a pixel, and Enter draws."),
		Style("--columns", fmt.Sprint(shown.Dx())), Style("--rows", fmt.Sprint(shown.Dy())),
		El("img", Attrs("src", picture.DataURL(view), "alt", "", "draggable", "false")), cursor,
		On("pointerdown", func(event *vecty.Event) {
			if event.Get("button").Int() == 0 {
				event.Get("currentTarget").Call("setPointerCapture", event.Get("pointerId"))
				e.cursorFromKeys = false
				e.use(current(), place(event))
			}
		}),
		On("pointermove", func(event *vecty.Event) {
			if e.base != nil {
				e.extend(place(event))
			}
		}),
		On("lostpointercapture", func(*vecty.Event) { e.release() }),
		On("keydown", func(event *vecty.Event) {
			key := strings.ToLower(event.Get("key").String())
			if by, arrow := Arrows[key]; arrow {
				e.cursor = e.cursor.Add(by)
			} else if key == "enter" {
				e.use(current(), e.cursor.Mod(img.Rect))
				e.release()
			} else {
				return
			}
			e.cursorFromKeys = true
			event.Call("preventDefault")
			event.Call("stopPropagation")
			e.App.Wake()
		}))
}
