//go:build js && wasm

package browser

import (
	"strconv"
	"syscall/js"
)

// A Path gathers lines as SVG path data, so that thousands of them cost one call to JavaScript.
type Path struct{ data []byte }

// add writes a command with its numbers, to a tenth of a pixel.
func (p *Path) add(command string, numbers ...float64) *Path {
	p.data = append(p.data, command...)
	for _, number := range numbers {
		p.data = append(strconv.AppendInt(p.data, int64(number*10), 10), "e-1 "...)
	}
	return p
}

// From starts a line.
func (p *Path) From(x, y float64) *Path { return p.add("M", x, y) }

// To goes on in a straight line.
func (p *Path) To(x, y float64) *Path { return p.add("L", x, y) }

// Box adds a rectangle.
func (p *Path) Box(x, y, width, height float64) {
	p.From(x, y).add("h", width).add("v", height).add("h", -width).add("z")
}

// Circle adds one.
func (p *Path) Circle(x, y, radius float64) {
	p.From(x-radius, y).add("a", radius, radius).add("0 0 0 ", 2*radius, 0).add("a", radius, radius).add("0 0 0 ", -2*radius, 0).add("z")
}

func (p *Path) take() js.Value {
	path := js.Global().Get("Path2D").New(string(p.data))
	p.data = p.data[:0]
	return path
}

// Trace strokes the path on a canvas, and empties it.
func (p *Path) Trace(c *Canvas, colour string, width float64) {
	c.SetStrokeStyle(colour)
	c.Set("lineWidth", width)
	c.Call("stroke", p.take())
}

// Flood fills the path on a canvas, and empties it.
func (p *Path) Flood(c *Canvas, colour string) {
	c.SetFillStyle(colour)
	c.Call("fill", p.take())
}
